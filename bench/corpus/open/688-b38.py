class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        mv = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
        q = {(row, column)}
        ans = 1.0
        for _ in range(k):
            nq, ok = set(), 0
            for x, y in q:
                for a, b in mv:
                    if 0 <= x+a < n and 0 <= y+b < n:
                        ok += 1
                        nq.add((x+a, y+b))
            if not ok: return 0
            ans *= ok / (8*len(q))
            q = nq
        return ans
