// Survival by stepping every move.

import { borrowWorkspace, createWorkspace } from "../../numeric/kernels/workspace.js";
import type { Progress } from "../../numeric/progress.js";
import type { Scaled } from "../../numeric/scaled.js";
import type { Start } from "./clip.js";
import { FoldedBoard } from "./folded-board.js";
import { LARGEST_TINY, MOST_TINY_MOVES, tinySurvival } from "./tiny-board.js";

/** Squares times moves: about the time that a new workspace takes to make. */
const BRIEF_WORK = 1e5;

/** Survival from any square of one board, after one number of moves. */
export type Surface = (row: number, column: number) => Scaled;

export function stencilSurvival(start: Start, k: number): Scaled {
  const { n, row, column } = start;
  if (n <= LARGEST_TINY && k <= MOST_TINY_MOVES) return tinySurvival(start, k);
  const board = new FoldedBoard(n, borrowWorkspace, (row + column + k) & 1);
  board.release(row, column, k % 2 === 1);
  board.advance(k >> 1);
  return board.meet();
}

export function stencilSurface(n: number, k: number): Surface {
  const board = new FoldedBoard(n, createWorkspace);
  board.advance(k);
  return (row, column) => board.survival(row, column);
}

/** Survival after 0, 1, …, k moves. */
export function stencilSeries({ n, row, column }: Start, k: number, progress: Progress): Scaled[] {
  // A borrowed workspace allows no callback, so brief work reports its moves when it is done.
  const isBrief = n * n * k <= BRIEF_WORK;
  const board = new FoldedBoard(n, isBrief ? borrowWorkspace : createWorkspace);
  const series = [board.survival(row, column)];
  for (let move = 1; move <= k; move++) {
    board.advance(1);
    series.push(board.survival(row, column));
    if (!isBrief) progress(move / k);
  }
  for (let move = 1; isBrief && move <= k; move++) progress(move / k);
  return series;
}
