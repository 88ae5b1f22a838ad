class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        lru_cache(None)
        def f(i, j, k):
            if i in (-1, m) or j in (-1, n): return 1
            if min(i+1, j+1, m-i, n-j) > k: return 0
            return f(i+1,j,k-1) + f(i-1,j,k-1) + f(i,j+1,k-1) + f(i,j-1,k-1)
        return f(startRow, startColumn, maxMove) % (10**9+7)
