class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        MOD = 1e9 + 7
        frontier = {(startRow, startColumn): 1}
        escaped = 0
        for t in range(0, maxMove):
            tmp = {}
            for pos in frontier:
                amt = frontier[pos]
                r, c = pos
                for nb in [(r+1,c), (r-1,c), (r,c+1), (r,c-1)]:
                    if nb[0] < 0 or nb[0] >= m or nb[1] < 0 or nb[1] >= n:
                        escaped += amt
                    else:
                        tmp[nb] = amt
            frontier = tmp
            # print(t, escaped)
        return int(escaped % MOD)
