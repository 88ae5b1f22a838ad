// What a failing solution's answers show: the smallest failing case, its cause, the clues, and a hint.
import { isSmall } from "../exercises/case.js";
import type { Case, HintTopic } from "../exercises/exercise.js";
import { probesOf } from "../judging/draw.js";
import type { Host } from "../judging/host.js";
import type { Opened } from "../judging/open.js";
import type { Failure } from "../judging/run.js";
import { shrink } from "../judging/shrink.js";
import { fails, type Solution, type Trial } from "../judging/solution.js";
import { neverReturns } from "../source/needs.js";
import { Program } from "../source/program.js";
import { diagnoseSimulation, diagnoseState, diagnoseUnreduced } from "./behaviour.js";
import { type Clue, findClues } from "./clues.js";
import { diagnoseCost } from "./cost.js";
import type { Diagnosis } from "./diagnosis.js";
import { diagnoseByModels, evidenceFor } from "./fit.js";
import { missingPart } from "./hints.js";
import { diagnoseExercise, diagnoseOrder } from "./other.js";
import { diagnoseOverflow, diagnoseWrapping, overflowAt } from "./overflow.js";

export interface Findings {
  readonly failure: Trial;
  /** The cases that must come before it, where it is right alone. */
  readonly earlier: readonly Case[];
  readonly diagnosis?: Diagnosis;
  readonly clues: readonly Clue[];
  readonly hint?: HintTopic;
}

const NO_RETURN: Diagnosis = {
  cause: "no-return",
  advice: "the function gives nothing back. It must return its answer.",
};
const OVERRUN: Diagnosis = {
  cause: "overrun",
  advice:
    "it uses an index that is outside its array. Either the array is too small, as the values from 0 to m take m + 1 places, or that index should not be used.",
};
const ENDLESS_RECURSION: Diagnosis = {
  cause: "endless-recursion",
  advice:
    "its recursion does not end, even on this small case. Each call must come closer to a base case, which returns without calling again.",
};
const MEMORY: Diagnosis = { cause: "memory", advice: "it needs more memory than a solution may have." };
const NOTHING = /^(None|undefined|"?null"?|nothing|\(\))$/;

/** Stops at a time-out, since each further one would cost as long. */
async function askAll(solution: Solution, cases: readonly Case[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const problem of cases) {
    const trial = await solution.ask(problem);
    if (trial.verdict === "slow" || trial.error?.kind === "memory") break;
    if (trial.error?.kind !== "too deep") trials.push(trial);
  }
  return trials;
}

function diagnoseError(
  { solution, subject }: Opened,
  program: Program | undefined,
  { error, problem }: Trial,
): Diagnosis | undefined {
  const { exercise } = solution.terms;
  if (error?.kind === "overrun") return OVERRUN;
  if (error?.kind === "overflow" && subject) return overflowAt(exercise, subject.source.language, error.line);
  const recurses = (program?.recursiveFunctions().length ?? 0) > 0;
  return error?.kind === "recursion" && recurses && isSmall(exercise, problem) ? ENDLESS_RECURSION : undefined;
}

async function diagnoseAnswers(
  host: Host,
  opened: Opened,
  failure: Trial,
  evidence: readonly Trial[],
): Promise<Diagnosis | undefined> {
  const { solution, subject } = opened;
  const givesNothing =
    subject?.entry && (neverReturns(subject.source, subject.entry) || evidence.every(({ text }) => NOTHING.test(text)));
  if (givesNothing && failure.verdict === "wrong") return NO_RETURN;
  const named =
    (await diagnoseExercise(opened, failure)) ??
    diagnoseUnreduced(solution, [failure, ...evidence]) ??
    (await diagnoseByModels(solution, failure, evidence));
  // Squares that are counted from 1 look like a wrong edge.
  const mayBeOrder = isSmall(solution.terms.exercise, failure.problem) && (!named || named.cause === "bounds");
  const order = mayBeOrder ? await diagnoseOrder(opened) : undefined;
  if (order || !subject || failure.verdict !== "wrong" || (named && named.cause !== "overflow")) return order ?? named;
  const overflow = await diagnoseOverflow(host, solution, subject, failure);
  return named ? { ...named, line: overflow?.line } : (overflow ?? diagnoseWrapping(solution.terms.exercise, failure));
}

async function explain(
  host: Host,
  opened: Opened,
  program: Program | undefined,
  found: Failure,
): Promise<Omit<Findings, "clues">> {
  const { solution, subject } = opened;
  const { exercise } = solution.terms;
  const { trial, earlier } = found;
  const isOutOfMemory = trial.error?.kind === "memory";
  // On a small case, what overflows may be the counter of an endless loop.
  const mayBeEndless = trial.error?.kind === "overflow" && isSmall(exercise, trial.problem);
  if ((trial.verdict === "slow" || isOutOfMemory || mayBeEndless) && subject && program) {
    const cost = await diagnoseCost(host, solution, subject, program, trial);
    if (cost || isOutOfMemory) return { failure: trial, earlier: [], diagnosis: cost ?? MEMORY };
  }
  const simulation = await diagnoseSimulation(solution, trial, evidenceFor(exercise, probesOf(exercise)[0]));
  if (simulation) return { failure: trial, earlier: [], diagnosis: simulation };
  if (earlier.length > 0 && !fails(await solution.askAfresh(trial.problem)))
    return { failure: trial, ...(await diagnoseState(solution, trial, earlier)) };
  if (trial.verdict === "slow" || isOutOfMemory)
    return { failure: trial, earlier: [], diagnosis: isOutOfMemory ? MEMORY : undefined };

  let failure = isSmall(exercise, trial.problem) ? trial : await shrink(solution, trial);
  // What is reported must fail by itself too.
  if (failure !== trial && !fails(await solution.askAfresh(failure.problem))) failure = trial;
  // After a crash each case needs a new process, so fewer are asked.
  const cases = evidenceFor(exercise, failure.problem).slice(
    0,
    failure.verdict === "error" ? probesOf(exercise).length : undefined,
  );
  const evidence = await askAll(solution, cases);
  const diagnosis = (await diagnoseAnswers(host, opened, failure, evidence)) ?? diagnoseError(opened, program, failure);
  return { failure, earlier: [], diagnosis };
}

export async function diagnose(host: Host, opened: Opened, found: Failure): Promise<Findings> {
  const { solution, subject } = opened;
  const program = subject && new Program(subject);
  const findings = await explain(host, opened, program, found);
  const { failure, earlier, diagnosis } = findings;
  const hint = program && missingPart(program, diagnosis?.cause, solution.trials);
  const clues = failure.verdict === "wrong" ? await findClues(solution, failure, earlier) : [];
  // Beside a cause or a hint, more symptoms would only distract.
  return { ...findings, hint, clues: clues.slice(0, diagnosis || hint ? 1 : 2) };
}
