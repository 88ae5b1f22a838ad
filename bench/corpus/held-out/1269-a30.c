#define MOD 1000000000+7

int numWays(int steps, int arrLen) {
    long a[505] = {0};
    long b[505] = {0};
    int lim = arrLen;
    int i, j;
    if (lim > steps) lim = steps;
    a[0] = 1;
    for (i = 0; i < steps; i++)
    {
        for (j = 0; j < lim; j++)
        {
            long x = 0;
            if (j - 1 >= 0) x += a[j-1];
            if (j + 1 < lim) x += a[j+1];
            b[j] = x % MOD;
        }
        memcpy(a, b, lim);
        //printf("%d: %ld\n", i, a[0]);
    }
    return a[0];
}
