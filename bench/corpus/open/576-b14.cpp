#define ll long long
#define MOD 1000000007
class Solution {
public:
    int dp[51][51][51];
    int help(int m,int n,int mv,int i,int j){
        if(i<0||j<0||i==m||j==n) return 1;
        if(mv==0) return 0;
        if(~dp[i][j][mv]) return dp[i][j][mv];
        ll ans=help(m,n,mv-1,i-1,j)%MOD+help(m,n,mv-1,i+1,j)%MOD+help(m,n,mv-1,i,j-1)%MOD+help(m,n,mv-1,i,j+1)%MOD;
        return dp[i][j][mv]=ans%MOD;
    }
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        memset(dp,-1,sizeof(dp));
        return help(m,n,maxMove,startRow,startColumn);
    }
};
