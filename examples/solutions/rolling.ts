// A layer reads only the one before it, so two take turns.
const LEAPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n: number, k: number, row: number, column: number): number {
  const layer = (value: number) => Array.from({ length: n }, () => Array<number>(n).fill(value));
  let previous = layer(1);
  let current = layer(0);
  for (let h = 1; h <= k; h++) {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        let total = 0;
        for (const [di, dj] of LEAPS) {
          const [x, y] = [i + di, j + dj];
          if (0 <= x && x < n && 0 <= y && y < n) total += previous[x][y];
        }
        current[i][j] = total / 8;
      }
    }
    [previous, current] = [current, previous];
  }
  return previous[row][column];
}
