import { checkOptions, readSquare, readWalk, readWorking } from "./input.js";
import { solveMean } from "./routes/mean.js";
import type { Answer, ExpectQuery, ItemOf, Only, Readable, Residue } from "./types.js";

/**
 * The mean number of moves until the piece leaves the board, the last one counted; with `to`, until
 * it is first there after a move. An infinite mean comes with its `reason`.
 *
 * @example expect({ edge: "legal", from: "a1", to: "a1" }).value // 168
 */
export function expect<const Q extends ExpectQuery>(query: Only<Q, ExpectQuery>): Readable<ItemOf<Q>>;
export function expect(query: ExpectQuery): Answer | Residue {
  checkOptions("expect", query, ["to", "edge"]);
  const walk = readWalk(query);
  const from = readSquare("from", query.from, walk);
  return solveMean(
    walk,
    from,
    query.to === undefined ? undefined : readSquare("to", query.to, walk),
    readWorking(query),
  );
}
