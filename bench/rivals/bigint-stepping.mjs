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

/** The number of surviving walks, by stepping in BigInt. It too works on an eighth of the board. */
export function bigintStepping(n, k, row, column) {
  const classOf = (i, j) => {
    const [a, b] = [i, j].map((line) => Math.min(line, n - 1 - line)).sort((x, y) => x - y);
    return a < 0 ? -1 : (b * (b + 1)) / 2 + a;
  };
  const neighbours = [];
  for (let i = 0; 2 * i < n; i++) {
    for (let j = 0; j <= i; j++)
      neighbours.push(LEAPS.map(([r, c]) => classOf(i + r, j + c)).filter((end) => end >= 0));
  }
  let counts = neighbours.map(() => 1n);
  for (let move = 0; move < k; move++)
    counts = neighbours.map((ends) => ends.reduce((sum, end) => sum + counts[end], 0n));
  return counts[classOf(row, column)];
}
