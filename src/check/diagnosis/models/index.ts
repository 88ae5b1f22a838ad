// The wrong models of an exercise. All five exercises are walks, so each model is written once.
import { workOf } from "../../exercises/case.js";
import type { Case, Exercise } from "../../exercises/exercise.js";
import { arithmeticModels } from "./arithmetic.js";
import { edgeModels } from "./edges.js";
import { ideaModels } from "./ideas.js";
import type { Model } from "./model.js";
import { moveModels } from "./moves.js";
import { storageModels } from "./storage.js";

/** A model follows each square through each move, and predicts nothing past this much work. */
const MOST_WORK = 5e5;

/** No model covers a slider, or a chance modulo a number. */
export function hasModels(exercise: Exercise, problem: Case): boolean {
  const { divisor, modulus } = exercise.walkOf(problem);
  return exercise.piece.slides.length === 0 && (divisor === 1 || !modulus);
}

/** `failing` is a case that the solution gets wrong. It shows where a wall may stand. */
export function modelsOf(exercise: Exercise, failing: Case): Model[] {
  const sample = { exercise, walk: exercise.walkOf(failing) };
  if (!hasModels(exercise, failing)) return [];
  return [edgeModels, moveModels, arithmeticModels, storageModels, ideaModels].flatMap((models) => models(sample));
}

/** What each model answers to one case. Undefined where it does not say. */
export function predictorFor(exercise: Exercise, problem: Case): (model: Model) => number | undefined {
  const walk = exercise.walkOf(problem);
  const squares = walk.board.bottom > 0 ? (walk.board.bottom + 1) * (walk.board.right + 1) : 0;
  if (Math.max(squares, workOf(exercise, problem)) > MOST_WORK) return () => undefined;
  return (model) => {
    const value = model.predict(walk);
    // A model counts in floating point.
    return !exercise.isChance && Math.abs(value ?? 0) > Number.MAX_SAFE_INTEGER ? undefined : value;
  };
}
