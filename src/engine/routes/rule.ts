// The method `rule`: answers that follow from the board and the piece at once, with no walk to work out.
import { area, type Box, contains, hull, overlap } from "../model/box.js";
import { fencedBox, type Task } from "../model/task.js";
import { isInfinite, longestMove, side, spread } from "../model/walk.js";
import { powerModulo } from "../numeric/integers.js";
import { fromLog2, scaled } from "../numeric/scaled.js";
import {
  type Answer,
  floatAnswer,
  fractionAnswer,
  infiniteMean,
  openSquares,
  type Residue,
  rateAnswer,
} from "./answers.js";
import { productCost } from "./costs.js";
import { checkDigits } from "./limits.js";
import type { Arithmetic, Job, Route } from "./route.js";

export const WANDERS = "on the infinite board the piece can wander so far that the mean has no bound";

export const FALLS_FIRST =
  "the piece may fall off before it reaches the target; the edge rules stay and legal keep it on";

export function constantAnswer(value: bigint, task: Task, arithmetic: Arithmetic): Answer | Residue {
  if (arithmetic.exact) return fractionAnswer({ numerator: value, denominator: 1n }, "rule", arithmetic);
  return floatAnswer(scaled(Number(value)), "rule", side(task.walk), 0);
}

/** A plan that gives every answer of the task by one rule. */
function byRule(job: Job, answerAt: (moves: bigint) => Answer | Residue, cost = 0): ReturnType<Route> {
  const { walk, read, each, moves } = job.task;
  return {
    cost,
    run() {
      if (each) return Array.from({ length: Number(moves) + 1 }, (_, k) => answerAt(BigInt(k)));
      return Array.from({ length: read === "squares" ? openSquares(walk, job.window) : 1 }, () => answerAt(moves));
    },
  };
}

export const meanByRule: Route = (job) => {
  const reason = whyInfinite(job.task);
  return reason ? byRule(job, () => infiniteMean(reason, job.arithmetic)) : undefined;
};

/** Where no walk is lost, the chance stays 1. */
export const rateByRule: Route = (job) => {
  const { walk } = job.task;
  if (isInfinite(walk) && walk.holes.length > 0)
    throw new RangeError("rate is not available on the infinite board with holes: give a finite board");
  const lossless = isInfinite(walk) || walk.edge !== "fall" || longestMove(walk) === 0;
  return lossless ? byRule(job, () => rateAnswer(job.task, 0, "rule")) : undefined;
};

export const rule: Route = (job) => {
  const { task, arithmetic } = job;
  const { walk, read, targets } = task;
  if (targets && area(job.window) === 0) return byRule(job, () => constantAnswer(0n, task, arithmetic));
  if (!targets && walk.edge !== "fall") return byRule(job, () => constantAnswer(1n, task, arithmetic));

  // The walks from one square, or to one: with no edge and no hole in reach, none is lost.
  if (targets && (read !== "total" || area(hull(targets)) !== 1)) return undefined;
  const end = targets ? targets[0] : read;
  if (typeof end === "string" || walk.slides.length > 0 || !isClear(task, spread(walk, end, Number(task.moves))))
    return undefined;
  if (!task.counting) return byRule(job, () => constantAnswer(1n, task, arithmetic));
  const bits = arithmetic.exact && !arithmetic.modulus ? Number(task.moves) * Math.log2(walk.leaps.length) : 0;
  const answers = task.each ? Number(task.moves) / 2 : 1;
  checkDigits(answers * bits * Math.log10(2));
  return byRule(job, (moves) => freeWalks(task, moves, arithmetic), 10 * answers * productCost(bits));
};

function isClear({ walk }: Task, box: Box): boolean {
  const corners = contains(walk.board, box.top, box.left) && contains(walk.board, box.bottom, box.right);
  return corners && walk.holes.every((hole) => area(overlap(hole, box)) === 0);
}

/** L^k for L leaps, or the sum (L^(k+1) − 1)/(L − 1) of those up to k. */
function freeWalks(task: Task, moves: bigint, arithmetic: Arithmetic): Answer | Residue {
  const leaps = task.walk.leaps.length;
  const k = Number(moves);
  if (leaps === 1) return constantAnswer(task.cumulative ? moves + 1n : 1n, task, arithmetic);
  if (!arithmetic.exact && k * Math.log2(leaps) > 1000) {
    const log2 = k * Math.log2(leaps) + (task.cumulative ? Math.log2(leaps / (leaps - 1)) : 0);
    return floatAnswer(fromLog2(log2), "rule", side(task.walk), k);
  }
  const base = BigInt(leaps);
  // Modulo M·(L − 1), the division by L − 1 is still exact.
  const ring = arithmetic.modulus && arithmetic.modulus * (base - 1n);
  const power = (exponent: bigint): bigint => (ring ? ring + powerModulo(base, exponent, ring) : base ** exponent);
  return constantAnswer(task.cumulative ? (power(moves + 1n) - 1n) / (base - 1n) : power(moves), task, arithmetic);
}

function whyInfinite(task: Task): string | undefined {
  const { walk, targets, read } = task;
  if (!targets && walk.edge !== "fall") return `under the edge rule ${walk.edge} the piece never leaves the board`;
  if (!targets && isInfinite(walk) && walk.holes.length === 0) return "the infinite board has no edge to fall from";
  if (isInfinite(walk) && typeof read !== "string" && !contains(fencedBox(task), ...read)) return WANDERS;
  // A piece has four directions at least, so along one of them it misses fewer targets, and falls or runs off for good.
  const few = targets && targets.reduce((sum, box) => sum + area(box), 0) < 4;
  if (few && isInfinite(walk) && walk.holes.length === 0 && longestMove(walk) > 0) return WANDERS;
  return few && walk.edge === "fall" && longestMove(walk) > 0 ? FALLS_FIRST : undefined;
}
