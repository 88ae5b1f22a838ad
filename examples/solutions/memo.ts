// f(h, i, j) is the chance of surviving h moves from (i, j).
const LEAPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n: number, k: number, row: number, column: number): number {
  const layer = (value: number) => Array.from({ length: n }, () => Array<number>(n).fill(value));
  const cache = Array.from({ length: k + 1 }, () => layer(-1));
  function f(h: number, i: number, j: number): number {
    if (cache[h][i][j] >= 0) return cache[h][i][j];
    let total = 0;
    for (const [di, dj] of LEAPS) {
      const [x, y] = [i + di, j + dj];
      if (h > 0 && 0 <= x && x < n && 0 <= y && y < n) total += f(h - 1, x, y);
    }
    cache[h][i][j] = h > 0 ? total / 8 : 1;
    return cache[h][i][j];
  }
  return f(k, row, column);
}
