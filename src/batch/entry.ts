// What the readers make of a file. Every line that is not blank becomes a case, a claim, a fault or a notice.
import type { Edge, Region } from "../engine/index.js";

/** A whole number. It is a bigint only where no double holds it. */
export type Whole = number | bigint;

/** A value as it was written, with the name of its column, key or label. */
export type Pair = readonly [name: string, value: string];

/** A value that someone says is the answer. */
export interface Claim {
  readonly label: string;
  readonly text: string;
}

export interface Case {
  readonly line: number;
  /** One for each parameter of the exercise: n, k, row and column for 688. Squares count from 0. */
  readonly numbers: readonly Whole[];
  /** What makes it another walk than a knight's on a square board. */
  readonly rules?: Readonly<{ width?: number; piece?: string; edge?: Edge; holes?: readonly Region[] }>;
  readonly claims: readonly Claim[];
}

export interface Fault {
  readonly line: number;
  readonly error: string;
  /** A bad case keeps its place among the answers. A fault of the file, such as a wrong count, has none. */
  readonly isCase: boolean;
}

export type Entry = Case | Fault;

/** A case to be filled in again and again, which saves a long batch time and 20 MB. Whoever keeps one must copy it. */
export const reusableCase = () => ({ line: 0, numbers: [0, 0, 0, 0], claims: [] as Claim[] });
export const badCase = (line: number, error: string): Fault => ({ line, error, isCase: true });
export const fileFault = (line: number, error: string): Fault => ({ line, error, isCase: false });

/** Takes what the readers find, in the order of the file. */
export interface Sink {
  take(entry: Entry): void;
  /** Takes a claim that arrived after its case was taken. */
  takeLate(entry: Case, claim: Claim): void;
  passOver(kind: "column" | "key" | "label" | "line", name: string | number): void;
  note(sentence: string): void;
}

/** Reads one format. */
export interface Reader {
  /** The most characters in a line. */
  readonly longestLine: number;
  /** Whether the format has a place for a rule such as `piece`. */
  readonly allowsRules: boolean;
  /** Reads a line. If it is one whole case, and the next line could be another like it, returns its values. */
  read(line: number, text: string): readonly Pair[] | undefined;
  /** Where the cases wait, if they do not go straight to the sink. */
  readonly waiting?: Pick<Sink, "take">;
  /** The writer may be waiting for answers, so no case is held back. */
  pause?(): void;
  finish(): void;
}
