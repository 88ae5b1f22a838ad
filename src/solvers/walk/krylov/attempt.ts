// One try at f(S)·start: Lanczos's method runs until its bound is small enough, and then its rounding is checked.
import { fromLog, plus, type Scaled, scaled, times, toLog, ZERO } from "../../../numeric/scaled.js";
import { lengthOf } from "../../../numeric/vectors.js";
import { type Approximation, allowedFor, approximate, type Enclosure, type Power, type Side } from "./bounds.js";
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
  /** The run from all ones with what it has proved, and ln of the rate of a pair of single moves. */
  readonly survey?: { readonly run: Lanczos; readonly enclosure: Enclosure; readonly logRate: number };
  /** A guess at the smallest reading, over a usual one. */
  readonly smallest: number;
}

/** The answers; or the factor by which rounding was too large; or undefined if the time ran out. */
export type Outcome = Scaled[] | number | undefined;

/** What underflow can have taken from a value near 1, with room for its later growth. */
const UNDERFLOW = 1e-285;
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
  const { side, power, reader, steady, survey } = problem;
  const logRate = survey?.logRate ?? 0;
  let resolvent: Float64Array | undefined;
  const spreadAt = (i: number): number => (resolvent ? Math.abs(resolvent[i]) : reader.total);
  let { smallest } = problem;

  // Past half as many rows as pairs, stepping would do as well.
  for (
    let more = run.size > 0 || run.extend() || run.norm === 0;
    more;
    more = run.size < power.pairs / 2 && run.extend()
  ) {
    const found = approximate(side, run, power, survey?.enclosure);
    const allowed = allowedFor(side, found.logScale);
    const isFine = survey && side.operator.work > PATIENCE && allowed < FINEST_PAIR * power.pairs && allowed > 1e-3;
    const truncation = found.truncation / (isFine ? NEAR_MISS : 1);
    const relative = truncation / usualValue(problem, found);
    if (
      !reader.probe &&
      !(found.logError(relative / smallest) <= allowedFor(side, found.logScale) || found.truncation < UNDERFLOW)
    )
      continue;
    const readings = reader.read(run, found.weights, logRate);
    if (!readings) return undefined;

    const unit = times(reader.unit(logRate), fromLog(found.logScale));
    const [logUnit, resting] = [toLog(unit), steady * reader.total];
    const head = reader.head === ZERO ? 0 : Math.exp(toLog(reader.head) - logUnit);
    /** The worst reading's error, over the error allowed. */
    const excess = (errorAt: (i: number) => number): number =>
      readings.reduce((worst, reading, i) => {
        // Where rounding has made a value negative, its size still tells when to stop.
        const value = Math.abs(head + resting + reading);
        if (value === Infinity) return worst;
        return Math.max(worst, found.logError(errorAt(i) / value) / allowedFor(side, logUnit + Math.log(value)));
      }, 0);

    // More rows cannot mend a value that rounding has made negative.
    const isLost = readings.some((reading) => !(head + resting + reading > 0));
    if (isLost && !reader.probe && relative < Number.EPSILON) return Infinity;
    resolvent ??= survey && reader.read(survey.run, survey.enclosure.resolvent, logRate);
    if (survey && !resolvent) return undefined;

    const truncated = excess((i) => 2 * truncation * spreadAt(i));
    if (!(truncated <= 1)) {
      if (found.truncation < UNDERFLOW) return Infinity;
      const reached = Math.min(smallest, relative / allowedFor(side, found.logScale));
      smallest = reached / (truncated < Infinity ? 20 * truncated : Math.max(1e8, 1 / reached));
      continue;
    }
    if (isLost) return Infinity;
    const fixed = (i: number): number => truncation * spreadAt(i) + found.drift * Math.abs(readings[i]) + UNDERFLOW;
    if (excess(fixed) > 1) return excess(fixed);
    const answers = Array.from(readings, (reading) =>
      plus(reader.head, times(scaled(Math.max(0, resting + reading)), unit)),
    );
    if (isFine) {
      side.onEstimate();
      const usual = (lengthOf(found.weights) * reader.total) / survey.run.norm;
      if (readings.every((reading) => reading > ABOVE_NOISE * usual)) return answers;
    }
    if (excess((i) => fixed(i) + found.rounding * spreadAt(i) + found.noise * reader.total) <= 1) return answers;

    // The bound on rounding is too coarse for so small an entry, so its rounding is measured.
    let doubt = 1;
    for (const factor of REPLICAS) {
      const other = replicate(problem, run.size, factor, found.logScale);
      if (!other) return undefined;
      const difference = (i: number): number => Math.abs(other[i] - readings[i]);
      const failure = excess((i) => fixed(i) + 10 * difference(i));
      if (!(failure <= 1)) return failure || Infinity;
      doubt *= excess(difference) - excess(() => 0);
      if (doubt <= DOUBT) return answers;
    }
    return 1;
  }
  return side.hasTime() ? Infinity : undefined;
}

/** The size of a reading on a usual cell, over that of G. */
function usualValue({ side, steady, survey }: Attempt, { weights }: Approximation): number {
  const onesNorm = Math.sqrt((side.component.volume * side.operator.gain) / side.component.sides.length);
  return (steady * onesNorm + lengthOf(weights)) / (survey ? lengthOf(survey.enclosure.resolvent) : onesNorm);
}

/** The same readings with other rounding errors. */
function replicate(
  { side, power, reader, addStart, survey }: Attempt,
  size: number,
  factor: number,
  logScale: number,
): Float64Array | undefined {
  return Lanczos.run(
    side,
    (to) => addStart(to, factor),
    reader.probe,
    (run) => {
      if (!run.extend(size)) return undefined;
      const found = approximate(side, run, power, survey?.enclosure, factor ** 0.1);
      const ratio = Math.exp(found.logScale - logScale) / factor;
      return reader.read(run, found.weights, survey?.logRate ?? 0)?.map((reading) => reading * ratio);
    },
  );
}
