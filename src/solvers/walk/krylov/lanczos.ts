// Lanczos's method on P², which treats the twins ±λ as one. It keeps three vectors, and no basis.
import { LEAST_POWER, pivotsOf, powerColumn, type Tridiagonal, topOf } from "../../../numeric/contour.js";
import type { Stencil, Vector } from "./stencil.js";

/** The function (growth·P²)^pairs or, if `summed`, the sum of the powers below that. */
export interface Course {
  readonly pairs: number;
  readonly growth: number;
  readonly summed: boolean;
}

/** A course applied to a unit vector, as weights on the Lanczos vectors. */
export interface Evaluation {
  readonly weights: Float64Array;
  /** The weights, and all below, are in units of e^logScale. */
  readonly logScale: number;
  /** The function's largest value, to which rounding is relative. */
  readonly peak: number;
  /** The error from stopping here, for each unit of the slowest modes in what is read. */
  readonly truncation: number;
  /** The change in the logarithm for each unit of change in the top eigenvalue. */
  readonly sensitivity: number;
  readonly top: number;
}

/** A higher power would tell apart eigenvalues that differ only by rounding. The rest of it goes into the scale. */
const HIGHEST_POWER = 3e14;
/** A sum has settled once its terms have fallen by e^-40. */
const SETTLED = 40;

/** `known` is the top of the spectrum if another run has found it; a start may hardly see it. */
export function evaluate(matrix: Tridiagonal, { pairs, growth, summed }: Course, known = 0, shift = 0): Evaluation {
  const top = Math.max(known, topOf(matrix));
  const base = summed ? Math.max(top, 1 / growth) : top;
  const rate = Math.log(growth) + Math.log(top);
  const settles = summed && base > top;
  const sensitivity = settles ? Math.min(pairs, -1 / rate) : pairs;
  const exponent = Math.min(pairs, HIGHEST_POWER, settles ? Math.max(LEAST_POWER, SETTLED / -rate) : Infinity);
  const ratio = !summed ? undefined : settles ? 1 : growth * base;
  const pivots = pivotsOf(matrix, base) as Float64Array;
  const { column, tail } = powerColumn(matrix, { base, pivots, shift, exponent, ratio, probe: base - top });
  return {
    weights: column,
    logScale: settles ? 0 : pairs * rate,
    peak: ratio === undefined ? 1 : Math.min(exponent, 1 / Math.max(0, ratio - 1)),
    truncation: Math.abs(tail) * matrix.links[column.length - 1] * (settles ? 1 : pairs / exponent),
    sensitivity: sensitivity / top,
    top,
  };
}

/** A link this small is rounding: the vectors so far span all that the start can become. */
const EXHAUSTED = 1e-15;

/**
 * Runs from a start until `proceed` says no, and gives T. `visit` sees each Lanczos vector, as a
 * vector and the factor that normalises it. The same start gives the same vectors again, bit for bit.
 */
export function lanczos(
  stencil: Stencil,
  range: readonly [number, number],
  start: Vector,
  visit: (vector: Vector, factor: number, step: number) => void,
  proceed: (matrix: Tridiagonal) => boolean,
): Tridiagonal {
  const [diagonal, links]: number[][] = [[], []];
  stencil.borrow(3, (current, earlier, between) => {
    stencil.add(current, 1, start);
    // The vectors are stored unnormalised, which saves a pass; these are their norms.
    let [norm, earlierNorm] = [stencil.norm(start), Infinity];
    do {
      visit(current, 1 / norm, diagonal.length);
      const alpha = stencil.move(current, between, range, 1 / norm);
      const square = stencil.move(between, earlier, range, 1, current, -alpha / norm, -norm / earlierNorm);
      [current, earlier, earlierNorm, norm] = [earlier, current, norm, Math.sqrt(square)];
      diagonal.push(alpha);
      links.push(norm > EXHAUSTED * alpha ? norm : 0);
    } while (proceed({ diagonal, links }) && links[links.length - 1] > 0);
  });
  return { diagonal, links };
}

export const firstRows = ({ diagonal, links }: Tridiagonal, size: number): Tridiagonal => ({
  diagonal: diagonal.slice(0, size),
  links: links.slice(0, size),
});
