#define M 1000000007
int numWays(int steps, int arrLen) {
    static long long f[252][256];
    memset(f,0,sizeof f);
    int h=steps/2,g=steps-h,w=arrLen<g+1?arrLen:g+1;
    f[0][1]=1;
    for(int t=1;t<=g;t++)
        for(int i=1;i<=w;i++)
            f[t][i]=(f[t-1][i-1]+f[t-1][i]+f[t-1][i+1])%M;
    long long r=0;
    for(int i=1;i<=w;i++) r+=f[h][i]*f[g][i];
    return r%M;
}
