import { KNIGHT_LEAPS } from "../../model/pieces.js";
import type { Workspace } from "../../numeric/kernels/workspace.js";
import { type Scaled, shift } from "../../numeric/scaled.js";
import { depth } from "./clip.js";

/** A count grows at most 8-fold a move, so after 128 moves a product of two is below 2^768. */
const MOVES_PER_RESCALE = 128;
const BACKWARD = 0;
const FORWARD = 1;

/**
 * Counts of knight walks on an eighth of a square board, the triangle column ≤ row < n / 2. Ghost
 * cells beyond its two mirror lines copy their images, and zeros pad the true edge.
 *
 * A cell has two lanes, which one SIMD stencil steps together: the backward count of surviving
 * walks from that square, and the forward count of walks that arrive there.
 */
export class FoldedBoard {
  private readonly n: number;
  private readonly half: number;
  private readonly stride: number;
  private readonly space: Workspace;
  private readonly evenGhosts: number;
  private readonly oddGhosts: number;
  private readonly bothColours: boolean;
  private colour: number;
  private current: number;
  private spare: number;
  private movesSinceRescale = 0;
  /** A stored number times 2^exponent is a probability. */
  private exponent = 0;

  /**
   * Give a `colour` if only squares of that colour are needed at move 0. A leap changes colour, so
   * half of every layer is then skipped; not on an even board, whose mirrors swap the colours.
   */
  constructor(n: number, allocate: (length: number) => Workspace, colour?: number) {
    const half = (n + 1) >> 1;
    const stride = half + 4;
    const layer = stride * stride;
    // At most 5 · half + 4 ghosts, at two integers each, and the list's header.
    const listLength = 10 * half + 10;
    this.n = n;
    this.half = half;
    this.stride = stride;
    this.space = allocate(4 * layer + listLength);
    this.current = 2 * stride + 2;
    this.spare = this.current + layer;
    this.evenGhosts = 8 * layer;
    this.oddGhosts = 8 * layer + listLength;
    this.bothColours = colour === undefined || n % 2 === 0;
    this.colour = colour ?? 0;
    this.listGhosts();

    const { doubles } = this.space;
    for (let row = 0; row < half; row++) {
      for (let column = this.firstColumn(row); column <= row; column += this.bothColours ? 1 : 2) {
        doubles[2 * (this.current + row * stride + column) + BACKWARD] = 1;
      }
    }
  }

  /** Starts the forward walk on a square or, to make an odd number of moves even, one move later. */
  release(row: number, column: number, afterOneMove: boolean): void {
    if (!afterOneMove) this.deposit(row, column, 1);
    else for (const leap of KNIGHT_LEAPS) this.deposit(row + leap[0], column + leap[1], 1 / 8);
  }

  advance(moves: number): void {
    for (let left = moves; left > 0; ) {
      if (this.movesSinceRescale === MOVES_PER_RESCALE) this.rescale();
      const run = Math.min(left, MOVES_PER_RESCALE - this.movesSinceRescale);
      const { current, spare, stride, half, colour, bothColours, evenGhosts, oddGhosts } = this;
      this.space.kernels.stepFolded(current, spare, stride, half, colour, bothColours, evenGhosts, oddGhosts, run);
      if (run % 2 === 1) {
        this.current = spare;
        this.spare = current;
        this.colour ^= 1;
      }
      // The stencil only adds: the division by 8 is kept in the exponent.
      this.exponent -= 3 * run;
      this.movesSinceRescale += run;
      left -= run;
    }
  }

