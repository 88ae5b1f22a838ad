// The questions as the library exports them. docs/reference.md has their limits.
import type { Formula } from "../routes/formula.js";
import { ask } from "./ask.js";
import type { BoardOf, Checked, CountOf, ItemsOf, ResultOf } from "./inference.js";
import type {
  AnyQuery,
  CountQuery,
  ExpectQuery,
  Optional,
  OrFormula,
  OrRate,
  Outcome,
  ReachQuery,
  SurviveQuery,
  Targets,
  WhereQuery,
} from "./types.js";

type SurviveInput = OrRate<SurviveQuery<Targets>>;
type WhereInput = OrFormula<WhereQuery<Targets>>;
type ReachInput = OrFormula<ReachQuery<Targets>>;
type CountInput = OrRate<Optional<CountQuery<Targets>, "from">>;
type ExpectInput = Optional<ExpectQuery<Targets>, "from">;

/**
 * The chance of being on the board after `moves` moves; without `from`, from every square.
 *
 * @example survive({ board: 3, moves: 2, from: [0, 0], exact: true }).exact // 1/16
 */
export function survive<const Q extends SurviveInput>(
  query: Checked<Q, SurviveInput>,
): ResultOf<Q, BoardOf<Q, "from", null>>;
export function survive(query: AnyQuery): Outcome | Formula {
  return ask("survive", query);
}

/**
 * The chance of being on `to` after exactly `moves` moves; without `to`, on every square. Without `moves`, under
 * `stay` or `legal`, the long-run share of time spent there.
 *
 * @example where({ board: "infinite", from: [0, 0], to: [0, 0], moves: 20 }).value // 0.0062087546…
 */
export function where<const Q extends WhereInput>(query: Checked<Q, WhereInput>): ResultOf<Q, BoardOf<Q, "to">>;
export function where(query: AnyQuery): Outcome | Formula {
  return ask("where", query);
}

/**
 * The chance of being on `to` after at least one of the moves 1 to `moves`. Without `moves`, of ever being there.
 *
 * @example reach({ from: "a1", to: "h8", moves: 12 }).value // 0.000978…
 */
export function reach<const Q extends ReachInput>(query: Checked<Q, ReachInput>): ResultOf<Q, ItemsOf<Q>>;
export function reach(query: AnyQuery): Outcome | Formula {
  return ask("reach", query);
}

/**
 * The number of walks of `moves` moves that never leave the board. Exact, unless `mod` or `approx` is given.
 *
 * @example count({ from: "a1", moves: 16 }).exact.numerator // 880136072420n
 */
export function count<const Q extends CountInput>(query: Checked<Q, CountInput>): ResultOf<Q, CountOf<Q>>;
export function count(query: AnyQuery): Outcome | Formula {
  return ask("count", query);
}

/**
 * The mean number of moves until the piece leaves the board, the last one counted; with `to`, until it is first
 * there after a move. Without `from`, from every square. An infinite mean comes with its `reason`.
 *
 * @example expect({ edge: "legal", from: "a1", to: "a1" }).value // 168
 */
export function expect<const Q extends ExpectInput>(query: Checked<Q, ExpectInput>): BoardOf<Q, "from">;
export function expect(query: AnyQuery): Outcome | Formula {
  return ask("expect", query);
}
