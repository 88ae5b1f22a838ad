// Mean times, by one linear system.
import { type Box, height, hull, width } from "../model/box.js";
import { maskOf } from "../model/field.js";
import { isInfinite, longestMove, type Walk } from "../model/walk.js";
import { meanSystem } from "../solvers/walk/mean-system.js";
import { BITS_PER_ROUND, DOUBLE_BITS, denominatorBits, meanExactly, meanInDoubles } from "../solvers/walk/mean-time.js";
import { floatMean, fractionAnswer, infiniteMean } from "./answers.js";
import { COST } from "./costs.js";
import { checkTime, MOST_NANOSECONDS } from "./limits.js";
import type { Route } from "./route.js";
import { WANDERS } from "./rule.js";

export const linearSolve: Route = (job) => {
  const { task, arithmetic, window } = job;
  const { walk, read, targets } = task;
  if (task.goal !== "mean" || typeof read === "string") return undefined;
  const iterationCost = job.cells * (COST.gradientCell + COST.leap * walk.leaps.length) + COST.move;
  const costOf = (bits: number): number =>
    Math.ceil(bits / BITS_PER_ROUND) * iterationsPerRound(walk, window) * iterationCost;
  // Holes can make a maze that the estimate does not see; it is stopped at twice the limit.
  const mostIterations = Math.ceil((2 * MOST_NANOSECONDS) / iterationCost);
  return {
    cost: costOf(DOUBLE_BITS),
    run(progress) {
      const { field, first } = job.layout;
      const system = meanSystem(field, field.cell(...read), targets ? first : new Uint8Array(field.size));
      const pen = isInfinite(walk) && maskOf(field, [hull(walk.holes)]);
      if (pen && system.cells.some((cell) => !pen[cell])) return [infiniteMean(WANDERS, arithmetic)];
      if (targets && !system.meetsTarget)
        return [infiniteMean("no walk leads from the start to the target", arithmetic)];
      if (!arithmetic.exact) return [floatMean(meanInDoubles(system, mostIterations, progress), "linear-solve", walk)];
      checkTime(costOf(2 * denominatorBits(system)));
      return [fractionAnswer(meanExactly(system, mostIterations, progress), "linear-solve", arithmetic)];
    },
  };
};

/** Measured: conjugate gradients cross the board a few times, or its narrow way if pieces fall. */
function iterationsPerRound(walk: Walk, window: Box): number {
  const sides = [height(window), width(window)];
  const across = walk.edge === "fall" ? Math.min(Math.max(...sides), 2 * Math.min(...sides)) : Math.max(...sides);
  return 20 + (4 * across) / longestMove(walk);
}
