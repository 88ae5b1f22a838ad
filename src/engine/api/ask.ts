// Answers a query: checks it, has the planner solve its task, and gives the answers the shape that was asked for.
import { type Box, forEachSquare, height, width } from "../model/box.js";
import { hasMoves, type Task } from "../model/task.js";
import { isInfinite, type Walk } from "../model/walk.js";
import { type Answer, checkInvertible, holeMask, type Residue } from "../routes/answers.js";
import type { Formula } from "../routes/formula.js";
import { checkAmount, explained, MOST_ANSWERS } from "../routes/limits.js";
import { solve } from "../routes/planner.js";
import { Job } from "../routes/route.js";
import { constantAnswer } from "../routes/rule.js";
import { checkOptions, readWorking, type Working } from "./input.js";
import { checkSimulation, simulated } from "./simulate.js";
import { type QuestionName, questionNamed } from "./tasks.js";
import type { AnyQuery, Grid, Outcome } from "./types.js";

function checkAnswers(count: number, what: string, advice: string): void {
  try {
    checkAmount(count, "answers", MOST_ANSWERS);
  } catch (error) {
    throw explained(error, what, advice);
  }
}

export function ask(name: QuestionName, query: AnyQuery): Outcome | Formula {
  const { options, compile, exactByDefault } = questionNamed(name);
  checkOptions(name, query, options);
  const working = readWorking(query);
  const task = compile(query, working);
  if (exactByDefault) return answer(task, { ...working, exact: !query.approx && !query.rate });
  if (working.trials === undefined) return answer(task, query.formula ? { ...working, exact: true } : working);
  checkSimulation(task, working);
  const truth = answer(task, working) as Answer;
  return { ...truth, simulation: simulated(task, truth, working.trials, working.seed, working.progress) };
}

function answer(task: Task, working: Working): Outcome | Formula {
  const { walk, read, each, moves, absorbing } = task;
  // Refused whatever the answer, so that a modulus does not work for some k and fail for others.
  if (working.modulus && hasMoves(task) && !task.counting && walk.edge !== "legal")
    checkInvertible(BigInt(walk.leaps.length), working.modulus);
  if (each)
    checkAnswers(Number(moves) + 1, `each with moves k = ${moves}`, "ask for fewer moves, or for the last alone");
  const job = new Job(task, working);
  if (read === "squares") {
    const [rows, columns] = [height(job.window), width(job.window)];
    checkAnswers(rows * columns, `a grid for the board ${rows} × ${columns}`, "ask about one square");
  }

  // Reading an absorbing task makes its first move, so no route sees k = 0.
  const unmoved = absorbing && hasMoves(task) ? [constantAnswer(0n, task, working)] : [];
  const answers = moves < 0n ? [] : solve(job, working.progress);
  // A formula is never one of several.
  const several = answers as (Answer | Residue)[];
  if (each) return { series: unmoved.concat(several) };
  return read === "squares" ? gridOf(walk, job.window, several) : (answers[0] ?? unmoved[0]);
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
