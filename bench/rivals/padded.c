// Two padded layers with no bounds checks, which the compiler vectorises.
// Usage: padded N K ROW COLUMN SECONDS. Prints the answer and the milliseconds that one call takes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void step(int n, long s, const double *restrict from, double *restrict to) {
  for (int i = 2; i < n + 2; i++) {
    const double *f = from + i * s;
    for (int j = 2; j < n + 2; j++)
      to[i * s + j] = 0.125 * (((f[j - 2 * s - 1] + f[j - 2 * s + 1]) + (f[j - s - 2] + f[j - s + 2])) +
                               ((f[j + s - 2] + f[j + s + 2]) + (f[j + 2 * s - 1] + f[j + 2 * s + 1])));
  }
}

__attribute__((noinline)) static double survive(int n, int k, int row, int column, double *memory) {
  long s = n + 4;
  double *from = memory, *to = memory + s * s;
  memset(memory, 0, 2 * s * s * sizeof *memory);
  for (int i = 2; i < n + 2; i++)
    for (int j = 2; j < n + 2; j++) from[i * s + j] = 1;
  for (int move = 0; move < k; move++) {
    step(n, s, from, to);
    double *spare = from;
    from = to;
    to = spare;
  }
  return from[(row + 2) * s + column + 2];
}

static double seconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
  if (argc != 6) return 2;
  int n = atoi(argv[1]), k = atoi(argv[2]), row = atoi(argv[3]), column = atoi(argv[4]);
  double *memory = malloc(2L * (n + 4) * (n + 4) * sizeof *memory);
  double budget = atof(argv[5]), start = seconds();
  volatile double answer;
  long calls = 0;
  // The batches grow, so that reading the clock is no part of the result.
  for (long batch = 1; calls == 0 || seconds() - start < budget; calls += batch, batch += 1 + batch / 4)
    for (long i = 0; i < batch; i++) answer = survive(n, k, row, column, memory);
  printf("%.17g %.9g\n", answer, (seconds() - start) * 1e3 / calls);
}
