// The causes that show in how a solution behaves over several calls: state, chance, and a missing remainder.
import { describeCase, movesOf } from "../exercises/case.js";
import type { Case } from "../exercises/exercise.js";
import { fails, type Solution, type Trial } from "../judging/solution.js";
import { counted, number } from "../judging/words.js";
import { span, sum } from "../lists.js";
import type { Diagnosis } from "./diagnosis.js";

/** For a case that is right alone: finds an earlier call after which it fails. */
export async function diagnoseState(
  solution: Solution,
  failure: Trial,
  earlier: readonly Case[],
): Promise<{ earlier: readonly Case[]; diagnosis?: Diagnosis }> {
  const { exercise } = solution.terms;
  const failsAfter = async (calls: readonly Case[]): Promise<boolean> =>
    fails(await solution.askAfresh(failure.problem, calls));
  // What does not happen again is chance, not state.
  if (!(await failsAfter(earlier))) return { earlier };
  let calls = earlier;
  while (calls.length > 1 && failure.verdict !== "slow") {
    const [early, late] = [calls.slice(0, calls.length >> 1), calls.slice(calls.length >> 1)];
    if (await failsAfter(late)) calls = late;
    else if (await failsAfter(early)) calls = early;
    else break;
  }
  const before = calls.length === 1 ? describeCase(exercise, calls[0]) : `${counted(calls.length)} other cases`;
  const advice = `it keeps something between calls. Alone that case is right, but not after ${before}. Look for a global, a static or class variable, or a default argument.`;
  return { earlier: calls, diagnosis: { cause: "state", advice } };
}

/** A simulation of even 100 walks is seldom further off than this. */
const WORST_SAMPLE = 0.2;
/** The numbers of walks that people choose. */
const ROUND_COUNTS = span(2, 7).flatMap((power) => [1, 2, 2.5, 3, 4, 5, 6, 8].map((lead) => lead * 10 ** power));
const SAMPLES = 12;

/** Its answers scatter about the right ones: from call to call or, with a fixed seed, as a share of some round number does. */
export async function diagnoseSimulation(
  solution: Solution,
  failure: Trial,
  others: readonly Case[],
): Promise<Diagnosis | undefined> {
  const { exercise } = solution.terms;
  const errorOf = ({ value, expected }: Trial): number => value - Number(expected);
  const isNear = (trial: Trial): boolean => Math.abs(errorOf(trial)) < WORST_SAMPLE;
  const isShare = (value: number, count: number): boolean => Math.abs(value * count - Math.round(value * count)) < 1e-6;
  const paths = exercise.piece.leaps.length ** movesOf(failure.problem);
  if (!exercise.isChance || !isNear(failure) || isShare(failure.value, paths)) return undefined;

  const seen = [failure];
  const uncertain = others.filter((one) => one.moves < 4 && Number(exercise.answer(one)) % 1 > 0.02);
  for (const problem of [failure.problem, ...uncertain].slice(0, SAMPLES)) {
    seen.push(await solution.ask(problem));
    if (!isNear(seen[seen.length - 1])) return undefined;
  }
  const walks = ROUND_COUNTS.find((round) => seen.every(({ value }) => isShare(value, round))) ?? 0;
  const varianceOf = ({ expected }: Trial): number => (Number(expected) * (1 - Number(expected))) / walks;
  // The mean square of the errors, in units of a binomial's variance, is about 1.
  const spread = sum(seen.map((trial) => errorOf(trial) ** 2 / varianceOf(trial))) / seen.length;
  const isBinomial = spread > 0.1 && spread < 6 && seen.every((trial) => errorOf(trial) !== 0 || walks <= 1e4);
  const varies = seen[1].value !== failure.value;
  const isEven = seen.some((trial) => errorOf(trial) > 0) && seen.some((trial) => errorOf(trial) < 0);
  if (!isEven || !(varies || isBinomial)) return undefined;
  const again = varies ? ` Asked that case again, it gave ${number(seen[1].value)}.` : "";
  return {
    cause: "simulation",
    advice: `it acts as if it played random walks: its answers scatter about the right ones.${again} Five right decimals would take about ten billion walks, so work the chance out instead.`,
  };
}

/** Every wrong answer differs from the right one by a multiple of the modulus. */
export function diagnoseUnreduced({ terms: { exercise } }: Solution, trials: readonly Trial[]): Diagnosis | undefined {
  const modulus = BigInt(exercise.modulus ?? 0);
  const isCongruent = ({ whole, expected }: Trial): boolean =>
    whole !== undefined && (whole - BigInt(expected)) % modulus === 0n;
  if (!modulus || !trials.filter(({ verdict }) => verdict !== "slow").every(isCongruent)) return undefined;
  const isNegative = trials.some(({ value }) => value < 0);
  const advice = isNegative ? "Add the modulus to a negative remainder." : "Take the remainder of the answer too.";
  return {
    cause: "modulus",
    advice: `its answers have the right remainder modulo ${modulus}, but are not reduced to it. ${advice}`,
  };
}
