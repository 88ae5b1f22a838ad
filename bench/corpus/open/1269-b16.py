class Solution:
    def numWays(self, steps: int, arrLen: int) -> int:
        res = 0
        for i in range(min(steps//2, arrLen-1) + 1):
            res += comb(steps, 2*i) * (comb(2*i, i)//(i+1))
        return res % (10**9+7)
