# A layer reads only the one before it, so two take turns.
LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        previous = [[1.0] * n for _ in range(n)]
        current = [[0.0] * n for _ in range(n)]
        for h in range(1, k + 1):
            for i in range(n):
                for j in range(n):
                    total = 0.0
                    for di, dj in LEAPS:
                        if 0 <= i + di < n and 0 <= j + dj < n:
                            total += previous[i + di][j + dj]
                    current[i][j] = total / 8
            previous, current = current, previous
        return previous[row][column]
