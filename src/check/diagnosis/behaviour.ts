// The causes that show in how a solution behaves over several calls: state, chance and growth.
import { type Case, compareCases, describeCase, movesOf, span, sum, withMoves } from "../exercises/exercise.js";
import type { Host } from "../judging/host.js";
import type { Solution, Trial } from "../judging/solution.js";
import type { Diagnosis } from "./causes.js";
import { duration, number, outcomeOf } from "./words.js";

/** For a case that is right alone: finds an earlier call after which it fails. */
export async function diagnoseState(
  solution: Solution,
  history: readonly Case[],
  failure: Trial,
): Promise<Diagnosis | undefined> {
  const { exercise } = solution.terms;
  const failsAfter = async (calls: readonly Case[]): Promise<Trial | undefined> => {
    const trial = await solution.askAfresh(...calls, failure.problem);
    return trial.verdict === "right" ? undefined : trial;
  };
  let calls = history;
  let repeated = await failsAfter(calls);
  // What does not happen again is chance, not state.
  if (!repeated || calls.length === 0) return undefined;
  while (calls.length > 1) {
    const [early, late] = [calls.slice(0, calls.length >> 1), calls.slice(calls.length >> 1)];
    const afterLate = await failsAfter(late);
    const next = afterLate ?? (await failsAfter(early));
    if (!next) break;
    [calls, repeated] = [afterLate ? late : early, next];
  }
  const first = describeCase(exercise, calls[0]);
  return {
    cause: "state",
    advice: [
      "it keeps something between calls. Look for a global, a static or class variable, or a default argument. Alone the case is right, but not second:",
      `  first   ${calls.length === 1 ? first : `${calls.length} other cases, from ${first} on`}`,
      `  second  ${describeCase(exercise, failure.problem)}: ${outcomeOf(repeated)}`,
    ].join("\n"),
  };
}

/** A simulation of even 100 walks is seldom further off than this. */
const WORST_SAMPLE = 0.2;
/** The numbers of walks that people choose. */
const ROUND_COUNTS = span(2, 7).flatMap((power) => [1, 2, 2.5, 3, 4, 5, 6, 8].map((lead) => lead * 10 ** power));

/** Its answers scatter about the right ones: from call to call or, with a fixed seed, as a share of some round number does. */
export async function diagnoseSimulation(solution: Solution, failure: Trial): Promise<Diagnosis | undefined> {
  const { exercise } = solution.terms;
  const errorOf = ({ value, expected }: Trial): number => value - expected;
  const isShare = (value: number, count: number): boolean => Math.abs(value * count - Math.round(value * count)) < 1e-6;
  const paths = (exercise.leaps?.length ?? 1) ** movesOf(exercise, failure.problem);
  if (!exercise.isChance || !(Math.abs(errorOf(failure)) < WORST_SAMPLE) || isShare(failure.value, paths))
    return undefined;
  const seen = [failure];
  for (const problem of [
    failure.problem,
    ...(exercise.evidence ?? exercise.probes).filter(
      (one) => movesOf(exercise, one) < 4 && Number(exercise.answer(one)) % 1 > 0.02,
    ),
  ].slice(0, 12)) {
    seen.push(await solution.ask(problem));
    if (!(Math.abs(errorOf(seen[seen.length - 1])) < WORST_SAMPLE)) return undefined;
  }
  const count = ROUND_COUNTS.find((round) => seen.every(({ value }) => isShare(value, round)));
  // The mean square of the errors, in units of a binomial's variance, is about 1.
  const spread =
    sum(seen.map((trial) => (errorOf(trial) ** 2 * (count ?? 0)) / (trial.expected * (1 - trial.expected)))) /
    seen.length;
  const varies = seen[1].value !== failure.value;
  const isEven = seen.some((trial) => errorOf(trial) > 0) && seen.some((trial) => errorOf(trial) < 0);
  const isBinomial = spread > 0.1 && spread < 6 && seen.every((trial) => errorOf(trial) !== 0 || (count ?? 0) <= 1e4);
  if (!isEven || !(varies || isBinomial)) return undefined;
  const given = varies
    ? `${number(failure.value)} and then ${number(seen[1].value)}`
    : `${Math.round(failure.value * (count ?? 0))}/${count}`;
  return {
    cause: "simulation",
    advice: `it plays random walks, so its answers scatter about the right ones. The error of T walks is about 1/√T, so five decimals would take some 10^10 of them: work the chance out instead. Take ${describeCase(exercise, failure.problem)}. Your code gave ${given}, where exactly ${Math.round(failure.expected * paths)} of the ${paths} walks stay on the board.`,
    isIdea: true,
  };
}

/** Times the failing start with more and more moves. Gives the first trial that is too slow, and perhaps the cause. */
export async function diagnoseGrowth(
  { now }: Pick<Host, "now">,
  solution: Solution,
  failure: Trial,
): Promise<[Trial, Diagnosis | undefined]> {
  const { timeLimit, exercise } = solution.terms;
  const {
    growth,
    parameters: [{ name, least }],
  } = exercise;
  const deadline = now() + 3 * timeLimit;
  // Where the paths grow slowly, two moves at a time make that plain, and keep their parity.
  const stride = growth < 2.5 ? 2 : 1;
  const last = movesOf(exercise, failure.problem);
  const rungs: Trial[] = [];
  let top = failure;
  for (let moves = least + ((last - least) % stride); moves < last; moves += stride) {
    if (now() > deadline) return [failure, undefined];
    const problem = withMoves(exercise, failure.problem, moves);
    const trial =
      solution.trials.find((one) => compareCases(exercise, one.problem, problem) === 0) ??
      (await solution.ask(problem));
    if (trial.verdict !== "right") {
      if (trial.verdict === failure.verdict) top = trial;
      break;
    }
    rungs.push(trial);
  }
  if (rungs.length < 4) return [top, undefined];
  // The fastest rung is what a call costs anyway.
  const overhead = Math.min(...rungs.map(({ seconds }) => seconds));
  const timed: Trial[] = [];
  for (const rung of rungs.slice(-3)) {
    // One pause of the machine can fake a growth or hide it, so a short time is taken twice.
    const again = rung.seconds < timeLimit / 4 ? await solution.ask(rung.problem) : rung;
    timed.push(again.verdict === "right" && again.seconds < rung.seconds ? again : rung);
  }
  const [a, b, c] = timed.map(({ seconds }) => seconds - overhead);
  const factor = growth ** stride;
  // The last rung must be near the limit: an endless loop at one size is no growth.
  if (!(c > timeLimit / 40 && c > factor * b && c > factor ** 2 * a)) return [top, undefined];
  const times = timed.map(({ problem, seconds }) => `${duration(seconds)} at ${name} = ${problem[name]}`).join(", ");
  const advice = `it follows every path: the last ${stride > 1 ? "two moves" : "move"} multiplied its time by ${(c / b).toFixed(1)} (${times}). Work out each square and number of moves once, and keep it in a memo or a table.`;
  return [top, { cause: "exponential", advice }];
}
