class Solution {
    static final int MOD = 1000000007;
    int rows, cols;
    long[][][] store;

    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        rows = m; cols = n;
        store = new long[m][n][maxMove + 1];
        return (int) kick(startRow, startColumn, maxMove);
    }

    long kick(int r, int c, int movesLeft) {
        if (r < 0 || r >= rows || c < 0 || c >= cols) return 1;
        if (movesLeft <= 0) return 0;

        // already calculated
        if (store[r][c][movesLeft] != 0)
            return store[r][c][movesLeft];

        long paths = 0;
        paths += kick(r + 1, c, movesLeft - 1);
        paths += kick(r - 1, c, movesLeft - 1);
        paths += kick(r, c + 1, movesLeft - 1);
        paths += kick(r, c - 1, movesLeft - 1);
        store[r][c][movesLeft] = paths % MOD;
        return store[r][c][movesLeft];
    }
}
