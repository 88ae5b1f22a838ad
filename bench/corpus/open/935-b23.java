class Solution {
    static final int MOD = 1000000007;
    int[][] nb = {{4,6},{6,8},{7,9},{4,8},{3,9,0},{},{1,7},{2,6},{1,3},{2,4}};
    public int knightDialer(int n) {
        int[][] dp = new int[n][10];
        for (int d = 0; d < 10; d++) dp[1][d] = 1;
        for (int len = 2; len <= n; len++)
            for (int d = 0; d < 10; d++) {
                for (int p : nb[d]) dp[len][d] += dp[len-1][p];
                dp[len][d] %= MOD;
            }
        int ans = 0;
        for (int v : dp[n]) ans = (ans + v) % MOD;
        return ans;
    }
}
