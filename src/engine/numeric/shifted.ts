// The matrix T of Lanczos's method, held as the LDLᵀ factors of level·I − T. The factors fix each eigenvalue's
// distance from the level to full relative accuracy, even where that distance is 1e-12 and T's own entries would not.
import { SMALLEST_NORMAL } from "./scaled.js";

export interface Shifted {
  readonly logLevel: number;
  /** D, all positive: the level is above T's spectrum. */
  readonly pivots: Float64Array;
  /** links[j] joins rows j and j + 1 of T. The last leads out of it. */
  readonly links: Float64Array;
}

/** Veltkamp's splitter, 2^27 + 1. */
const SPLITTER = 134_217_729;

const highHalf = (x: number): number => SPLITTER * x - (SPLITTER * x - x);

/** What rounding takes from a · b (Dekker). */
function productError(a: number, b: number): number {
  const [aHigh, bHigh] = [highHalf(a), highHalf(b)];
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** The pivots of root² − T, or undefined if one is not positive. They cancel, so they are worked out in two doubles. */
function pivotsAt(squares: readonly number[], root: number): Float64Array | undefined {
  const pivots = new Float64Array(squares.length / 2).fill(1);
  for (let i = 0, high = root, low = 0; i < squares.length; i++) {
    if (!(high > 0)) return undefined;
    pivots[i >> 1] *= high;
    const quotient = squares[i] / high;
    const rest = (squares[i] - quotient * high - productError(quotient, high) - quotient * low) / high;
    const difference = root - quotient;
    const lost = root - difference - quotient - rest;
    high = difference + lost;
    low = lost - (high - difference);
  }
  return pivots;
}

/** Writes the pivots at a level that is higher by `step`, by Rutishauser's differential form. False if one is not positive. */
function shiftPivots(pivots: Float64Array, links: Float64Array, step: number, into: Float64Array): boolean {
  for (let j = 0, carry = step; j < pivots.length; j++) {
    into[j] = pivots[j] + carry;
    if (!(into[j] > 0)) return false;
    carry = (carry * links[j] * links[j]) / (pivots[j] * into[j]) + step;
  }
  return true;
}

/**
 * T is the even rows of the square of the tridiagonal matrix with a zero diagonal and these squared links, of which
 * the first must not be 0. Gives T at a level above its top eigenvalue by a share of `width` at most.
 */
export function shiftedToTop(squares: readonly number[], width: number): Shifted {
  const links = Float64Array.from({ length: squares.length / 2 }, (_, j) => {
    const [a, b] = [squares[2 * j], squares[2 * j + 1]];
    return a * b > SMALLEST_NORMAL ? Math.sqrt(a * b) : Math.sqrt(a) * Math.sqrt(b);
  });
  // Gershgorin's bound, or 1, which the spectrum can pass only by rounding. The last link is no part of T.
  let root = Math.min(1, 2 * Math.sqrt(squares.slice(0, -1).reduce((most, square) => Math.max(most, square))));
  let pivots = pivotsAt(squares, root);
  for (let margin = 2 ** -50; !pivots; margin *= 2) {
    root *= 1 + margin;
    pivots = pivotsAt(squares, root);
  }
  // Bisection that keeps each shift which succeeds, so that the next is relative to what is left.
  let spare: Float64Array = new Float64Array(links.length);
  let fallen = 0;
  for (let step = 1 / 2; 2 * step > width * (1 - fallen); step /= 2) {
    if (!shiftPivots(pivots, links, -step * root * root, spare)) continue;
    [pivots, spare] = [spare, pivots];
    fallen += step;
  }
  return { logLevel: 2 * Math.log(root) + Math.log1p(-fallen), pivots, links };
}

/** The same matrix at e^rise times the level, for a rise of 0 or more. */
export function raised({ logLevel, pivots, links }: Shifted, rise: number): Shifted {
  const higher = new Float64Array(pivots.length);
  shiftPivots(pivots, links, Math.exp(logLevel) * Math.expm1(rise), higher);
  return { logLevel: logLevel + rise, pivots: higher, links };
}

/** (level − T)⁻¹·right, in place. For a right side with no negative entry nothing is subtracted, and every entry is accurate. */
export function resolve({ pivots, links }: Shifted, right: Float64Array): Float64Array {
  for (let j = 0; j < right.length; j++) right[j] = (right[j] + (j > 0 ? links[j - 1] * right[j - 1] : 0)) / pivots[j];
  for (let j = right.length - 2; j >= 0; j--) right[j] += (links[j] * right[j + 1]) / pivots[j];
  return right;
}

/** scale · (level − T)⁻¹·e₁ */
export const resolventColumn = (matrix: Shifted, scale: number): Float64Array =>
  resolve(matrix, new Float64Array(matrix.pivots.length).fill(scale, 0, 1));
