# f(h, i, j) is the chance of surviving h moves from (i, j).
LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        cache = {}

        def f(h: int, i: int, j: int) -> float:
            if (h, i, j) in cache:
                return cache[h, i, j]
            total = 0.0
            for di, dj in LEAPS:
                if h > 0 and 0 <= i + di < n and 0 <= j + dj < n:
                    total += f(h - 1, i + di, j + dj)
            cache[h, i, j] = total / 8 if h > 0 else 1.0
            return cache[h, i, j]

        return f(k, row, column)
