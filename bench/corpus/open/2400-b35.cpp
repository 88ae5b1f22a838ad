class Solution {
public:
    typedef long long ll;
    const ll MOD=1e9+7;
    ll C(int n,int r){
        r=min(r,n-r);
        ll res=1;
        for(int i=1;i<=r;i++) res=res*(n-i+1)/i%MOD;
        return res;
    }
    int numberOfWays(int a, int b, int k) {
        if(a>b) swap(a,b);
        if(b-a>k||(b-a+k)%2) return 0;
        return C(k,(b-a+k)/2);
    }
};
