class Solution {
public:
    int M = 1e9+7;
    int help(int pos, int e, int k, vector<vector<int>> &dp){
        if(k==0){
            return pos==e;
        }
        int &here = dp[pos][k];
        if(here != -1) return here;
        int fwd = help(pos+1,e,k-1,dp);
        int bwd = help(pos-1,e,k-1,dp);
        here = (fwd+bwd)%M;
        return here;
    }
    int numberOfWays(int startPos, int endPos, int k) {
        vector<vector<int>> dp(3005, vector<int>(k+1));
        return help(startPos,endPos,k,dp);
    }
};
