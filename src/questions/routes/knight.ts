// Picks the route for the plain problem in floating point.
import type { Progress } from "../../numeric/progress.js";
import { ONE, type Scaled } from "../../numeric/scaled.js";
import { clip, depth, range } from "../../solvers/knight/clip.js";
import { longWalkMoves, longWalkSurface, longWalkSurvival } from "../../solvers/knight/long-walk.js";
import { reducedSurface } from "../../solvers/knight/reduced/model.js";
import { type Surface, stencilSeries, stencilSurface, stencilSurvival } from "../../solvers/knight/stencil.js";
import { checkTime } from "./limits.js";

interface Routed<Result> {
  readonly method: "stencil" | "long-walk" | "reduced";
  readonly result: Result;
}

/** One move for each of the n²/8 cells of the folded board. */
const moveCost = (n: number): number => (1.1 * n * n) / 8 + 100;
/** The reduced model's time on the boards where stepping can compete. */
const REDUCED_COST = 8e6;
/** Up to this side the promise is tighter than the reduced model's. */
const LARGEST_ALWAYS_STEPPED = 100;

/** `share` is the part of a full move's work that the caller needs for each move of the walk. */
function choose(n: number, k: number, share: number): Routed<unknown>["method"] {
  const stepped = Math.min(k, longWalkMoves(n));
  if (n > LARGEST_ALWAYS_STEPPED && share * stepped * moveCost(n) > REDUCED_COST) return "reduced";
  return stepped < k ? "long-walk" : "stencil";
}

/** Above 2^53 a double has lost the last bit of k, which decides the knight's colour. */
const parityOf = (moves: number | bigint): number => (typeof moves === "bigint" ? Number(moves & 1n) : moves % 2);

export function knightSurvival(n: number, moves: number | bigint, row: number, column: number): Routed<Scaled> {
  const k = Number(moves);
  const start = clip(n, k, row, column);
  if (start.column >= range(k)) return { method: "stencil", result: ONE };
  // Two lanes meet in the middle, and an odd board steps one colour.
  const method = choose(start.n, k, start.n % 2 === 1 ? 1 / 4 : 1 / 2);
  if (method === "stencil") return { method, result: stencilSurvival(start, k) };
  if (method === "long-walk") return { method, result: longWalkSurvival(start, k, parityOf(moves)) };
  return { method, result: reducedSurface(start, k, parityOf(moves))(start.row, start.column) };
}

export function knightSurface(n: number, moves: number | bigint): Routed<Surface> {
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

export function knightSeries(n: number, k: number, row: number, column: number, progress: Progress): Routed<Scaled[]> {
  const start = clip(n, k, row, column);
  checkTime(
    `each with moves k = ${k} on a board of side ${n}`,
    k * moveCost(start.n),
    "ask for single numbers of moves",
  );
  return { method: "stencil", result: stencilSeries(start, k, progress) };
}
