class Solution {
    public int numberOfWays(int startPos, int endPos, int k) {
        int MOD = 1000000007;
        int d = endPos - startPos;
        if (d > k) return 0;

        // dp[i][j] = ways to be j away after i steps
        long[][] dp = new long[k + 1][k + 2];
        dp[0][0] = 1;
        for (int i = 1; i <= k; i++) {
            for (int j = 0; j <= k; j++) {
                dp[i][j] = dp[i-1][Math.abs(j-1)] + dp[i-1][j+1];
            }
        }
        //System.out.println(Arrays.toString(dp[k]));
        return dp[k][d] % MOD;
    }
}
