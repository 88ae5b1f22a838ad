import {
  type Answer,
  type Progress,
  type Residue,
  type Series,
  type SurviveQuery,
  survive,
} from "../../engine/index.js";
import { LEETCODE_RANGE } from "../order.js";
import type { Problem } from "./case.js";

export type Solver = (problem: Problem, onProgress?: Progress) => Answer | Residue;

/** Whether it is the plain problem in LeetCode's range, which takes microseconds. */
export function isClassic({ n, k, width, piece, edge, holes }: Problem): boolean {
  return n <= LEETCODE_RANGE.n && k >= 0 && k <= LEETCODE_RANGE.k && (width ?? piece ?? edge ?? holes) === undefined;
}

/** The distances from an edge that a square can have. */
const SIDES = Math.ceil(LEETCODE_RANGE.n / 2);

export const PASSES = (LEETCODE_RANGE.n + 1) * SIDES * SIDES;

/** One number for a classic case's board, its start and that start's mirror images. */
export function passOf(n: number, row: number, column: number): number {
  const down = Math.min(row, n - 1 - row);
  const across = Math.min(column, n - 1 - column);
  return (n * SIDES + Math.min(down, across)) * SIDES + Math.max(down, across);
}

/**
 * Answers cases in one arithmetic. Stepping passes every smaller k on its way, so in the
 * problem's own range one pass serves all the cases from a start and its mirror images.
 */
export function solverFor(
  { exact, mod, method }: Pick<SurviveQuery, "exact" | "mod" | "method">,
  passesKept = PASSES,
): Solver {
  // Options that are wrong for every case are refused once, before any input is read.
  survive({ exact, mod, method, moves: 0, from: [0, 0] });
  const passes = new Map<number, Series<Answer | Residue>>();

  return (problem, onProgress) => {
    const { n, k, row, column, width = n, piece, edge, holes } = problem;
    if ((method ?? "auto") !== "auto" || !isClassic(problem)) {
      return survive({
        board: [n, width],
        moves: k,
        from: [row, column],
        piece,
        edge,
        holes,
        exact,
        mod,
        method,
        onProgress,
      });
    }
    const key = passOf(n, row, column);
    let pass = passes.get(key);
    if (!pass) {
      pass = survive({
        board: n,
        moves: LEETCODE_RANGE.k,
        from: [key % SIDES, Math.floor(key / SIDES) % SIDES],
        exact,
        mod,
        each: true,
      });
      if (passes.size === passesKept) passes.clear();
      passes.set(key, pass);
    }
    return pass.series[Number(k)];
  };
}
