// Making, comparing and writing out cases.
import { uniqueBy } from "../lists.js";
import { type Case, type Exercise, type Parameter, parametersOfKind, usualOrder } from "./exercise.js";
import { isOn, reachOf } from "./walk.js";

/** Rounded, past 2^53. */
export const movesOf = ({ moves }: Case): number => Number(moves);
export const withMoves = ({ values }: Case, moves: number | bigint): Case => ({ moves, values });
export const withValues = (problem: Case, values: Case["values"]): Case => ({
  moves: problem.moves,
  values: { ...problem.values, ...values },
});

export const numberNamed = (exercise: Exercise, problem: Case, name: string): number | bigint =>
  name === exercise.moves.name ? problem.moves : problem.values[name];

/** From a number for each of the exercise's parameters, by name. */
export function caseOf(exercise: Exercise, numbers: Readonly<Record<string, number | bigint>>): Case {
  const moves = numbers[exercise.moves.name];
  return {
    moves: moves > Number.MAX_SAFE_INTEGER ? BigInt(moves) : Number(moves),
    values: Object.fromEntries(exercise.parameters.map(({ name }) => [name, Number(numbers[name])])),
  };
}

/** A case's numbers, as a judge writes them. */
export function numbersOf(exercise: Exercise, problem: Case, order: readonly string[], oneBased: boolean): string[] {
  return order.map((name) => {
    const isLine = exercise.parameters.some((one) => one.name === name && one.kind === "line");
    return `${isLine && oneBased ? problem.values[name] + 1 : numberNamed(exercise, problem, name)}`;
  });
}

export const describeCase = (exercise: Exercise, problem: Case): string =>
  usualOrder(exercise)
    .map((name) => `${name} = ${numberNamed(exercise, problem, name)}`)
    .join(", ");

/** The end of a sentence about a case's numbers. Empty if none of them is a row or a column. */
export const describeCounting = (exercise: Exercise, oneBased: boolean): string =>
  parametersOfKind(exercise, "line").length > 0 ? `, with squares counted from ${Number(oneBased)}` : "";

/** Equal for equal cases, and only for those. */
export const keyOfCase = ({ moves, values }: Case): string =>
  `${moves} ${Object.keys(values)
    .sort()
    .map((name) => values[name])}`;
export const distinct = (cases: Iterable<Case>): Case[] => uniqueBy(cases, keyOfCase);

export function compareCases({ parameters }: Exercise, a: Case, b: Case): number {
  if (a.moves < b.moves) return -1;
  if (a.moves > b.moves) return 1;
  const differing = parameters.find(({ name }) => a.values[name] !== b.values[name]);
  return differing ? a.values[differing.name] - b.values[differing.name] : 0;
}

/** A parameter's largest value, given the sizes of the board. */
export function mostOf(parameter: Parameter, values: Case["values"]): number {
  if (parameter.kind !== "line" || typeof parameter.below === "number") return parameter.most;
  return values[parameter.below] - 1;
}

function startsOnBoard(exercise: Exercise, problem: Case): boolean {
  const { board, starts } = exercise.walkOf(problem);
  return isOn(board, starts[0]);
}

/** The nearest case in the range, as a list of one. The list is empty if that case would start on a hole. */
export function nearestCase(exercise: Exercise, wanted: Case): Case[] {
  const { least, most } = exercise.moves;
  const values: Record<string, number> = {};
  for (const one of exercise.parameters)
    values[one.name] = Math.max(one.least, Math.min(mostOf(one, values), wanted.values[one.name] ?? one.least));
  let moves = wanted.moves;
  if (moves < least) moves = least;
  if (moves > most) moves = most;
  const problem = { moves: moves > Number.MAX_SAFE_INTEGER ? BigInt(moves) : Number(moves), values };
  return startsOnBoard(exercise, problem) ? [problem] : [];
}

/** From the smallest up, the cases with these moves and these values: all of them, or only the small ones. */
export function* casesWith(exercise: Exercise, fixed: Case, limit: "small" | "most"): Generator<Case> {
  const free = exercise.parameters.find(({ name }) => !(name in fixed.values));
  if (!free) {
    if (startsOnBoard(exercise, fixed)) yield fixed;
    return;
  }
  const last = Math.min(free[limit], mostOf(free, fixed.values));
  for (let value = free.least; value <= last; value++)
    yield* casesWith(exercise, withValues(fixed, { [free.name]: value }), limit);
}

/** From the smallest up: every case of the range, or every small one. */
export function* everyCase(exercise: Exercise, limit: "small" | "most"): Generator<Case> {
  const last = Math.min(exercise.moves[limit], exercise.moves.most);
  for (let moves = exercise.moves.least; moves <= last; moves++)
    yield* casesWith(exercise, { moves, values: {} }, limit);
}

export const isSmall = ({ moves, parameters }: Exercise, problem: Case): boolean =>
  problem.moves <= moves.small && parameters.every(({ name, small }) => problem.values[name] <= small);

/** A solution fills a board up to this size whole, even if the walk cannot reach all of it. */
const FILLED_WHOLE = 50;

/** About how many values the usual table fills. */
export function workOf(exercise: Exercise, problem: Case): number {
  const { board, leaps, moves } = exercise.walkOf(problem);
  const useful = Math.max(FILLED_WHOLE, 2 * reachOf(leaps) * moves + 1);
  const rows = Math.min(useful, board.bottom - board.top + 1);
  const columns = Math.min(useful, board.right - board.left + 1);
  return rows * columns * (moves + 1);
}
