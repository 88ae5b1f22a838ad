/**
 * @param {number} steps
 * @param {number} arrLen
 * @return {number}
 */
var numWays = function(steps, arrLen) {
    var mod = 1000000007;
    if (arrLen === 1) return 1;
    // like climbing stairs
    var f = [1, 1];
    for (var i = 2; i <= steps; i++) {
        // stay one step, or leave and come back (R L / R S L ...)
        f[i] = f[i-1];
        for (var j = 2; j <= i; j++) {
            f[i] = (f[i] + f[i-j]) % mod;
        }
    }
    return f[steps];
};
