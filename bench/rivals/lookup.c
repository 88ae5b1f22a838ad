// What a setter would write for a file of cases: every answer in LeetCode's range worked out once, then looked up.
#include <stdio.h>

#define MOST_N 25
#define MOST_K 100
#define STRIDE (MOST_N + 4)

static double chance[MOST_N + 1][MOST_K + 1][STRIDE * STRIDE];
static const int LEAPS[] = {STRIDE - 2, STRIDE + 2, 2 * STRIDE - 1, 2 * STRIDE + 1};

static inline int cell(int row, int column) { return (row + 2) * STRIDE + column + 2; }

int main(void) {
  for (int n = 1; n <= MOST_N; n++)
    for (int k = 0; k <= MOST_K; k++)
      for (int row = 0; row < n; row++)
        for (int at = cell(row, 0); at < cell(row, n); at++) {
          double sum = k == 0 ? 8 : 0;
          for (int i = 0; k > 0 && i < 4; i++) sum += chance[n][k - 1][at + LEAPS[i]] + chance[n][k - 1][at - LEAPS[i]];
          chance[n][k][at] = sum / 8;
        }
  for (int n, k, row, column; scanf("%d%d%d%d", &n, &k, &row, &column) == 4;)
    printf("%.17g\n", chance[n][k][cell(row, column)]);
}
