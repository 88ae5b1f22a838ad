// The wrong model, if there is one, that gives a solution's own answers.
import { casesWith, describeCase, distinct, keyOfCase, movesOf, nearestCase, withMoves } from "../exercises/case.js";
import { type Case, type Exercise, parametersOfKind } from "../exercises/exercise.js";
import { play } from "../exercises/walk.js";
import { centredCase, drawCase, probesOf } from "../judging/draw.js";
import { seeded } from "../judging/random.js";
import { fails, type Solution, type Trial } from "../judging/solution.js";
import { counted, plural } from "../judging/words.js";
import { span, uniqueBy } from "../lists.js";
import type { Diagnosis } from "./diagnosis.js";
import { hasModels, modelsOf, predictorFor } from "./models/index.js";
import type { Model } from "./models/model.js";
import { measuredModels } from "./models/moves.js";

/** A model must predict at least this many of the wrong answers. */
const LEAST_EVIDENCE = 3;
/** Rounding to five decimals, and single precision. */
const ABSOLUTE_FIT = 5.1e-6;
const RELATIVE_FIT = 1e-5;
/** Of the trials before the failure, this many of the smallest are looked at. */
const MOST_EARLIER = 150;
const FIRST_TRIED = 20;
const MOST_STARTS = 9;
/** A solution that follows every path can still follow so many: a knight's five moves. */
const FEW_WALKS = 8 ** 5;

/** Cases near the failing one and far from it, on which the models differ from the truth and from one another. */
export function evidenceFor(exercise: Exercise, failing: Case): Case[] {
  const { small, least } = exercise.moves;
  const moves = movesOf(failing);
  const random = seeded(0);
  const sizes = Object.fromEntries(parametersOfKind(exercise, "size").map(({ name }) => [name, failing.values[name]]));
  // A solution that fails a short walk may also follow every path, so it is asked no long one.
  const short = Math.max(small, Math.floor(Math.log2(FEW_WALKS) / Math.log2(Math.max(2, exercise.piece.leaps.length))));
  const lengths = moves <= small ? span(least + 1, short) : [-2, -1, 1, 2, 4, 6].map((more) => moves + more);
  const otherStarts =
    moves <= small ? [...casesWith(exercise, { moves, values: sizes }, "small")].slice(0, MOST_STARTS) : [];
  const near = lengths.flatMap((length) => [withMoves(failing, length), centredCase(exercise, length, 9)]);
  const far = span(least + 1, Math.min(small, least + 4)).flatMap((length) => drawCase(exercise, random, length));
  return distinct(
    [...probesOf(exercise), ...otherStarts, ...near, ...far].flatMap((one) => nearestCase(exercise, one)),
  );
}

/** The models that give all of these answers, as far as they say. */
function fitting(exercise: Exercise, models: readonly Model[], trials: readonly Trial[]): readonly Model[] {
  let left = models;
  for (const { problem, verdict, value } of trials) {
    const predict = predictorFor(exercise, problem);
    left = left.filter((model) => {
      const predicted = predict(model);
      if (predicted === undefined) return true;
      if (Number.isNaN(predicted)) return verdict !== "slow" && !Number.isFinite(value);
      return Math.abs(value - predicted) <= (exercise.isChance ? ABSOLUTE_FIT + RELATIVE_FIT * Math.abs(predicted) : 0);
    });
  }
  return left;
}

/** Solutions often answer the smallest boards by a line of their own, which their mistake does not touch. */
const isSpecialCase = (exercise: Exercise, { verdict, problem }: Trial): boolean =>
  verdict === "right" && parametersOfKind(exercise, "size").some(({ name }) => problem.values[name] <= 2);

/** A wrong idea, counted out on one case. */
function exampleOf(exercise: Exercise, model: Model, problem: Case): string {
  const walk = exercise.walkOf(problem);
  const [over, under] = model.fraction?.(walk) ?? [0, 0];
  if (!exercise.isChance || under === 0) return "";
  const [staying, all] = [play({ ...walk, divisor: 1 }), walk.divisor ** walk.moves];
  return ` That way of counting gives ${over}/${under} for ${describeCase(exercise, problem)}. In truth ${counted(staying)} of the ${plural(all, "walk")} stay on the board, so the answer is ${staying}/${all}.`;
}

const VAGUELY: Partial<Record<Diagnosis["cause"], string>> = {
  bounds: "it acts as if an edge were in the wrong place. Look at each test of a position, and at each table's size.",
  leaps: "it acts as if a move were missing from its list of moves, or were wrong there.",
};

/** `evidence` holds the solution's answers to the cases of `evidenceFor`. */
export async function diagnoseByModels(
  solution: Solution,
  failure: Trial,
  evidence: readonly Trial[],
): Promise<Diagnosis | undefined> {
  const { exercise } = solution.terms;
  // The small cases come first, as they rule out most models for little work.
  const earlier = solution.trials.slice(0, Math.min(MOST_EARLIER, solution.trials.indexOf(failure)));
  const seen = [...earlier.filter(({ problem }) => problem.moves > 0), ...evidence, failure].sort(
    (a, b) => movesOf(a.problem) - movesOf(b.problem),
  );
  // Too many faults give 0 after any move.
  if (
    !hasModels(exercise, failure.problem) ||
    seen.every(({ problem, value }) => value === 0 || problem.moves <= exercise.moves.least)
  )
    return undefined;

  const sample = { exercise, walk: exercise.walkOf(failure.problem) };
  const askOneMove = async (values: Case["values"]): Promise<number> =>
    (await solution.ask({ moves: 1, values })).value;
  const measured =
    failure.verdict === "wrong" && failure.problem.moves <= 2 ? await measuredModels(sample, askOneMove) : [];
  const models = [...measured, ...modelsOf(exercise, failure.problem)];
  const special = seen.filter((trial) => isSpecialCase(exercise, trial));
  const usual = seen.filter((trial) => !special.includes(trial));
  // Many models are right on short walks, and only a failure rules those out.
  const near = fitting(exercise, models, [...usual.slice(0, FIRST_TRIED), failure, ...usual.slice(FIRST_TRIED)]);
  const exact = fitting(exercise, near, special);

  // The failure comes first, so that it is the example if the model predicts it.
  const failing = uniqueBy([failure, ...seen.filter(fails)], ({ problem }) => keyOfCase(problem)).map(
    ({ problem }) => ({
      problem,
      predict: predictorFor(exercise, problem),
    }),
  );
  const candidates = (exact.length > 0 ? exact : near).map((model) => ({
    model,
    explained: failing.filter(({ predict }) => predict(model) !== undefined),
  }));
  // A model that explains more is preferred. Two causes that explain as much leave it open.
  const most = Math.max(LEAST_EVIDENCE, ...candidates.map(({ explained }) => explained.length));
  const best = candidates.filter(({ explained }) => explained.length === most);
  if (uniqueBy(best, ({ model }) => model.cause).length !== 1) return undefined;
  const [{ model, explained }] = best;
  const { cause, advice, leaps } = model;
  const vague = uniqueBy(best, (one) => one.model.advice).length > 1 && VAGUELY[cause];
  if (vague) return { cause, advice: vague };
  return { cause, leaps, advice: advice + exampleOf(exercise, model, explained[0].problem) };
}
