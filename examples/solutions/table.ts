// f[h][i][j] is the chance of surviving h moves from (i, j).
const LEAPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n: number, k: number, row: number, column: number): number {
  const layer = (value: number) => Array.from({ length: n }, () => Array<number>(n).fill(value));
  const f = Array.from({ length: k + 1 }, () => layer(1));
  for (let h = 1; h <= k; h++) {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        let total = 0;
        for (const [di, dj] of LEAPS) {
          const [x, y] = [i + di, j + dj];
          if (0 <= x && x < n && 0 <= y && y < n) total += f[h - 1][x][y];
        }
        f[h][i][j] = total / 8;
      }
    }
  }
  return f[k][row][column];
}
