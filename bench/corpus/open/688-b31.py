class Solution:
    def knightProbability(self, N: int, K: int, r: int, c: int) -> float:
        if not K: return 1.0
        if N <= 3: return 0.0
        D = [(a,b) for a in (-2,-1,1,2) for b in (-2,-1,1,2) if abs(a)!=abs(b)]
        p = {(i,j):1 for i in range(N) for j in range(N)}
        for _ in range(K):
            p = {(i,j):sum(p.get((i+a,j+b),0) for a,b in D)/8 for i,j in p}
        return p[r,c]
