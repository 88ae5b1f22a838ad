import { isInfinite } from "../model/walk.js";
import type { Formula } from "../routes/formula.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readSquare, readTargets, readWalk, readWorking } from "./input.js";
import type { AnyQuery, BoardOf, ExpectQuery, Only, Outcome, Readable } from "./types.js";

/**
 * The mean number of moves until the piece leaves the board, the last one counted; with `to`, until it is first
 * there after a move. Without `from`, from every square. An infinite mean comes with its `reason`.
 *
 * Limits: 500 × 500 in floating point, at a cost of squares · side, and 60 × 60 exactly; for one square of the plain
 * problem, any board. Work estimated at over a minute throws a RangeError at once.
 *
 * @example expect({ edge: "legal", from: "a1", to: "a1" }).value // 168
 */
export function expect<const Q extends Omit<ExpectQuery, "from"> & Partial<Pick<ExpectQuery, "from">>>(
  query: Only<Q, ExpectQuery>,
): Readable<BoardOf<Q, "from">>;
export function expect(query: AnyQuery): Outcome | Formula {
  checkOptions("expect", query, ["to", "edge", "simulate", "seed"]);
  const walk = readWalk(query);
  const read = query.from === undefined ? "squares" : readSquare("from", query.from, walk);
  if (read === "squares" && isInfinite(walk))
    throw new RangeError("from is missing: the infinite board has too many squares to list");
  const targets = query.to === undefined ? undefined : readTargets(query.to, walk);
  return ask(taskOf({ walk, read, targets, absorbing: targets !== undefined, goal: "mean" }), readWorking(query));
}
