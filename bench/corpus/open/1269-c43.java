class Solution {
    public int numWays(int steps, int arrLen) {
        final int mod = 1000000007;
        int width = arrLen;
        int[][] table = new int[steps + 1][width];
        table[0][0] = 1;

        for (int s = 1; s <= steps; s++) {
            int[] before = table[s - 1];
            Arrays.setAll(table[s], p -> {
                int stay = before[p];
                int fromLeft = p > 0 ? before[p - 1] : 0;
                int fromRight = p + 1 < width ? before[p + 1] : 0;
                return (stay + fromLeft + fromRight) % mod;
            });
        }
        return table[steps][0];
    }
}
