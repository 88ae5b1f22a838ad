// Wrong solutions of our own. A cause is named only if its model gives the numbers that the user's gives.
import { KNIGHT_LEAPS, type Leap } from "../../text/terms.js";
import type { Case } from "../cases/order.js";
import { span } from "../cases/sets.js";

export interface Fault {
  readonly cause: string;
  /** What to look at. */
  readonly advice: string;
  /** Undefined where it depends on details; NaN for a non-number or an error. */
  predict(problem: Case): number | undefined;
  /** Other faults give the same answers, so it is named only if a repair bears it out. */
  readonly tentative?: true;
  readonly leaps?: { readonly missing: Leap[]; readonly extra: Leap[] };
}

export type Inside = (row: number, column: number) => boolean;

export const board =
  (n: number, [top, bottom, left, right] = [0, 0, 0, 0]): Inside =>
  (row, column) =>
    row >= -top && row < n + bottom && column >= -left && column < n + right;

/** The number of walks by the square that they end on. `inside(move)` holds where that move may land. */
export function endings(
  { n, k, row, column }: Case,
  leaps: readonly Leap[],
  inside: (move: number) => Inside,
): number[] {
  // One line of margin, for the boards that are too large.
  const side = n + 2;
  let counts = new Array<number>(side * side).fill(0);
  counts[(row + 1) * side + column + 1] = 1;
  for (let move = 1; move <= k; move++) {
    const [lands, next] = [inside(move), counts.map(() => 0)];
    for (const [cell, count] of counts.entries()) {
      const [i, j] = [Math.floor(cell / side) - 1, (cell % side) - 1];
      if (count > 0) for (const [a, b] of leaps) if (lands(i + a, j + b)) next[cell + a * side + b] += count;
    }
    counts = next;
  }
  return counts;
}

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
export const walks = (problem: Case, leaps = KNIGHT_LEAPS): number =>
  sum(endings(problem, leaps, () => board(problem.n)));
export const chance = (problem: Case): number => walks(problem) / 8 ** problem.k;

export const neighbours = (n: number): number[][] =>
  span(0, n * n - 1).map((cell) =>
    KNIGHT_LEAPS.filter(([a, b]) => board(n)(Math.floor(cell / n) + a, (cell % n) + b)).map(
      ([a, b]) => cell + a * n + b,
    ),
  );
