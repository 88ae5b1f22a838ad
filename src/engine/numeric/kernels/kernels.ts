/** In place of a colour, 0 or 1, for a layer that holds the squares of both. */
export const BOTH_COLOURS = 2;
/** Offsets with a loop of their own: p, p + 1, q, q + 2, r, r + 2, s, s + 1, as a knight's are within one colour; a king's. */
export const KNIGHT_PATTERN = 1;
export const KING_PATTERN = 2;

/**
 * The hot loops. Each exists twice, in `assembly/` (SIMD) and in `portable.ts`, with the same
 * order of operations and therefore the same bits. Arguments are positions in one workspace.
 */
export interface Kernels {
  /**
   * Makes `moves` knight moves on the triangle 0 ≤ column ≤ row < half, in two layers that take turns. A cell is two
   * doubles, and a row is half + 4 cells. `from` and `to` are the cells of square (0, 0), and `from` holds `colour`.
   * The ghosts of a colour are listed in the integers: their number at 2 · colour and then, at every fourth place,
   * a ghost's cell and its source's, both relative to square (0, 0).
   */
  stepFolded(from: number, to: number, half: number, colour: number, moves: number): void;

  /** One step of Chebyshev's recurrence on the same layers: to = (the sum of from over the leaps) / 4 − to. */
  stepSeries(from: number, to: number, half: number, colour: number): void;

  /**
   * Makes `moves` knight moves on two layers that take turns, which start at the cells `from` and `to`. From the integer
   * position `list`, eight integers for each cell say where its neighbours are, in bytes from a layer's start.
   */
  stepListed(from: number, to: number, list: number, cells: number, moves: number): void;

  /**
   * to[c] = (Σ from[c + offset] + stay[c] · from[c]) / weight[c], over a box whose first cell is `first`; or,
   * if `stay` = 0, the sum times weight[c]. The offsets are the workspace's first integers.
   */
  stepField(
    from: number,
    to: number,
    weight: number,
    stay: number,
    offsetCount: number,
    first: number,
    rows: number,
    columns: number,
    stride: number,
  ): void;

  /**
   * Sets the move for the calls of `recur` that follow. `flags` has an integer for each block of 8 cells. Where that
   * is 0, each cell has the `usual` divisor and never stays. Elsewhere it has its own divisor, which is infinite if
   * it is closed, and its own stay unless `stays` is 0. The integer, less 1, is the block's place in those two arrays.
   */
  describeMove(divisors: number, stays: number, flags: number, usual: number): void;

  /**
   * to = a · (Σ from[c + offset] + stay · from) / divisor − c · to, over the cells in [first, last), both multiples
   * of 8. Returns Σ divisor · to², or 0 below 2^-950. The offsets are `count` integers from `list`, with a `pattern` or 0.
   */
  recur(
    from: number,
    to: number,
    list: number,
    count: number,
    pattern: number,
    first: number,
    last: number,
    a: number,
    c: number,
  ): number;

  /** Σ x · y, over cells as for `recur`. */
  dot(x: number, y: number, first: number, last: number): number;

  /** The largest |x|, over cells as for `recur`. */
  largest(x: number, first: number, last: number): number;

  /**
   * Adds to sums[c] the values of the cells that c slides to by ±step. The cells of one line are those with one
   * remainder modulo `step`, so `runs` needs room for that many doubles. `open` is 1 or 0 for each cell.
   */
  slide(from: number, sums: number, open: number, runs: number, size: number, step: number): void;

  /** out = left · right, for row-major square matrices whose size is a multiple of 4. */
  multiply(left: number, right: number, out: number, size: number): void;
}
