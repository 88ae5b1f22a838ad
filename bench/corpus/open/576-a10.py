class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        mem = {}
        def ball(i, j, mv):
            if i == -1 or j == -1 or i == m or j == n:
                return 1 # out!
            if mv == 0:
                return 0
            if (i,j,mv) not in mem:
                up = ball(i-1, j, mv-1)
                down = ball(i+1, j, mv-1)
                left = ball(i, j-1, mv-1)
                right = ball(i, j+1, mv-1)
                mem[(i,j,mv)] = up+down+left+right
            return mem[(i,j,mv)]
        return ball(startRow, startColumn, maxMove)
