// The routes that serve only the plain problem, in floating point.
import { isPlain, side } from "../model/walk.js";
import { ONE, type Scaled, scaled, times } from "../numeric/scaled.js";
import { chebyshevSteps, chebyshevSurvival, leastAnswer } from "../solvers/knight/chebyshev.js";
import { clip, depth, range, type Start } from "../solvers/knight/clip.js";
import { reducedLogRate, reducedMeanTime, reducedSurface } from "../solvers/knight/reduced/model.js";
import { type Surface, stencilSeries, stencilSurface, stencilSurvival } from "../solvers/knight/stencil.js";
import {
  type Answer,
  asChance,
  asEstimate,
  floatAnswer,
  floatMean,
  LARGEST_PRECISE_SIDE,
  rateAnswer,
} from "./answers.js";
import { CHEAP, COST } from "./costs.js";
import type { Job, Route } from "./route.js";

/** From this side on, a mean time is cheaper in the reduced model. */
const SMALLEST_REDUCED_MEAN = 64;
/** Measured: a step of the Chebyshev series takes this much longer than a plain move. */
const SERIES_SLOWDOWN = 1.25;

/** One move for each of the n²/8 cells of the folded board. */
const moveCost = (n: number): number => (COST.foldedCell * n * n) / 8 + COST.foldedMove;
/** Two lanes meet in the middle, and an odd board steps one colour. */
const meetingCost = ({ n }: Start, k: number): number => (k * moveCost(n)) / (n % 2 === 1 ? 4 : 2);

/** Whether the planner would look no further than the stencil. */
export const isQuickByStencil = (start: Start, k: number): boolean => meetingCost(start, k) < CHEAP;

const serves = ({ task: { walk, targets }, arithmetic }: Job): boolean =>
  !arithmetic.exact && !targets && isPlain(walk);

interface Problem {
  readonly n: number;
  readonly k: number;
  /** On the clipped board. Undefined where every square is asked for. */
  readonly start?: Start;
  /** The side of the clipped board that stands for every square. */
  readonly clipped: number;
  answer(chance: Scaled, method: string, moves?: number): Answer;
  grid(surface: Surface, method: string): Answer[];
}

function problemOf(job: Job): Problem | undefined {
  const { walk, read, moves, counting, cumulative } = job.task;
  if (!serves(job) || cumulative || read === "total") return undefined;
  const n = side(walk);
  const k = Number(moves);
  // A count is the chance times 8^k.
  const answer = (chance: Scaled, method: string, h = k): Answer =>
    floatAnswer(counting ? times(chance, { mantissa: 1, exponent: 3 * h }) : asChance(chance), method, n, h);
  const line = (index: number): number => Math.min(depth(n, index), range(k));
  return {
    n,
    k,
    start: read === "squares" ? undefined : clip(n, k, ...read),
    clipped: Math.min(n, 2 * range(k) + 1),
    answer,
    grid: (surface, method) =>
      Array.from({ length: n * n }, (_, i) => answer(surface(line(Math.floor(i / n)), line(i % n)), method)),
  };
}

export const stencil: Route = (job) => {
  const problem = problemOf(job);
  if (!problem) return undefined;
  const { k, start, clipped, answer, grid } = problem;
  if (!start) return { cost: k * moveCost(clipped), run: () => grid(stencilSurface(clipped, k), "stencil") };
  // No edge is in range.
  if (!job.task.each && start.column >= range(k)) return { cost: 0, run: () => [answer(ONE, "stencil")] };
  if (!job.task.each) return { cost: meetingCost(start, k), run: () => [answer(stencilSurvival(start, k), "stencil")] };
  return {
    cost: k * moveCost(start.n),
    run: (progress) => stencilSeries(start, k, progress).map((chance, h) => answer(chance, "stencil", h)),
  };
};

/** This and the reduced model subtract, and so serve only where the promise is the wider one. */
export const chebyshev: Route = (job) => {
  const problem = problemOf(job);
  if (!problem?.start || problem.n <= LARGEST_PRECISE_SIDE || job.task.each) return undefined;
  const { k, start, answer } = problem;
  return {
    cost: meetingCost(start, 2 * SERIES_SLOWDOWN * chebyshevSteps(start, k)),
    run() {
      const chance = chebyshevSurvival(start, k);
      // The series was cut for an answer of at least this size.
      return chance >= leastAnswer(start, k) ? [answer(scaled(chance), "chebyshev")] : undefined;
    },
  };
};

export const reduced: Route = (job) => {
  const problem = problemOf(job);
  if (!problem || (problem.start?.n ?? problem.clipped) <= LARGEST_PRECISE_SIDE || job.task.each) return undefined;
  const { k, start, clipped, answer, grid } = problem;
  // Above 2^53 a double has lost the last bit of k, which decides the knight's colour.
  const parity = Number(job.task.moves & 1n);
  return {
    cost: COST.reduced,
    run() {
      // The corner is the last square to converge.
      const surface = reducedSurface(start ?? { n: clipped, row: 0, column: 0 }, k, parity);
      return (start ? [answer(surface(start.row, start.column), "reduced")] : grid(surface, "reduced")).map(asEstimate);
    },
  };
};

export const reducedMean: Route = (job) => {
  const { walk, read } = job.task;
  if (!serves(job) || side(walk) < SMALLEST_REDUCED_MEAN || typeof read === "string") return undefined;
  return { cost: 0, run: () => [asEstimate(floatMean(reducedMeanTime(side(walk), ...read), "reduced", walk))] };
};

export const reducedRate: Route = (job) => {
  const n = side(job.task.walk);
  if (!serves(job) || n <= LARGEST_PRECISE_SIDE) return undefined;
  return { cost: 0, run: () => [asEstimate(rateAnswer(job.task, reducedLogRate(n), "reduced"))] };
};
