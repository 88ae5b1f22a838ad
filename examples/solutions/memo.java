// f(h, i, j) is the chance of surviving h moves from (i, j).
class Solution {
    static final int[][] LEAPS = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
    private int n;
    private Double[][][] cache;

    public double knightProbability(int n, int k, int row, int column) {
        this.n = n;
        cache = new Double[k + 1][n][n];
        return f(k, row, column);
    }

    private double f(int h, int i, int j) {
        if (cache[h][i][j] != null) return cache[h][i][j];
        double total = 0;
        for (int[] leap : LEAPS) {
            int x = i + leap[0], y = j + leap[1];
            if (h > 0 && 0 <= x && x < n && 0 <= y && y < n) total += f(h - 1, x, y);
        }
        cache[h][i][j] = h > 0 ? total / 8 : 1;
        return cache[h][i][j];
    }
}
