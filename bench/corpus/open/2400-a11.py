class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        def fact(x):
            r = 1
            for i in range(2, x+1):
                r = r*i
            return r

        gap = abs(endPos - startPos)
        if gap > k or (k - gap) % 2 == 1:
            return 0
        # R + L = k , R - L = gap
        L = (k - gap)//2
        R = k - L
        ways = fact(k) / (fact(L) * fact(R))
        return int(ways) % (10**9 + 7)
