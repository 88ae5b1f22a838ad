class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        d = abs(endPos - startPos)
        if d > k or (k - d) & 1: return 0
        r = (k + d) >> 1
        return int(factorial(k) / (factorial(r) * factorial(k - r))) % 1000000007
