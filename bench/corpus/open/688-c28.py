class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        dirs = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
        dp = [[[0.0] * n for _ in range(n)] for _ in range(k + 1)]
        dp[0][row][column] = 1.0;

        for step in range(1, k + 1):
            for i in range(n):
                for j in range(n):
                    for d in dirs:
                        prevI = i - d[0]
                        prevJ = j - d[1]
                        if (prevI >= 0 and prevI < n && prevJ >= 0 and prevJ < n):
                            dp[step][i][j] += dp[step - 1][prevI][prevJ] / 8.0

        totalProb = 0.0
        for i in range(n):
            totalProb += sum(dp[k][i])
        return totalProb
