import { tridiagonalEigensystem } from "../../../numeric/tridiagonal.js";
import { addMultiple, scale } from "../../../numeric/vectors.js";

/** The vector e^logScale · vector. */
interface ScaledVector {
  readonly logScale: number;
  readonly vector: Float64Array;
}

interface LanczosProblem {
  /** A symmetric operator S, which returns a new vector. */
  apply(vector: Float64Array): Float64Array;
  innerProduct(x: Float64Array, y: Float64Array): number;
  readonly start: Float64Array;
  /** ln f at an eigenvalue of S, since f itself may underflow. */
  logFunction(eigenvalue: number): number;
  /** A linear reading of the result, by which convergence is judged. */
  probe(vector: Float64Array): number;
  /** The change in the reading's logarithm that may be ignored, given that logarithm. */
  tolerance(logReading: number): number;
}

/** Thousands of random queries took at most 36. */
const MOST_STEPS = 100;
const STEPS_PER_CHECK = 4;

/** f(S)·start, from the tridiagonal matrix that S becomes on the span of start, S·start, … */
export function applyFunction(problem: LanczosProblem): ScaledVector {
  const { apply, innerProduct, start, probe } = problem;
  const norm = Math.sqrt(innerProduct(start, start));
  const basis = [scale(start.slice(), 1 / norm)];
  const readings: number[] = [];
  const diagonal: number[] = [];
  const links: number[] = [];
  let earlier = { logScale: 0, reading: Number.NaN };

  for (let step = 0; step < MOST_STEPS; step++) {
    const next = apply(basis[step]);
    if (step > 0) addMultiple(next, -links[step - 1], basis[step - 1]);
    diagonal.push(innerProduct(next, basis[step]));
    addMultiple(next, -diagonal[step], basis[step]);
    readings.push(probe(basis[step]));

    if ((step + 1) % STEPS_PER_CHECK === 0) {
      const { logScale, vector: weights } = firstColumn(problem, diagonal, links, norm);
      const reading = readings.reduce((sum, value, j) => sum + value * weights[j], 0);
      // A reading too small to matter may change its sign, which counts as a change by a factor e.
      const ratio = reading / earlier.reading;
      const change = Math.abs(Math.log(Math.abs(ratio)) + (logScale - earlier.logScale)) + Number(ratio < 0);
      if (change <= problem.tolerance(Math.log(Math.abs(reading)) + logScale)) {
        const vector = new Float64Array(start.length);
        for (let j = 0; j <= step; j++) addMultiple(vector, weights[j], basis[j]);
        return { logScale, vector };
      }
      earlier = { logScale, reading };
    }
    links.push(Math.sqrt(innerProduct(next, next)));
    basis.push(scale(next, 1 / links[step]));
  }
  throw new Error(`the reduced model did not converge in ${MOST_STEPS} steps`);
}

/** `factor` times the first column of f(T), for the tridiagonal T. */
function firstColumn(problem: LanczosProblem, diagonal: number[], links: number[], factor: number): ScaledVector {
  const { values, vectors } = tridiagonalEigensystem(diagonal, links);
  const logs = values.map(problem.logFunction);
  const logScale = Math.max(...logs);
  const vector = new Float64Array(diagonal.length);
  for (const [j, eigenvector] of vectors.entries()) {
    addMultiple(vector, factor * Math.exp(logs[j] - logScale) * eigenvector[0], eigenvector);
  }
  return { logScale, vector };
}
