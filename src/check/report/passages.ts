// A report in words, for the terminal, the page and a student's feedback.
import type { Clue } from "../diagnosis/clues.js";
import { isIdea, isOtherTask } from "../diagnosis/diagnosis.js";
import { describeCase } from "../exercises/case.js";
import type { Exercise } from "../exercises/exercise.js";
import { hintOf } from "../exercises/handout.js";
import type { Trial, Verdict } from "../judging/solution.js";
import { counted, describeTrial, duration, harmless, number, size } from "../judging/words.js";
import type { Repair } from "../repair/repair.js";
import type { Report } from "./report.js";

/** A sentence, or lines whose spacing matters. */
export type Passage = string | readonly string[];

export const linesOf = (passages: Iterable<Passage>): string[] =>
  [...passages].flatMap((passage) => (typeof passage === "string" ? passage : passage.map((line) => `  ${line}`)));

export const VERDICT_WORDS: Record<Verdict, string> = {
  right: "Right",
  wrong: "Wrong",
  slow: "Too slow",
  error: "Error",
};

const MOST_LINES = 12;
const LONGEST_LINE = 200;
const OWN_FILE = /(?:\.[\\/]|yours[\\/])?\bsolution\.(?:py|cpp|c|java|js|go|rs)\b/g;

export const errorOf = ({ value, expected }: Trial): number =>
  typeof expected === "bigint" ? 0 : Math.abs(value - expected);

export function headlineOf({ verdict, failure, exercise, cases, isComplete, tooDeep }: Report): string {
  const word = VERDICT_WORDS[verdict];
  if (verdict === "right" && tooDeep) return `Right as far as it could be run here, on ${counted(cases)} cases.`;
  if (verdict === "right")
    return isComplete
      ? `Right on all ${counted(cases)} inputs of the range.`
      : `Right on all ${counted(cases)} cases tried.`;
  // A time-out is not shrunk, since each try would take as long.
  if (failure)
    return `${word}. ${verdict === "slow" ? "It fails" : "The smallest failing case found is"} ${describeTrial(exercise, failure)}.`;
  if (cases > 0) return `${word}.`;
  return `${word}. ${verdict === "slow" ? "It does not finish loading." : "It does not compile or load."}`;
}

/** The compiler's or the runtime's words, with the user's own name for the file. */
export function errorLines({ error }: Report, file: string | undefined): string[] {
  return (error?.lines ?? []).slice(0, MOST_LINES).map((line) => {
    const named = harmless(file ? line.replace(OWN_FILE, () => file) : line);
    return named.length > LONGEST_LINE
      ? `${named.slice(0, LONGEST_LINE / 2)}…${named.slice(-LONGEST_LINE / 2)}`
      : named;
  });
}

export function printedLines({ printed = "" }: Report): string[] {
  const lines = harmless(printed).trimEnd().split("\n").filter(Boolean);
  return [
    ...(lines.length > MOST_LINES ? ["…"] : []),
    ...lines.slice(-MOST_LINES).map((line) => line.slice(0, LONGEST_LINE)),
  ];
}

/** What goes with the verdict: a right solution's figures, and what was not checked. */
export function* remarksOf({ exercise, figures, memory, attempts, tooDeep }: Report): Generator<string> {
  if (tooDeep)
    yield `A browser's stack is too small for its recursion at ${describeCase(exercise, tooDeep)}, so such cases were not checked. That is no fault of your code.`;
  if (figures) {
    const { worst, largest, warnings, followUp } = figures;
    const sentences = [
      ...(errorOf(worst) > 0
        ? [`The worst error is ${number(errorOf(worst), 2)}, at ${describeCase(exercise, worst.problem)}.`]
        : []),
      ...(largest ? [`The largest case takes ${duration(largest.seconds)}.`] : []),
      ...(memory ? [`Peak memory: ${size(memory)}.`] : []),
    ];
    if (sentences.length > 0) yield sentences.join(" ");
    yield* warnings.map((warning) => `Warning: ${warning}.`);
    if (followUp) yield followUp;
  }
  if (attempts && attempts.others.length > 0) {
    const { judged, others } = attempts;
    yield `The attempt ${judged ? `at line ${judged}` : "that stands last"} was judged. Not judged: ${others.length > 1 ? "lines" : "line"} ${others.join(", ")}.`;
  }
}

export const adviceOf = ({ diagnosis }: Report): string | undefined =>
  diagnosis && diagnosis.advice + (diagnosis.option ? ` If that is meant, ${diagnosis.option}.` : "");

