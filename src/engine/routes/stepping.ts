// Any task in floating point, move by move.
import { relevantSquares } from "../model/task.js";
import { spread } from "../model/walk.js";
import { stepInDoubles } from "../solvers/walk/stepping.js";
import { floatAnswers } from "./answers.js";
import { steppingCost } from "./costs.js";
import type { Route } from "./route.js";

export const stepping: Route = (job) => {
  const { task, window } = job;
  if (job.arithmetic.exact) return undefined;
  return {
    cost: steppingCost(task, window, job.cells),
    run(progress) {
      const schedule = {
        moves: Number(task.moves),
        each: task.each,
        lossless: task.walk.edge !== "fall",
        spread: spread.bind(null, task.walk),
        relevant: relevantSquares.bind(null, task),
      };
      const answers = floatAnswers(job, stepInDoubles(job.layout, schedule, progress), "stepping");
      // A value can stall where a move would change it by less than a rounding. No series is long enough for that to show.
      const stalled = (schedule.moves * Number.EPSILON) / 4;
      return schedule.each || answers.every(({ accuracy, log10 }) => accuracy >= stalled || log10 === -Infinity)
        ? answers
        : undefined;
    },
  };
};
