// The options that check, cases and batch share: which exercise is set, and the order of its numbers.
import type { BatchOptions } from "../batch/index.js";
import { caseOf, type Exercise, exercisesOf, parseSetting, type Setting, usualOrder } from "../check/index.js";
import { LimitError } from "../engine/index.js";
import type { Flags } from "./options.js";
import { namesWidth, parseOrder } from "./order.js";

const isKnight = ({ exercise = "688" }: Flags): boolean => exercise === "688";

function settingOf(flags: Flags): Setting {
  const hasWidth = isKnight(flags) && namesWidth(flags.order ?? "");
  return parseSetting({ ...flags, holes: flags.hole, width: hasWidth ? "1" : undefined });
}

/** The exercises that the flags leave open, the likeliest first. With an order, only the first. */
export function exercisesIn(flags: Flags): { exercises: Exercise[]; order?: readonly string[] } {
  const exercises = exercisesOf(settingOf(flags));
  if (flags.order === undefined) return { exercises };
  const [exercise] = exercises;
  return { exercises: [exercise], order: parseOrder(flags.order, exercise.id, usualOrder(exercise)) };
}

/** What a batch needs to know of the exercise. It asks the engine itself for 688, so any modulus will do there. */
export function batchSetting(typed: Flags): BatchOptions {
  const flags = isKnight(typed) ? { ...typed, exercise: "688", mod: undefined } : typed;
  const {
    exercises: [exercise],
    order = usualOrder(exercise),
  } = exercisesIn(flags);
  const { piece, board, holes, question } = settingOf(flags);
  if (isKnight(flags)) return { order, piece, board, holes, isCount: question === "count" };
  const parameters = usualOrder(exercise);
  return { order, exercise: { id: exercise.id, parameters, answer: (numbers) => answerOf(exercise, numbers) } };
}

/** `numbers` are in LeetCode's order. */
function answerOf(exercise: Exercise, numbers: readonly (number | bigint)[]): bigint {
  const values: Record<string, number> = {};
  for (const [i, name] of usualOrder(exercise).entries()) {
    const value = numbers[i];
    if (typeof value === "bigint") throw new LimitError(`${name} = ${value} is past the limit of 2^53`);
    values[name] = value;
  }
  return BigInt(exercise.answer(caseOf(exercise, values)));
}

/** A word as it must be typed. Every shell takes the plain ones as they are, and the others need quotes. */
export function shellWord(text: string): string {
  if (/^[\w,:./+][\w,:./+-]*$/.test(text)) return text;
  return process.platform === "win32" ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The options that set the same exercise in another command, each after a space. */
export function exerciseOptions({
  exercise,
  piece,
  board,
  hole = [],
  question,
  mod,
  maxN,
  maxK,
  order,
  oneBased,
}: Flags): string {
  const given = { exercise, piece, board, question, mod, "max-n": maxN, "max-k": maxK, order };
  const pairs = [...Object.entries(given), ...hole.map((text) => ["hole", text])];
  const words = pairs.flatMap(([name, text]) => (text === undefined ? [] : ` --${name} ${shellWord(text)}`));
  return words.join("") + (oneBased ? " --one-based" : "");
}
