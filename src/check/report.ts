// What a check found, and its sentences.
import { formatSignificant } from "../text/format.js";
import { describeCase } from "./cases/order.js";
import type { Clue } from "./clues.js";
import type { Diagnosis } from "./diagnose.js";
import { LARGEST_CASE } from "./search.js";
import type { Trial, Verdict } from "./solution.js";

export interface DiffLine {
  readonly sign: "+" | "-";
  readonly line: number;
  readonly text: string;
}

export interface Repair {
  /** The first changed line of the file, from 1. */
  readonly line: number;
  /** The whole file, with the repair made. */
  readonly mended: string;
  readonly diff: readonly DiffLine[];
  readonly why?: string;
}

export interface Report {
  readonly verdict: Verdict;
  readonly called?: string;
  readonly trials: readonly Trial[];
  readonly tolerance: number;
  readonly failure?: Trial;
  readonly diagnosis?: Diagnosis;
  readonly clues: readonly Clue[];
  /** The compiler's or the runtime's words, and what to do about them. */
  readonly message?: string;
  readonly hint?: string;
  /** What it printed on the failing case. */
  readonly printed?: string;
  /** The line of the function that was judged, and of each other attempt. */
  readonly line?: number;
  readonly unchecked: readonly number[];
  /** Its peak, in bytes. */
  readonly memory?: number;
  /** What could not be checked. */
  readonly caveat?: string;
  readonly repair?: Repair;
  /** Why there is no repair. */
  readonly unrepaired?: string;
}

const MOST_LINES = 12;
const LONGEST_LINE = 200;
/** An answer this far off in its leading digits has passed by the tolerance alone, unless six decimals explain it. */
const [LOOSE, SIX_DECIMALS] = [0.1, 5.01e-7];

export const number = (value: number, digits = 10): string => formatSignificant(value, digits);
/** What a solution wrote must not work the terminal. */
export const harmless = (text: string): string => text.replace(/\p{Cc}\[[\d;]*[a-z]|[^\P{Cc}\n\t]/giu, "");
export const errorOf = ({ value, expected }: Trial): number => Math.abs(value - expected);

export const duration = (seconds: number): string =>
  seconds < 1 ? `${number(1000 * seconds, 3)} ms` : `${number(seconds, 3)} s`;

export const answerOf = ({ value, text }: Trial): string =>
  Number.isFinite(value) ? number(value) : harmless(text).replace(/\s+/g, " ") || "nothing";

export function outcomeOf(trial: Trial): string {
  const right = `right ${number(trial.expected)}`;
  if (trial.verdict === "slow") return `no answer within ${duration(trial.seconds)}`;
  return `yours ${trial.verdict === "error" ? "fails" : answerOf(trial)}, ${right}`;
}

/** The lines of a message that say most, with the user's own name for the file. */
export function messageOf({ message, hint }: Report, file: string | undefined): string | undefined {
  if (message === undefined) return undefined;
  const OWN_FILE = /(?:\.[\\/])?\bsolution\.(?:py|cpp|c|java|js|go|rs)\b/g;
  const lines = harmless(message)
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line !== "" && !/^# command-line-arguments|^note: run with/.test(line))
    // After a message of the runtime's own, the status adds nothing.
    .filter((line, i) => i === 0 || !line.startsWith("it ended with status"));
  // Of a trace, the first words and the frames in the user's file.
  const kept = !/goroutine|Sanitizer|^\s+#\d/m.test(message)
    ? lines
    : lines.filter((line) => /solution\.\w+:\d|^panic|^fatal|ERROR|Assertion|what\(\)|runtime error/.test(line));
  const named = kept.slice(0, MOST_LINES).map((line) => (file ? line.replace(OWN_FILE, () => harmless(file)) : line));
  return [
    ...named.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, 100)}…${line.slice(-100)}` : line)),
    ...(hint ? [hint] : []),
  ].join("\n");
}

/** The end of what it printed. */
export function printedLines({ printed = "" }: Report): string[] {
  const lines = harmless(printed).trimEnd().split("\n").filter(Boolean);
  return [
    ...(lines.length > MOST_LINES ? ["…"] : []),
    ...lines.slice(-MOST_LINES).map((line) => line.slice(0, LONGEST_LINE)),
  ];
}

export function merits({ trials, tolerance }: Report): { worst: Trial; seconds: number; warning?: string } {
  const [lucky] = trials
    .filter((trial) => trial.expected < tolerance && errorOf(trial) > Math.max(SIX_DECIMALS, LOOSE * trial.expected))
    .sort((a, b) => b.expected - a.expected);
  return {
    worst: trials.reduce((a, b) => (errorOf(b) > errorOf(a) ? b : a)),
    seconds: trials.find(({ problem }) => problem === LARGEST_CASE)?.seconds ?? 0,
    warning:
      lucky &&
      `${describeCase(lucky.problem)} passes only because the true value is below ${number(tolerance)}: ${outcomeOf(lucky)}`,
  };
}

export const casesOf = ({ trials }: Report): number =>
  new Set(trials.filter(({ loading }) => !loading).map(({ problem }) => describeCase(problem))).size;

export const VERDICT_WORDS: Record<Verdict, string> = {
  right: "Right",
  wrong: "Wrong",
  slow: "Too slow",
  error: "Error",
};

export function headlineOf(report: Report): string {
  const { verdict, failure } = report;
  if (verdict === "right") return `Right on all ${casesOf(report)} cases tried.`;
  if (failure)
    return `${VERDICT_WORDS[verdict]}. The smallest failing case found is ${describeCase(failure.problem)}: ${outcomeOf(failure)}.`;
  return `${VERDICT_WORDS[verdict]}. ${verdict === "slow" ? "It does not finish loading." : "It does not compile or load."}`;
}

/** What goes with the verdict: a right solution's figures, and what was not checked. */
export function* remarksOf(report: Report): Generator<string> {
  const { verdict, memory, caveat, unchecked, line } = report;
  if (verdict === "right") {
    const { worst, seconds, warning } = merits(report);
    const at = errorOf(worst) > 0 ? `, at ${describeCase(worst.problem)}` : "";
    const peak = memory ? ` Peak memory: ${number(memory / 1e6, 3)} MB.` : "";
    yield `The worst error is ${number(errorOf(worst), 2)}${at}. n = 25, k = 100 takes ${duration(seconds)}.${peak}`;
    if (warning) yield `Warning: ${warning}.`;
    if (caveat) yield `Warning: ${caveat}.`;
  }
  if (unchecked.length > 0)
    yield `The attempt ${line ? `at line ${line}` : "that stands last"} was judged. Not judged: line${unchecked.length > 1 ? "s" : ""} ${unchecked.join(", ")}.`;
}
