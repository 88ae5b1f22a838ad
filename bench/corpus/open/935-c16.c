#define MOD 1000000007

int knightDialer(int n) {
    long long a[10], b[10];
    for (int i = 0; i < 10; i++) a[i] = 1;

    while (--n) {
        b[0] = (a[4] + a[6]) % MOD;
        b[1] = (a[6] + a[8]) % MOD;
        b[2] = (a[7] + a[9]) % MOD;
        b[3] = (a[4] + a[8]) % MOD;
        b[4] = (a[0] + a[3] + a[9]) % MOD;
        b[5] = 0;
        b[6] = (a[0] + a[1] + a[7]) % MOD;
        b[7] = (a[2] + a[6]) % MOD;
        b[8] = (a[1] + a[3]) % MOD;
        b[9] = (a[2] + a[4]) % MOD;
        memcpy(a, b, 10 * sizeof(int));
    }

    long long sum = 0;
    for (int i = 0; i < 10; i++) sum += a[i];
    return (int)(sum % MOD);
}
