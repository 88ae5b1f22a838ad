// Long walks and rates on any board in floating point, by Lanczos's method.
import { height, width } from "../model/box.js";
import { isSliding } from "../model/field.js";
import { mostMoves, side } from "../model/walk.js";
import { LEAST_POWER } from "../numeric/contour.js";
import { HelperLost } from "../numeric/kernels/second-core.js";
import type { Progress } from "../numeric/progress.js";
import { logRateByKrylov, powerByKrylov, type Settings } from "../solvers/walk/krylov/solve.js";
import { type Answer, asEstimate, floatAnswers, promiseFor, rateAnswer } from "./answers.js";
import { COST, moveTerms } from "./costs.js";
import type { Job, MayGoOn, Plan, Route } from "./route.js";

export const krylov: Route = (job) => {
  const { task } = job;
  if (job.arithmetic.exact || task.each || task.moves < 2 * LEAST_POWER) return undefined;
  return planOf(job, Number(task.moves), (settings) => {
    const readings = powerByKrylov(job.layout, task.moves, settings);
    return readings && floatAnswers(job, readings, "krylov");
  });
};

export const krylovRate: Route = (job) =>
  planOf(job, Infinity, (settings) => {
    const log = logRateByKrylov(job.layout, isSliding(job.task.walk) ? Math.log(settings.gain) : 0, settings);
    return log === undefined ? undefined : [rateAnswer(job.task, log, "krylov")];
  });

function planOf(job: Job, k: number, solve: (settings: Settings) => Answer[] | undefined): Plan<Answer> {
  const { walk, targets, read, counting } = job.task;
  const variance = isSliding(walk)
    ? side(walk) ** 2 / 16
    : walk.leaps.reduce((sum, [rows]) => sum + rows * rows, 0) / walk.leaps.length || 1;
  // Measured: a run takes this many moves to tell the slowest mode from the next, or fewer to follow a short walk.
  const moves =
    40 + Math.min(7 * Math.sqrt(k), (3 * Math.max(height(job.window), width(job.window))) / Math.sqrt(variance));
  // A start on a few squares needs a run from all ones too; a whole board is a second pass over each.
  const runs = (targets ? 2.5 : 1.2) * (read === "squares" ? 4 : 1);
  const cellCost = COST.krylovCell + COST.krylovLeap * moveTerms(walk);
  const halved = walk.edge !== "stay" && !isSliding(walk) && walk.leaps.every(([r, c]) => (r + c) % 2 !== 0);
  const cost =
    job.cells * (COST.krylovSetUp + (runs * moves * cellCost) / (halved ? 2 : 1)) + runs * moves * COST.krylovMove;

  function runOnce(progress: Progress, mayGoOn: MayGoOn, mayShare: boolean): Answer[] | undefined {
    let calls = 0;
    let estimated = false;
    const costOf = (work: number): number =>
      job.cells * COST.krylovSetUp + work * cellCost + 2 * calls * COST.krylovMove;
    const answers = solve({
      tolerance: promiseFor(side(walk)),
      gain: counting ? mostMoves(walk) : 1,
      lossless: walk.edge !== "fall",
      mayShare,
      mayContinue(work) {
        const spent = costOf(work);
        calls++;
        // Past the estimate the end is not known, and the share only nears 1.
        progress(spent / Math.hypot(spent, cost / 1.5));
        return mayGoOn(spent);
      },
      affords: (work) => mayGoOn(costOf(work)),
      onEstimate() {
        estimated = true;
      },
    });
    return estimated ? answers?.map(asEstimate) : answers;
  }

  return {
    cost,
    run(progress, mayGoOn) {
      try {
        return runOnce(progress, mayGoOn, true);
      } catch (error) {
        if (!(error instanceof HelperLost)) throw error;
        return runOnce(progress, mayGoOn, false);
      }
    },
  };
}
