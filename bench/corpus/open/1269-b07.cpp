int a[2][505];
class Solution {
public:
    int numWays(int s, int n) {
        n=min(n,s/2);
        memset(a,0,sizeof a);
        a[0][1]=1;
        for(int t=1;t<=s;t++){
            int *c=a[t&1],*p=a[~t&1];
            for(int i=1;i<=n;i++) c[i]=(p[i-1]+p[i]+p[i+1])%1000000007;
        }
        return a[s&1][1];
    }
};
