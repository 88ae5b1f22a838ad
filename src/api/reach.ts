import { checkMoves } from "../model/checks.js";
import { ask, taskOf } from "./ask.js";
import { checkOptions, readSquare, readTargets, readWalk, readWorking } from "./input.js";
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
  // The move out of the start is made in reading the result, so the task has one fewer.
  const moves = BigInt(checkMoves(query.moves)) - 1n;
  const [read, targets] = [readSquare("from", query.from, walk), readTargets(query.to, walk)];
  return ask(
    taskOf({ walk, moves, read, targets, absorbing: true, goal: query.each ? "each" : "last" }),
    readWorking(query),
  );
}
