import { ask, taskOf } from "./ask.js";
import { checkOptions, readSquare, readTargets, readWalk, readWorking } from "./input.js";
import type { ExpectQuery, ItemOf, Only, Outcome, Readable } from "./types.js";

/**
 * The mean number of moves until the piece leaves the board, the last one counted; with `to`, until
 * it is first there after a move. An infinite mean comes with its `reason`.
 *
 * @example expect({ edge: "legal", from: "a1", to: "a1" }).value // 168
 */
export function expect<const Q extends ExpectQuery>(query: Only<Q, ExpectQuery>): Readable<ItemOf<Q>>;
export function expect(query: ExpectQuery): Outcome {
  checkOptions("expect", query, ["to", "edge"]);
  const walk = readWalk(query);
  const read = readSquare("from", query.from, walk);
  const targets = query.to === undefined ? undefined : readTargets(query.to, walk);
  return ask(taskOf({ walk, read, targets, goal: "mean" }), readWorking(query));
}
