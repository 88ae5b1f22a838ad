// Where things are in the board's picture, in the units of its view box.
import type { Square } from "../../engine/index.js";
import type { Problem } from "../state/state.js";

export const SIDE = 560;
export const MARGIN = 30;
export const WIDTH = SIDE + 2 * MARGIN;

export function placementOf({ rows, columns }: Problem): { cell: number; left: number } {
  const cell = SIDE / Math.max(rows, columns);
  return { cell, left: (WIDTH - cell * columns) / 2 };
}

/** The square under a pointer event on the picture's frame. It may be off the board. */
export function squareAt({ currentTarget, clientX, clientY }: MouseEvent, problem: Problem): Square {
  const { x, y, width } = (currentTarget as Element).getBoundingClientRect();
  const { cell, left } = placementOf(problem);
  const zoom = WIDTH / width;
  return [Math.floor(((clientY - y) * zoom - MARGIN) / cell), Math.floor(((clientX - x) * zoom - left) / cell)];
}
