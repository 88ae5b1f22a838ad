/**
 * The hot loops. Each exists twice, in `assembly/` (SIMD) and in `portable.ts`, with the same
 * order of operations and therefore the same bits. Arguments are positions in one workspace.
 */
export interface Kernels {
  /**
   * Makes `moves` knight moves on the triangle 0 ≤ column ≤ row < half, alternating between two
   * layers. A cell is two doubles; `from` and `to` are the cells of square (0, 0). `colour` is the
   * colour that `from` holds, unless it holds both. A ghost list starts at an integer position: its
   * length, one unused integer, then (ghost, source) pairs of cells relative to square (0, 0).
   */
  stepFolded(
    from: number,
    to: number,
    stride: number,
    half: number,
    colour: number,
    bothColours: boolean,
    evenGhosts: number,
    oddGhosts: number,
    moves: number,
  ): void;

  /**
   * One step of Clenshaw's rule on the same layers: to = scale · (a move of from) − to, plus `term` in the
   * first double of each cell. `colour` is that of `from`.
   */
  stepSeries(
    from: number,
    to: number,
    stride: number,
    half: number,
    colour: number,
    bothColours: boolean,
    evenGhosts: number,
    oddGhosts: number,
    scale: number,
    term: number,
  ): void;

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
   * to = a · weight · (Σ from[c + offset] + stay · from) + b · other + c · to, over `length` cells from
   * `first`, a multiple of 8. Returns Σ mass · to². The offsets are `count` integers from `list`. Position
   * 0 for `other`, `stay` or `mass` leaves out its part. `knight` says that the offsets are
   * p, p + 1, q, q + 2, r, r + 2, s, s + 1, as a knight's are within one colour.
   */
  mix(
    from: number,
    to: number,
    other: number,
    weight: number,
    stay: number,
    mass: number,
    list: number,
    count: number,
    knight: boolean,
    first: number,
    length: number,
    a: number,
    b: number,
    c: number,
  ): number;

  /** Σ mass · x · y, over cells as for `mix`. */
  inner(x: number, y: number, mass: number, first: number, length: number): number;

  /**
   * sums[c] = Σ from over the cells that c slides to, along files and ranks if `straight`, and along diagonals.
   * `open` is 1 or 0 for each cell, the stride is odd, and `runs` has room for 3 · (stride + rows) doubles.
   */
  slide(
    from: number,
    sums: number,
    open: number,
    runs: number,
    first: number,
    rows: number,
    stride: number,
    straight: boolean,
    diagonal: boolean,
  ): void;

  /** out = left · right, for row-major square matrices whose size is a multiple of 4. */
  multiply(left: number, right: number, out: number, size: number): void;
}
