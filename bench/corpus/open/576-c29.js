/**
 * @param {number} m
 * @param {number} n
 * @param {number} maxMove
 * @param {number} startRow
 * @param {number} startColumn
 * @return {number}
 */
var findPaths = function(m, n, maxMove, startRow, startColumn) {
    const MOD = 1e9 + 7;
    let grid = Array.from({ length: m }, () => new Array(n).fill(0));

    for (let move = 1; move <= maxMove; move++) {
        const prev = grid;
        const at = (i, j) => prev[i]?.[j] ?? 1;
        grid = prev.map((line, i) =>
            line.map((_, j) => at(i - 1, j) + at(i + 1, j) + at(i, j - 1) + at(i, j + 1))
        );
    }

    return grid[startRow][startColumn] % MOD;
};
