import { checkMoves } from "../model/checks.js";
import { isInfinite } from "../model/walk.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readSquare, readTargets, readWalk, readWorking } from "./input.js";
import type { CountOf, CountQuery, Only, Outcome, Readable } from "./types.js";

/**
 * The number of walks of `moves` moves that never leave the board. Exact, unless `mod` or `approx`
 * is given.
 *
 * @example count({ from: "a1", moves: 16 }).exact.numerator // 880136072420n
 */
export function count<const Q extends CountQuery>(query: Only<Q, CountQuery>): Readable<CountOf<Q>>;
export function count(query: CountQuery): Outcome {
  checkOptions("count", query, ["moves", "to", "each", "atMost", "approx"]);
  const walk = readWalk(query);
  const moves = BigInt(checkMoves(query.moves));
  const read = query.from === "all" ? "total" : readSquare("from", query.from, walk);
  const targets = query.to === undefined ? undefined : readTargets(query.to, walk);
  const working = readWorking(query);
  const { approx = false, atMost = false, each } = query;
  if (approx && working.exact) throw new RangeError("approx does not go with exact or mod: choose one");
  if (read === "total" && !targets && isInfinite(walk)) {
    throw new RangeError("from all has no finite count on the infinite board: name the start, or the end with to");
  }
  return ask(taskOf({ walk, moves, read, targets, goal: each ? "each" : "last", counting: true, cumulative: atMost }), {
    ...working,
    exact: !approx,
  });
}
