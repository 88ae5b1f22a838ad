class Solution:
    dp = {}
    def numWays(self, steps: int, arrLen: int) -> int:
        return self.walk(0, steps, arrLen)

    def walk(self, i, s, L):
        if i < 0 or i >= L or i > s: return 0
        if i == s: return 1
        if (i, s) not in self.dp:
            self.dp[i, s] = sum(self.walk(i+d, s-1, L) for d in (-1, 0, 1)) % 1000000007
        return self.dp[i, s]