/** A clue's cases. The headline has shown the failing case, so that is not spelt out again. */
function casesOfClue(exercise: Exercise, { trials }: Clue, failure: Trial | undefined): string[] {
  const others = trials.filter((trial) => trial !== failure).map((trial) => describeTrial(exercise, trial));
  return others.length > 0 && others.length < trials.length ? ["the failing case above, and", ...others] : others;
}

/** The cause, the hint and the clues. A cause that explains everything, or a hint, stands alone. */
export function* cluePassages(report: Report): Generator<Passage> {
  const { exercise, diagnosis, hint, clues, failure } = report;
  if (diagnosis) yield `Cause: ${adviceOf(report)}`;
  if (hint) yield hintOf(exercise, hint);
  if (
    hint ||
    isIdea(diagnosis?.cause) ||
    isOtherTask(diagnosis?.cause) ||
    diagnosis?.cause === "no-return" ||
    diagnosis?.cause === "state"
  )
    return;
  for (const clue of clues) {
    const cases = casesOfClue(exercise, clue, failure);
    yield `Clue: ${clue.law}`;
    if (cases.length > 0) yield cases;
  }
}

export function* verdictPassages(report: Report, file: string | undefined): Generator<Passage> {
  const [error, printed] = [errorLines(report, file), printedLines(report)];
  yield headlineOf(report);
  if (error.length > 0) yield error;
  yield* remarksOf(report);
  if (printed.length > 0) yield* ["On that case it printed:", printed];
  yield* cluePassages(report);
}

/** What the mended file does. */
export function outcomeOfRepair({ exercise, failure }: Report, { next, cases }: Repair): string {
  if (!next) return `With this change it is right on all ${counted(cases)} cases tried.`;
  const gain = failure ? "that case is right, and so is every case that was right before" : "it compiles";
  return `With this change ${gain}. It still fails ${describeTrial(exercise, next)}.`;
}

export function lineSentence({ line }: Report): string | undefined {
  if (!line) return undefined;
  return line.source === "run"
    ? `It goes wrong at line ${line.number}, though the mistake may be elsewhere.`
    : `Look at line ${line.number}.`;
}

export function diffLines({ diff }: Repair): string[] {
  const margin = Math.min(...diff.filter(({ text }) => text.trim()).map(({ text }) => text.search(/\S/)));
  return diff.flatMap(({ sign, line, text }, i) => [
    ...(i > 0 && line > diff[i - 1].line + 1 ? ["  …"] : []),
    `${(sign === "+" ? "" : `${line}`).padStart(3)} ${sign} ${harmless(text.slice(margin))}`.trimEnd(),
  ]);
}

export const mistakeSentences = ({ mistakes }: Report): string[] =>
  mistakes.map(({ line, why }) => `Mistake at line ${line}. ${harmless(why)}`);

/** What the search for a repair has found. */
export function* repairPassages(report: Report): Generator<Passage> {
  const { repair, unrepaired, failure, mistakes, line } = report;
  if (repair) {
    yield `${repair.next ? "A first step" : "Repair"} at line ${repair.line}. ${harmless(repair.why)}`;
    yield diffLines(repair);
    yield `${outcomeOfRepair(report, repair)} Your file is as it was.`;
  } else if (line && (failure || line.source !== "run") && !mistakes.some((one) => one.line === line.number)) {
    yield lineSentence(report) as string;
  }
  yield* mistakeSentences(report);
  if (unrepaired) yield unrepaired;
}

/** The explorer's lesson takes boards and walks up to these sizes. */
const LESSON_LIMITS = { n: 10, k: 50 };

/** The query of a link to the lesson: on the failing case if that has moves to watch, or else on the first example. */
export function lessonQuery({ exercise, verdict, failure, helpLevel }: Report): string | undefined {
  // The lesson shows a whole solution.
  if (!exercise.teaching.hasLesson || verdict === "right" || !failure || helpLevel !== "repair") return undefined;
  const isWorthWatching =
    failure.problem.moves > 0 &&
    failure.problem.moves <= LESSON_LIMITS.k &&
    failure.problem.values.n <= LESSON_LIMITS.n &&
    failure.expected > 0 &&
    verdict !== "slow";
  const { moves, values } = isWorthWatching ? failure.problem : exercise.teaching.examples().cases[0];
  return `n=${values.n}&k=${moves}&row=${values.row}&column=${values.column}&view=steps`;
}
