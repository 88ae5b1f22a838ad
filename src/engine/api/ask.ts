// Answers a query: checks it, has the planner solve its task, and gives the answers the shape that was asked for.
import { type Box, height, width } from "../model/box.js";
import { hasMoves, type Task } from "../model/task.js";
import { isInfinite, type Walk } from "../model/walk.js";
import { type Answer, checkInvertible, holeMask, type Residue } from "../routes/answers.js";
import type { Formula } from "../routes/formula.js";
import { checkAmount, explaining, MOST_ANSWERS } from "../routes/limits.js";
import { solve } from "../routes/planner.js";
import { Job } from "../routes/route.js";
import { constantAnswer } from "../routes/rule.js";
import { checkOptions, readSolveOptions, type SolveOptions } from "./input.js";
import { checkSimulation, simulated } from "./simulate.js";
import { type QuestionName, questionNamed } from "./tasks.js";
import type { AnyQuery, Grid, Outcome } from "./types.js";

const checkAnswers = (count: number, subject: string, advice: string): void =>
  explaining(subject, advice, () => checkAmount(count, "answers", MOST_ANSWERS));

export function ask(name: QuestionName, query: AnyQuery): Outcome | Formula {
  const { options, compile, exactByDefault } = questionNamed(name);
  checkOptions(name, query, options);
  const how = readSolveOptions(query);
  const task = compile(query, how);
  if (exactByDefault) return answer(task, { ...how, exact: !query.approx && !query.rate });
  if (how.trials === undefined) return answer(task, query.formula ? { ...how, exact: true } : how);
  checkSimulation(task, how);
  const truth = answer(task, how) as Answer;
  return { ...truth, simulation: simulated(task, truth, how.trials, how.seed, how.progress) };
}

function answer(task: Task, how: SolveOptions): Outcome | Formula {
  const { walk, read, each, moves, absorbing } = task;
  // Refused whatever the answer, so that a modulus does not work for some k and fail for others.
  if (how.modulus && hasMoves(task) && !task.counting && walk.edge !== "legal")
    checkInvertible(BigInt(walk.leaps.length), how.modulus);
  if (each)
    checkAnswers(Number(moves) + 1, `each with moves k = ${moves}`, "ask for fewer moves, or for the last alone");
  const job = new Job(task, how);
  if (read === "squares") {
    const [rows, columns] = [height(job.window), width(job.window)];
    checkAnswers(rows * columns, `a grid for the board ${rows} × ${columns}`, "ask about one square");
  }

  // Reading an absorbing task makes its first move, so no route sees k = 0.
  const unmoved = absorbing && hasMoves(task) ? [constantAnswer(0n, task, how)] : [];
  const answers = moves < 0n ? [] : solve(job, how.progress);
  // A formula is never one of several.
  const several = answers as (Answer | Residue)[];
  if (each) return { series: unmoved.concat(several) };
  return read === "squares" ? gridOf(walk, job.window, several) : (answers[0] ?? unmoved[0]);
}

/** The answers for the open squares of a box, in reading order, as a grid. */
function gridOf<Item>(walk: Walk, box: Box, items: readonly Item[]): Grid<Item> {
  const columns = width(box);
  const isHole = holeMask(walk, box);
  let next = 0;
  const grid = Array.from({ length: height(box) }, (_, i) =>
    new Array<null>(columns).fill(null).map((_, j) => (isHole[i * columns + j] ? null : items[next++])),
  );
  return isInfinite(walk) ? { grid, origin: [box.top, box.left] } : { grid };
}
