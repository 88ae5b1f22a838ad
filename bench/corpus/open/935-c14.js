const MOD = 1000000007;
const LINKS = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];

const multiply = (A, B) =>
    A.map(row =>
        B[0].map((_, j) =>
            row.reduce((acc, v, t) => (acc + (v * B[t][j]) % MOD) % MOD, 0)
        )
    );

/**
 * @param {number} n
 * @return {number}
 */
var knightDialer = function(n) {
    let base = LINKS.map(to => LINKS.map((_, d) => (to.includes(d) ? 1 : 0)));
    let vec = [Array(10).fill(1)];

    for (let e = n - 1; e > 0; e >>= 1) {
        if (e & 1) vec = multiply(vec, base);
        base = multiply(base, base);
    }
    return vec[0].reduce((a, b) => (a + b) % MOD);
};
