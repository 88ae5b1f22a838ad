class Solution {
public:
    int mod = 1e9+7;
    int dx[8] = {-2,-1,1,2,2,1,-1,-2};
    int dy[8] = {1,2,2,1,-1,-2,-2,-1};
    int dp[4][3][5001];

    int hop(int r, int c, int n) {
        if (r < 0 || c < 0 || r > 3 || c > 2) return 0;
        if (r == 3 && c == 0) return 0;
        if (n == 1) return 1;
        if (dp[r][c][n] != -1) return dp[r][c][n];
        int w = 0;
        for (int i = 0; i < 8; i++)
            w = (w + hop(r+dx[i], c+dy[i], n-1)) % mod;
        return dp[r][c][n] = w;
    }

    int knightDialer(int n) {
        memset(dp, -1, sizeof dp);
        int total = 0;
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 3; j++) {
                total += hop(i, j, n);
            }
        }
        return total % mod;
    }
};
