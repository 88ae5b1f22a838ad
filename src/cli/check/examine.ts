// The whole check of one solution: search, shrink, diagnose. It knows no language.
import type { Progress } from "../../text/terms.js";
import { type Diagnosis, diagnoseByModels, diagnoseGrowth, diagnoseState } from "./diagnose.js";
import { firstFailure, isSmall, largerCases, SMALL_CASES, shrink, widthFor } from "./search.js";
import type { Solution, Trial } from "./solution.js";

export interface Findings {
  readonly failure?: Trial;
  readonly diagnosis?: Diagnosis;
}

export async function examine(solution: Solution, seed: number, progress: Progress | undefined): Promise<Findings> {
  const larger = largerCases(seed);
  const planned = SMALL_CASES.length + larger.length;
  solution.onTrial = () => progress?.(Math.min(0.99, solution.trials.length / planned));
  const found =
    (await firstFailure(solution, SMALL_CASES, widthFor(solution))) ?? (await firstFailure(solution, larger));
  if (!found || found.loading) return { failure: found };

  if (found.verdict === "slow") {
    const [failure, diagnosis] = await diagnoseGrowth(solution, found);
    // A list that grows from call to call makes a case slow that is quick alone.
    if (diagnosis || !solution.stateful) return { failure, diagnosis };
  }
  if (solution.stateful) {
    const history = solution.trials.slice(0, solution.trials.indexOf(found)).map(({ problem }) => problem);
    if ((await solution.askAfresh(found.problem)).verdict === "right") {
      return { failure: found, diagnosis: await diagnoseState(solution, history, found) };
    }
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
