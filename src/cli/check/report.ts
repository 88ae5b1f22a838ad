// What a check found, for people and for programs.
import { stripVTControlCharacters } from "node:util";
import { formatSignificant } from "../../text/format.js";
import { describeCase } from "../cases/order.js";
import { DEFAULT_PORT } from "../options.js";
import type { Diagnosis } from "./diagnose.js";
import { LARGEST_CASE } from "./search.js";
import type { Trial, Verdict } from "./solution.js";

export interface Report {
  readonly verdict: Verdict;
  readonly trials: readonly Trial[];
  readonly tolerance: number;
  readonly failure?: Trial;
  readonly diagnosis?: Diagnosis;
  /** The compiler's or the runtime's words. */
  readonly message?: string;
}

const MOST_LINES = 12;
const LONGEST_LINE = 200;
/** An answer this far off in its leading digits has passed by the tolerance alone. */
const LOOSE = 0.1;

const number = (value: number, digits = 10): string => formatSignificant(value, digits);
/** What a solution wrote must not work the terminal. */
const harmless = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
const errorOf = ({ value, expected }: Trial): number => Math.abs(value - expected);

export const duration = (seconds: number): string =>
  seconds < 1 ? `${number(1000 * seconds, 3)} ms` : `${number(seconds, 3)} s`;

export function outcomeOf({ verdict, value, text, expected, seconds }: Trial): string {
  const right = `right ${number(expected)}`;
  if (verdict === "slow") return `no answer within ${duration(seconds)}`;
  if (verdict === "error") return `yours fails, ${right}`;
  return `yours ${Number.isFinite(value) ? number(value) : harmless(text).replace(/\s+/g, " ") || "nothing"}, ${right}`;
}

/** The lines of a message that say most, with the user's own name for the file. */
export function tidyMessage(message: string, folder: string, file: string | undefined): string {
  const OWN_FILE = /(?:\.[\\/])?\bsolution\.(?:py|cpp|c|java|js|go|rs)\b/g;
  const lines = harmless(message)
    .split("\n")
    .map((line) => line.replaceAll(`${folder}/`, "").replaceAll(`${folder}\\`, "").trimEnd())
    .filter((line) => line !== "" && !/^# command-line-arguments|^note: run with/.test(line))
    // After a message of the runtime's own, the status adds nothing.
    .filter((line, i) => i === 0 || !line.startsWith("it ended with status"));
  // Of a trace, the first words and the frames in the user's file.
  const kept = !/goroutine|Sanitizer|^\s+#\d/m.test(message)
    ? lines
    : lines.filter((line) => /solution\.\w+:\d|^panic|^fatal|ERROR|Assertion|what\(\)|runtime error/.test(line));
  return kept
    .slice(0, MOST_LINES)
    .map((line) => (file ? line.replace(OWN_FILE, () => harmless(file)) : line).slice(0, LONGEST_LINE))
    .join("\n");
}

function merits({ trials, tolerance }: Report): { worst: Trial; seconds: number; lucky?: Trial } {
  const lucky = trials.filter((trial) => trial.expected < tolerance && errorOf(trial) > LOOSE * trial.expected);
  return {
    worst: trials.reduce((a, b) => (errorOf(b) > errorOf(a) ? b : a)),
    seconds: trials.find(({ problem }) => problem === LARGEST_CASE)?.seconds ?? 0,
    lucky: lucky.sort((a, b) => b.expected - a.expected)[0],
  };
}

function warningOf({ tolerance }: Report, lucky: Trial): string {
  return `${describeCase(lucky.problem)} passes only because the true value is below ${number(tolerance)}: ${outcomeOf(lucky)}`;
}

const casesOf = ({ trials }: Report): number =>
  new Set(trials.filter(({ loading }) => !loading).map(({ problem }) => describeCase(problem))).size;

export function* reportLines(report: Report): Generator<string> {
  const { verdict, failure, diagnosis, message } = report;
  if (verdict === "right") {
    const { worst, seconds, lucky } = merits(report);
    yield `Right on all ${casesOf(report)} cases tried.`;
    const at = errorOf(worst) > 0 ? `, at ${describeCase(worst.problem)}` : "";
    yield `The worst error is ${number(errorOf(worst), 2)}${at}. n = 25, k = 100 takes ${duration(seconds)}.`;
    if (lucky) yield `Warning: ${warningOf(report, lucky)}.`;
    return;
  }
  const word = { wrong: "Wrong", slow: "Too slow", error: "Error" }[verdict];
  if (failure)
    yield `${word}. The smallest failing case found is ${describeCase(failure.problem)}: ${outcomeOf(failure)}.`;
  else yield `${word}. ${verdict === "slow" ? "It does not finish loading." : "It does not compile or load."}`;
  if (message) yield message.replace(/^/gm, "  ");
  if (diagnosis) yield `Cause: ${diagnosis.advice}`;
  if (failure && verdict === "wrong") {
    const { n, k, row, column } = failure.problem;
    // The explorer's steps take n ≤ 10 and k ≤ 50.
    const view = n <= 10 && k <= 50 ? "&view=steps" : "";
    yield `See it worked out: knightwalk explore, then http://127.0.0.1:${DEFAULT_PORT}/?n=${n}&k=${k}&row=${row}&column=${column}${view}`;
  }
}

export function reportJson(report: Report, called: string | undefined): string {
  const { verdict, failure, diagnosis, message } = report;
  const { worst, seconds, lucky } = verdict === "right" ? merits(report) : { worst: undefined };
  const got = failure && (Number.isFinite(failure.value) ? failure.value : verdict === "wrong" ? failure.text : null);
  return JSON.stringify({
    verdict,
    cases: casesOf(report),
    failure: failure ? { ...failure.problem, got, expected: failure.expected } : null,
    cause: diagnosis?.cause ?? null,
    leaps: diagnosis?.leaps,
    advice: diagnosis?.advice,
    message,
    called,
    worstError: worst && errorOf(worst),
    seconds,
    warning: lucky && warningOf(report, lucky),
  });
}
