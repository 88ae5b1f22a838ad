class Solution:
    def numberOfWays(self, s: int, e: int, k: int) -> int:
        @lru_cache
        def dp(p, k):
            if abs(p-e) > k: return 0
            if p == e: return 1
            return (dp(p-1, k-1) + dp(p+1, k-1)) % (10**9+7)
        return dp(s, k)
