// Asks a solution the cases of a plan, as far as its first failure.
import type { Progress } from "../../engine/index.js";
import { type Case, sum } from "../exercises/exercise.js";
import type { Host } from "./host.js";
import { countInputs, type Group, type Plan, wholeRange } from "./plan.js";
import type { Solution, Trial } from "./solution.js";

export interface Effort {
  /** After the plan, more cases are tried until this many seconds have passed since the first. */
  readonly seconds: number;
  /** Every input of the range is tried. */
  readonly all?: boolean;
  /** Each group is tried, even after another has failed. */
  readonly scores?: boolean;
  readonly progress?: Progress;
}

export interface Outcome {
  readonly failure?: Trial;
  /** For a program: the cases that came before it in one run. */
  readonly sequence?: readonly Case[];
  /** Whether each group passed. One that was not reached has not. */
  readonly groups: ReadonlyMap<Group, boolean>;
}

/** A quick solution need not use up its time. */
const MOST_EXTRA_CASES = 20_000;

/** The first of the cases that fails. */
export async function firstFailure(
  lanes: readonly Solution[],
  cases: Iterable<Case>,
  goesOn = (): boolean => true,
): Promise<Trial | undefined> {
  const waiting = cases[Symbol.iterator]();
  const failures: Trial[] = [];
  let asked = 0;
  async function work(lane: Solution): Promise<void> {
    for (let next = waiting.next(); !next.done && failures.length === 0 && goesOn(); next = waiting.next()) {
      const place = asked++;
      const trial = await lane.ask(next.value);
      if (trial.verdict !== "right") failures[place] = trial;
    }
  }
  await Promise.all(lanes.map(work));
  return failures.find(Boolean);
}

/** Runs of several cases, in which the board grows, shrinks and stays. Only the last answer of each is read. */
async function failingSequence(solution: Solution): Promise<Omit<Outcome, "groups">> {
  const { probes } = solution.terms.exercise;
  const last = probes.length - 1;
  for (const places of [
    [0, last, 1],
    [last, 0],
    [last, last],
    [4, last - 1, last],
    [last, last - 1, 0, 6],
  ]) {
    const cases = places.map((place) => probes[place]);
    const failure = await solution.askAfresh(...cases);
    if (failure.verdict !== "right") return { failure, sequence: cases.slice(0, -1) };
  }
  return {};
}

export async function runPlan(
  host: Pick<Host, "width" | "now">,
  solution: Solution,
  plan: Plan,
  effort: Effort,
): Promise<Outcome> {
  const { exercise, format } = solution.terms;
  const whole = effort.all ? wholeRange(exercise) : undefined;
  const [started, before] = [host.now(), solution.trials.length];
  const planned = sum(plan.stages.map(({ cases }) => cases.length)) + (whole ? countInputs(exercise) : 0);
  const goesOn = (): boolean => {
    const share = Math.min(0.99, (solution.trials.length - before) / planned);
    // The whole range is taken by its number of moves, and the work grows with that.
    effort.progress?.(whole ? share ** 2 : share);
    return true;
  };
  const groups = new Map(plan.stages.map(({ group }) => [group, false]));
  let first: Omit<Outcome, "groups"> = {};
  for (const [i, { group, cases, isSerial }] of plan.stages.entries()) {
    if (group === plan.stages[i - 1]?.group && !groups.get(group)) continue;
    // A program starts anew for each case, so there the order does not matter.
    const lanes = solution.lanes(isSerial && !(format && group !== "in time") ? 1 : host.width);
    let found: typeof first = { failure: await firstFailure(lanes, cases, goesOn) };
    if (!found.failure && group === "small" && format?.several) found = await failingSequence(solution);
    groups.set(group, !found.failure);
    if (!found.failure) continue;
    first = first.failure ? first : found;
    if (!effort.scores || found.failure.verdict === "slow" || found.failure.loading) break;
    solution.restart();
  }
  if (first.failure) return { ...first, groups };

  const limit = solution.trials.length + MOST_EXTRA_CASES;
  const hasTime = (): boolean => host.now() - started < effort.seconds && solution.trials.length < limit;
  const failure = await firstFailure(solution.lanes(host.width), whole ?? plan.more(), whole ? goesOn : hasTime);
  return { failure, groups: failure ? groups.set("in time", false) : groups };
}
