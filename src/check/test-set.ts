// A problem setter's test set.

import type { Cause } from "./diagnosis/diagnosis.js";
import { modelsOf, predictorFor } from "./diagnosis/models/index.js";
import { distinct, everyCase, keyOfCase, mostOf, nearestCase, withMoves } from "./exercises/case.js";
import type { Case, Exercise } from "./exercises/exercise.js";
import { USUAL_TOLERANCE } from "./exercises/handout.js";
import { centredCase, drawCase, largestCase, longWalks, probesOf, tellingProbe } from "./judging/draw.js";
import { extremeCases } from "./judging/plan.js";
import { anyScale, beyondDoubles, type Random, seeded } from "./judging/random.js";
import { span } from "./lists.js";

/** Of so many random cases, one is drawn without regard to whether its answer says much. */
const PLAIN_EVERY = 4;
const DRAWS = 5;
const LONGEST_SHORT = 12;

/** The cases that come first, in order, each with the causes of the wrong models that it is the first to catch. */
export function designedCases(exercise: Exercise): { problem: Case; catches: Set<Cause> }[] {
  const random = seeded(0);
  const { least, small, most } = exercise.moves;
  const longest = extremeCases(exercise).filter(({ moves }) => moves >= most - 1);
  const pool = distinct([
    ...exercise.teaching.examples().cases.flatMap((example) => nearestCase(exercise, example)),
    tellingProbe(exercise),
    ...probesOf(exercise).toReversed(),
    ...span(least, least + small).flatMap((moves) => [1, 2, 3].flatMap(() => drawCase(exercise, random, moves))),
    ...[12, 23, 30].map((moves) => centredCase(exercise, moves, 25)),
    ...longWalks(exercise),
    ...longest,
  ]);
  let uncaught = modelsOf(exercise, probesOf(exercise)[0]);
  const designed = pool.map((problem) => {
    const answer = Number(exercise.answer(problem));
    // Only large numbers need a long walk. Any other fault shows on a short one.
    const tried = uncaught.filter(
      ({ cause }) => problem.moves <= LONGEST_SHORT || cause === "overflow" || cause === "modulus",
    );
    const predict = predictorFor(exercise, problem);
    const isRight = (value = answer): boolean => Math.abs(value - answer) <= (exercise.isChance ? USUAL_TOLERANCE : 0);
    const caught = new Set(tried.filter((model) => !isRight(predict(model))));
    uncaught = uncaught.filter((model) => !caught.has(model));
    return { problem, catches: new Set(Array.from(caught, ({ cause }) => cause)) };
  });
  // The ends of the range are always there, with the most moves also as a number that no double holds.
  const odd = withMoves(largestCase(exercise), beyondDoubles(random, most));
  const limits = new Set([probesOf(exercise)[0], ...longest].map(keyOfCase));
  const kept = designed.filter(
    ({ problem, catches: causes }, i) => i < 2 || causes.size > 0 || limits.has(keyOfCase(problem)),
  );
  return typeof odd.moves === "bigint" ? [...kept, { problem: odd, catches: new Set() }] : kept;
}

/** Moves are spread over every scale if the range has many, and evenly if not. So are the sizes of a plain case. */
function randomCase(exercise: Exercise, random: Random, index: number): Case[] {
  const pick = (least: number, most: number): number | bigint =>
    most <= 1000 || (most <= 1e6 && random(0, 1)) ? random(least, most) : anyScale(random, least, most);
  const moves = pick(exercise.moves.least, exercise.moves.most);
  const values: Record<string, number> = {};
  const isPlain = index % PLAIN_EVERY === 0;
  for (const one of exercise.parameters.filter(({ kind }) => isPlain || kind === "size"))
    values[one.name] = Number(pick(one.least, mostOf(one, values)));
  const [problem] = drawCase(exercise, random, moves, values);
  const isTelling = problem && (isPlain || !exercise.isChance || Number(exercise.answer(problem)) > USUAL_TOLERANCE);
  return isTelling ? [problem] : drawCase(exercise, random, moves);
}

/** All are different, as far as the range has enough. At least the last is left to the seed. */
export function* testSet(exercise: Exercise, designed: readonly Case[], count: number, seed: number): Generator<Case> {
  const random = seeded(seed);
  const used = new Set<string>();
  const isNew = (problem: Case): boolean => !used.has(keyOfCase(problem));
  let unused = everyCase(exercise, "most");
  function next(index: number): Case {
    if (index < Math.min(designed.length, count - 1)) return designed[index];
    for (let draw = 0; draw < DRAWS; draw++) {
      const problem = randomCase(exercise, random, draw > 1 ? 0 : index).find(isNew);
      if (problem) return problem;
    }
    // The range is nearly used up, so the rest is taken in order. After that it is used again.
    for (let step = unused.next(); !step.done; step = unused.next()) if (isNew(step.value)) return step.value;
    used.clear();
    unused = everyCase(exercise, "most");
    return next(index);
  }
  for (let index = 0; index < count; index++) {
    const problem = next(index);
    used.add(keyOfCase(problem));
    yield problem;
  }
}
