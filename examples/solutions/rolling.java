// A layer reads only the one before it, so two take turns.
class Solution {
    static final int[][] LEAPS = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

    public double knightProbability(int n, int k, int row, int column) {
        double[][] previous = new double[n][n];
        for (double[] line : previous) Arrays.fill(line, 1);
        double[][] current = new double[n][n];
        for (int h = 1; h <= k; h++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    double total = 0;
                    for (int[] leap : LEAPS) {
                        int x = i + leap[0], y = j + leap[1];
                        if (0 <= x && x < n && 0 <= y && y < n) total += previous[x][y];
                    }
                    current[i][j] = total / 8;
                }
            }
            double[][] spare = previous;
            previous = current;
            current = spare;
        }
        return previous[row][column];
    }
}
