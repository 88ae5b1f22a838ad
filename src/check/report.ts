// What a check found, and its sentences.
import { looseTolerance } from "../engine/index.js";
import type { Clue } from "./diagnosis/clues.js";
import { duration, harmless, number, outcomeOf, size } from "./diagnosis/words.js";
import { compareCases, describeCase, type Exercise } from "./exercises/exercise.js";
import { GROUPS, type Group } from "./judging/plan.js";
import type { Trial, Verdict } from "./judging/solution.js";
import type { Repaired } from "./repair/repair.js";

export interface Report extends Repaired {
  readonly exercise: Exercise;
  readonly verdict: Verdict;
  readonly called?: string;
  readonly trials: readonly Trial[];
  /** They were every input of the range. */
  readonly isComplete?: boolean;
  readonly tolerance: number;
  readonly failure?: Trial;
  /** Whether each group of cases passed. */
  readonly groups?: ReadonlyMap<Group, boolean>;
  readonly clues: readonly Clue[];
  /** The compiler's or the runtime's words, and what to do about them. */
  readonly message?: string;
  readonly hint?: string;
  /** What it printed on the failing case. */
  readonly printed?: string;
  /** The line of the function that was judged, and of each other attempt. */
  readonly judgedLine?: number;
  readonly unchecked: readonly number[];
  /** Its peak, in bytes. */
  readonly memory?: number;
  /** What could not be checked. */
  readonly caveat?: string;
  /** What a right solution could do better. */
  readonly followUp?: string;
  /** What has been held back is gone from the report. Default: nothing is. */
  readonly hints?: Hints;
}

/** The most that a report may reveal, from the least up. */
export const HINTS = ["verdict", "case", "clues", "line", "repair"] as const;
export type Hints = (typeof HINTS)[number];
export const reveals = (hints: Hints = "repair", level: Hints): boolean => HINTS.indexOf(hints) >= HINTS.indexOf(level);

/** Every output is made from what this leaves, so none can reveal more. */
export function withheld(report: Report, hints: Hints): Report {
  const didRun = report.failure !== undefined;
  return {
    ...report,
    hints,
    ...(!reveals(hints, "repair") && { repair: undefined, followUp: undefined }),
    ...(!reveals(hints, "line") && didRun && { line: undefined, unrepaired: undefined }),
    ...(!reveals(hints, "clues") && { clues: [], diagnosis: undefined }),
    ...(!reveals(hints, "case") &&
      didRun && { failure: undefined, message: undefined, hint: undefined, printed: undefined }),
  };
}

/** From 0 to 1: the shares of the groups that passed. */
export function scoreOf({ verdict, groups = new Map() }: Report): number {
  const share = (wanted: (passed: boolean) => boolean): number =>
    [...groups].reduce((all, [group, passed]) => all + (wanted(passed) ? GROUPS[group as Group] : 0), 0);
  return verdict === "right" ? 1 : Math.round(100 * (share(Boolean) / share(() => true) || 0)) / 100;
}

const MOST_LINES = 12;
const LONGEST_LINE = 200;
/** An answer this far off in its leading digits has passed by the tolerance alone, unless six decimals explain it. */
const [LOOSE, SIX_DECIMALS] = [0.1, 5.01e-7];

export const errorOf = ({ value, expected, right }: Trial): number =>
  typeof right === "bigint" ? 0 : Math.abs(value - expected);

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
    : lines.filter((line) => /solution\.\w+:\d|^panic|^fatal|ERROR|[aA]ssertion|what\(\)|runtime error/.test(line));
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

export const largestOf = ({ trials, exercise }: Pick<Report, "trials" | "exercise">): Trial | undefined =>
  trials.find(({ problem }) => compareCases(exercise, problem, exercise.largest) === 0);

/** Of a right solution. */
export function figuresOf(report: Report): { worst: Trial; seconds: number; warnings: string[] } {
  const { trials, tolerance, exercise, caveat } = report;
  const [lucky] = trials
    .filter((trial) => trial.expected < tolerance && errorOf(trial) > Math.max(SIX_DECIMALS, LOOSE * trial.expected))
    .sort((a, b) => b.expected - a.expected);
  const owed =
    lucky &&
    `${describeCase(exercise, lucky.problem)} passes only because the true value is below ${number(tolerance)}: ${outcomeOf(lucky)}`;
  return {
    worst: trials.reduce((a, b) => (errorOf(b) > errorOf(a) ? b : a)),
    seconds: largestOf(report)?.seconds ?? 0,
    warnings: [(exercise.isChance && looseTolerance(tolerance)) || owed, caveat].filter(Boolean) as string[],
  };
}

export const casesOf = ({ trials, exercise }: Pick<Report, "trials" | "exercise">): number =>
  new Set(trials.filter(({ loading }) => !loading).map(({ problem }) => describeCase(exercise, problem))).size;
export const counted = (count: number): string => count.toLocaleString("en-US");

export const VERDICT_WORDS: Record<Verdict, string> = {
  right: "Right",
  wrong: "Wrong",
  slow: "Too slow",
  error: "Error",
};

export function headlineOf(report: Report): string {
  const { verdict, failure, exercise, isComplete } = report;
  if (verdict === "right")
    return isComplete
      ? `Right on all ${counted(casesOf(report))} inputs of the range.`
      : `Right on all ${casesOf(report)} cases tried.`;
  if (failure)
    return `${VERDICT_WORDS[verdict]}. The smallest failing case found is ${describeCase(exercise, failure.problem)}: ${outcomeOf(failure)}.`;
  if (casesOf(report) > 0) return `${VERDICT_WORDS[verdict]}.`;
  return `${VERDICT_WORDS[verdict]}. ${verdict === "slow" ? "It does not finish loading." : "It does not compile or load."}`;
}

/** What goes with the verdict: a right solution's figures, and what was not checked. */
export function* remarksOf(report: Report): Generator<string> {
  const { verdict, exercise, memory, followUp, unchecked, judgedLine } = report;
  if (verdict === "right") {
    const { worst, seconds, warnings } = figuresOf(report);
    const at = errorOf(worst) > 0 ? `, at ${describeCase(exercise, worst.problem)}` : "";
    const sizes = exercise.parameters.filter(({ below }) => below).map(({ name }) => name);
    const largest = describeCase(exercise, exercise.largest)
      .split(", ")
      .filter((words) => !sizes.includes(words.split(" ")[0]));
    const peak = memory ? ` Peak memory: ${size(memory)}.` : "";
    yield `${exercise.isChance ? `The worst error is ${number(errorOf(worst), 2)}${at}. ` : ""}${largest.join(", ")} takes ${duration(seconds)}.${peak}`;
    yield* warnings.map((warning) => `Warning: ${warning}.`);
    if (followUp) yield followUp;
  }
  if (unchecked.length > 0)
    yield `The attempt ${judgedLine ? `at line ${judgedLine}` : "that stands last"} was judged. Not judged: line${unchecked.length > 1 ? "s" : ""} ${unchecked.join(", ")}.`;
}
