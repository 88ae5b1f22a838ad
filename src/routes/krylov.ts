// Long walks on any board in floating point, by Lanczos's method.
import { height, width } from "../model/box.js";
import { isSliding } from "../model/field.js";
import { mostMoves, side } from "../model/walk.js";
import { LEAST_POWER } from "../numeric/contour.js";
import { powerByKrylov } from "../solvers/walk/krylov/solve.js";
import { floatAnswers, promiseFor } from "./answers.js";
import { COST, moveTerms } from "./costs.js";
import type { Route } from "./route.js";

export const krylov: Route = (job) => {
  const { task, window } = job;
  const { walk, targets, read, counting } = task;
  if (job.arithmetic.exact || task.goal !== "last" || task.moves < 2 * LEAST_POWER) return undefined;
  const variance = isSliding(walk)
    ? side(walk) ** 2 / 16
    : walk.leaps.reduce((sum, [rows]) => sum + rows * rows, 0) / walk.leaps.length || 1;
  // Measured: a run takes this many moves to tell the slowest mode from the next, or fewer to follow a short walk.
  const moves =
    40 +
    Math.min(7 * Math.sqrt(Number(task.moves)), (3 * Math.max(height(window), width(window))) / Math.sqrt(variance));
  // A start on a few squares needs a survey first and often a second try; a whole board is a second pass.
  const runs = (targets ? 3 : 1.5) * (read === "squares" ? 3 : 1);
  const cellCost = COST.krylovCell + COST.leap * moveTerms(walk);
  const halved = walk.edge !== "stay" && !isSliding(walk) && walk.leaps.every(([r, c]) => (r + c) % 2 !== 0);
  const cost =
    job.cells * (COST.krylovSetUp + (runs * moves * cellCost) / (halved ? 2 : 1)) + runs * moves * COST.krylovMove;
  return {
    cost,
    run(progress, budget) {
      let calls = 0;
      const mayContinue = (work: number): boolean => {
        const spent = work * cellCost + 2 * calls++ * COST.krylovMove;
        // The end is not known beforehand, so the share only nears 1.
        progress(spent / (spent + cost / 2));
        return spent < budget;
      };
      const effort = { tolerance: promiseFor(side(walk)), gain: counting ? mostMoves(walk) : 1, mayContinue };
      const readings = powerByKrylov(job.layout, task.moves, effort);
      return readings && floatAnswers(job, readings, "krylov");
    },
  };
};
