// An exercise is data: a signature, a range, an oracle, and the ways in which people get it wrong.
import type { Leap } from "../../engine/index.js";
import { type Signature, usualOrder } from "../source/entry.js";

/** A value for each parameter. Past 2^53 a double skips whole numbers, and `rest` holds what it leaves out. */
export type Case = Readonly<Record<string, number>>;
/** A whole number from `least` to `most`. */
export type Random = (least: number, most: number) => number;

export interface Parameter {
  readonly name: string;
  readonly least: number;
  readonly most: number;
  /** Every case up to these values is tried. */
  readonly small: number;
  /** A row or a column, which stays below this other parameter, or below a fixed size. */
  readonly below?: string | number;
}

/** A solution's answer to a case. */
export interface Seen {
  readonly problem: Case;
  readonly expected: number;
  /** NaN where no number came. */
  readonly value: number;
  /** The same with all its digits, where it is written as a whole number. */
  readonly whole?: bigint;
  readonly isWrong: boolean;
}

/** A wrong solution of our own. Its cause is named only if it gives the numbers that the user's gives. */
export interface Model {
  readonly cause: string;
  /** What to look at. */
  readonly advice: string;
  /** Undefined where it depends on details; NaN for a non-number or an error. */
  predict?(problem: Case): number | undefined;
  /** In place of that, for a model that foretells only something about the answer. */
  accepts?(seen: Seen): boolean;
  /** A misunderstanding of the problem, shown on a case in counts that can be checked by hand. */
  idea?(problem: Case): string;
  /** Other faults give the same answers, so it is named only if the repair's rule names it too. */
  readonly isTentative?: boolean;
  readonly leaps?: { readonly missing: Leap[]; readonly extra: Leap[] };
}

/** A true statement about a solution's answers, with those that show it. It holds only if none is missing. */
export type Law<T> = [law: string, shownBy: (T | undefined)[]];

export interface Exercise extends Signature {
  /** LeetCode's number. */
  readonly id: string;
  /** The task, in a sentence. */
  readonly statement: string;
  /** In the order by which one case is smaller than another. The first counts the moves. */
  readonly parameters: readonly Parameter[];
  isValid?(problem: Case): boolean;
  /** A bigint is compared exactly, and a number within the tolerance. */
  answer(problem: Case): number | bigint;
  readonly isChance: boolean;
  readonly modulus?: number;
  /** About how many values the usual table fills. */
  work(problem: Case): number;

  /** The case that takes longest. */
  readonly largest: Case;
  /** The case that is tried with more and more moves. Default: the largest. */
  readonly ramp?: Case;
  /** Tiny cases that tell most faults apart, and in which the board grows and shrinks. */
  readonly probes: readonly Case[];
  /** Cases for what only a certain place or size shows. */
  readonly designed: readonly Case[];
  /** A cheap case with these values, whose answer would show a fault. `isLong` asks for more than a few moves. */
  draw(random: Random, fixed: Case, isLong: boolean): Case;
  /** For a problem setter: the cases that come first, and then each random one. Default: from those above. */
  readonly testSet?: { readonly fixed: readonly Case[]; draw(random: Random, index: number): Case };
  /** One move multiplies the number of paths by at least this much. */
  readonly growth: number;

  models(): Model[];
  /** Where the models differ from the truth and from one another, the fewest moves first. Default: the probes. */
  readonly evidence?: readonly Case[];
  /** The models that are too many to list, found by asking. */
  measure?(ask: (problem: Case) => Promise<number>): Promise<Model[]>;
  laws?<T extends Seen>(seen: readonly T[], tolerance: number): Iterable<Law<T>>;
  /** A wrong answer beside the true count, where it can be put as a simple fraction. */
  inCounts?(seen: Seen): string | undefined;
  /** The exercises that a solution may have been written for. */
  kin?(): { exercise: Exercise; words: string }[];
  /** Two cases that differ only in their moves, and the values in one layer of the larger's table. */
  layers?(isSlow: boolean): { few: Case; many: Case; size: number } | undefined;

  /** The explorer's link to a case, after its question mark. */
  explorerQuery?(problem: Case): string | undefined;

  /** What the rules of repair need to know. */
  readonly leaps?: readonly Leap[];
  readonly holes?: readonly Leap[];
  /** For each key or square, those that it leads to. */
  readonly neighbours?: readonly (readonly number[])[];
}

export const span = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
export const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

export const movesOf = ({ parameters }: Exercise, problem: Case): number => problem[parameters[0].name];
export const withMoves = ({ parameters }: Exercise, { rest, ...problem }: Case, moves: number): Case => ({
  ...problem,
  [parameters[0].name]: moves,
});

export const exactly = (problem: Case, name: string): number | bigint =>
  problem[name] > Number.MAX_SAFE_INTEGER ? BigInt(problem[name]) + BigInt(problem.rest ?? 0) : problem[name];

/** A case's numbers as a judge gives them. */
export const numbersOf = (
  { parameters }: Exercise,
  problem: Case,
  order: readonly string[],
  oneBased: boolean,
): (number | bigint)[] =>
  order.map((name) =>
    oneBased && parameters.some((one) => one.name === name && one.below) ? problem[name] + 1 : exactly(problem, name),
  );

export const describeCase = (exercise: Exercise, problem: Case): string =>
  usualOrder(exercise)
    .map((name) => `${name} = ${exactly(problem, name)}`)
    .join(", ");

export function compareCases({ parameters }: Exercise, a: Case, b: Case): number {
  for (const { name } of parameters) if (a[name] !== b[name]) return a[name] - b[name];
  return (a.rest ?? 0) - (b.rest ?? 0);
}

export function distinct(exercise: Exercise, cases: readonly Case[]): Case[] {
  return [...new Map(cases.map((problem) => [describeCase(exercise, problem), problem])).values()];
}

const mostIn = (problem: Case, { most, below }: Parameter): number =>
  typeof below === "string" ? Math.min(most, problem[below] - 1) : most;

/** The nearest case in the range, unless that is no case at all, as on a hole. */
export function within(exercise: Pick<Exercise, "parameters" | "isValid">, wanted: Case): Case[] {
  const problem: Record<string, number> = {};
  for (const one of exercise.parameters)
    problem[one.name] = Math.max(one.least, Math.min(mostIn(problem, one), wanted[one.name]));
  if (wanted.rest) problem.rest = wanted.rest;
  return exercise.isValid?.(problem) === false ? [] : [problem];
}

/** From the smallest up: every case with these values, of the whole range or of the small part. */
export function* everyCase(
  exercise: Exercise,
  limit: "small" | "most",
  fixed: Case = {},
  begun: Case = {},
): Generator<Case> {
  const next = exercise.parameters[Object.keys(begun).length];
  if (!next) {
    if (exercise.isValid?.(begun) !== false) yield begun;
    return;
  }
  const last = Math.min(fixed[next.name] ?? next[limit], mostIn(begun, next));
  for (let value = fixed[next.name] ?? next.least; value <= last; value++) {
    yield* everyCase(exercise, limit, fixed, { ...begun, [next.name]: value });
    if (value > Number.MAX_SAFE_INTEGER) return;
  }
}

export const isSmall = ({ parameters }: Exercise, problem: Case): boolean =>
  parameters.every(({ name, small }) => problem[name] <= small);
