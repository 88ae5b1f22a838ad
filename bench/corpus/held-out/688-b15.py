class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @cache
        def f(x, k):
            if not 0 <= x < n: return 0
            if k == 0: return 1
            return sum(f(x+d, k-1) for d in (-2,-1,1,2)) / 4
        return f(row, k) * f(column, k)
