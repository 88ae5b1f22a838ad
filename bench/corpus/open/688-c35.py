class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        jumps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
        seen = {}

        def walk(r, c, left):
            if not (0 <= r < n and 0 <= c < n):
                return 0.0
            if left == 0:
                return 1.0
            if (r, c) in seen:
                return seen[(r, c, left)]
            seen[(r, c, left)] = sum(walk(r + a, c + b, left - 1) for a, b in jumps) / len(jumps)
            return seen[(r, c, left)]

        return walk(row, column, k)
