class Solution {
    public int knightDialer(int n) {
        int M = (int)1e9 + 7;
        long[] a = new long[10];
        Arrays.fill(a, 1);
        for (int i = 2; i <= n; i++)
            a = new long[]{(a[4]+a[6])%M, (a[6]+a[8])%M, (a[7]+a[9])%M, (a[4]+a[8])%M, (a[0]+a[3]+a[9])%M,
                           0, (a[0]+a[1]+a[7])%M, (a[2]+a[6])%M, (a[1]+a[3])%M, (a[2]+a[4])%M};
        long s = 0;
        for (long x : a) s += x;
        return (int) s % M;
    }
}
