const LEAPS = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

/** The 3-D table in nested arrays, in the style of the tutorials: a bounds check on every leap. */
export function nestedTable(n, k, row, column) {
  const f = Array.from({ length: k + 1 }, () => Array.from({ length: n }, () => new Array(n).fill(0)));
  for (const line of f[0]) line.fill(1);
  for (let h = 1; h <= k; h++) {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        for (const [di, dj] of LEAPS) {
          const x = i + di;
          const y = j + dj;
          if (x >= 0 && x < n && y >= 0 && y < n) f[h][i][j] += f[h - 1][x][y] / 8;
        }
      }
    }
  }
  return f[k][row][column];
}
