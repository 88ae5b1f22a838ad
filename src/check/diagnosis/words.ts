// A trial in words.
import { formatSignificant } from "../../engine/index.js";
import type { Trial } from "../judging/solution.js";

const LONGEST_ANSWER = 200;

export const number = (value: number, digits = 10): string => formatSignificant(value, digits);
/** What a solution wrote must not work the terminal. */
export const harmless = (text: string): string => text.replace(/\p{Cc}\[[\d;]*[a-z]|[^\P{Cc}\n\t]/giu, "");
export const duration = (seconds: number): string =>
  seconds < 1 ? `${number(1000 * seconds, 3)} ms` : `${number(seconds, 3)} s`;
export const size = (bytes: number): string =>
  bytes < 1e6 ? `${number(bytes / 1e3, 3)} kB` : `${number(bytes / 1e6, 3)} MB`;

/** With as many digits as it takes to tell a wrong answer from the right one. */
function digitsFor({ isWrong, value, expected }: Trial): number {
  return isWrong && Number.isFinite(value) && number(value) === number(expected) ? 17 : 10;
}

export function answerOf(trial: Trial): string {
  const { value, text, right } = trial;
  if (Number.isFinite(value) && typeof right === "number") return number(value, digitsFor(trial));
  const written = harmless(text).replace(/\s+/g, " ") || "nothing";
  return written.length > LONGEST_ANSWER ? `${written.slice(0, LONGEST_ANSWER)}…` : written;
}

export function outcomeOf(trial: Trial): string {
  if (trial.verdict === "slow") return `no answer within ${duration(trial.seconds)}`;
  const right = typeof trial.right === "bigint" ? trial.right : number(trial.right, digitsFor(trial));
  return `yours ${trial.verdict === "error" ? "fails" : answerOf(trial)}, right ${right}`;
}
