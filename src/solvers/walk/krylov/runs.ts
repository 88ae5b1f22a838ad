// Runs of Lanczos's method: to convergence, again to gather a vector, and again to sharpen an eigenvalue.
import { destinations } from "../../../model/field.js";
import { gapAbove, LEAST_POWER, pivotsOf, powerColumn, type Tridiagonal, topOf } from "../../../numeric/contour.js";
import { dot } from "../../../numeric/vectors.js";
import { type Evaluation, evaluate, lanczos } from "./lanczos.js";
import { courseLeft, DRIFT, type Effort, NOISE } from "./side.js";
import type { Vector } from "./stencil.js";

export interface Run {
  readonly matrix: Tridiagonal;
  readonly last: Evaluation;
  /** The rows at which it first looked converged. */
  readonly earlyRows: number;
  /** For each probe, its inner product with each Lanczos vector. */
  readonly readings: Float64Array[];
}

/** Refining visits every move of every cell, and a slider on a large board has billions. */
const MOST_REFINED_MOVES = 1e8;

export const lengthOf = (weights: Float64Array): number => Math.sqrt(dot(weights, weights));

/**
 * Runs until what is left out is `wanted` times the result's norm, or `floor` if that is larger, and a
 * little further to see the reading rest. Undefined if the time runs out.
 */
export function converge(
  effort: Effort,
  start: Vector,
  probes: readonly Vector[],
  wanted: (logScale: number) => number,
  floor = 0,
): Run | undefined {
  const { stencil, component, top, hasTime } = effort;
  const course = courseLeft(effort);
  const readings = probes.map((): number[] => []);
  let [due, earlyRows, inTime] = [4, 0, true];
  const visit = (vector: Vector, factor: number): void => {
    for (const [i, probe] of probes.entries()) readings[i].push(factor * stencil.inner(probe, vector));
  };
  const matrix = lanczos(stencil, component.range, start, visit, (rows) => {
    const size = rows.diagonal.length;
    inTime = hasTime();
    if (size < due || !inTime) return inTime;
    if (earlyRows > 0) return false;
    due = size + 2 + (size >> 5);
    const { weights, truncation, logScale, peak } = evaluate(rows, course, top);
    if (truncation <= wanted(logScale) * Math.max(floor, lengthOf(weights), NOISE * peak)) earlyRows = size;
    return true;
  });
  if (!inTime) return undefined;
  return {
    matrix,
    last: evaluate(matrix, course, top),
    earlyRows: matrix.links.at(-1) === 0 ? matrix.links.length : earlyRows,
    readings: readings.map((list) => Float64Array.from(list)),
  };
}

/** Adds scale · Σ weights[j] · (Lanczos vector j) to each of some sums. The first weights are the longest. */
export function gather(
  { stencil, component, hasTime }: Effort,
  start: Vector,
  sums: readonly Vector[],
  weights: readonly Float64Array[],
  scale: number,
): void {
  const visit = (vector: Vector, factor: number, step: number): void => {
    for (const [i, sum] of sums.entries()) stencil.add(sum, scale * factor * (weights[i][step] ?? 0), vector);
    hasTime();
  };
  lanczos(stencil, component.range, start, visit, ({ diagonal }) => diagonal.length < weights[0].length);
}

/** The true top eigenvalue's distance from T's, and the gap to the next, where 1 − λ² is too small for T to hold. */
export function refine(effort: Effort, start: Vector, matrix: Tridiagonal): { shift: number; gap: number } | undefined {
  const { stencil, component, course, closed } = effort;
  const [base, pivots] = [topOf(matrix), pivotsOf(matrix, 1)];
  if (component.volume > MOST_REFINED_MOVES || !pivots || !(closed || (course.summed && course.growth === 1)))
    return undefined;
  const own = gapAbove(matrix, pivots, 0);
  // Copies of an eigenvalue lie within rounding of it.
  const gap = gapAbove(matrix, pivots, own + 100 * DRIFT) - own;
  // A power that leaves e^-40 of the next mode gives the top one.
  const exponent = Math.max(LEAST_POWER, 40 / gap);
  const { column } = powerColumn(matrix, {
    base,
    pivots: pivotsOf(matrix, base) as Float64Array,
    shift: 0,
    exponent,
    probe: 0,
  });
  return stencil.borrow(2, (x, y) => {
    gather(effort, start, [x], [column], 1);
    stencil.move(x, y, component.range);
    const shift = lossInTwoMoves(effort, x, y) - own;
    return Math.abs(shift) < 10 * DRIFT ? { shift, gap } : undefined;
  });
}

/** The Rayleigh quotient of I − P² at x, where y = P·x. As a sum of squares it keeps its relative accuracy. */
function lossInTwoMoves({ stencil, field, free, component, cells }: Effort, x: Vector, y: Vector): number {
  const at = ({ values }: Vector, cell: number): number => values[stencil.index(cell)];
  const inside = (cell: number): number[] => destinations(field, cell).filter((next) => free[next]);
  let [loss, weight] = [0, 0];
  for (const cell of cells) {
    weight += field.choices[cell] * at(x, cell) ** 2;
    loss += (field.choices[cell] - inside(cell).length) * at(x, cell) ** 2;
  }
  for (const cell of component.sides.find((other) => other !== cells) ?? cells) {
    const [nexts, value] = [inside(cell), at(y, cell)];
    loss += nexts.reduce(
      (sum, next) => sum + (at(x, next) - value) ** 2,
      (field.choices[cell] - nexts.length) * value ** 2,
    );
  }
  return loss / weight;
}
