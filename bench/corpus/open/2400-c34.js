/**
 * @param {number} startPos
 * @param {number} endPos
 * @param {number} k
 * @return {number}
 */
var numberOfWays = function(startPos, endPos, k) {
    const spare = k - Math.abs(endPos - startPos);
    if (spare < 0 || spare % 2) return 0;

    // every step back can be done at any of the k moments
    const ways = Array.from({ length: spare / 2 })
        .reduce((acc) => acc * BigInt(k), 1n);

    return Number(ways % 1000000007n);
};
