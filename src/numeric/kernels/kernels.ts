/**
 * The three hot loops. Each exists twice, in `assembly/` (SIMD) and in `portable.ts`, with the same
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
   * to[c] = leap[c] · Σ from[c ± offset] + stay[c] · from[c], over a box whose first cell is `first`.
   * The offsets are the workspace's first integers. `stay` = 0 leaves out the second term.
   */
  stepField(
    from: number,
    to: number,
    leap: number,
    stay: number,
    offsetCount: number,
    first: number,
    rows: number,
    columns: number,
    stride: number,
  ): void;

  /** out = left · right, for row-major square matrices whose size is a multiple of 4. */
  multiply(left: number, right: number, out: number, size: number): void;
}
