// f[h][i][j] is the chance of surviving h moves from (i, j).
class Solution {
    static final int[][] LEAPS = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

    public double knightProbability(int n, int k, int row, int column) {
        double[][][] f = new double[k + 1][n][n];
        for (double[] line : f[0]) Arrays.fill(line, 1);
        for (int h = 1; h <= k; h++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    double total = 0;
                    for (int[] leap : LEAPS) {
                        int x = i + leap[0], y = j + leap[1];
                        if (0 <= x && x < n && 0 <= y && y < n) total += f[h - 1][x][y];
                    }
                    f[h][i][j] = total / 8;
                }
            }
        }
        return f[k][row][column];
    }
}
