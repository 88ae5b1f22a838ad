import { checkMoves } from "../model/checks.js";
import { ask, ruleAnswer } from "./ask.js";
import { checkOptions, readSquare, readWalk, readWorking } from "./input.js";
import type { ItemsOf, Only, Outcome, ReachQuery, Readable } from "./types.js";

/**
 * The chance of being on `to` after at least one of the moves 1 to `moves`.
 *
 * @example reach({ from: "a1", to: "h8", moves: 12 }).value // 0.000978…
 */
export function reach<const Q extends ReachQuery>(query: Only<Q, ReachQuery>): Readable<ItemsOf<Q>>;
export function reach(query: ReachQuery): Outcome {
  checkOptions("reach", query, ["moves", "to", "edge", "each"]);
  const walk = readWalk(query);
  const moves = BigInt(checkMoves(query.moves));
  const working = readWorking(query);
  const task = {
    walk,
    read: readSquare("from", query.from, walk),
    seed: readSquare("to", query.to, walk),
    each: query.each,
  };
  if (moves === 0n) return ask({ ...task, moves }, working, 0);
  // The move out of the start is made in reading the result, so the task has one fewer.
  const outcome = ask({ ...task, moves: moves - 1n, absorbing: true }, working);
  return "series" in outcome ? { series: [ruleAnswer(0, walk, working), ...outcome.series] } : outcome;
}
