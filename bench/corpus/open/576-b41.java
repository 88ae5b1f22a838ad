class Solution {
    final int MOD = 1_000_000_007;
    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        int[][] prev = new int[m][n];
        int[][] dir = {{0,1},{1,0},{0,-1},{-1,0}};
        while (maxMove-- > 0) {
            int[][] cur = new int[m][n];
            for (int i = 0; i < m; i++)
                for (int j = 0; j < n; j++) {
                    int res = 0;
                    for (int[] d : dir) {
                        int x = i + d[0], y = j + d[1];
                        if (x < 0 || y < 0 || x == m || y == n) res++;
                        else res += prev[x][y] % MOD;
                    }
                    cur[i][j] = res % MOD;
                }
            prev = cur;
        }
        return prev[startRow][startColumn];
    }
}
