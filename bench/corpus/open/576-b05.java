class Solution {
    long cnt = 0;
    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        dfs(m, n, maxMove, startRow, startColumn, new boolean[m][n]);
        return (int)(cnt % 1000000007);
    }
    void dfs(int m, int n, int mv, int i, int j, boolean[][] vis) {
        if (i < 0 || j < 0 || i >= m || j >= n) { cnt++; return; }
        if (mv == 0 || vis[i][j]) return;
        vis[i][j] = true;
        dfs(m, n, mv-1, i+1, j, vis);
        dfs(m, n, mv-1, i-1, j, vis);
        dfs(m, n, mv-1, i, j+1, vis);
        dfs(m, n, mv-1, i, j-1, vis);
        vis[i][j] = false;
    }
}
