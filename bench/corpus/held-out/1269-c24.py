from functools import lru_cache


class Solution:
    def numWays(self, steps: int, arrLen: int) -> int:
        P = 10**9 + 7

        @lru_cache
        def ways(index: int, remaining: int) -> int:
            if remaining == 0:
                return int(index == 0)
            options = (index + d for d in (-1, 0, 1))
            return sum(ways(i, remaining - 1) for i in options if 0 <= i < arrLen) % P

        return ways(0, steps)
