// One try at f(S)·start: Lanczos's method runs until its bound is small enough, and then its rounding is checked.
import type { Scaled } from "../../../numeric/scaled.js";
import { lengthOf } from "../../../numeric/vectors.js";
import { type Approximation, allowedFor, approximate, type Power, type Side } from "./bounds.js";
import { ErrorScale, type Losses, type Measured, type TopEigenvalue } from "./error-scale.js";
import { Lanczos, type Start } from "./lanczos.js";
import type { Reader } from "./readers.js";

export interface Attempt {
  readonly side: Side;
  readonly power: Power;
  readonly reader: Reader;
  readonly start: Start;
  /** The value on every cell of a steady state that has been taken out of the start, or 0. */
  readonly steady: number;
  readonly top?: TopEigenvalue;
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
  readonly errorScale: ErrorScale;
  readonly measured: Measured;
  /** The bound on stopping, as far as it is counted. */
  readonly truncation: number;
}

// On a large board a very long walk is promised so little error for each pair that the bound, which cannot fall below
// the rounding in the residual, may just miss it. A bound within NEAR_MISS times the promise is then taken as an
// estimate, once the work has passed this many cells, about a second, and if a pair is allowed less than FINEST_PAIR.
const WORK_BEFORE_ESTIMATE = 5e8;
const FINEST_PAIR = 1e-12;
const NEAR_MISS = 30;
/** A reading this large beside a usual one is far above the rounding in the vectors. */
const ABOVE_NOISE = 1e-9;
/** Starts that differ by these factors are rounded differently. */
const RERUN_FACTORS = [0.7, 0.9, 0.55];
/**
 * Reruns must each differ from the first run by less than a tenth of the error allowed, and the product of those
 * shares must fall below this: about the chance that a rounding error which matters would look so small.
 */
const CHANCE_OF_MISSING = 1e-4;

/** `run` is a run from the problem's start, if one is under way. */
export function attempt(problem: Attempt, run?: Lanczos): Outcome {
  if (!run) return Lanczos.run(problem.side, problem.start, problem.reader.probe, (fresh) => attempt(problem, fresh));
  const converged = converge(problem, run);
  return converged && "rows" in converged ? checkRounding(problem, converged) : converged;
}

/** Extends the run until the error from stopping is within the promise. It fails where more rows cannot help. */
function converge(problem: Attempt, run: Lanczos): Converged | Failure | undefined {
  const { side, power, reader, steady, top } = problem;
  let { smallest } = problem;
  let errorScale: ErrorScale | undefined;

  const hasBegun = run.size > 0 || run.extend() || run.norm === 0;
  // Past half as many rows as pairs, stepping would do as well.
  for (let more = hasBegun; more; more = run.size < power.pairs / 2 && run.extend()) {
    const found = approximate(side, run, power, top?.enclosure);
    // A front that has had the moves to cross the board, and has found nothing, was lost to underflow.
    if (found.underflow === Infinity && run.size * side.stride.moves > 2 * side.component.depth) break;
    const allowed = allowedFor(side, found.logScale);
    const isFine = allowed < FINEST_PAIR * power.pairs && allowed > 1e-3;
    const truncation = found.truncation / (top && isFine && side.operator.work > WORK_BEFORE_ESTIMATE ? NEAR_MISS : 1);
    const relative = truncation / usualValue(problem, found);
    const isSpent = found.truncation <= found.underflow && found.underflow < Infinity;
    if (!reader.probe && !(found.logError(relative / smallest) <= allowed || isSpent)) continue;

    errorScale ??= ErrorScale.of(side, reader, top);
    const measured = errorScale?.measure(run, found, steady);
    if (!errorScale || !measured) return undefined;
    const truncated = measured.excess(() => 2 * truncation);
    if (truncated <= 1 && !measured.isNegative) return { rows: run.size, found, errorScale, measured, truncation };
    // More rows cannot mend a value that rounding has made negative.
    if (truncated <= 1 || isSpent || (measured.isNegative && !reader.probe && relative < Number.EPSILON))
      return { excess: Infinity, losses: measured.losses(() => 2 * truncation) };
    const reached = Math.min(smallest, relative / allowed);
    smallest = reached / (truncated < Infinity ? 20 * truncated : Math.max(1e8, 1 / reached));
  }
  return side.hasTime() ? { excess: Infinity } : undefined;
}

/** The size of a reading on a usual cell, over that of G. */
function usualValue({ side, steady, top }: Attempt, { weights }: Approximation): number {
  const onesNorm = Math.sqrt((side.component.volume * side.operator.gain) / side.component.sides.length);
  return (steady * onesNorm + lengthOf(weights)) / (top ? lengthOf(top.enclosure.resolvent) : onesNorm);
}

/** Adds underflow and rounding to the error: by their allowances or, where rounding's is too coarse, by measuring it. */
function checkRounding(problem: Attempt, converged: Converged): Outcome {
  const { side, top } = problem;
  const { found, errorScale, measured, truncation } = converged;
  const { readings, excess, losses, answers } = measured;
  const fixed = (i: number): number => truncation + found.underflow + found.drift * Math.abs(readings[i]);
  const failureWith = (errorAt: (i: number) => number): Failure | undefined => {
    const factor = excess(errorAt);
    return factor <= 1 ? undefined : { excess: factor || Infinity, losses: losses(errorAt) };
  };
  const early = failureWith(fixed);
  if (early) return early;
  if (top && truncation < found.truncation) {
    side.onEstimate();
    const usual = lengthOf(found.weights) / top.run.norm;
    if (readings.every((reading, i) => reading > ABOVE_NOISE * usual * errorScale.totals[i])) return answers();
  }
  if (excess((i) => fixed(i) + found.rounding + found.noise * errorScale.totals[i]) <= 1) return answers();

  let chanceOfMissing = 1;
  for (const factor of RERUN_FACTORS) {
    const other = rerun(problem, converged, factor);
    if (!other) return undefined;
    const difference = (i: number): number => Math.abs(other[i] - readings[i]);
    const failure = failureWith((i) => fixed(i) + 10 * difference(i));
    if (failure) return failure;
    chanceOfMissing *= excess(difference) - excess(() => 0);
    if (chanceOfMissing <= CHANCE_OF_MISSING) return answers();
  }
  return { excess: 1 };
}

/** The same readings with other rounding errors. */
function rerun(
  problem: Attempt,
  { rows, found: first, errorScale }: Converged,
  factor: number,
): Float64Array | undefined {
  const { side, power, reader, start, top } = problem;
  const scaledStart: Start = (to) => start(to, factor);
  return Lanczos.run(side, scaledStart, reader.probe, (run) => {
    if (!run.extend(rows)) return undefined;
    const found = approximate(side, run, power, top?.enclosure, factor ** 0.1);
    const ratio = Math.exp(found.logScale - first.logScale) / factor;
    return errorScale.read(run, found.weights)?.map((reading) => reading * ratio);
  });
}
