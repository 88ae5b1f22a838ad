import type { Formula } from "../routes/formula.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readGoal, readSquare, readTargets, readWalk, readWorking } from "./input.js";
import type { AnyQuery, Endless, ItemsOf, Only, Outcome, ReachQuery, Readable, WithFormula } from "./types.js";

/**
 * The chance of being on `to` after at least one of the moves 1 to `moves`. Without `moves`, the chance of ever
 * being there, which has the limits of `expect`.
 *
 * Limits: in floating point, any k up to 1e18 on boards up to about a million squares, in seconds; `each` and short
 * walks cost k · squares. Exact answers cost k² · squares, or on small boards about k. Work estimated at over a
 * minute throws a RangeError at once.
 *
 * @example reach({ from: "a1", to: "h8", moves: 12 }).value // 0.000978…
 */
export function reach<const Q extends ReachQuery | Endless<ReachQuery>>(
  query: Only<Q, ReachQuery>,
): Readable<ItemsOf<Q>>;
/** The generating function for every k, proved. It takes chains of up to about 1,000 states, at a cost near states⁴. */
export function reach(query: WithFormula<ReachQuery>): Formula;
export function reach(query: AnyQuery): Outcome | Formula {
  checkOptions("reach", query, ["moves", "to", "edge", "each", "formula", "simulate", "seed"]);
  const walk = readWalk(query);
  const { goal, moves: asked } = readGoal(query, "ever");
  // The move out of the start is made in reading the result, so the task has one fewer.
  const moves = query.moves === undefined ? 0n : asked - 1n;
  const [read, targets] = [readSquare("from", query.from, walk), readTargets(query.to, walk)];
  return ask(taskOf({ walk, moves, read, targets, absorbing: true, goal }), readWorking(query));
}
