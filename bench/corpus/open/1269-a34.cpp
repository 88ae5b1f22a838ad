class Solution {
public:
    int numWays(int steps, int arrLen) {
        int N = min(arrLen, steps/2 + 1);  // cant go further and come back
        const int mod = 1e9 + 7;
        vector<vector<int>> dp(steps+1, vector<int>(N+2, 0));
        dp[0][1] = 1;
        for(int s = 1; s <= steps; ++s){
            for(int i = 1; i <= N; ++i){
                dp[s][i] = (dp[s-1][i-1]%mod + dp[s-1][i]%mod + dp[s-1][i+1]%mod)%mod;
            }
        }
        // for(auto x: dp[steps]) cout << x << " ";
        return dp[steps][1];
    }
};
