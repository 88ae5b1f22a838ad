class Solution:
    def knightDialer(self, n: int) -> int:
        M = 10**9+7
        a, b, c, d = 4, 2, 2, 1
        for _ in range(n-1):
            a = 2*(b+c) % M
            b = a
            c = (a+2*d) % M
            d = c
        return (a+b+c+d) % M
