// Why a solution fails.
import type { Leap } from "../../engine/index.js";

/** The problem was misunderstood. Mending that takes more than a small edit, as a rule. */
const IDEAS = [
  "visited",
  "squares",
  "late-edge",
  "finished-walks",
  "early-falls",
  "share-power",
  "pooled-moves",
  "first-move",
  "last-move",
  "every-move",
  "over-squares",
  "simulation",
] as const;

/** The values of `cause` in a report. docs/check.md says what each means. */
export type Cause =
  | (typeof IDEAS)[number]
  | ("leaps" | "bounds" | "moves" | "stops-on-arrival" | "divisor" | "overflow" | "precision" | "modulus")
  | ("memo-key" | "in-place" | "not-cleared" | "loop-order" | "state" | "no-return" | "overrun")
  | ("exponential" | "endless-loop" | "endless-recursion" | "out-of-reach" | "memory")
  | ("order" | "other-exercise");

export interface Diagnosis {
  readonly cause: Cause;
  /** It follows the word "Cause:". It names no line, since a teacher may hold that back. */
  readonly advice: string;
  /** The line of the source at which a run was seen to go wrong. */
  readonly line?: number;
  readonly leaps?: { readonly missing: Leap[]; readonly extra: Leap[] };
  /** How the command is told that this is meant. */
  readonly option?: string;
}

export const isIdea = (cause: Cause | undefined): boolean => IDEAS.some((idea) => idea === cause);
/** The solution is right, but for something else. */
export const isOtherTask = (cause: Cause | undefined): boolean => cause === "order" || cause === "other-exercise";
