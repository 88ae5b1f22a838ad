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

export function tinySurvival({ n, row, column }: Start, k: number): Scaled {
  space ??= listNeighbours();
  const { doubles, kernels } = space;
  const half = (n + 1) >> 1;
  const cells = (half * (half + 1)) >> 1;
  for (let cell = 0; cell < cells; cell++) {
    doubles[2 * cell] = 1;
    doubles[2 * cell + 1] = 0;
  }
  // An odd k's extra move is made by the backward lane alone, before the knight is put down.
  if (k & 1) kernels.stepListed(0, LAYER, listOf(n), cells, 1);
  const first = k & 1 ? LAYER : 0;
  doubles[2 * (first + cellOf(n, row, column)) + 1] = 1 / imagesOf(n, row, column);
  kernels.stepListed(first, LAYER - first, listOf(n), cells, k >> 1);

  const last = k & 2 ? LAYER - first : first;
  let total = 0;
  for (let i = 0, at = 2 * last; i < half; i++)
    for (let j = 0; j <= i; j++, at += 2) total += imagesOf(n, i, j) * doubles[at] * doubles[at + 1];
  return { mantissa: total, exponent: -3 * k };
}
