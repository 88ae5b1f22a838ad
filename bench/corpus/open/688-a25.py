class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        if k == 0: return 1
        dp = dict()
        def dfs(i, j, moves):
            if moves == 0:
                return 1
            if i < 0 or i > n-1 or j < 0 or j > n-1:
                return 0
            if (moves,i,j) in dp:
                return dp[(moves,i,j)]
            a = dfs(i-2, j-1, moves-1) + dfs(i-2, j+1, moves-1)
            b = dfs(i+2, j-1, moves-1) + dfs(i+2, j+1, moves-1)
            c = dfs(i-1, j-2, moves-1) + dfs(i+1, j-2, moves-1)
            d = dfs(i-1, j+2, moves-1) + dfs(i+1, j+2, moves-1)
            dp[(i,j,moves)] = a+b+c+d
            return a+b+c+d

        fav = dfs(row, column, k)
        allOutcomes = 8*k
        print(fav, allOutcomes)
        return fav/allOutcomes
