// A model is a wrong solution of our own. Its cause is named only if it gives the numbers that the user's gives.
import type { Exercise } from "../../exercises/exercise.js";
import type { Walk } from "../../exercises/walk.js";
import type { Diagnosis } from "../diagnosis.js";

export interface Model extends Diagnosis {
  /** Its answer. Undefined where that depends on details; NaN for a non-number or an error. */
  predict(walk: Walk): number | undefined;
  /** For a wrong idea: its answer as a fraction that can be checked by hand. */
  fraction?(walk: Walk): readonly [over: number, under: number];
}

/** An exercise, and the walk of one of its cases. */
export interface Sample {
  readonly exercise: Exercise;
  readonly walk: Walk;
}
