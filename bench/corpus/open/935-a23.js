/**
 * @param {number} n
 * @return {number}
 */
var knightDialer = function(n) {
    if (n == 1) return 10;
    const MOD = 1e9 + 7;
    // by symmetry: corners 1379, sides 46, topbot 28, zero
    let corners = 4, sides = 2, topbot = 2, zero = 1;
    for (let i = 2; i <= n; i++) {
        let c = 2 * sides + 2 * topbot;
        let s = corners + 2 * zero;
        let t = corners;
        let z = sides;
        corners = c; sides = s;
        topbot = t; zero = z;
    }
    return (corners + sides + topbot + zero) % MOD;
};
