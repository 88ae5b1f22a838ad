class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        return self.count(m, n, maxMove, startRow, startColumn) % (10 ** 9 + 7)

    def count(self, m, n, moves, i, j, memo={}):
        if i in (-1, m) or j in (-1, m):
            return 1
        if moves == 0:
            return 0

        key = f"{i}:{j}:{moves}"
        if key not in memo:
            memo[key] = sum(
                self.count(m, n, moves - 1, i + di, j + dj, memo)
                for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]
            )
        return memo[key]
