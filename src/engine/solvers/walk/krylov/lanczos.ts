// Lanczos's method on S = M², which treats the twin eigenvalues ±λ as one, in the two-vector form of Golub and Kahan.
// M is the move P, or an odd power of it.
//
// With q₀, q₁, … its unit vectors, S·Q = Q·T + link·q_n·e_nᵀ. The bounds rest on this identity, and not on the
// vectors' orthogonality, which rounding destroys. T is built from the very numbers that the recurrence used, and
// the vectors are scaled only by powers of two, so the identity has no bias.
import type { Operator, Vector } from "./operator.js";

/** M = 2^exponent · P^moves. The exponent keeps a high power in a double's range. */
export interface Stride {
  readonly moves: number;
  readonly exponent: number;
}

export interface Setting {
  readonly operator: Operator;
  readonly stride: Stride;
  /** Called at every step. False means that the time is up. */
  hasTime(): boolean;
}

/** Adds a multiple of a run's start to a zero vector. A run can then be repeated, though it keeps no copy of its start. */
export type Start = (to: Vector, factor: number) => void;

export function startFrom({ operator }: Setting, vector: Vector): Start {
  return (to, factor) => operator.add(to, factor, vector);
}

export class Lanczos {
  /** The squared links of M's own tridiagonal matrix: two for each row of T. */
  readonly squares: number[] = [];
  /** The start's norm. */
  readonly norm: number;
  /** The probe's product with each q_j. */
  readonly readings: number[] = [];
  private square: number;
  /** The factor of the last move. */
  private scale = 1;

  private constructor(
    private readonly setting: Setting,
    private readonly start: Start,
    private readonly even: Vector,
    private readonly odd: Vector,
    private readonly probe?: Vector,
  ) {
    start(even, 1);
    this.square = setting.operator.square(even);
    this.norm = Math.sqrt(this.square);
  }

  /** Lends a run for the length of a call. */
  static run<Result>(setting: Setting, start: Start, probe: Vector | undefined, use: (run: Lanczos) => Result): Result {
    return setting.operator.borrow(2, (even, odd) => use(new Lanczos(setting, start, even, odd, probe)));
  }

  /** The rows of T. */
  get size(): number {
    return this.squares.length / 2;
  }

  /** The largest entry of q_n, the first vector that T leaves out. */
  get peak(): number {
    return this.square > 0 ? this.setting.operator.largest(this.even) / Math.sqrt(this.square) : 0;
  }

  /** Adds rows to T. False if there is no time, or if the vectors already spanned all that they can. */
  extend(rows = 2 + (this.size >> 5)): boolean {
    if (this.square === 0) return false;
    for (let row = 0; row < rows && this.square > 0; row++) {
      if (!this.setting.hasTime()) return false;
      if (this.probe) this.readings.push(this.setting.operator.dot(this.probe, this.even) / Math.sqrt(this.square));
      this.move(this.even, this.odd);
      this.move(this.odd, this.even);
    }
    return true;
  }

  /** Adds Σ weights[j]·q_j to a vector. No basis is kept: a second run gives the same vectors, bit for bit. */
  gather(sum: Vector, weights: Float64Array): boolean {
    return Lanczos.run(this.setting, this.start, undefined, (again) =>
      weights.every((weight) => {
        this.setting.operator.add(sum, weight / Math.sqrt(again.square), again.even);
        return again.extend(1);
      }),
    );
  }

  private move(from: Vector, to: Vector): void {
    const { square, squares } = this;
    if (square === 0) {
      squares.push(0);
      return;
    }
    const scale = 2 ** -Math.round(Math.log2(square) / 2);
    const earlier = scale * this.scale * (squares.at(-1) ?? 0);
    this.square = moveByStride(this.setting, from, to, scale, earlier);
    squares.push(this.square / (square * scale * scale));
    this.scale = scale;
  }
}

/** to = a · M·from − c · to. Returns the square of its norm. */
function moveByStride({ operator, stride }: Setting, from: Vector, to: Vector, a: number, c: number): number {
  const { moves, exponent } = stride;
  if (moves === 1) return operator.move(from, to, a, c);
  // The exponent is spread evenly over the moves.
  const lift = (move: number): number =>
    2 ** (Math.floor((exponent * (move + 1)) / moves) - Math.floor((exponent * move) / moves));
  return operator.borrow(2, (...turns) => {
    // The factor comes first, since a stride may shrink a vector by most of a double's range.
    operator.move(from, turns[1], a * lift(1));
    for (let move = 2; move < moves; move++) operator.move(turns[1 - (move % 2)], turns[move % 2], lift(move));
    return operator.move(turns[0], to, lift(0), c);
  });
}
