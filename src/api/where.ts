import { around } from "../model/box.js";
import type { Formula } from "../routes/formula.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readGoal, readSquare, readTargets, readWalk, readWorking } from "./input.js";
import type { AnyQuery, BoardOf, Endless, Only, Outcome, Readable, WhereQuery, WithFormula } from "./types.js";

/**
 * The chance of being on `to` after exactly `moves` moves; without `to`, on every square. Without `moves`, under
 * `stay` or `legal`, the long-run share of time spent there, which takes one pass over the board.
 *
 * Limits: in floating point, any k up to 1e18 on boards up to about a million squares, in seconds; `each` and short
 * walks cost k · squares. Exact answers cost k² · squares, or on small boards about k. Work estimated at over a
 * minute throws a RangeError at once.
 *
 * @example where({ board: "infinite", from: [0, 0], to: [0, 0], moves: 20 }).value // 0.0062087546…
 */
export function where<const Q extends WhereQuery | Endless<WhereQuery>>(
  query: Only<Q, WhereQuery>,
): Readable<BoardOf<Q, "to">>;
/** The generating function for every k, proved. It takes chains of up to about 1,000 states, at a cost near states⁴. */
export function where(query: WithFormula<WhereQuery>): Formula;
export function where(query: AnyQuery): Outcome | Formula {
  checkOptions("where", query, ["moves", "to", "edge", "each", "formula", "simulate", "seed"]);
  const walk = readWalk(query);
  const { goal, moves } = readGoal(query, "share");
  const from = readSquare("from", query.from, walk);
  const working = readWorking(query);
  if (goal === "share" && walk.edge === "fall") {
    throw new RangeError(
      "under the edge rule fall the piece is gone in the long run: give moves, or the edge rule stay or legal",
    );
  }
  if (query.to !== undefined)
    return ask(taskOf({ walk, moves, goal, targets: readTargets(query.to, walk), read: from }), working);
  if (query.each) throw new RangeError("each does not go with a whole board: name the square, with to");
  return ask(taskOf({ walk, moves, goal, targets: [around([from])], read: "squares", reversed: true }), working);
}
