class Solution {
    int mod = (int)1e9+7;
    public int numberOfWays(int startPos, int endPos, int k) {
        if (((startPos ^ endPos ^ k) & 1) != 0) return 0;
        return f(Math.abs(startPos-endPos), k);
    }
    int f(int d, int k) {
        if (d >= k) return d == k ? 1 : 0;
        return (f(d+1, k-1) + f(Math.abs(d-1), k-1)) % mod;
    }
}
