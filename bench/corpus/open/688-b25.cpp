#define rep(i,n) for(int i=0;i<(n);i++)
class Solution {
public:
    long long dp[101][25][25];
    int dx[8]={1,1,-1,-1,2,2,-2,-2}, dy[8]={2,-2,2,-2,1,-1,1,-1};
    double knightProbability(int n, int k, int row, int column) {
        memset(dp,0,sizeof dp);
        rep(i,n) rep(j,n) dp[0][i][j]=1;
        rep(t,k) rep(i,n) rep(j,n) rep(d,8){
            int x=i+dx[d],y=j+dy[d];
            if(x<0||y<0||x>=n||y>=n) continue;
            dp[t+1][i][j]+=dp[t][x][y];
        }
        return (double)dp[k][row][column]/pow(8,k);
    }
};
