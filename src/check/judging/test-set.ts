// A problem setter's test set.
import { type Case, distinct, type Exercise, type Model, movesOf, within, withMoves } from "../exercises/exercise.js";
import { roughened, seeded } from "./random.js";

/** LeetCode's. */
export const USUAL_TOLERANCE = 1e-5;

/** At least one case is left to the seed. */
function fixedCases(exercise: Exercise, count: number): Case[] {
  const { testSet, probes, largest, designed } = exercise;
  const cases = testSet?.fixed ?? [...probes, withMoves(exercise, largest, 45), largest, ...designed];
  // The most moves that no double holds.
  const odd = movesOf(exercise, largest) > Number.MAX_SAFE_INTEGER ? [{ ...largest, rest: -1 }] : [];
  return distinct(
    exercise,
    [...cases, ...odd].flatMap((problem) => within(exercise, problem)),
  ).slice(0, count - 1);
}

export function* testSet(exercise: Exercise, count: number, seed: number): Generator<Case> {
  const fixed = fixedCases(exercise, count);
  yield* fixed;
  const random = seeded(seed);
  for (let i = fixed.length; i < count; i++) {
    const large = i % 4 === 0 ? exercise.parameters.filter(({ below }) => !below).slice(0, i % 8 ? 1 : undefined) : [];
    const wanted =
      exercise.testSet?.draw(random, i) ??
      exercise.draw(
        random,
        Object.fromEntries(large.map(({ name, least, most }) => [name, random(least, most)])),
        i % 2 === 1,
      );
    yield* within(exercise, roughened(random, wanted));
  }
}

export function catches(exercise: Exercise, cases: readonly Case[], { predict }: Pick<Model, "predict">): boolean {
  return cases.some((problem) => {
    const predicted = predict?.(problem);
    return predicted !== undefined && !(Math.abs(predicted - Number(exercise.answer(problem))) <= USUAL_TOLERANCE);
  });
}

/** The models follow every square through every move. */
const MOST_WORK = 3e6;

/** The causes of which some form would pass the set's fixed cases. */
export function causesMissed(exercise: Exercise, count: number): string[] {
  const cases = fixedCases(exercise, count).filter((problem) => exercise.work(problem) <= MOST_WORK);
  return [
    ...new Set(
      exercise.models().flatMap((model) => (!model.predict || catches(exercise, cases, model) ? [] : model.cause)),
    ),
  ];
}
