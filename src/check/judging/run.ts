// Asks a solution the cases of a plan.
import type { Progress } from "../../engine/index.js";
import type { Case } from "../exercises/exercise.js";
import { sum } from "../lists.js";
import { probesOf } from "./draw.js";
import { countInputs, GROUPS, type Group, groupOf, type Stage, wholeRange } from "./plan.js";
import { fails, historyOf, type Solution, type Trial, type Verdict } from "./solution.js";

export interface Effort {
  /** Every input of the range is tried. */
  readonly all?: boolean;
  /** Each group is tried, even after another has failed. */
  readonly triesEveryGroup?: boolean;
  readonly progress?: Progress;
}

export interface Failure {
  readonly trial: Trial;
  /** The cases that came before it in the same process. */
  readonly earlier: readonly Case[];
}

export interface Outcome {
  /** The first that was met. */
  readonly failure?: Failure;
  /** With `triesEveryGroup`: each group, and the first of its cases that failed. */
  readonly groups: readonly { readonly name: Group; readonly verdict: Verdict; readonly failure?: Trial }[];
}

/** The whole range is asked in pieces of this many cases. */
const PIECE = 2000;

/**
 * The first of the cases that fails. The lanes take them in a fixed rotation, and what a quicker lane finds beyond that
 * failure is forgotten, so the result is the same however the machine shares out its time.
 */
export async function firstFailure(
  solution: Solution,
  cases: readonly Case[],
  laneCount = 1,
  onAsked = (): void => {},
): Promise<Trial | undefined> {
  const trials: Trial[] = [];
  let end = cases.length;
  async function work(lane: Solution, first: number): Promise<void> {
    for (let i = first; i < end; i += laneCount) {
      trials[i] = await lane.probe(cases[i]);
      if (fails(trials[i])) end = Math.min(end, i + 1);
      onAsked();
    }
  }
  await Promise.all(solution.lanes(laneCount).map(work));
  const kept = trials.slice(0, end);
  for (const trial of kept) solution.trials.push(trial);
  const failure = kept.find(fails);
  if (failure) solution.restart();
  return failure;
}

/** Gives a program several cases in one run, in which the board grows, shrinks and stays. Only the last answer is read. */
async function failingRun(solution: Solution): Promise<Failure | undefined> {
  const probes = probesOf(solution.terms.exercise);
  const [first, middle, last] = [probes[0], probes[probes.length >> 1], probes[probes.length - 1]];
  const runs = [[first, last, middle], [last, first], [last, last], probes, probes.toReversed().slice(0, -2)];
  for (const run of runs.filter(({ length }) => length > 1)) {
    const earlier = run.slice(0, -1);
    const trial = await solution.askAfresh(run[run.length - 1], earlier);
    if (fails(trial)) return { trial, earlier };
  }
  return undefined;
}

function* piecesOf(cases: Iterable<Case>): Generator<Stage> {
  let piece: Case[] = [];
  for (const problem of cases) {
    piece.push(problem);
    if (piece.length < PIECE) continue;
    yield { cases: piece, isSerial: false };
    piece = [];
  }
  yield { cases: piece, isSerial: false };
}

export async function runPlan(
  solution: Solution,
  plan: readonly Stage[],
  lanes: number,
  effort: Effort,
): Promise<Outcome> {
  const { exercise, format } = solution.terms;
  const total = sum(plan.map(({ cases }) => cases.length)) + (effort.all ? countInputs(exercise) : 0);
  let asked = 0;
  // Later cases have more moves, and take longer.
  const onAsked = (): void => effort.progress?.(Math.min(0.99, ++asked / total) ** 2);
  const lost = new Map<Group, Trial>();
  let first: Failure | undefined;
  const isOver = (): boolean => first !== undefined && (!effort.triesEveryGroup || first.trial.isLoading === true);
  function note(failure: Failure): void {
    const group = groupOf(exercise, failure.trial.problem);
    if (!lost.has(group)) lost.set(group, failure.trial);
    first ??= failure;
  }

  async function runStage({ cases, isSerial }: Stage): Promise<void> {
    let waiting = cases;
    while (!isOver()) {
      waiting = waiting.filter((problem) => !lost.has(groupOf(exercise, problem)));
      // A program starts anew for each case, so there the order does not matter.
      const trial = await firstFailure(solution, waiting, isSerial && !format ? 1 : lanes, onAsked);
      if (!trial) return;
      note({ trial, earlier: historyOf(trial) });
      waiting = waiting.slice(waiting.indexOf(trial.problem) + 1);
    }
  }

  for (const stage of plan) {
    await runStage(stage);
    const run = stage === plan[0] && format?.takesSeveral && !first ? await failingRun(solution) : undefined;
    if (run) note(run);
  }
  if (effort.all) {
    for (const piece of piecesOf(wholeRange(exercise))) {
      if (first) break;
      await runStage(piece);
    }
  }
  const unloaded = first?.trial.isLoading ? first.trial : undefined;
  const groups = GROUPS.map((name) => {
    const failure = lost.get(name) ?? unloaded;
    return { name, verdict: failure?.verdict ?? "right", failure };
  });
  return { failure: first, groups };
}
