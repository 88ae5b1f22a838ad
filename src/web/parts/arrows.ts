import type { Square } from "../../engine/index.js";

/** The step, in rows and columns, that each arrow key makes on a board. */
export const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
