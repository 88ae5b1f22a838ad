// A trial in words.
import { formatSignificant } from "../../engine/index.js";
import { describeCase } from "../exercises/case.js";
import type { Exercise } from "../exercises/exercise.js";
import type { Trial } from "./solution.js";

export const LONGEST_ANSWER = 200;

export const number = (value: number, digits = 10): string => formatSignificant(value, digits);
export const counted = (count: number): string => count.toLocaleString("en-US");
export const plural = (count: number, thing: string): string => `${counted(count)} ${thing}${count === 1 ? "" : "s"}`;
/** What a solution wrote must not work the terminal. */
export const harmless = (text: string): string => text.replace(/\p{Cc}\[[\d;]*[a-z]|[^\P{Cc}\n\t]/giu, "");
export const duration = (seconds: number): string =>
  seconds < 1 ? `${number(1000 * seconds, 3)} ms` : `${number(seconds, 3)} s`;
export const size = (bytes: number): string =>
  bytes < 1e6 ? `${number(bytes / 1e3, 3)} kB` : `${number(bytes / 1e6, 3)} MB`;

/** With as many digits as it takes to tell a wrong answer from the right one. */
function digitsFor({ verdict, value, expected }: Trial): number {
  return verdict === "wrong" && Number.isFinite(value) && number(value) === number(Number(expected)) ? 17 : 10;
}

export function answerOf(trial: Trial): string {
  const { value, text, expected } = trial;
  if (Number.isFinite(value) && typeof expected === "number") return number(value, digitsFor(trial));
  const written = harmless(text).replace(/\s+/g, " ") || "nothing";
  return written.length > LONGEST_ANSWER ? `${written.slice(0, LONGEST_ANSWER)}…` : written;
}

export function outcomeOf(trial: Trial): string {
  const { verdict, expected, error, seconds } = trial;
  if (verdict === "slow") return `no answer within ${duration(seconds)}`;
  if (error?.kind === "memory") return "yours runs out of memory";
  const right = typeof expected === "bigint" ? expected : number(expected, digitsFor(trial));
  return `yours ${verdict === "error" ? "fails" : answerOf(trial)}, right ${right}`;
}

export const describeTrial = (exercise: Exercise, trial: Trial): string =>
  `${describeCase(exercise, trial.problem)}: ${outcomeOf(trial)}`;
