import { around } from "../model/box.js";
import { checkMoves } from "../model/checks.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readSquare, readTargets, readWalk, readWorking } from "./input.js";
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
  const goal = query.each ? "each" : "last";
  if (query.to !== undefined)
    return ask(taskOf({ walk, moves, goal, targets: readTargets(query.to, walk), read: from }), working);
  if (query.each) throw new RangeError("each does not go with a whole board: name the square, with to");
  return ask(taskOf({ walk, moves, goal, targets: [around([from])], read: "squares", reversed: true }), working);
}
