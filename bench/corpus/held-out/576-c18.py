class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        MOD = 1_000_000_007
        balls = {(startRow, startColumn): 1}
        escaped = 0

        for _ in range(maxMove):
            moved = defaultdict(int)
            for (r, c), cnt in balls.items():
                for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= cell[0] < m and 0 <= cell[1] < n:
                        moved[cell] += cnt % MOD
                    else:
                        escaped += cnt % MOD
            balls = moved

        return escaped
