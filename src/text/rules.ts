// What the page needs to know of a query's rules before it asks anything.
import { readWalk } from "../api/input.js";
import type { MatrixQuery } from "../api/types.js";
import { area, forEachSquare, type Square } from "../model/box.js";
import { LimitError } from "../model/checks.js";
import { isPlain, longestMove } from "../model/walk.js";

export const isPlainQuery = (query: MatrixQuery): boolean => isPlain(readWalk(query));
export const longestMoveOf = (query: MatrixQuery): number => longestMove(readWalk(query));

/** The query's holes one by one, each once. */
export function holeSquares(query: MatrixQuery, most: number): Square[] {
  const { holes } = readWalk(query);
  const total = holes.reduce((sum, hole) => sum + area(hole), 0);
  if (total > most) throw new LimitError(`the holes cover ${total} squares, past the page's limit of ${most}`);
  const squares = new Map<string, Square>();
  for (const hole of holes) forEachSquare(hole, (row, column) => squares.set(`${row},${column}`, [row, column]));
  return [...squares.values()];
}
