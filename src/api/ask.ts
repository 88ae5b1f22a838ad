// Runs a task and gives its answers the shape that was asked for.
import { type Box, forEachSquare, height, width } from "../model/box.js";
import { hasMoves, type Task } from "../model/task.js";
import { isInfinite, type Walk } from "../model/walk.js";
import { type Answer, checkInvertible, holeMask } from "../routes/answers.js";
import { type Formula, formula } from "../routes/formula.js";
import { checkAmount, explained, MOST_ANSWERS } from "../routes/limits.js";
import { ROUTES, solve } from "../routes/planner.js";
import { Job } from "../routes/route.js";
import { constantAnswer } from "../routes/rule.js";
import type { Working } from "./input.js";
import { checkSimulation, simulated } from "./simulate.js";
import type { Grid, Outcome } from "./types.js";

export function taskOf(options: Pick<Task, "walk" | "read" | "goal"> & Partial<Task>): Task {
  const {
    walk,
    read,
    goal,
    targets,
    moves = 0n,
    counting = false,
    absorbing = false,
    cumulative = false,
    reversed = false,
  } = options;
  return { walk, read, goal, targets, moves, counting, absorbing, cumulative, reversed };
}

function checkAnswers(count: number, what: string, advice: string): void {
  try {
    checkAmount(count, "answers", MOST_ANSWERS);
  } catch (error) {
    throw explained(error, what, advice);
  }
}

export function ask(task: Task, working: Working): Outcome | Formula {
  const { walk, read, goal } = task;
  if (isInfinite(walk) && goal !== "mean" && !hasMoves(task)) {
    const what =
      goal === "formula" ? "a formula, which need not be a quotient of polynomials there" : "a walk without end";
    throw new RangeError(
      `the infinite board has too many squares for ${what}: give a finite board${goal === "formula" ? "" : ", or moves"}`,
    );
  }
  if (goal === "formula") {
    if (read === "squares")
      throw new RangeError("formula does not go with a whole board: name the squares, with from and to");
    return solve(new Job(task, { exact: true }), [formula], working.progress);
  }
  if (working.trials === undefined) return answer(task, working);
  checkSimulation(task, working);
  const truth = answer(task, working) as Answer;
  return { ...truth, simulation: simulated(task, truth, working.trials, working.seed, working.progress) };
}

function answer(task: Task, working: Working): Outcome {
  const { walk, read, goal, moves, absorbing } = task;
  // Refused whatever the answer, so that a modulus does not work for some k and fail for others.
  if (working.modulus && hasMoves(task) && !task.counting && walk.edge !== "legal")
    checkInvertible(BigInt(walk.leaps.length), working.modulus);
  if (goal === "each")
    checkAnswers(Number(moves) + 1, `each with moves k = ${moves}`, "ask for fewer moves, or for the last alone");
  const job = new Job(task, working);
  if (read === "squares") {
    const [rows, columns] = [height(job.window), width(job.window)];
    checkAnswers(rows * columns, `a grid for the board ${rows} × ${columns}`, "ask about one square");
  }

  // Reading an absorbing task makes its first move, so no route sees k = 0.
  const unmoved = absorbing && hasMoves(task) ? [constantAnswer(0n, task, working)] : [];
  const answers = moves < 0n ? [] : solve(job, ROUTES, working.progress);
  if (goal === "each") return { series: unmoved.concat(answers) };
  return read === "squares" ? gridOf(walk, job.window, answers) : (answers[0] ?? unmoved[0]);
}

/** The answers for the open squares of a box, in reading order, as a grid. */
function gridOf<Item>(walk: Walk, box: Box, items: readonly Item[]): Grid<Item> {
  const [columns, isHole] = [width(box), holeMask(walk, box)];
  const grid = Array.from({ length: height(box) }, () => new Array<Item | null>(columns).fill(null));
  let next = 0;
  forEachSquare(box, (row, column) => {
    const [i, j] = [row - box.top, column - box.left];
    if (!isHole[i * columns + j]) grid[i][j] = items[next++];
  });
  return isInfinite(walk) ? { grid, origin: [box.top, box.left] } : { grid };
}
