class Solution:
    def numWays(self, steps: int, arrLen: int) -> int:
        mod = 10**9+7
        size = arrLen
        prev = [0]*size
        prev[0] = 1
        for s in range(steps):
            cur = [0]*size
            for p in range(size):
                w = prev[p]          #stay
                if p > 0:
                    w += prev[p-1]   #came from left
                if p < size-1:
                    w += prev[p+1]   #came from right
                cur[p] = w % mod
            prev = cur
        return prev[0]
