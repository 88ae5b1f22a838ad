// A report as passages for people, and as fields for programs.
import { harmless, outcomeOf } from "../../check/diagnosis/words.js";
import { type Case, describeCase, exactly } from "../../check/exercises/exercise.js";
import { countInputs } from "../../check/judging/plan.js";
import type { Trial } from "../../check/judging/solution.js";
import {
  casesOf,
  counted,
  errorOf,
  figuresOf,
  headlineOf,
  messageOf,
  printedLines,
  type Report,
  remarksOf,
  reveals,
} from "../../check/report.js";
import { usualOrder } from "../../check/source/entry.js";
import { DEFAULT_PORT } from "../options.js";

/** A sentence, or lines whose spacing matters. */
export type Passage = string | readonly string[];

export const linesOf = (passages: Iterable<Passage>): string[] =>
  [...passages].flatMap((passage) => (typeof passage === "string" ? passage : passage.map((line) => `  ${line}`)));

const adviceOf = ({ diagnosis }: Report): string | undefined =>
  diagnosis && diagnosis.advice + (diagnosis.option ? ` If that is meant, ${diagnosis.option}.` : "");

export function* verdictPassages(report: Report, file: string | undefined): Generator<Passage> {
  const { exercise, diagnosis, clues } = report;
  const [message, printed] = [messageOf(report, file), printedLines(report)];
  const cause = diagnosis ? [`Cause: ${adviceOf(report)}`] : [];
  const leads = diagnosis?.isIdea || diagnosis?.isOther;
  yield headlineOf(report);
  if (message) yield message.split("\n");
  yield* remarksOf(report);
  if (printed.length > 0) yield* ["On that case it printed:", printed];
  if (leads) yield* cause;
  for (const { law, trials } of clues)
    yield* [`Clue: ${law}`, trials.map((trial) => `${describeCase(exercise, trial.problem)}: ${outcomeOf(trial)}`)];
  if (!leads) yield* cause;
}

/** What to do next, for someone who has the command. */
export function* nextSteps({ verdict, exercise, failure, isComplete, hints }: Report): Generator<string> {
  const inputs = verdict === "right" && !isComplete && !exercise.holes?.length ? countInputs(exercise) : Infinity;
  if (inputs < Infinity)
    yield `That is evidence, not proof: --all tries each of the range's ${counted(inputs)} inputs.`;
  // The lesson shows a whole solution.
  const query = verdict === "wrong" && failure && reveals(hints, "repair") && exercise.explorerQuery?.(failure.problem);
  if (query) yield `See it worked out: knightwalk explore, then http://127.0.0.1:${DEFAULT_PORT}/?${query}`;
}

/** What the search for a repair has added to an earlier report. */
export function* repairPassages(report: Report, earlier: Report): Generator<Passage> {
  const { repair, unrepaired, diagnosis, line, search, failure } = report;
  if (diagnosis && !earlier.diagnosis) yield `Cause: ${adviceOf(report)}`;
  if (unrepaired) yield unrepaired;
  if (!repair) {
    if (line && failure) yield search === "found" ? `Look at line ${line}.` : `The error arose at line ${line}.`;
    return;
  }
  yield `Repair at line ${line}. ${repair.why}`;
  yield repair.diff.flatMap(({ sign, line: number, text }, i, all) => [
    ...(i > 0 && number > all[i - 1].line + 1 ? ["  …"] : []),
    `${(sign === "+" ? "" : `${number}`).padStart(3)} ${sign} ${harmless(text)}`.trimEnd(),
  ]);
  yield `With this change it is right on all ${repair.cases} cases tried. Your file is as it was.`;
}

/** JSON has no number past 2^53, so that is given as text. */
const fitting = (value: number | bigint): number | string =>
  typeof value === "bigint" && !Number.isSafeInteger(Number(value)) ? `${value}` : Number(value);
const gotOf = ({ value, whole, right, verdict, text }: Trial): number | string | null =>
  typeof right === "bigint" && whole !== undefined
    ? fitting(whole)
    : Number.isFinite(value)
      ? value
      : verdict === "wrong"
        ? text.slice(0, 200)
        : null;

export function reportFields(report: Report, file: string | undefined): Record<string, unknown> {
  const { exercise, verdict, failure, diagnosis, repair, line, search } = report;
  const { worst, seconds, warnings = [] } = verdict === "right" ? figuresOf(report) : { worst: undefined };
  const numbersOf = (problem: Case): object =>
    Object.fromEntries(usualOrder(exercise).map((name) => [name, fitting(exactly(problem, name))]));
  return {
    verdict,
    exercise: exercise.id,
    cases: casesOf(report),
    complete: report.isComplete || undefined,
    failure: failure ? { ...numbersOf(failure.problem), got: gotOf(failure), expected: fitting(failure.right) } : null,
    cause: diagnosis?.cause ?? null,
    leaps: diagnosis?.leaps,
    advice: adviceOf(report),
    message: messageOf(report, file),
    called: report.called,
    worstError: worst && errorOf(worst),
    seconds,
    warning: warnings.join("; ") || undefined,
    followUp: report.followUp,
    search,
    line,
    repair: search === "found" ? { line, mended: repair?.mended, why: repair?.why } : null,
    clues: report.clues.map(({ law, trials }) => ({
      law,
      cases: trials.map((trial) => ({ ...numbersOf(trial.problem), got: gotOf(trial) })),
    })),
    unchecked: report.unchecked,
    memory: report.memory ?? null,
    printed: printedLines(report).join("\n") || undefined,
  };
}
