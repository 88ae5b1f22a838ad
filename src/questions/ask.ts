// Runs a task and gives its answers the shape that was asked for.
import { height, width } from "../model/box.js";
import { reachableWindow, type Task } from "../model/task.js";
import { isInfinite, side, type Walk } from "../model/walk.js";
import { scaled } from "../numeric/scaled.js";
import { BY_RULE, checkInvertible, floatAnswer, fractionAnswer, gridOf } from "./answers.js";
import type { Working } from "./input.js";
import { solveInDoubles } from "./routes/doubles.js";
import { solveInIntegers } from "./routes/integers.js";
import { checkGrid, checkSeries } from "./routes/limits.js";
import type { Answer, Outcome, Residue } from "./types.js";

type TaskOptions = Pick<Task, "walk" | "moves" | "read"> & Partial<Task>;

/** Give `known` where every answer is 0 or 1 by the rules alone. */
export function ask(options: TaskOptions, working: Working, known?: 0 | 1): Outcome {
  const task: Task = { counting: false, absorbing: false, cumulative: false, ...options, each: options.each ?? false };
  const { walk, read, each } = task;
  // Refused whatever the answer, so that a modulus does not work for some k and fail for others.
  if (working.modulus && !task.counting && walk.edge !== "legal")
    checkInvertible(BigInt(walk.leaps.length), working.modulus);
  if (each) checkSeries(task.moves);

  const reachable = reachableWindow(task);
  const whole = isInfinite(walk) && reachable ? reachable : walk.board;
  if (read === "squares") {
    checkGrid(height(whole), width(whole));
  }

  let answerAt: (index: number) => Answer | Residue;
  if (reachable && known === undefined) {
    const window = read === "squares" ? whole : reachable;
    const answers = working.exact
      ? solveInIntegers(task, window, working)
      : solveInDoubles(task, window, working.progress);
    answerAt = (index) => answers[index];
  } else answerAt = () => ruleAnswer(known ?? 0, walk, working);

  if (each) return { series: Array.from({ length: Number(task.moves) + 1 }, (_, moves) => answerAt(moves)) };
  let index = 0;
  return read === "squares" ? gridOf(walk, whole, () => answerAt(index++)) : answerAt(0);
}

export function ruleAnswer(value: 0 | 1, walk: Walk, working: Working): Answer | Residue {
  if (working.exact) return fractionAnswer({ numerator: BigInt(value), denominator: 1n }, BY_RULE, working);
  return floatAnswer(scaled(value), BY_RULE, side(walk), 0);
}
