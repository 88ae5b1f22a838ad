// Survival by stepping every move.

import { borrowWorkspace, createWorkspace } from "../../numeric/kernels/workspace.js";
import type { Progress } from "../../numeric/progress.js";
import type { Scaled } from "../../numeric/scaled.js";
import type { Start } from "./clip.js";
import { FoldedBoard } from "./folded-board.js";

/** Survival from any square of one board, after one number of moves. */
export type Surface = (row: number, column: number) => Scaled;

/** A board whose `meet` gives survival for k moves; each further move on it adds two. */
export function walkToMiddle({ n, row, column }: Start, k: number): FoldedBoard {
  const board = new FoldedBoard(n, borrowWorkspace, (row + column + k) & 1);
  board.release(row, column, k % 2 === 1);
  board.advance(k >> 1);
  return board;
}

export function stencilSurvival(start: Start, k: number): Scaled {
  return walkToMiddle(start, k).meet();
}

export function stencilSurface(n: number, k: number): Surface {
  const board = new FoldedBoard(n, createWorkspace);
  board.advance(k);
  return (row, column) => board.survival(row, column);
}

/** Survival after 0, 1, …, k moves. */
export function stencilSeries({ n, row, column }: Start, k: number, progress: Progress): Scaled[] {
  const board = new FoldedBoard(n, createWorkspace);
  const series = [board.survival(row, column)];
  for (let move = 1; move <= k; move++) {
    board.advance(1);
    series.push(board.survival(row, column));
    progress(move / k);
  }
  return series;
}
