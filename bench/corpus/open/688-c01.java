class Solution {
    public double knightProbability(int n, int k, int row, int column) {
        int[] df = {-2, -2, -1, -1, 1, 1, 2, 2};
        int[] dc = {-1, 1, -2, 2, -2, 2, -1, 1};
        double[][] tablero = new double[n][n];
        tablero[row][column] = 1;
        long casos = 1;

        for (int paso = 0; paso < k; paso++) {
            double[][] nuevo = new double[n][n];
            for (int f = 0; f < n; f++) {
                for (int c = 0; c < n; c++) {
                    for (int m = 0; m < df.length; m++) {
                        int f2 = f + df[m], c2 = c + dc[m];
                        if (f2 < 0 || f2 >= n || c2 < 0 || c2 >= n) continue;
                        nuevo[f2][c2] += tablero[f][c];
                    }
                }
            }
            tablero = nuevo;
            casos *= 8;
        }

        double favorables = Arrays.stream(tablero).flatMapToDouble(Arrays::stream).sum();
        return favorables / casos;
    }
}
