class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        return self.go(n, k, row, column)

    def go(self, n, k, r, c, memo=None):
        memo = memo or {}
        if min(r, c) < 0 or max(r, c) >= n: return 0
        if k == 0: return 1
        r, c = min(r, n-1-r), min(c, n-1-c)
        if r > c: r, c = c, r
        if (r, c, k) in memo: return memo[r, c, k]
        p = 0
        for a, b in ((1,2),(2,1),(-1,2),(-2,1)):
            p += self.go(n, k-1, r+a, c+b, memo) + self.go(n, k-1, r-a, c-b, memo)
        memo[r, c, k] = p/8
        return p/8
