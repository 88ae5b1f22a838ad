using ll=long long;
const ll P=1e9+7;
ll pw(ll b,ll e){ll r=1;for(;e;e/=2,b=b*b%P)if(e&1)r=r*b%P;return r;}
class Solution {
public:
    int numWays(int steps, int arrLen) {
        if(arrLen==1) return 1;
        if(arrLen==2) return pw(2,steps-1);
        vector<ll> m(steps+2,1);
        for(int i=2;i<=steps;i++)
            m[i]=((2*i+1)*m[i-1]+(3*i-3)*m[i-2])%P*pw(i+2,P-2)%P;
        return m[steps];
    }
};
