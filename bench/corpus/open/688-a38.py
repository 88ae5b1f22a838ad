from collections import deque
class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        # bfs level by level, then good / all
        moves = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
        q = deque()
        q.append((row,column))
        visited = {(row,column)}
        lvl = 0
        while q and lvl < k:
            for _ in range(len(q)):
                r,c = q.popleft()
                for m in moves:
                    nr,nc = r+m[0], c+m[1]
                    if 0<=nr<n and 0<=nc<n and (nr,nc) not in visited:
                        visited.add((nr,nc))
                        q.append((nr,nc))
            lvl+=1
        good = len(q)
        return good / 8**k
