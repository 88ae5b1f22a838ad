class Solution {
    private static final int MOD = 1_000_000_007;
    private static final List<int[]> DIRECTIONS =
            List.of(new int[]{0, 1}, new int[]{1, 0}, new int[]{0, -1}, new int[]{-1, 0});

    private Integer[][][] memo;

    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        memo = new Integer[m][n][maxMove + 1];
        return paths(startRow, startColumn, maxMove);
    }

    private int paths(int r, int c, int left) {
        if (r < 0 || c < 0 || r == memo.length || c == memo[0].length) return 1;
        if (left == 0) return 0;
        if (memo[r][c][left] == null) {
            long total = DIRECTIONS.stream()
                    .mapToInt(d -> paths(r + d[0], c + d[1], left - 1))
                    .sum();
            memo[r][c][left] = (int) (total % MOD);
        }
        return memo[r][c][left];
    }
}
