// Survival in about √(50 k) moves instead of k. On [−1, 1], x^k is the mean of T_j(x) over the end j
// of a walk of k steps of ±1 (Sachdeva and Vishnoi, 2014), so its Chebyshev series can be cut short.
import { borrowWorkspace } from "../../numeric/kernels/workspace.js";
import type { Scaled } from "../../numeric/scaled.js";
import type { Start } from "./clip.js";
import { FoldedBoard } from "./folded-board.js";

/** The cut leaves this relative error at most: a tenth of the promise. */
const TOLERANCE = 1e-10;
/** The series subtracts, so it leaves an absolute error of 1e-16. It serves only answers above this. */
const SMALLEST_ANSWER = 1e-5;

/** Measured to be below the answer: the corner's 0.47/k grows with both depths, and the slowest mode fades. */
export function leastAnswer({ n, row, column }: Start, k: number): number {
  const along = (depth: number): number => Math.min(1, (depth + 1) / Math.sqrt(3 * k));
  return 0.5 * along(row) * along(column) * Math.exp((-25 * k) / n ** 2);
}

/** The moves that each half of the walk takes, or Infinity where the route does not serve. */
export function chebyshevMoves(start: Start, k: number): number {
  const least = leastAnswer(start, k);
  if (least < SMALLEST_ANSWER || k >= 2 ** 31) return Infinity;
  // Hoeffding: the terms above degree d add up to at most 2·exp(−d²/2h), for each of two halves of h moves.
  const half = k >> 1;
  const degree = Math.ceil(Math.sqrt(2 * half * Math.log(4 / (TOLERANCE * least))));
  return Math.min(half, degree + ((degree + half) % 2));
}

export function chebyshevSurvival(start: Start, k: number): Scaled {
  const [half, degree] = [k >> 1, chebyshevMoves(start, k)];
  // Binomial weights by their ratios, from the middle outward, scaled to a sum of 1.
  const terms = new Float64Array(degree + 1);
  terms[half % 2] = 1;
  for (let j = half % 2; j + 2 <= degree; j += 2) terms[j + 2] = (terms[j] * (half - j)) / (half + j + 2);
  terms[0] /= 2;
  const total = terms.reduce((sum, term) => sum + term);

  const board = new FoldedBoard(start.n, borrowWorkspace, (start.row + start.column + k) & 1);
  board.release(start.row, start.column, k % 2 === 1);
  board.applySeries(terms.map((term) => term / total));
  return board.meet();
}
