// Survival in about √(13 k) steps instead of k/2. On [−1, 1], x^k is the mean of T_j(x) over the end j
// of a walk of k steps of ±1 (Sachdeva and Vishnoi, 2014), so its Chebyshev series can be cut short.
import { borrowWorkspace } from "../../numeric/kernels/workspace.js";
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

/** The steps that the series takes, each of which gives two terms, or Infinity where the route does not serve. */
export function chebyshevSteps(start: Start, k: number): number {
  const least = leastAnswer(start, k);
  if (least < SMALLEST_ANSWER) return Infinity;
  // Hoeffding: the terms above degree d add up to at most 2·exp(−d²/2k).
  const degree = Math.min(k, Math.sqrt(2 * k * Math.log(2 / (TOLERANCE * least))));
  return Math.ceil((degree + 1) / 2);
}

export function chebyshevSurvival(start: Start, k: number): number {
  const { n, row, column } = start;
  // The walk's chances of ending on j ≥ 0 by their ratios, up to a common factor. An end on −j counts as much.
  const chances = new Float64Array(2 * chebyshevSteps(start, k));
  let total = 0;
  for (let j = k % 2, chance = 1; j < chances.length; j += 2) {
    chances[j] = chance;
    total += j === 0 ? chance : 2 * chance;
    chance *= (k - j) / (k + j + 2);
  }
  // 2·T_j = U_j − U_(j−2), and the polynomials U have the simpler recurrence.
  const terms = chances.map((chance, j) => (chance - (chances[j + 2] ?? 0)) / total);
  return new FoldedBoard(n, borrowWorkspace, (row + column + k) % 2).sumSeries(terms, row, column);
}
