/**
 * @param {number} n
 * @param {number} k
 * @param {number} row
 * @param {number} column
 * @return {number}
 */
var knightProbability = function(n, k, row, column) {
    const M = [[1,2],[2,1],[-1,2],[2,-1],[1,-2],[-2,1],[-1,-2],[-2,-1]], seen = new Map()
    const dfs = (r, c, left) => {
        if (r < 0 || c < 0 || r >= n || c >= n) return 0
        if (!left) return 1
        const key = [r, c, left]
        if (seen.has(key)) return seen.get(key)
        const p = M.reduce((s, [a, b]) => s + dfs(r + a, c + b, left - 1), 0) / 8
        seen.set(key, p)
        return p
    }
    return dfs(row, column, k)
};
