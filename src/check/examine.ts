// What a solution's answers show: the smallest failing case, and its cause. It knows no language.
import type { Progress } from "../text/terms.js";
import type { Case } from "./cases/order.js";
import { type Diagnosis, diagnoseByModels, diagnoseGrowth, diagnoseState } from "./diagnose.js";
import { firstFailure, isSmall, largerCases, SEQUENCES, SMALL_CASES, shrink } from "./search.js";
import type { Solution, Trial } from "./solution.js";

export interface Findings {
  readonly failure?: Trial;
  readonly diagnosis?: Diagnosis;
  /** The cases before it, where the failure shows only after others. */
  readonly history?: readonly Case[];
}

/** The full check, as far as its first failure. */
export async function findFailure(solution: Solution, seed: number, progress?: Progress): Promise<Findings> {
  const larger = largerCases(seed);
  const planned = SMALL_CASES.length + larger.length;
  solution.onTrial = () => progress?.(Math.min(0.99, solution.trials.length / planned));
  const small = await firstFailure(solution, SMALL_CASES, solution.channel.width);
  if (small) return { failure: small };
  for (const sequence of solution.manner.format?.several ? SEQUENCES : []) {
    const failure = await solution.askAfresh(...sequence);
    if (failure.verdict !== "right") return { failure, history: sequence.slice(0, -1) };
  }
  return { failure: await firstFailure(solution, larger) };
}

export async function examine(solution: Solution, seed: number, progress?: Progress): Promise<Findings> {
  const { failure: found, history: sequence } = await findFailure(solution, seed, progress);
  if (!found || found.loading) return { failure: found };
  const isFunction = !solution.manner.format;

  if (found.verdict === "slow" && !sequence) {
    const [failure, diagnosis] = await diagnoseGrowth(solution, found);
    // A list that grows from call to call makes a case slow that is quick alone.
    if (diagnosis || !isFunction) return { failure, diagnosis };
  }
  if (isFunction || sequence) {
    const history = sequence ?? solution.trials.slice(0, solution.trials.indexOf(found)).map(({ problem }) => problem);
    if ((await solution.askAfresh(found.problem)).verdict === "right")
      return { failure: found, history, diagnosis: await diagnoseState(solution, [...history], found) };
  }
  if (found.verdict === "slow") return { failure: found };

  let failure = isSmall(found.problem) ? found : await shrink(solution, found);
  // What is reported must fail by itself too.
  if (failure !== found && (await solution.askAfresh(failure.problem)).verdict === "right") failure = found;
  const diagnosis = await diagnoseByModels(solution, failure);
  // A search that keeps every path may run out of memory before it runs out of time.
  if (diagnosis || !/memory|bad_alloc|array length|SIGKILL/i.test(failure.text)) return { failure, diagnosis };
  return { failure, diagnosis: (await diagnoseGrowth(solution, failure))[1] };
}
