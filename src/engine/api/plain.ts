// The plain problem, asked with four numbers.
import { checkLine, checkMoves, checkSide } from "../model/checks.js";
import { toNumber } from "../numeric/scaled.js";
import { explaining } from "../routes/limits.js";
import { isQuickByStencil } from "../routes/plain.js";
import type { TextbookMethod } from "../routes/route.js";
import { checkTextbook } from "../routes/textbook.js";
import { clip } from "../solvers/knight/clip.js";
import { stencilSurvival } from "../solvers/knight/stencil.js";
import { pushForward } from "../solvers/textbook/forward.js";
import { memoSearch } from "../solvers/textbook/memo.js";
import { rollLayers } from "../solvers/textbook/rolling.js";
import type { LayerStep, Observer, SearchStep } from "../solvers/textbook/step.js";
import { fillTable } from "../solvers/textbook/table.js";
import { survive } from "./questions.js";

/** Checks the four numbers, and returns k. */
function checkCase(n: number, k: number | bigint, row: number, column: number): number | bigint {
  checkSide(n);
  checkLine("row", row, n);
  checkLine("column", column, n);
  return checkMoves(k);
}

/** The same, and refuses work that is past a textbook method's limits. */
function checkWork(method: TextbookMethod, n: number, k: number | bigint, row: number, column: number): number {
  const moves = Number(checkCase(n, k, row, column));
  const subject = `method ${method} with n = ${n} and k = ${k}`;
  explaining(subject, "the method auto takes any size", () => checkTextbook(method, n, moves));
  return moves;
}

/**
 * The chance that a knight on (row, column) of an n × n board, counted from 0, is still on it after
 * k random moves. Takes n up to 1e9 and k up to 1e18 (a bigint above 2^53), in well under a second.
 * Gives 0 where a double underflows; `survive` has the logarithm.
 */
export function knightProbability(n: number, k: number | bigint, row: number, column: number): number {
  const moves = Number(checkCase(n, k, row, column));
  const start = clip(n, moves, row, column);
  // Planning would take longer than a small case.
  if (isQuickByStencil(start, moves)) return Math.min(1, toNumber(stencilSurvival(start, moves)));
  return survive({ board: n, moves: k, from: [row, column] }).value;
}

/** The whole backward table: f[h][i][j] is the chance of surviving h moves from (i, j). */
export function survivalTable(n: number, k: number | bigint): number[][][] {
  return fillTable(n, checkWork("table", n, k, 0, 0));
}

/** A textbook method, in plain doubles. `observe` is called at each step. */
type Textbook<Step> = (n: number, k: number | bigint, row: number, column: number, observe?: Observer<Step>) => number;

/** The chance by the full table. Time and memory k·n². */
export const table: Textbook<LayerStep> = (n, k, row, column, observe) => {
  const moves = checkWork("table", n, k, row, column);
  return fillTable(n, moves, observe)[moves][row][column];
};

/** The chance by two layers that take turns. Time k·n², memory n². */
export const rolling: Textbook<LayerStep> = (n, k, row, column, observe) =>
  rollLayers(n, checkWork("rolling", n, k, row, column), observe)[row][column];

/** The chance by top-down search with a cache. Time and memory k·n². */
export const memo: Textbook<SearchStep> = (n, k, row, column, observe) => {
  const moves = checkWork("memo", n, k, row, column);
  return memoSearch(n, moves, observe)(moves, row, column);
};

/** The chance by pushing the knight's distribution forward. Time k·n², memory n². */
export const forward: Textbook<LayerStep> = (n, k, row, column, observe) =>
  pushForward(n, checkWork("forward", n, k, row, column), row, column, observe);
