/**
 * @param {number} n
 * @param {number} k
 * @param {number} row
 * @param {number} column
 * @return {number}
 */
var knightProbability = function(n, k, row, column) {
    const cache = new Map()
    const hops = [[1,2],[2,1],[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2]]

    function rec(x, y, rem) {
        if (x < 0 || y < 0 || x >= n || y >= n) return 0
        if (rem === 0) return 1
        const id = [x, y, rem]
        if (cache.has(id)) return cache.get(id)
        let chance = 0
        hops.forEach(h => {
            chance += rec(x + h[0], y + h[1], rem - 1) / 8
        })
        cache.set(id, chance)
        return chance
    }
    return rec(row, column, k)
};
