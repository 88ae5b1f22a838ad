class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        self.count = 0
        vis = [[False]*n for _ in range(m)]

        def explore(x, y, used):
            if used > maxMove:
                return
            if x<0 or y<0 or x>=m or y>=n:
                self.count += 1
                return
            if vis[x][y]:
                return
            vis[x][y] = True
            explore(x+1, y, used+1)
            explore(x-1, y, used+1)
            explore(x, y+1, used+1)
            explore(x, y-1, used+1)
            vis[x][y] = False  #backtrack

        explore(startRow, startColumn, 0)
        return self.count % 1000000007
