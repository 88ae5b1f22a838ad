// What a failing solution's answers show: the smallest failing case, its cause, and the clues. It knows no language.
import { type Case, isSmall } from "../exercises/exercise.js";
import type { Host } from "../judging/host.js";
import type { Opened } from "../judging/open.js";
import { shrink } from "../judging/shrink.js";
import { historyOf, type Trial } from "../judging/solution.js";
import { diagnoseGrowth, diagnoseSimulation, diagnoseState } from "./behaviour.js";
import { type Causes, type Diagnosis, diagnoseByModels } from "./causes.js";
import { type Clue, findClues } from "./clues.js";
import { diagnoseExercise, diagnoseOrder } from "./other.js";

export interface Findings extends Causes {
  readonly failure: Trial;
  /** The cases before it, where the failure shows only after others. */
  readonly history?: readonly Case[];
}

const OUT_OF_BOUNDS =
  /out of bounds for type|(buffer|container)-(over|under)flow|__n < this->size\(\)|index out of bounds$/m;
const OVERRUN: Diagnosis = {
  cause: "overrun",
  advice: "it reads or writes outside an array. Look at each size: the values from 0 to m take m + 1 places.",
};

async function explain(
  host: Pick<Host, "width" | "now">,
  opened: Opened,
  found: Trial,
  sequence: readonly Case[] | undefined,
): Promise<Findings> {
  const { solution } = opened;
  const isFunction = !solution.terms.format;
  if (found.verdict === "slow" && !sequence) {
    const [failure, diagnosis] = await diagnoseGrowth(host, solution, found);
    // A list that grows from call to call makes a case slow that is quick alone.
    if (diagnosis || !isFunction) return { failure, diagnosis };
  }
  const simulation = await diagnoseSimulation(solution, found);
  if (simulation) return { failure: found, diagnosis: simulation };
  if ((isFunction || sequence) && (await solution.askAfresh(found.problem)).verdict === "right") {
    const history = sequence ?? historyOf(found);
    return { failure: found, history, diagnosis: await diagnoseState(solution, history, found) };
  }
  if (found.verdict === "slow") return { failure: found };

  let failure = isSmall(solution.terms.exercise, found.problem) ? found : await shrink(host, solution, found);
  // What is reported must fail by itself too.
  if (failure !== found && (await solution.askAfresh(failure.problem)).verdict === "right") failure = found;
  const other = await diagnoseExercise(host, opened, failure);
  if (other) return { failure, diagnosis: other };
  const causes = await diagnoseByModels(solution, failure);
  const isOpen =
    isSmall(solution.terms.exercise, failure.problem) && (causes.diagnosis?.cause ?? "bounds") === "bounds";
  const order = isOpen && (await diagnoseOrder(host, opened));
  if (order) return { failure, diagnosis: order };
  if (failure.verdict === "error" && OUT_OF_BOUNDS.test(failure.text)) return { failure, diagnosis: OVERRUN };
  // A search that keeps every path may run out of memory before it runs out of time.
  if (causes.diagnosis || !/memory|bad_alloc|array length|SIGKILL/i.test(failure.text)) return { failure, ...causes };
  return { failure, diagnosis: (await diagnoseGrowth(host, solution, failure))[1] };
}

export async function examine(
  host: Pick<Host, "width" | "now">,
  opened: Opened,
  found: Trial,
  sequence?: readonly Case[],
): Promise<Findings & { clues: Clue[] }> {
  const findings = await explain(host, opened, found, sequence);
  const { failure, history, diagnosis } = findings;
  const clues = failure.isWrong ? await findClues(opened.solution, failure, history, diagnosis !== undefined) : [];
  // Beside a misunderstanding, more symptoms would only distract.
  return { ...findings, clues: diagnosis?.isIdea || diagnosis?.isOther ? clues.slice(0, 1) : clues };
}