  /** Replaces both lanes' first layers by Σ terms[j] · T_j(move) of them. Every second term is 0, and the last is not. */
  applySeries(terms: Float64Array): void {
    const { doubles, kernels } = this.space;
    const { stride, half, bothColours, evenGhosts, oddGhosts } = this;
    const released: { cell: number; chance: number }[] = [];
    for (let cell = 0; cell < half * stride; cell++) {
      const chance = doubles[2 * (this.current + cell) + FORWARD];
      if (chance > 0) released.push({ cell, chance });
    }
    doubles.fill(0, 0, 4 * stride * stride);
    this.colour ^= 1;
    // Clenshaw: b_j = terms[j] · first + 2 · move(b_{j+1}) − b_{j+2}, with a single move in the last step.
    for (let j = terms.length - 1; j >= 0; j--) {
      const { current, spare, colour } = this;
      kernels.stepSeries(
        current,
        spare,
        stride,
        half,
        colour,
        bothColours,
        evenGhosts,
        oddGhosts,
        j > 0 ? 1 / 4 : 1 / 8,
        terms[j],
      );
      for (const { cell, chance } of released) doubles[2 * (spare + cell) + FORWARD] += terms[j] * chance;
      [this.current, this.spare, this.colour] = [spare, current, colour ^ 1];
    }
  }

  /** The chance of surviving the moves made so far, from a square. */
  survival(row: number, column: number): Scaled {
    return {
      mantissa: this.space.doubles[2 * (this.current + this.cell(row, column)) + BACKWARD],
      exponent: this.exponent,
    };
  }

  /** The released knight's chance of surviving twice the moves made: it arrives, then survives. */
  meet(): Scaled {
    const { doubles } = this.space;
    let total = 0;
    for (let row = 0; row < this.half; row++) {
      let sum = 0;
      for (let column = this.firstColumn(row); column <= row; column += this.bothColours ? 1 : 2) {
        const at = 2 * (this.current + row * this.stride + column);
        sum += this.images(row, column) * doubles[at + FORWARD] * doubles[at + BACKWARD];
      }
      total += sum;
    }
    return { mantissa: total, exponent: 2 * this.exponent };
  }

  private firstColumn(row: number): number {
    return this.bothColours ? 0 : (row + this.colour) & 1;
  }

  /** The cell, relative to square (0, 0), that stands for a square of the board. */
  private cell(row: number, column: number): number {
    const a = depth(this.n, row);
    const b = depth(this.n, column);
    return Math.max(a, b) * this.stride + Math.min(a, b);
  }

  /** The number of squares that share a cell, given the square's two depths. */
  private images(a: number, b: number): number {
    const middle = this.n - 1;
    return (2 * a === middle ? 1 : 2) * (2 * b === middle ? 1 : 2) * (a === b ? 1 : 2);
  }

  /** All images of a square survive alike, so the knight may start spread evenly over them. */
  private deposit(row: number, column: number, chance: number): void {
    const a = depth(this.n, row);
    const b = depth(this.n, column);
    if (a < 0 || b < 0) return;
    this.space.doubles[2 * (this.current + this.cell(a, b)) + FORWARD] += chance / this.images(a, b);
  }

  /** A leap from the triangle ends at most 3 beyond the diagonal, or 2 beyond the last row. */
  private listGhosts(): void {
    const { integers } = this.space;
    const last = Math.min(this.half + 1, this.n - 1);
    for (let row = 0; row <= last; row++) {
      for (let column = row < this.half ? row + 1 : 0; column <= Math.min(row + 3, last); column++) {
        const list = (row + column) % 2 === 0 ? this.evenGhosts : this.oddGhosts;
        const pair = list + 2 * ++integers[list];
        integers[pair] = row * this.stride + column;
        integers[pair + 1] = this.cell(row, column);
      }
    }
  }

  /** A power of two changes no digit. Both lanes grow at the same rate, so one factor serves. */
  private rescale(): void {
    const { doubles } = this.space;
    const { half, stride, current } = this;
    // The counts peak near the centre; two squares, so that one has the colour in use.
    const centre = 2 * (current + (half - 1) * stride + half - 1);
    const peak = Math.max(doubles[centre], doubles[centre - 2], doubles[2 * current]);
    const size = peak > 0 ? Math.ceil(Math.log2(peak)) : 0;
    const factor = shift(1, -size);
    for (let row = 0; row < half; row++) {
      const start = 2 * (current + row * stride);
      for (let at = start; at < start + 2 * (row + 1); at++) doubles[at] *= factor;
    }
    this.exponent += size;
    this.movesSinceRescale = 0;
  }
}
