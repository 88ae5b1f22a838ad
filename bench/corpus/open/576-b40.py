class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        MOD = 1e9 + 7
        cur = Counter({(startRow, startColumn): 1})
        out = 0
        for step in range(1, maxMove):
            nxt = Counter()
            for (r, c), w in cur.items():
                for x, y in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
                    if m > x >= 0 <= y < n:
                        nxt[x, y] += w
                    else:
                        out += w
            cur = nxt
        return int(out % MOD)
