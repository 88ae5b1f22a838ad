import { KNIGHT_LEAPS } from "../../model/pieces.js";
import { BOTH_COLOURS } from "../../numeric/kernels/kernels.js";
import type { Workspace } from "../../numeric/kernels/workspace.js";
import { type Scaled, shift } from "../../numeric/scaled.js";
import { depth, imagesOf } from "./clip.js";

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
  constructor(n: number, allocate: (length: number) => Workspace, colour = BOTH_COLOURS) {
    this.n = n;
    this.half = (n + 1) >> 1;
    this.stride = this.half + 4;
    this.colour = n % 2 === 0 ? BOTH_COLOURS : colour;
    // The lists of ghosts come first. Neither colour has more than 3 · stride, and each ghost has a cell's room.
    const lists = 3 * this.stride;
    const layer = this.stride ** 2;
    this.space = allocate(2 * (lists + 2 * layer));
    this.current = lists + 2 * this.stride + 2;
    this.spare = this.current + layer;
    this.listGhosts();

    const { doubles } = this.space;
    const step = this.colour === BOTH_COLOURS ? 1 : 2;
    for (let row = 0; row < this.half; row++) {
      const start = this.current + row * this.stride;
      for (let column = this.firstColumn(row); column <= row; column += step)
        doubles[2 * (start + column) + BACKWARD] = 1;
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
      this.space.kernels.stepFolded(this.current, this.spare, this.half, this.colour, run);
      if (run % 2 === 1) this.swapLayers();
      // The stencil only adds: the division by 8 is kept in the exponent.
      this.exponent -= 3 * run;
      this.movesSinceRescale += run;
      left -= run;
    }
  }

  /**
   * Σ terms[j] · U_j(P)·1 on a square, for the move P and Chebyshev's polynomials of the second kind. The number of
   * terms is even, and those that would read the square in a layer of the wrong colour are 0.
   *
   * The two lanes take half the terms each. The backward lane runs up the recurrence u_(j+1) = 2P·u_j − u_(j−1) from
   * all ones, and is read on the square. The forward lane runs down Clenshaw's b_j = terms[j]·square + 2P·b_(j+1) −
   * b_(j+2). Where they meet, at m, the terms from m on add up to ⟨u_m, b_m⟩ − ⟨u_(m−1), b_(m+1)⟩.
   */
  sumSeries(terms: Float64Array, row: number, column: number): number {
    const { doubles, kernels } = this.space;
    const cell = this.cell(row, column);
    const middle = terms.length / 2;
    let total = 0;
    for (let j = 0; j < middle; j++) {
      total += terms[j] * doubles[2 * (this.current + cell) + BACKWARD];
      kernels.stepSeries(this.current, this.spare, this.half, this.colour);
      this.swapLayers();
      this.deposit(row, column, terms[terms.length - 1 - j]);
    }
    const last = this.meet().mantissa;
    this.swapLayers();
    return total + (last - this.meet().mantissa);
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
    const step = this.colour === BOTH_COLOURS ? 1 : 2;
    let total = 0;
    for (let row = 0; row < this.half; row++) {
      const start = 2 * (this.current + row * this.stride);
      const diagonal = start + 2 * row;
      let at = start + 2 * this.firstColumn(row);
      let sum = 0;
      for (; at < diagonal; at += 2 * step) sum += doubles[at + FORWARD] * doubles[at + BACKWARD];
      sum *= imagesOf(this.n, row, 0);
      if (at === diagonal) sum += imagesOf(this.n, row, row) * doubles[at + FORWARD] * doubles[at + BACKWARD];
      total += sum;
    }
    return { mantissa: total, exponent: 2 * this.exponent };
  }

  private swapLayers(): void {
    const { current } = this;
    this.current = this.spare;
    this.spare = current;
    if (this.colour !== BOTH_COLOURS) this.colour ^= 1;
  }

  private firstColumn(row: number): number {
    return this.colour === BOTH_COLOURS ? 0 : (row + this.colour) & 1;
  }

  /** The cell, relative to square (0, 0), that stands for a square of the board. */
  private cell(row: number, column: number): number {
    const a = depth(this.n, row);
    const b = depth(this.n, column);
    return Math.max(a, b) * this.stride + Math.min(a, b);
  }

  /** All images of a square survive alike, so the knight may start spread evenly over them. */
  private deposit(row: number, column: number, chance: number): void {
    const a = depth(this.n, row);
    const b = depth(this.n, column);
    if (a < 0 || b < 0) return;
    this.space.doubles[2 * (this.current + this.cell(a, b)) + FORWARD] += chance / imagesOf(this.n, a, b);
  }

  /** A leap from the triangle ends at most 3 beyond the diagonal, or 2 beyond the last row. */
  private listGhosts(): void {
    const { integers } = this.space;
    const last = Math.min(this.half + 1, this.n - 1);
    for (let row = 0; row <= last; row++) {
      for (let column = row < this.half ? row + 1 : 0; column <= Math.min(row + 3, last); column++) {
        const list = 2 * ((row + column) % 2);
        integers[list]++;
        const pair = list + 4 * integers[list];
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
