// An exercise is a specification and a walk. Its cases, wrong models, hand-out and starter all follow from those two.
import type { Region } from "../../engine/index.js";
import type { Piece, Walk } from "./walk.js";

export interface Exercise {
  /** LeetCode's number. */
  readonly id: string;
  readonly signature: Signature;
  /** The parameter that says how long the walk is. */
  readonly moves: Range;
  /** The other parameters, in the order by which one case is smaller than another. */
  readonly parameters: readonly Parameter[];
  /** A chance is compared within a tolerance. Any other answer is a whole number, and is compared exactly. */
  readonly isChance: boolean;
  readonly modulus?: number;
  readonly piece: Piece;
  walkOf(problem: Case): Walk;
  /** The right answer, from the engine. */
  answer(problem: Case): number | bigint;
  readonly teaching: Teaching;
  /** Exercises with the same signature, for which a solution may have been written by mistake. */
  relatives?(): { exercise: Exercise; description: string }[];
}

/** One input. */
export interface Case {
  /** A bigint only past 2^53, where a double would lose digits. */
  readonly moves: number | bigint;
  /** The other parameters, by name. */
  readonly values: Readonly<Record<string, number>>;
}

export interface Range {
  readonly name: string;
  readonly least: number;
  readonly most: number;
  /** Every case up to these values is tried. */
  readonly small: number;
}

/** A size of the board; a row or a column of it; or the start or the target on a line without ends. */
export type Parameter =
  | (Range & { readonly kind: "size" | "start" | "target" })
  // `below` is the name of the size that it stays below, or a fixed size.
  | (Range & { readonly kind: "line"; readonly below: string | number });

export interface Signature {
  /** The judges' names for the function, each with the order of its numbers. The first is LeetCode's. */
  readonly functions: Readonly<Record<string, readonly string[]>>;
  /** What people call each parameter. Those that are left out are known by their places. */
  readonly parameterNames: Readonly<Record<string, RegExp>>;
  /** Words by which code shows that it is about this exercise. */
  readonly topic: RegExp;
}

/** What a learner needs, in the order in which a solution is found. */
export const HINT_TOPICS = ["state", "base case", "recurrence", "memo", "loop order", "two layers"] as const;
export type HintTopic = (typeof HINT_TOPICS)[number];

export interface Teaching {
  readonly title: string;
  /** The task, in paragraphs. The range and the examples are added to it. */
  readonly statement: readonly string[];
  /** Two cases. The first is small enough to be worked by hand. */
  examples(): { cases: readonly [Case, Case]; working: string };
  readonly hints: Readonly<Record<HintTopic, string>>;
  /** What the statement calls the board, one place on it, and a move. */
  readonly words: { readonly board: string; readonly square: string; readonly move: string };
  /** The explorer's lesson teaches this very exercise. */
  readonly hasLesson?: boolean;
}

/** What --max-n and --max-k make of an exercise's range. */
export interface Limits {
  readonly size?: number;
  readonly moves?: number;
}

/** A teacher's changes to exercise 688. */
export interface Variation extends Limits {
  readonly piece?: string;
  /** With a fixed board, the function takes no size. */
  readonly board?: readonly [rows: number, columns: number];
  readonly holes?: readonly Region[];
  /** The function takes the rows and the columns of a rectangle. */
  readonly width?: true;
  readonly question?: "survive" | "count";
  readonly mod?: number;
}

export const LEETCODE_MODULUS = 1_000_000_007;
export const MODULUS_SENTENCE = "The number can be very large, so return its remainder modulo 1000000007.";

export const usualName = ({ signature }: Exercise): string => Object.keys(signature.functions)[0];
export const usualOrder = ({ signature }: Exercise): readonly string[] => Object.values(signature.functions)[0];
export const usageOf = (exercise: Exercise): string => `${usualName(exercise)}(${usualOrder(exercise).join(", ")})`;

export const parametersOfKind = <Kind extends Parameter["kind"]>(
  { parameters }: Exercise,
  kind: Kind,
): (Parameter & { kind: Kind })[] => parameters.filter((one): one is Parameter & { kind: Kind } => one.kind === kind);
