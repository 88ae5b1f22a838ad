// The verdict on a solution that has been opened, with all that its answers show.
import { looseTolerance, type Progress } from "../engine/index.js";
import { diagnose, type Findings } from "./diagnosis/diagnose.js";
import { followUp } from "./diagnosis/memory.js";
import { compareCases, describeCase, describeCounting, distinct, keyOfCase } from "./exercises/case.js";
import { type Exercise, usualName, usualOrder } from "./exercises/exercise.js";
import { largestCase } from "./judging/draw.js";
import type { Host } from "./judging/host.js";
import type { Opened } from "./judging/open.js";
import { planOf } from "./judging/plan.js";
import { runPlan } from "./judging/run.js";
import type { Format, Trial } from "./judging/solution.js";
import { number, outcomeOf } from "./judging/words.js";
import { errorOf } from "./report/passages.js";
import { emptyReport, type Figures, type Report } from "./report/report.js";
import { fullName } from "./source/entry.js";
import { Program } from "./source/program.js";

export interface JudgingOptions {
  readonly seed: number;
  /** Every input of the range is tried. */
  readonly all?: boolean;
  /** For marking: each group of cases is tried, even after another has failed, and a right solution gets no figures. */
  readonly isMarking?: boolean;
}

export interface Listener {
  readonly progress?: Progress;
  /** Told which exercise was taken, and how the solution is called, before any case is tried. */
  called?(how: string, exercise: Exercise): void;
}

function describeProgram(
  order: readonly string[],
  { perLine, isCounted, trailing, takesSeveral }: Format,
  counting: string,
): string {
  let lines = perLine === 2 ? "two a line" : "one a line";
  if (perLine === order.length) lines = "on one line";
  const input = `${isCounted ? "the number of cases and then " : ""}${order.join(", ")} ${lines}`;
  const answer = trailing > 0 ? `the number that it prints ${trailing} before its last` : "its last number";
  const runs = takesSeveral ? "for each case, and for several at once" : "for each case";
  return `Running the program ${runs}: it is given ${input}${counting}, and ${answer} is the answer.`;
}

function describeCall({ solution, subject, isGuess }: Opened): string {
  const { exercise, order, oneBased, format } = solution.terms;
  const counting = describeCounting(exercise, oneBased);
  const guess = isGuess
    ? ` Exercise ${exercise.id} is a guess, since it answers none rightly: --exercise sets another.`
    : "";
  if (format || !subject?.entry) return describeProgram(order, format as Format, counting) + guess;
  const usual = usualOrder(exercise).join(", ");
  const remark =
    subject.entry.name === usualName(exercise) && order.join(", ") !== usual ? ` (LeetCode passes ${usual})` : "";
  return `Calling ${fullName(subject.entry)}(${order.join(", ")})${counting}${remark}.`;
}

/** An answer this far off in its leading digits has passed by the tolerance alone, unless six decimals explain it. */
const LOOSE = 0.1;
const SIX_DECIMALS = 5.01e-7;

async function figuresOf(
  { solution, subject }: Opened,
  trials: readonly Trial[],
  options: JudgingOptions,
): Promise<Figures> {
  const { exercise, tolerance } = solution.terms;
  const [lucky] = trials
    .filter(
      (trial) => trial.expected < tolerance && errorOf(trial) > Math.max(SIX_DECIMALS, LOOSE * Number(trial.expected)),
    )
    .sort((a, b) => Number(b.expected) - Number(a.expected));
  const owed =
    lucky &&
    `${describeCase(exercise, lucky.problem)} passes only because the true value is below ${number(tolerance)}: ${outcomeOf(lucky)}`;
  const largest = keyOfCase(largestCase(exercise));
  return {
    worst: trials.reduce((a, b) => (errorOf(b) > errorOf(a) ? b : a)),
    largest: trials.find(({ problem }) => keyOfCase(problem) === largest),
    warnings: [(exercise.isChance && looseTolerance(tolerance)) || owed, solution.runner.caveat].flatMap(
      (warning) => warning || [],
    ),
    followUp: subject && !options.isMarking ? await followUp(solution, new Program(subject)) : undefined,
  };
}

export async function judge(
  host: Host,
  opened: Opened,
  options: JudgingOptions,
  listener: Listener,
): Promise<{ report: Report; findings?: Findings }> {
  const { solution, subject } = opened;
  const { exercise } = solution.terms;
  const called = describeCall(opened);
  listener.called?.(called, exercise);
  const effort = { all: options.all, triesEveryGroup: options.isMarking, progress: listener.progress };
  const { failure: found, groups } = await runPlan(
    solution,
    planOf(exercise, subject, options.seed),
    host.lanes,
    effort,
  );
  solution.restart();
  const planned = solution.trials.filter(({ error }) => error?.kind !== "too deep");
  const error = found?.trial.error;
  if (error && subject) await host.ruleOutMachine?.(subject.source, error.message, planned[0] !== found.trial);
  // A program that is started for each case shows its syntax error only then.
  if (found && (found.trial.isLoading || (found.trial === planned[0] && error?.kind === "syntax")))
    return { report: { ...emptyReport(exercise, found.trial.verdict), called, groups, error } };

  const [tooDeep] = solution.trials
    .filter((trial) => trial.error?.kind === "too deep")
    .map(({ problem }) => problem)
    .sort((a, b) => compareCases(exercise, a, b));
  const memory = solution.peakMemory();
  const findings = found && (await diagnose(host, opened, found));
  solution.restart();
  const report: Report = {
    ...emptyReport(exercise, findings?.failure.verdict ?? "right"),
    called,
    groups,
    cases: distinct(planned.map(({ problem }) => problem)).length,
    isComplete: options.all && !found,
    tooDeep,
    memory,
    failure: findings?.failure,
    error: findings?.failure.error,
    diagnosis: findings?.diagnosis,
    clues: findings?.clues ?? [],
    hint: findings?.hint,
    figures: found ? undefined : await figuresOf(opened, planned, options),
  };
  return { report, findings };
}
