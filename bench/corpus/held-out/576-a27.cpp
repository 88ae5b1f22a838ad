class Solution {
public:
    int dp[51][51][51];
    int mod=1e9+7;
    int f(int i,int j,int mv,int m,int n){
        if(i<0||j<0||i==m||j==n) return 1;
        if(mv==0) return 0;
        if(dp[i][j][mv]!=-1) return dp[i][j][mv];

        int u=f(i-1,j,mv-1,m,n)%mod;
        int d=f(i+1,j,mv-1,m,n)%mod;
        int l=f(i,j-1,mv-1,m,n)%mod;
        int r=f(i,j+1,mv-1,m,n)%mod;
        long long tot=u+d+l+r;
        return dp[i][j][mv]=tot%mod;
    }
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        memset(dp,-1,sizeof(dp));
        return f(startRow,startColumn,maxMove,m,n);
    }
};
