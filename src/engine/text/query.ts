// What the page needs to know of a query's board and piece before it asks anything.
import { readWalk } from "../api/input.js";
import type { MatrixQuery } from "../api/types.js";
import { type Square, sameSquare } from "../model/box.js";
import { isPlain, longestMove } from "../model/walk.js";
import { formatRegion } from "./format.js";

export const isPlainQuery = (query: MatrixQuery): boolean => isPlain(readWalk(query));
export const longestMoveOf = (query: MatrixQuery): number => longestMove(readWalk(query));

/** The query's holes, each once, by row and column. A block stays a block, from its top left to its bottom right. */
export function holesOf(query: MatrixQuery): Hole[] {
  const holes = readWalk(query).holes.map(({ top, left, bottom, right }) => holeBetween([top, left], [bottom, right]));
  return [...new Map(holes.map((hole) => [formatRegion(hole), hole])).values()];
}

export type Hole = Square | { readonly from: Square; readonly to: Square };

export const holeBetween = (from: Square, to: Square): Hole => (sameSquare(from, to) ? from : { from, to });
export const cornersOf = (hole: Hole): [Square, Square] => ("from" in hole ? [hole.from, hole.to] : [hole, hole]);
