import { isInfinite } from "../model/walk.js";
import type { Answer } from "../routes/answers.js";
import type { Formula } from "../routes/formula.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readGoal, readSquare, readTargets, readWalk, readWorking } from "./input.js";
import { rateOf } from "./rate.js";
import type { AnyQuery, CountOf, CountQuery, Only, Outcome, Readable, WithFormula, WithRate } from "./types.js";

/**
 * The number of walks of `moves` moves that never leave the board. Exact, unless `mod` or `approx` is given.
 *
 * Limits: in floating point, any k up to 1e18 on boards up to about a million squares, in seconds; `each` and short
 * walks cost k · squares. Exact answers cost k² · squares, or on small boards about k. Work estimated at over a
 * minute throws a RangeError at once.
 *
 * @example count({ from: "a1", moves: 16 }).exact.numerator // 880136072420n
 */
export function count<const Q extends CountQuery>(query: Only<Q, CountQuery>): Readable<CountOf<Q>>;
/** The generating function for every k, proved. It takes chains of up to about 1,000 states, at a cost near states⁴. */
export function count(query: WithFormula<CountQuery>): Formula;
/** The limit of a(k)^(1/k), at the cost of one long walk. */
export function count(query: WithRate<Omit<CountQuery, "from"> & Partial<Pick<CountQuery, "from">>>): Answer;
export function count(query: AnyQuery): Outcome | Formula {
  checkOptions("count", query, ["moves", "to", "each", "atMost", "approx", "formula", "rate"]);
  const walk = readWalk(query, true);
  const { goal, moves } = readGoal(query);
  const read = (query.from ?? (query.rate && "all")) === "all" ? "total" : readSquare("from", query.from, walk);
  const targets = query.to === undefined ? undefined : readTargets(query.to, walk);
  const working = readWorking(query);
  const task = taskOf({ walk, moves, read, targets, goal, counting: true, cumulative: query.atMost });
  if (query.rate) return rateOf(task, working);
  if (query.approx && working.exact) throw new RangeError("approx does not go with exact or mod: choose one");
  if (read === "total" && !targets && isInfinite(walk)) {
    throw new RangeError("from all has no finite count on the infinite board: name the start, or the end with to");
  }
  return ask(task, { ...working, exact: !query.approx });
}
