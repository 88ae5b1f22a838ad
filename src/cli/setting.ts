// The options that check and cases share: which exercise is set, and the order of its numbers.
import type { Exercise } from "../check/exercises/exercise.js";
import { exercisesOf } from "../check/exercises/index.js";
import { parseSetting } from "../check/exercises/setting.js";
import { usualOrder } from "../check/source/entry.js";
import { shown } from "../engine/index.js";
import { fieldNamed } from "./batch/names.js";
import type { Flags } from "./options.js";

const wordsOf = (order: string): string[] => order.split(/[\s,]+/).filter(Boolean);

/** The exercises that the flags leave open, the likeliest first. With an order, only the first. */
export function exercisesIn(flags: Flags): { exercises: Exercise[]; order?: readonly string[] } {
  const { order: text, exercise: id = "688" } = flags;
  const hasWidth = id === "688" && wordsOf(text ?? "").some((word) => fieldNamed(word) === "width");
  const exercises = exercisesOf(parseSetting({ ...flags, holes: flags.hole, width: hasWidth ? "1" : undefined }));
  if (text === undefined) return { exercises };
  const [exercise] = exercises;
  const names = usualOrder(exercise);
  const order = /^leetcode$/i.test(text)
    ? names
    : /^(gfg|geeksforgeeks)$/i.test(text)
      ? Object.values(exercise.functions)[1]
      : wordsOf(text).map(
          (word) => names.find((name) => name.toLowerCase() === word.toLowerCase()) ?? fieldNamed(word),
        );
  if (order?.length === names.length && names.every((name) => order.includes(name)))
    return { exercises: [exercise], order: order as string[] };
  throw new RangeError(
    `order must be leetcode, ${id === "688" ? "geeksforgeeks, " : ""}or ${names.join(", ")} in a list; got ${shown(text)}`,
  );
}
