// The long-run share of time on a square. The walk is reversible, so it is the square's share of all the
// choices that the piece can get to.
import { componentsOf } from "../model/components.js";
import { freeCells } from "../model/layout.js";
import { side } from "../model/walk.js";
import { lowestTerms } from "../numeric/fraction.js";
import { scaled } from "../numeric/scaled.js";
import { floatAnswer, fractionAnswer } from "./answers.js";
import { COST } from "./costs.js";
import { checkFinite, type Route } from "./route.js";

export const share: Route = (job) => {
  const { task, arithmetic } = job;
  if (task.walk.edge === "fall") {
    throw new RangeError(
      "under the edge rule fall the piece is gone in the long run: give moves, or the edge rule stay or legal",
    );
  }
  checkFinite(job, "a walk without end");
  return {
    cost: job.cells * COST.krylovSetUp,
    run() {
      const { field, first, watched, separate } = job.layout;
      const start = separate ? Int32Array.of(first.indexOf(1)) : watched;
      const [{ sides, volume }] = componentsOf(field, freeCells(job.layout), start, 1);
      const weights = new Uint32Array(field.size);
      for (const cells of sides) for (const cell of cells) weights[cell] = field.choices[cell];
      const totals = separate
        ? Array.from(watched, (cell) => weights[cell])
        : [weights.reduce((sum, weight, cell) => sum + weight * first[cell], 0)];
      return totals.map((total) => {
        if (!arithmetic.exact) return floatAnswer(scaled(total / volume), "rule", side(task.walk), 0);
        return fractionAnswer(lowestTerms(BigInt(total), BigInt(volume)), "rule", arithmetic);
      });
    },
  };
};
