class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        self.target = endPos
        self.table = {}
        return self.rec(startPos, k)

    def rec(self, cur, k):
        if cur == self.target:
            return 1
        if cur < 0 or abs(self.target - cur) > k:
            return 0

        found = self.table.get((cur, k))
        if found is None:
            found = self.rec(cur - 1, k - 1) + self.rec(cur + 1, k - 1)
            self.table[cur, k] = found
        return found
