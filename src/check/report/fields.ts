// A report as fields for programs. docs/check.md lists them.
import { numberNamed } from "../exercises/case.js";
import { type Case, type Exercise, usualOrder } from "../exercises/exercise.js";
import { hintOf } from "../exercises/handout.js";
import type { Trial } from "../judging/solution.js";
import { LONGEST_ANSWER } from "../judging/words.js";
import { adviceOf, errorLines, errorOf, printedLines } from "./passages.js";
import type { Report } from "./report.js";

/** JSON has no number past 2^53, so that is given as text. */
const fitting = (value: number | bigint): number | string =>
  typeof value === "bigint" && !Number.isSafeInteger(Number(value)) ? `${value}` : Number(value);

function gotOf({ value, whole, expected, verdict, text }: Trial): number | string | null {
  if (typeof expected === "bigint" && whole !== undefined) return fitting(whole);
  if (Number.isFinite(value)) return value;
  return verdict === "wrong" ? text.slice(0, LONGEST_ANSWER) : null;
}

const numbersOf = (exercise: Exercise, problem: Case): Record<string, number | string> =>
  Object.fromEntries(usualOrder(exercise).map((name) => [name, fitting(numberNamed(exercise, problem, name))]));

export const trialFields = (exercise: Exercise, trial: Trial): Record<string, number | string | null> => ({
  ...numbersOf(exercise, trial.problem),
  got: gotOf(trial),
  expected: fitting(trial.expected),
});

export function reportFields(report: Report, file: string | undefined): Record<string, unknown> {
  const { exercise, failure, diagnosis, repair, line, figures, hint } = report;
  const change = { line: line?.number, mended: repair?.mended, why: repair?.why, rules: repair?.rules };
  return {
    verdict: report.verdict,
    exercise: exercise.id,
    cases: report.cases,
    complete: report.isComplete || undefined,
    failure: failure ? trialFields(exercise, failure) : null,
    cause: diagnosis?.cause ?? null,
    leaps: diagnosis?.leaps,
    advice: adviceOf(report),
    hint: hint && hintOf(exercise, hint),
    message: errorLines(report, file).join("\n") || undefined,
    called: report.called,
    worstError: figures && errorOf(figures.worst),
    seconds: figures && (figures.largest?.seconds ?? 0),
    warning: figures?.warnings.join("; ") || undefined,
    followUp: figures?.followUp,
    search: report.search,
    line: line?.number,
    repair: line?.source === "repair" ? change : null,
    partial:
      line?.source === "first step" ? { ...change, next: repair?.next && trialFields(exercise, repair.next) } : null,
    mistakes: report.mistakes.map(({ line, why }) => ({ line, why })),
    clues: report.clues.map(({ law, trials }) => ({
      law,
      cases: trials.map((trial) => ({ ...numbersOf(exercise, trial.problem), got: gotOf(trial) })),
    })),
    unchecked: report.attempts?.others ?? [],
    memory: report.memory ?? null,
    printed: printedLines(report).join("\n") || undefined,
  };
}
