class Solution {
    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        int mod = 1e9 + 7;
        int grid[][] = new int[m][n];
        grid[startRow][startColumn] = 1;
        int out = 0;
        int d[] = {0, 1, 0, -1, 0};
        for(int mv = 0; mv <= maxMove; mv++)
        {
            int g2[][] = new int[m][n];
            for(int i = 0; i < m; i++)
            {
                for(int j = 0; j < n; j++)
                {
                    for(int q = 0; q < 4; q++)
                    {
                        int a = i + d[q], b = j + d[q+1];
                        if(a < 0 || b < 0 || a == m || b == n)
                            out = (out + grid[i][j]) % mod;
                        else
                            g2[a][b] = (g2[a][b] + grid[i][j]) % mod;
                    }
                }
            }
            grid = g2;
        }
        return out;
    }
}
