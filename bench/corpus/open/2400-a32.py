class Solution:
    def numberOfWays(self, startPos: int, endPos: int, k: int) -> int:
        d = {}
        def f(cur, kk):
            if abs(cur - endPos) > kk:
                return 0    # too far, prune
            if cur == endPos:
                return 1
            if (cur, kk) in d: return d[cur, kk]
            d[cur, kk] = (f(cur+1, kk-1) + f(cur-1, kk-1)) % 1000000007
            return d[cur, kk]
        ans = f(startPos, k)
        print(len(d))
        return ans
