// The wrong model, if there is one, that gives a solution's own answers.
import { type Case, describeCase, type Model, movesOf, span, within, withMoves } from "../exercises/exercise.js";
import type { Solution, Trial } from "../judging/solution.js";

export interface Diagnosis extends Pick<Model, "cause" | "advice" | "leaps"> {
  /** The problem was misunderstood, so only a repair that undoes this very thing is shown. */
  readonly isIdea?: boolean;
  /** It is right for something else, and no repair is sought. */
  readonly isOther?: boolean;
  /** How the command is told that this is meant. */
  readonly option?: string;
}

export interface Causes {
  readonly diagnosis?: Diagnosis;
  /** Those that a repair may bear out. */
  readonly suspects?: readonly Diagnosis[];
}

/** A model must foretell at least this many wrong answers. */
const LEAST_EVIDENCE = 3;
/** Rounding to five decimals, and single precision. */
const [ABSOLUTE_FIT, RELATIVE_FIT] = [5.1e-6, 1e-5];
/** After a case that takes this long, one with a move more is not asked. */
export const LONG_SECONDS = 0.15;
/** Of the trials before the failure, this many of the smallest are looked at. */
const MOST_EARLIER = 150;

export async function diagnoseByModels(solution: Solution, failure: Trial): Promise<Causes> {
  const { exercise } = solution.terms;
  function fits({ predict, accepts }: Model, trial: Trial): boolean {
    if (!predict) return accepts?.(trial) ?? false;
    const predicted = predict(trial.problem);
    if (predicted === undefined) return true;
    if (Number.isNaN(predicted)) return trial.verdict !== "slow" && !Number.isFinite(trial.value);
    return (
      Math.abs(trial.value - predicted) <= (exercise.isChance ? ABSOLUTE_FIT + RELATIVE_FIT * Math.abs(predicted) : 0)
    );
  }
  const moves = movesOf(exercise, failure.problem);
  // The small cases come first, as they rule out most models for little work.
  const seen = [
    ...solution.trials
      .slice(0, Math.min(MOST_EARLIER, solution.trials.indexOf(failure)))
      .filter((trial) => movesOf(exercise, trial.problem) > 0),
    failure,
  ];
  const measured =
    failure.isWrong && moves <= 2
      ? await exercise.measure?.(async (problem) => (await solution.ask(problem)).value)
      : [];
  let models = [...(measured ?? []), ...exercise.models()].filter((model) => seen.every((trial) => fits(model, trial)));
  // An overflow shows only from the failure's own number of moves on.
  const around =
    moves <= exercise.parameters[0].small
      ? []
      : span(-1, 3).flatMap((more) =>
          [failure.problem, exercise.ramp ?? exercise.largest].map(
            (base): Case => withMoves(exercise, base, moves + more),
          ),
        );
  for (const problem of [...(exercise.evidence ?? exercise.probes), ...around].flatMap((one) =>
    within(exercise, one),
  )) {
    if (models.every(({ isTentative, predict }) => isTentative && !predict)) break;
    const trial = await solution.ask(problem);
    if (trial.verdict === "slow") break;
    seen.push(trial);
    models = models.filter((model) => fits(model, trial));
    // A wrong idea often follows every path, too.
    if (around.length === 0 && trial.seconds > LONG_SECONDS) break;
  }

  const failures = [
    ...new Map(
      seen
        .filter(({ verdict }) => verdict !== "right")
        .map(({ problem }) => [describeCase(exercise, problem), problem]),
    ).values(),
  ];
  const weightOf = ({ predict }: Model): number =>
    failures.filter((problem) => !predict || predict(problem) !== undefined).length;
  const sure = models.filter(({ isTentative }) => !isTentative).map((model) => ({ model, weight: weightOf(model) }));
  // A model that foretells more is preferred; two causes that foretell as much leave it open.
  const most = Math.max(LEAST_EVIDENCE, ...sure.map(({ weight }) => weight));
  const best = sure.filter(({ weight }) => weight === most).map(({ model }) => model);
  const suspects = models.filter(({ isTentative }) => isTentative);
  if (new Set(best.map(({ cause }) => cause)).size !== 1) return { suspects };
  const [{ cause, advice, leaps, idea, predict }] = best;
  const shown = failures.find((problem) => predict?.(problem) !== undefined) ?? failure.problem;
  const example = idea && ` Take ${describeCase(exercise, shown)}. ${idea(shown)}`;
  return { diagnosis: { cause, advice: advice + (example ?? ""), leaps, isIdea: idea !== undefined } };
}
