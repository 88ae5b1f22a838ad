const MOD = 1e9 + 7;
const mul = (a, b) => a * b % MOD;
const pw = (b, e) => e ? mul(pw(mul(b, b), e >> 1), e & 1 ? b : 1) : 1;
const F = [1];
for (let i = 1; i <= 1000; i++) F[i] = mul(F[i - 1], i);

var numberOfWays = function(startPos, endPos, k) {
    const r = (k + endPos - startPos) / 2;
    if (r < 0 || r > k || r % 1) return 0;
    return mul(F[k], pw(mul(F[r], F[k - r]), MOD - 2));
};
