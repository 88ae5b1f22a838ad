// Any task in floating point, move by move.
import { hasMoves, relevantSquares } from "../model/task.js";
import { spread } from "../model/walk.js";
import { stepInDoubles } from "../solvers/walk/stepping.js";
import { floatAnswers } from "./answers.js";
import { steppingCost } from "./costs.js";
import type { Route } from "./route.js";

export const stepping: Route = (job) => {
  const { task, window } = job;
  if (job.arithmetic.exact || !hasMoves(task)) return undefined;
  return {
    cost: steppingCost(task, window, job.cells),
    run(progress) {
      const course = {
        moves: Number(task.moves),
        each: task.goal === "each",
        spread: spread.bind(null, task.walk),
        relevant: relevantSquares.bind(null, task),
      };
      return floatAnswers(job, stepInDoubles(job.layout, course, progress), "stepping");
    },
  };
};
