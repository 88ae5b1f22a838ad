// One try at f(S)·start: Lanczos's method runs until its bound is small enough, and then its rounding is checked.
import type { Scaled } from "../../../numeric/scaled.js";
import { lengthOf } from "../../../numeric/vectors.js";
import { type Approximation, allowedFor, approximate, type Power, type Side } from "./bounds.js";
import { Gauge, type Losses, type Measured, type Survey } from "./gauge.js";
import { Lanczos } from "./lanczos.js";
import type { Vector } from "./operator.js";
import type { Reader } from "./readers.js";

export interface Attempt {
  readonly side: Side;
  readonly power: Power;
  readonly reader: Reader;
  /** Adds a multiple of the start, less its steady state, to a vector. */
  addStart(to: Vector, factor: number): void;
  /** That steady state's value on every cell; 0 where it is left in. */
  readonly steady: number;
  readonly survey?: Survey;
  /** A guess at the smallest reading, over a usual one. */
  readonly smallest: number;
}

export interface Failure {
  /** The factor by which the error was too large. */
  readonly excess: number;
  readonly losses?: Losses;
}

/** Undefined if the time ran out. */
export type Outcome = Scaled[] | Failure | undefined;

/** A run that has gone far enough. */
interface Converged {
  readonly rows: number;
  readonly found: Approximation;
  readonly gauge: Gauge;
  readonly measured: Measured;
  /** The bound on stopping, as far as it is counted. */
  readonly truncation: number;
}

/**
 * On a large board a very long walk is promised so little error for each pair that the bound, which cannot fall below
 * the rounding in the residual, may just miss it. After this many cells of work, about a second, a bound within
 * NEAR_MISS times the promise is taken as an estimate.
 */
const [PATIENCE, FINEST_PAIR, NEAR_MISS] = [5e8, 1e-12, 30];
/** A reading this large beside a usual one is far above the rounding in the vectors. */
const ABOVE_NOISE = 1e-9;
/** Starts that differ by these factors are rounded differently. */
const REPLICAS = [0.7, 0.9, 0.55];
/**
 * Replicas must each differ from the first run by less than a tenth of the error allowed, and the product of those
 * shares must fall below this: about the chance that a rounding error which matters would look so small.
 */
const DOUBT = 1e-4;

export function attempt(problem: Attempt, run: Lanczos): Outcome {
  const converged = converge(problem, run);
  return converged && "rows" in converged ? checkRounding(problem, converged) : converged;
}

/** Extends the run until the error from stopping is within the promise. It fails where more rows cannot help. */
function converge(problem: Attempt, run: Lanczos): Converged | Failure | undefined {
  const { side, power, reader, steady, survey } = problem;
  let { smallest } = problem;
  let gauge: Gauge | undefined;

  // Past half as many rows as pairs, stepping would do as well.
  for (
    let more = run.size > 0 || run.extend() || run.norm === 0;
    more;
    more = run.size < power.pairs / 2 && run.extend()
  ) {
    const found = approximate(side, run, power, survey?.enclosure);
    // A front that has had the moves to cross the board, and has found nothing, was lost to underflow.
    if (found.underflow === Infinity && run.size * side.stride.moves > 2 * side.component.depth) break;
    const allowed = allowedFor(side, found.logScale);
    const isFine = survey && side.operator.work > PATIENCE && allowed < FINEST_PAIR * power.pairs && allowed > 1e-3;
    const truncation = found.truncation / (isFine ? NEAR_MISS : 1);
    const relative = truncation / usualValue(problem, found);
    const isSpent = found.truncation <= found.underflow && found.underflow < Infinity;
    if (!reader.probe && !(found.logError(relative / smallest) <= allowed || isSpent)) continue;

    gauge ??= Gauge.of(side, reader, survey);
    const measured = gauge?.measure(run, found, steady);
    if (!gauge || !measured) return undefined;
    const truncated = measured.excess(() => 2 * truncation);
    if (truncated <= 1 && !measured.isNegative) return { rows: run.size, found, gauge, measured, truncation };
    // More rows cannot mend a value that rounding has made negative.
    if (truncated <= 1 || isSpent || (measured.isNegative && !reader.probe && relative < Number.EPSILON))
      return { excess: Infinity, losses: measured.losses(() => 2 * truncation) };
    const reached = Math.min(smallest, relative / allowed);
    smallest = reached / (truncated < Infinity ? 20 * truncated : Math.max(1e8, 1 / reached));
  }
  return side.hasTime() ? { excess: Infinity } : undefined;
}

/** The size of a reading on a usual cell, over that of G. */
function usualValue({ side, steady, survey }: Attempt, { weights }: Approximation): number {
  const onesNorm = Math.sqrt((side.component.volume * side.operator.gain) / side.component.sides.length);
  return (steady * onesNorm + lengthOf(weights)) / (survey ? lengthOf(survey.enclosure.resolvent) : onesNorm);
}

/** Adds underflow and rounding to the error: by their allowances or, where rounding's is too coarse, by measuring it. */
function checkRounding(problem: Attempt, converged: Converged): Outcome {
  const { side, survey } = problem;
  const { found, gauge, measured, truncation } = converged;
  const { readings, excess, losses, answers } = measured;
  const fixed = (i: number): number => truncation + found.underflow + found.drift * Math.abs(readings[i]);
  const failureWith = (errorAt: (i: number) => number): Failure | undefined => {
    const factor = excess(errorAt);
    return factor <= 1 ? undefined : { excess: factor || Infinity, losses: losses(errorAt) };
  };
  const early = failureWith(fixed);
  if (early) return early;
  if (survey && truncation < found.truncation) {
    side.onEstimate();
    const usual = lengthOf(found.weights) / survey.run.norm;
    if (readings.every((reading, i) => reading > ABOVE_NOISE * usual * gauge.totals[i])) return answers();
  }
  if (excess((i) => fixed(i) + found.rounding + found.noise * gauge.totals[i]) <= 1) return answers();

  let doubt = 1;
  for (const factor of REPLICAS) {
    const other = replicate(problem, converged, factor);
    if (!other) return undefined;
    const difference = (i: number): number => Math.abs(other[i] - readings[i]);
    const failure = failureWith((i) => fixed(i) + 10 * difference(i));
    if (failure) return failure;
    doubt *= excess(difference) - excess(() => 0);
    if (doubt <= DOUBT) return answers();
  }
  return { excess: 1 };
}

/** The same readings with other rounding errors. */
function replicate(
  { side, power, reader, addStart, survey }: Attempt,
  { rows, found: first, gauge }: Converged,
  factor: number,
): Float64Array | undefined {
  return Lanczos.run(
    side,
    (to) => addStart(to, factor),
    reader.probe,
    (run) => {
      if (!run.extend(rows)) return undefined;
      const found = approximate(side, run, power, survey?.enclosure, factor ** 0.1);
      const ratio = Math.exp(found.logScale - first.logScale) / factor;
      return gauge.read(run, found.weights)?.map((reading) => reading * ratio);
    },
  );
}
