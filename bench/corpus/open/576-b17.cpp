#define mod 1e9+7
typedef long long ll;
class Solution {
public:
    ll f[52][52][52];
    int findPaths(int m, int n, int N, int sr, int sc) {
        memset(f,0,sizeof f);
        f[0][sr+1][sc+1]=1;
        ll ans=0;
        for(int t=0;t<N;t++)
            for(int i=1;i<=m;i++)
                for(int j=1;j<=n;j++){
                    int e=(i==1||i==m)+(j==1||j==n);
                    ans+=e*f[t][i][j];
                    f[t+1][i][j]=(f[t][i-1][j]+f[t][i+1][j]+f[t][i][j-1]+f[t][i][j+1])%mod;
                }
        return ans;
    }
};
