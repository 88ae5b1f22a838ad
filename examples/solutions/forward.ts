// A layer holds the chance of standing on each square.
const LEAPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n: number, k: number, row: number, column: number): number {
  const layer = (value: number) => Array.from({ length: n }, () => Array<number>(n).fill(value));
  let previous = layer(0);
  previous[row][column] = 1;
  for (let h = 1; h <= k; h++) {
    const current = layer(0);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        for (const [di, dj] of LEAPS) {
          const [x, y] = [i + di, j + dj];
          if (0 <= x && x < n && 0 <= y && y < n) current[x][y] += previous[i][j] / 8;
        }
      }
    }
    previous = current;
  }
  return previous.flat().reduce((a, b) => a + b);
}
