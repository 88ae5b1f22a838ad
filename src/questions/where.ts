import { checkMoves } from "../model/checks.js";
import { ask } from "./ask.js";
import { checkOptions, readSquare, readWalk, readWorking } from "./input.js";
import type { BoardOf, Only, Outcome, Readable, WhereQuery } from "./types.js";

/**
 * The chance of being on `to` after exactly `moves` moves; without `to`, on every square.
 *
 * @example where({ board: "infinite", from: [0, 0], to: [0, 0], moves: 20 }).value // 0.0062087546…
 */
export function where<const Q extends WhereQuery>(query: Only<Q, WhereQuery>): Readable<BoardOf<Q, "to">>;
export function where(query: WhereQuery): Outcome {
  checkOptions("where", query, ["moves", "to", "edge", "each"]);
  const walk = readWalk(query);
  const moves = BigInt(checkMoves(query.moves));
  const from = readSquare("from", query.from, walk);
  const working = readWorking(query);
  const { to, each } = query;
  if (to !== undefined) return ask({ walk, moves, seed: readSquare("to", to, walk), read: from, each }, working);
  if (each) throw new RangeError("each does not go with a whole board: name the square, with to");
  return ask({ walk, moves, seed: from, read: "squares" }, working);
}
