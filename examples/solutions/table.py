# f[h][i][j] is the chance of surviving h moves from (i, j).
LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        f = [[[1.0] * n for _ in range(n)] for _ in range(k + 1)]
        for h in range(1, k + 1):
            for i in range(n):
                for j in range(n):
                    total = 0.0
                    for di, dj in LEAPS:
                        if 0 <= i + di < n and 0 <= j + dj < n:
                            total += f[h - 1][i + di][j + dj]
                    f[h][i][j] = total / 8
        return f[k][row][column]
