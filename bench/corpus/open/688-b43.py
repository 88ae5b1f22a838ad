class Solution(object):
    def knightProbability(self, n, k, row, column):
        """
        :type n: int
        :type k: int
        :type row: int
        :type column: int
        :rtype: float
        """
        dx = [2,2,-2,-2,1,1,-1,-1]
        dy = [1,-1,1,-1,2,-2,2,-2]
        f = [[0]*n for _ in range(n)]
        f[row][column] = 1.0
        while k:
            g = [[0]*n]*n
            for i in range(n):
                for j in range(n):
                    if not f[i][j]: continue
                    for d in range(8):
                        x,y = i+dx[d],j+dy[d]
                        if 0<=x<n and 0<y<n:
                            g[x][y] += f[i][j]/8.0
            f = g
            k -= 1
        return sum(map(sum,f))
