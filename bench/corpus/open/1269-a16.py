class Solution:
    def numWays(self, steps: int, arrLen: int) -> int:
        self.memo = {}
        return self.rec(0, steps, arrLen) % (10 ** 9 + 7)

    def rec(self, idx, stepsLeft, arrLen):
        if idx < 0 or idx > arrLen:
            return 0
        if stepsLeft == 0:
            if idx == 0:
                return 1
            else:
                return 0
        if (idx, stepsLeft) in self.memo:
            return self.memo[(idx, stepsLeft)]

        l = self.rec(idx - 1, stepsLeft - 1, arrLen)
        r = self.rec(idx + 1, stepsLeft - 1, arrLen)
        st = self.rec(idx, stepsLeft - 1, arrLen)
        return l + r + st
