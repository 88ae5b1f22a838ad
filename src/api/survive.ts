import { checkChoice } from "../model/checks.js";
import { isInfinite, isPlain } from "../model/walk.js";
import type { Answer } from "../routes/answers.js";
import type { Formula } from "../routes/formula.js";
import { TEXTBOOK_METHODS } from "../routes/route.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readGoal, readSquare, readWalk, readWorking } from "./input.js";
import { rateOf } from "./rate.js";
import type { AnyQuery, BoardOf, Only, Outcome, Readable, SurviveQuery, WithFormula, WithRate } from "./types.js";

const METHODS = ["auto", ...TEXTBOOK_METHODS] as const;

/**
 * The chance of being on the board after `moves` moves; without `from`, from every square.
 *
 * Limits: in floating point, any k up to 1e18 on boards up to about a million squares, in seconds; `each` and short
 * walks cost k · squares. Exact answers cost k² · squares, or on small boards about k. Work estimated at over a
 * minute throws a RangeError at once. The plain problem takes n up to 1e9, in under a second.
 *
 * @example survive({ board: 3, moves: 2, from: [0, 0], exact: true }).exact // 1/16
 */
export function survive<const Q extends SurviveQuery>(query: Only<Q, SurviveQuery>): Readable<BoardOf<Q, "from">>;
/** The generating function for every k, proved. It takes chains of up to about 1,000 states, at a cost near states⁴. */
export function survive(query: WithFormula<SurviveQuery>): Formula;
/** The limit of a(k)^(1/k), at the cost of one long walk. */
export function survive(query: WithRate<SurviveQuery>): Answer;
export function survive(query: AnyQuery): Outcome | Formula {
  checkOptions("survive", query, ["moves", "edge", "each", "method", "formula", "rate", "simulate", "seed"]);
  const walk = readWalk(query);
  const { goal, moves } = readGoal(query);
  const from = query.from === undefined ? undefined : readSquare("from", query.from, walk);
  const method = checkChoice("method", query.method ?? "auto", METHODS);
  const working = readWorking(query);
  const task = taskOf({ walk, goal, moves, read: from ?? "squares" });
  if (query.rate) return rateOf(task, working);
  if (!from && query.each) throw new RangeError("each does not go with a whole board: name the start, with from");
  if (!from && isInfinite(walk))
    throw new RangeError("from is missing: the infinite board has too many squares to list");
  if (method !== "auto" && (!isPlain(walk) || working.exact)) {
    throw new RangeError(
      `method ${method} serves only the plain problem in floating point: a knight that may fall off a square board without holes, and neither exact nor mod`,
    );
  }
  return ask(task, method === "auto" ? working : { ...working, method });
}
