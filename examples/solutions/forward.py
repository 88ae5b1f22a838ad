# A layer holds the chance of standing on each square.
LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        previous = [[0.0] * n for _ in range(n)]
        previous[row][column] = 1.0
        for h in range(1, k + 1):
            current = [[0.0] * n for _ in range(n)]
            for i in range(n):
                for j in range(n):
                    for di, dj in LEAPS:
                        if 0 <= i + di < n and 0 <= j + dj < n:
                            current[i + di][j + dj] += previous[i][j] / 8
            previous = current
        return sum(map(sum, previous))
