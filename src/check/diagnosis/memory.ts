// A right solution's follow-up: whether it keeps every layer, where two would do.
import { describeCase, movesOf } from "../exercises/exercise.js";
import type { Solution, Trial } from "../judging/solution.js";
import { size } from "./words.js";

/** A solution that takes this long for the largest case is weighed on a smaller board. */
const SLOW_SECONDS = 0.03;
/** The smallest number, a float, on half of the squares: a walk stands on one colour at a time. */
const BYTES_PER_SQUARE = 2;

export async function followUp(solution: Solution, largest: Trial | undefined): Promise<string | undefined> {
  const { exercise, timeLimit } = solution.terms;
  const layers = exercise.layers?.((largest?.seconds ?? 0) > SLOW_SECONDS);
  const channel = layers && solution.runner.weigh?.(timeLimit);
  if (!layers || !channel) return undefined;
  const bytes: number[] = [];
  // The first call also loads what the others find loaded.
  for (const problem of [layers.few, layers.few, layers.many]) {
    const reply = await channel.send(solution.inputOf([problem]));
    bytes.push(reply.kind === "text" ? Number(reply.text) : Number.NaN);
  }
  channel.restart();
  const [, few, many] = bytes;
  const more = movesOf(exercise, layers.many) - movesOf(exercise, layers.few);
  if (!(few > 0 && many > 3 * few && many - few > BYTES_PER_SQUARE * layers.size * more)) return undefined;
  const { name } = exercise.parameters[0];
  return `Its memory grows with ${name}, as when a layer is kept for every move: it holds ${size(many)} at ${describeCase(exercise, layers.many)}, and ${size(few)} at ${name} = ${movesOf(exercise, layers.few)}. Each layer is made from the one before, so two would do.`;
}
