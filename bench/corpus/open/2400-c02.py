class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        gap = abs(endPos - startPos)
        back, odd = divmod(k - gap, 2)
        if back < 0 or odd:
            return 0

        fact = list(accumulate(range(1, k + 1), lambda a, b: a * b, initial=1))
        orders = fact[k] / (fact[back] * fact[k - back])
        return int(orders) % (10**9 + 7)
