// Long walks on small boards in floating point, by squaring the chain's matrix.
import { area } from "../model/box.js";
import { diameterBound, mostNext } from "../model/chain.js";
import { mostMoves, side } from "../model/walk.js";
import { plus, ZERO } from "../numeric/scaled.js";
import { squareInDoubles } from "../solvers/walk/squaring.js";
import { type Answer, floatAnswers } from "./answers.js";
import { COST, squaringCost } from "./costs.js";
import { LARGEST_JUMP_WINDOW } from "./limits.js";
import type { Job, Plan, Route } from "./route.js";

/** From 1 down to the smallest normal double. */
const DOUBLE_RANGE_BITS = 1022;

/** Far above what 1e18 moves can lose to underflow. */
const SMALLEST_SAFE = 1e-250;

export const squaring: Route = (job) => {
  const { task } = job;
  if (job.arithmetic.exact || task.each || area(job.window) > LARGEST_JUMP_WINDOW) return undefined;
  // A slider's chain on a large board takes longer to list than another route takes in all.
  if (area(job.window) * mostMoves(task.walk) > 64 * LARGEST_JUMP_WINDOW) return undefined;
  return { cost: COST.chainCell * area(job.window), plan: () => planOf(job) };
};

function planOf(job: Job): Plan<Answer> | undefined {
  const { task, chain } = job;
  // A row has one exponent, and its entries can differ by a factor of the number of choices for each
  // move between them. The longest corridor that fits 25 × 25 spans about 800 bits.
  const fits = side(task.walk) <= 25 || diameterBound(chain) * Math.log2(mostNext(chain) || 1) <= DOUBLE_RANGE_BITS;
  // Where no piece falls, what underflows never grows again, and so harms only answers that are as small.
  if (!fits && task.walk.edge === "fall") return undefined;
  return {
    cost: squaringCost(chain.size, Number(task.moves)),
    run(progress) {
      const values = squareInDoubles(chain, task.moves, progress);
      const watched = Array.from(chain.watched, (state) => values[state]);
      const answers = floatAnswers(job, job.layout.separate ? watched : [watched.reduce(plus, ZERO)], "squaring");
      return fits || answers.every(({ value }) => value > SMALLEST_SAFE) ? answers : undefined;
    },
  };
}
