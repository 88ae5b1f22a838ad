#define FOR(i,a,b) for(int i=a;i<b;++i)
const int DX[]={-2,-1,1,2,2,-1,-1,-2};
const int DY[]={1,2,2,1,-1,-2,-2,-1};
class Solution {
    double a[2][30][30];
public:
    double knightProbability(int n, int k, int row, int column) {
        memset(a,0,sizeof(a));
        a[0][row][col]=1;
        int p=0;
        while(k--){
            p^=1;
            FOR(i,0,n) FOR(j,0,n) if(a[p^1][i][j]>0)
                FOR(d,0,8){
                    unsigned x=i+DX[d],y=j+DY[d];
                    if(x<n&&y<n) a[p][x][y]+=a[p^1][i][j]/8;
                }
        }
        double res=0;
        FOR(i,0,n) FOR(j,0,n) res+=a[p][i][j];
        return res;
    }
};
