// The plain problem in floating point, by its own tuned solvers.
import { hasMoves } from "../model/task.js";
import { isPlain, side } from "../model/walk.js";
import { ONE, type Scaled, times } from "../numeric/scaled.js";
import { chebyshevMoves, chebyshevSurvival } from "../solvers/knight/chebyshev.js";
import { clip, depth, range } from "../solvers/knight/clip.js";
import { longWalkMoves, longWalkSurface, longWalkSurvival } from "../solvers/knight/long-walk.js";
import { reducedMeanTime, reducedSurface } from "../solvers/knight/reduced/model.js";
import { type Surface, stencilSeries, stencilSurface, stencilSurvival } from "../solvers/knight/stencil.js";
import { type Answer, asChance, floatAnswer, floatMean } from "./answers.js";
import { COST } from "./costs.js";
import type { Route } from "./route.js";

interface Routed<Result> {
  readonly method: "stencil" | "chebyshev" | "long-walk" | "reduced";
  readonly result: Result;
}

/** One move for each of the n²/8 cells of the folded board. */
const moveCost = (n: number): number => (COST.foldedCell * n * n) / 8 + COST.move;
/** From this side on, a mean time is cheaper in the reduced model. */
const SMALLEST_REDUCED_MEAN = 64;
/** A step of Clenshaw's rule loads and adds half as much again as a plain move. */
const SERIES_SLOWDOWN = 1.5;
/** Up to this side the promise is tighter than the reduced model's. */
const LARGEST_ALWAYS_STEPPED = 100;

/** `share` is the part of a full move's work that the caller needs for each move of the walk. */
function choose(n: number, k: number, share: number): Routed<unknown>["method"] {
  const stepped = Math.min(k, longWalkMoves(n));
  if (n > LARGEST_ALWAYS_STEPPED && share * stepped * moveCost(n) > COST.reduced) return "reduced";
  return stepped < k ? "long-walk" : "stencil";
}

/** Above 2^53 a double has lost the last bit of k, which decides the knight's colour. */
const parityOf = (moves: number | bigint): number => (typeof moves === "bigint" ? Number(moves & 1n) : moves % 2);

export function knightSurvival(n: number, moves: number | bigint, row: number, column: number): Routed<Scaled> {
  const k = Number(moves);
  const start = clip(n, k, row, column);
  if (start.column >= range(k)) return { method: "stencil", result: ONE };
  // Two lanes meet in the middle, and an odd board steps one colour.
  const share = start.n % 2 === 1 ? 1 / 4 : 1 / 2;
  // The series subtracts, and so serves only where the promise is the wider one.
  const seriesMoves = n > LARGEST_ALWAYS_STEPPED ? 2 * SERIES_SLOWDOWN * chebyshevMoves(start, k) : Infinity;
  if (seriesMoves < k && share * seriesMoves * moveCost(start.n) < COST.reduced) {
    return { method: "chebyshev", result: chebyshevSurvival(start, k) };
  }
  const method = choose(start.n, k, share);
  if (method === "stencil") return { method, result: stencilSurvival(start, k) };
  if (method === "long-walk") return { method, result: longWalkSurvival(start, k, parityOf(moves)) };
  return { method, result: reducedSurface(start, k, parityOf(moves))(start.row, start.column) };
}

function knightSurface(n: number, moves: number | bigint): Routed<Surface> {
  const k = Number(moves);
  const reach = range(k);
  const side = Math.min(n, 2 * reach + 1);
  const method = choose(side, k, 1);
  let surface: Surface;
  if (method === "stencil") surface = stencilSurface(side, k);
  else if (method === "long-walk") surface = longWalkSurface(side, k, parityOf(moves));
  // The corner is the last square to converge.
  else surface = reducedSurface({ n: side, row: 0, column: 0 }, k, parityOf(moves));
  const line = (index: number): number => Math.min(depth(n, index), reach);
  return { method, result: (row, column) => surface(line(row), line(column)) };
}

export const knight: Route = ({ task, arithmetic }) => {
  const { walk, read, moves, goal, counting } = task;
  if (arithmetic.exact || !isPlain(walk) || task.targets || task.cumulative || read === "total") return undefined;
  if (goal !== "mean" && !hasMoves(task)) return undefined;
  const [n, k] = [side(walk), Number(moves)];
  // A count is the chance times 8^k.
  const answer = (chance: Scaled, method: string, h = k): Answer =>
    floatAnswer(counting ? times(chance, { mantissa: 1, exponent: 3 * h }) : asChance(chance), method, n, h);
  // No other route comes near these, so they are offered as free.
  const free = (run: () => Answer[]): ReturnType<Route> => ({ cost: 0, run });

  if (goal === "mean") {
    if (n < SMALLEST_REDUCED_MEAN || read === "squares") return undefined;
    return free(() => [floatMean(reducedMeanTime(n, ...read), "reduced", walk)]);
  }
  if (read === "squares") {
    return free(() => {
      const { method, result } = knightSurface(n, moves);
      return Array.from({ length: n * n }, (_, i) => answer(result(Math.floor(i / n), i % n), method));
    });
  }
  if (goal === "last") {
    return free(() => {
      const { method, result } = knightSurvival(n, moves, ...read);
      return [answer(result, method)];
    });
  }
  const start = clip(n, k, ...read);
  return {
    cost: k * moveCost(start.n),
    run: (progress) => stencilSeries(start, k, progress).map((chance, h) => answer(chance, "stencil", h)),
  };
};
