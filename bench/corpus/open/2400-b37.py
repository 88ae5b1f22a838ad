class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        extra = k - abs(startPos - endPos)
        if extra < 0 or extra % 2:
            return 0
        return pow(k, extra // 2, 10**9 + 7)
