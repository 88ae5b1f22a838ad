import { checkChoice, checkMoves } from "../model/checks.js";
import { isInfinite, isPlain } from "../model/walk.js";
import { TEXTBOOK_METHODS } from "../routes/route.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readSquare, readWalk, readWorking } from "./input.js";
import type { BoardOf, Only, Outcome, Readable, SurviveQuery } from "./types.js";

const METHODS = ["auto", ...TEXTBOOK_METHODS] as const;

/**
 * The chance of being on the board after `moves` moves; without `from`, from every square.
 *
 * @example survive({ board: 3, moves: 2, from: [0, 0], exact: true }).exact // 1/16
 */
export function survive<const Q extends SurviveQuery>(query: Only<Q, SurviveQuery>): Readable<BoardOf<Q, "from">>;
export function survive(query: SurviveQuery): Outcome {
  checkOptions("survive", query, ["moves", "edge", "each", "method"]);
  const walk = readWalk(query);
  const moves = BigInt(checkMoves(query.moves));
  const from = query.from === undefined ? undefined : readSquare("from", query.from, walk);
  const method = checkChoice("method", query.method ?? "auto", METHODS);
  const working = readWorking(query);
  if (!from && query.each) throw new RangeError("each does not go with a whole board: name the start, with from");
  if (!from && isInfinite(walk))
    throw new RangeError("from is missing: the infinite board has too many squares to list");
  if (method !== "auto" && (!isPlain(walk) || working.exact)) {
    throw new RangeError(
      `method ${method} serves only the plain problem in floating point: a knight that may fall off a square board without holes, and neither exact nor mod`,
    );
  }
  const task = taskOf({ walk, moves, read: from ?? "squares", goal: query.each ? "each" : "last" });
  return ask(task, method === "auto" ? working : { ...working, method });
}
