#define ll long long
ll dp[3005][1001];
class Solution {
public:
    int mod=1e9+7;
    ll rec(int cur,int en,int k){
        if(abs(cur-en)>k) return 0;
        if(k==0) return 1;
        ll &x=dp[cur][k];
        if(x!=-1) return x;
        return x=rec(cur+1,en,k-1)+rec(cur-1,en,k-1);
    }
    int numberOfWays(int startPos, int endPos, int k) {
        memset(dp,-1,sizeof(dp));
        return rec(startPos,endPos,k)%mod;
    }
};
