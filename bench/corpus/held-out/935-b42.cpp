class Solution {
public:
    int mod=1e9+7;
    int dp[5001][4][3];
    int dr[8]={-2,-2,-1,-1,1,1,2,2},dc[8]={-1,1,-2,2,-2,2,-1,1};
    bool ok(int r,int c){ return r>=0&&c>=0&&r<4&&c<3&&(r!=3||c==1); }
    int go(int r,int c,int n){
        if(n==1) return 1;
        if(dp[n][r][c]!=-1) return dp[n][r][c];
        int w=0;
        for(int i=0;i<8;i++)
            if(ok(r+dr[i],c+dc[i])) w=(w+go(r+dr[i],c+dc[i],n-1))%mod;
        return w;
    }
    int knightDialer(int n) {
        memset(dp,-1,sizeof dp);
        int tot=0;
        for(int r=0;r<4;r++) for(int c=0;c<3;c++) if(ok(r,c)) tot+=go(r,c,n);
        return tot%mod;
    }
};
