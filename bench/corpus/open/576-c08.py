class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        self.result = 0
        trail = set()

        def explore(y, x, budget):
            if y < 0 or x < 0 or y == m or x == n:
                self.result += 1
                return
            if budget == 0 or (y, x) in trail:
                return
            trail.add((y, x))
            for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                explore(ny, nx, budget - 1)
            trail.discard((y, x))

        explore(startRow, startColumn, maxMove)
        return self.result % 1000000007
