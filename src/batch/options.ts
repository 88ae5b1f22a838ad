// What a batch is asked to do, and what it needs from the command line.
import type { Answer, Progress, Region, Residue, SurviveQuery } from "../engine/index.js";
import type { Whole } from "./entry.js";

export interface BatchOptions extends Pick<SurviveQuery, "exact" | "mod" | "method"> {
  /** An exercise other than 688. */
  readonly exercise?: { id: string; parameters: readonly string[]; answer(numbers: readonly Whole[]): bigint };
  /** For exercise 688: the walk of each case that does not give its own, and whether to count the walks. */
  readonly piece?: string;
  readonly board?: readonly [rows: number, columns: number];
  readonly holes?: readonly Region[];
  readonly isCount?: boolean;

  /** The parameters that numbers without names stand for. */
  readonly order: readonly string[];
  readonly oneBased?: boolean;
  readonly tolerance?: number;
  /** The text of a file of answers. */
  readonly answers?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  /** Writes a chance with a fixed number of decimals. `exactly` gives the fraction, where a double is too coarse. */
  readonly decimals?: (answer: Answer, exactly: (() => Answer | Residue) | undefined) => string;
}

export interface Terminal {
  /** The bytes are used again as soon as this returns. */
  printBytes(bytes: Uint8Array): void;
  /** Writes a line on standard error. */
  note(line: string): void;
  progressMeter(doing: string): Progress | undefined;
  isOutputClosed(): boolean;
  exit(status: number): never;
}

export const isTextbook = ({ method = "auto" }: BatchOptions): boolean => method !== "auto";
export const asksForCount = ({ exercise, isCount }: BatchOptions): boolean => Boolean(exercise || isCount);
export const hasWholeAnswers = (options: BatchOptions): boolean => asksForCount(options) || options.mod !== undefined;
