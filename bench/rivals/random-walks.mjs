const DOWN = [-2, -2, -1, -1, 1, 1, 2, 2];
const RIGHT = [-1, 1, -2, 2, -2, 2, -1, 1];

/** The share of some random walks that stay on the board, as a write-up would simulate it. */
export function randomWalks(n, k, row, column, trials) {
  let survivors = 0;
  for (let trial = 0; trial < trials; trial++) {
    let i = row;
    let j = column;
    let moves = 0;
    for (; moves < k; moves++) {
      const pick = Math.floor(8 * Math.random());
      i += DOWN[pick];
      j += RIGHT[pick];
      if (i < 0 || i >= n || j < 0 || j >= n) break;
    }
    if (moves === k) survivors++;
  }
  return survivors / trials;
}
