// What the wrong models of 688 and its variations are built from.
import type { Leap } from "../../../engine/index.js";
import { type Case, span, sum } from "../exercise.js";

export type Inside = (row: number, column: number) => boolean;

/** The rules of one variation. */
export interface Walk {
  /** As a learner would call it. */
  readonly piece: string;
  readonly leaps: readonly Leap[];
  /** What one move divides by: the number of leaps for a chance, and 1 for a count. */
  readonly divisor: number;
  sizeOf(problem: Case): readonly [rows: number, columns: number];
  isHole: Inside;
}

/** The board of a case, with so many lines more at its top, bottom, left and right. */
export function board(walk: Walk, problem: Case, [top, bottom, left, right]: readonly number[] = [0, 0, 0, 0]): Inside {
  const [rows, columns] = walk.sizeOf(problem);
  return (row, column) =>
    row >= -top && row < rows + bottom && column >= -left && column < columns + right && !walk.isHole(row, column);
}

/** A square as one number. No model goes this far from the board. */
const FAR = 2 ** 20;
export const keyOf = (row: number, column: number): number => (row + FAR) * 4 * FAR + column + FAR;
export const squareOf = (key: number): Leap => [Math.floor(key / (4 * FAR)) - FAR, (key % (4 * FAR)) - FAR];

/** The number of walks by the square that they end on. `inside(move)` holds where that move may land. */
export function endings(
  { k, row, column }: Case,
  leaps: readonly Leap[],
  inside: (move: number) => Inside,
): Map<number, number> {
  let counts = new Map([[keyOf(row, column), 1]]);
  for (let move = 1; move <= k; move++) {
    const [lands, next] = [inside(move), new Map<number, number>()];
    for (const [key, count] of counts) {
      const [i, j] = squareOf(key);
      for (const [a, b] of leaps)
        if (lands(i + a, j + b)) next.set(keyOf(i + a, j + b), (next.get(keyOf(i + a, j + b)) ?? 0) + count);
    }
    counts = next;
  }
  return counts;
}

export function walks(walk: Walk, problem: Case, leaps = walk.leaps): number {
  const inside = board(walk, problem);
  return sum(endings(problem, leaps, () => inside).values());
}

/** For each square in reading order, those that it leads to. */
export function neighbours(walk: Walk, problem: Case): number[][] {
  const [[rows, columns], inside] = [walk.sizeOf(problem), board(walk, problem)];
  return span(0, rows * columns - 1).map((cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    return walk.leaps
      .filter(([a, b]) => inside(row, column) && inside(row + a, column + b))
      .map(([a, b]) => cell + a * columns + b);
  });
}
