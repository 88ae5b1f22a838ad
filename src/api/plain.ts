// The plain problem, asked with four numbers.
import { checkLine, checkMoves, checkSide } from "../model/checks.js";
import { toNumber } from "../numeric/scaled.js";
import { knightSurvival } from "../routes/knight.js";
import { explained } from "../routes/limits.js";
import type { TextbookMethod } from "../routes/route.js";
import { checkTextbook } from "../routes/textbook.js";
import { pushForward } from "../solvers/textbook/forward.js";
import { memoSearch } from "../solvers/textbook/memo.js";
import { rollLayers } from "../solvers/textbook/rolling.js";
import type { LayerStep, Observer, SearchStep } from "../solvers/textbook/step.js";
import { fillTable } from "../solvers/textbook/table.js";

/** Checks the four numbers, and returns k. */
function checkCase(n: number, k: number | bigint, row: number, column: number): number | bigint {
  checkSide(n);
  checkLine("row", row, n);
  checkLine("column", column, n);
  return checkMoves(k);
}

function checkWork(method: TextbookMethod, n: number, k: number | bigint): number {
  try {
    checkTextbook(method, n, Number(k));
  } catch (error) {
    throw explained(error, `method ${method} with n = ${n} and k = ${k}`, "the method auto takes any size");
  }
  return Number(k);
}

/**
 * The chance that a knight on (row, column) of an n × n board, counted from 0, is still on it after
 * k random moves. Takes n up to 1e9 and k up to 1e18 (a bigint above 2^53), in well under a second.
 * Gives 0 where a double underflows; `survive` has the logarithm.
 */
export function knightProbability(n: number, k: number | bigint, row: number, column: number): number {
  return Math.min(1, toNumber(knightSurvival(n, checkCase(n, k, row, column), row, column).result));
}

/** The whole backward table: f[h][i][j] is the chance of surviving h moves from (i, j). */
export function survivalTable(n: number, k: number | bigint): number[][][] {
  return fillTable(n, checkWork("table", n, checkCase(n, k, 0, 0)));
}

/** The chance by the full table, in plain doubles. Time and memory k·n². */
export function table(
  n: number,
  k: number | bigint,
  row: number,
  column: number,
  observe?: Observer<LayerStep>,
): number {
  const moves = checkWork("table", n, checkCase(n, k, row, column));
  return fillTable(n, moves, observe)[moves][row][column];
}

/** The chance by two layers that take turns, in plain doubles. Time k·n², memory n². */
export function rolling(
  n: number,
  k: number | bigint,
  row: number,
  column: number,
  observe?: Observer<LayerStep>,
): number {
  return rollLayers(n, checkWork("rolling", n, checkCase(n, k, row, column)), observe)[row][column];
}

/** The chance by top-down search with a cache, in plain doubles. Time and memory k·n². */
export function memo(
  n: number,
  k: number | bigint,
  row: number,
  column: number,
  observe?: Observer<SearchStep>,
): number {
  const moves = checkWork("memo", n, checkCase(n, k, row, column));
  return memoSearch(n, moves, observe)(moves, row, column);
}

/** The chance by pushing the knight's distribution forward, in plain doubles. Time k·n², memory n². */
export function forward(
  n: number,
  k: number | bigint,
  row: number,
  column: number,
  observe?: Observer<LayerStep>,
): number {
  return pushForward(n, checkWork("forward", n, checkCase(n, k, row, column)), row, column, observe);
}
