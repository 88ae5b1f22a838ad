// The exercises by number, and the one that a teacher's setting or a solution's own function means.
import { shown } from "../../engine/index.js";
import type { Source } from "../languages/language.js";
import { namedEntry } from "../source/entry.js";
import { dialer } from "./dialer.js";
import { exactSteps } from "./exact-steps.js";
import type { Exercise } from "./exercise.js";
import { knight, type Variation } from "./knight/knight.js";
import { outOfBounds } from "./out-of-bounds.js";
import { samePlace } from "./same-place.js";

export interface Setting extends Variation {
  readonly exercise?: string;
}

const EXERCISES = new Map<string, (setting: Setting) => Exercise>([
  ["688", knight],
  ["576", outOfBounds],
  ["935", dialer],
  ["1269", samePlace],
  ["2400", exactSteps],
]);
export const EXERCISE_IDS: readonly string[] = [...EXERCISES.keys()];
const VARYING = ["piece", "board", "holes", "question", "mod", "hasWidth"] as const;

/** Those that a setting leaves open, the likeliest first. */
export function exercisesOf(setting: Setting): Exercise[] {
  const varied = VARYING.find((name) => setting[name] !== undefined);
  const { exercise: id = varied && EXERCISE_IDS[0] } = setting;
  if (id === undefined) return Array.from(EXERCISES.values(), (make) => make(setting));
  const make = EXERCISES.get(id);
  if (!make) throw new RangeError(`exercise must be one of LeetCode's ${EXERCISE_IDS.join(", ")}; got ${shown(id)}`);
  if (varied && make !== knight)
    throw new RangeError(`only exercise 688 can be varied, so ${varied.replace("hasW", "w")} does not go with ${id}`);
  const exercise = make(setting);
  const empty = exercise.parameters.find(({ least, most }) => most < least);
  if (empty)
    throw new RangeError(
      `exercise ${id} has ${empty.name} of at least ${empty.least}, so its largest cannot be ${empty.most}`,
    );
  return [exercise];
}

/** By the name of its function. A helper of that name, which takes a table, does not count. */
export function exerciseIn(source: Source, exercises: readonly Exercise[]): Exercise {
  const { scopes } = source;
  const isMeant = (exercise: Exercise): boolean => {
    const entry = namedEntry(source, exercise);
    const variables = entry?.node.parameters.flatMap(
      ({ name }) => (name && entry.names.includes(name.id) && scopes.of(name)) || [],
    );
    return (
      variables !== undefined &&
      (exercise === exercises[0] || variables.every((one) => scopes.shapeOf(one) === "number"))
    );
  };
  return exercises.find(isMeant) ?? exercises[0];
}
