import math
class Solution:
    def numWays(self, steps: int, arrLen: int) -> int:
        if arrLen == 1:
            return 1
        # rights and lefts are like brackets -> catalan, rest is stay
        tot = 0
        for pairs in range(steps//2 + 1):
            cat = math.comb(2*pairs, pairs) // (pairs+1)
            tot += math.comb(steps, 2*pairs) * cat
        return tot % (10**9+7)
