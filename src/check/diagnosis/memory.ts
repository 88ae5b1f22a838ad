// A right solution's follow-up: whether it keeps a value for every move, where those of one move are enough.
import { describeCase, workOf } from "../exercises/case.js";
import { parametersOfKind } from "../exercises/exercise.js";
import { hintOf } from "../exercises/handout.js";
import { centredCase } from "../judging/draw.js";
import { inputOf, type Solution } from "../judging/solution.js";
import { size } from "../judging/words.js";
import type { Program } from "../source/program.js";

/** Weighing slows a run, so a slow language is weighed on a smaller board. */
const SLOW_SPEED = 1e6;
const MOST_WORK = 1e5;
/** The smallest number, a float, on half of the squares: a walk stands on one colour at a time. */
const BYTES_PER_SQUARE = 2;

export async function followUp(solution: Solution, program: Program): Promise<string | undefined> {
  const { exercise, timeLimit } = solution.terms;
  const side = program.source.language.speed < SLOW_SPEED ? 10 : 25;
  const [few, many] = [10, 100].map((moves) => centredCase(exercise, moves, side));
  const isWeighable =
    parametersOfKind(exercise, "line").length > 0 && many.moves === 100 && workOf(exercise, many) <= MOST_WORK;
  const channel = isWeighable ? solution.runner.weigh?.(timeLimit) : undefined;
  if (!channel) return undefined;
  const bytes: number[] = [];
  // The first call also loads what the others find loaded.
  for (const problem of [few, few, many]) {
    const reply = await channel.send(inputOf(solution.terms, [problem]));
    bytes.push(reply.kind === "text" ? Number(reply.text) : Number.NaN);
  }
  channel.restart();
  const [, least, most] = bytes;
  const moreSquares = workOf(exercise, many) - workOf(exercise, few);
  if (!(least > 0 && most > 3 * least && most - least > BYTES_PER_SQUARE * moreSquares)) return undefined;
  const { name } = exercise.moves;
  const fact = `Its memory grows with ${name}: it holds ${size(most)} at ${describeCase(exercise, many)}, and ${size(least)} at ${name} = ${few.moves}.`;
  return program.recursiveFunctions().length > 0
    ? `${fact} A memo must keep every state. To use less, fill a table one move at a time, and keep only the last move's values.`
    : `${fact} ${hintOf(exercise, "two layers")}`;
}
