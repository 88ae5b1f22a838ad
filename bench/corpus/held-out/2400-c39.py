class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        return self.solve(abs(endPos - startPos), k, 1e9 + 7)

    def solve(self, dist, k, mod):
        if dist > k:
            return 0
        if k == 0:
            return 1

        @cache
        def step(d):
            return self.solve(abs(d), k - 1, mod)

        return (step(dist - 1) + step(dist + 1)) % mod
