class Solution {
public:
    long long mod = 1000000007;
    long long fac(int x)
    {
        long long r = 1;
        for (int i = 1; i <= x; i++) r = (r * i) % mod;
        return r;
    }
    int numberOfWays(int startPos, int endPos, int k) {
        int diff = abs(endPos - startPos);
        if (diff > k) return 0;
        if ((k + diff) % 2 != 0) return 0;
        int rights = (k + diff) / 2;
        //nCr
        long long top = fac(k);
        long long bottom = (fac(rights) * fac(k - rights)) % mod;
        return (top / bottom) % mod;
    }
};
