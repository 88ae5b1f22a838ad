// The same meeting in the middle as on the folded board, for boards on which setting that one up is half of the work.
import { KNIGHT_LEAPS } from "../../model/pieces.js";
import { createWorkspace, type Workspace } from "../../numeric/kernels/workspace.js";
import type { Scaled } from "../../numeric/scaled.js";
import { depth, imagesOf, type Start } from "./clip.js";

/** The largest side whose folded board fits a layer. */
export const LARGEST_TINY = 10;
/** 8^256 fits a double, so nothing needs rescaling. */
export const MOST_TINY_MOVES = 256;
/** The cells of a layer: at most 15 for the folded board, and the last, always 0, for what is off it. */
const LAYER = 16;
const OFF = LAYER - 1;
const BYTES_PER_CELL = 16;

let space: Workspace | undefined;

/** Each side's list of neighbours follows the two layers, in integers. */
const listOf = (n: number): number => 8 * LAYER * n;

function cellOf(n: number, row: number, column: number): number {
  const a = depth(n, row);
  const b = depth(n, column);
  const deeper = Math.max(a, b);
  return a < 0 || b < 0 ? OFF : (deeper * (deeper + 1)) / 2 + Math.min(a, b);
}

function listNeighbours(): Workspace {
  const made = createWorkspace(listOf(LARGEST_TINY + 1) / 2);
  for (let n = 1; n <= LARGEST_TINY; n++)
    for (let row = 0, at = listOf(n); 2 * row < n; row++)
      for (let column = 0; column <= row; column++)
        for (const leap of KNIGHT_LEAPS)
          made.integers[at++] = BYTES_PER_CELL * cellOf(n, row + leap[0], column + leap[1]);
  return made;
}

function neighbourCount(integers: Int32Array, list: number): number {
  let count = 0;
  for (let at = list; at < list + 8; at++) if (integers[at] !== BYTES_PER_CELL * OFF) count++;
  return count;
}

export function tinySurvival({ n, row, column }: Start, k: number): Scaled {
  space ??= listNeighbours();
  const { doubles, integers, kernels } = space;
  const half = (n + 1) >> 1;
  const cells = (half * (half + 1)) >> 1;
  // An odd k's extra move is made here: a cell's count for one move is its number of neighbours.
  for (let cell = 0; cell < cells; cell++) {
    doubles[2 * cell] = k % 2 === 0 ? 1 : neighbourCount(integers, listOf(n) + 8 * cell);
    doubles[2 * cell + 1] = 0;
  }
  doubles[2 * cellOf(n, row, column) + 1] = 1 / imagesOf(n, row, column);
  kernels.stepListed(0, LAYER, listOf(n), cells, k >> 1);

  let total = 0;
  for (let i = 0, at = k & 2 ? 2 * LAYER : 0; i < half; i++)
    for (let j = 0; j <= i; j++, at += 2) total += imagesOf(n, i, j) * doubles[at] * doubles[at + 1];
  return { mantissa: total, exponent: -3 * k };
}
