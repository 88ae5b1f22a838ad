// Readings on a common scale. Two squares' values may be 1e-700 apart, but each has an error bound of its own, and
// a value that can be trusted is within a double's range of it. So each is held as a multiple of that bound's unit.
import { fromLog, plus, type Scaled, scaled, shift, times, toLog, ZERO } from "../../../numeric/scaled.js";
import { type Approximation, allowedFor, type Enclosure, type Side } from "./bounds.js";
import type { Lanczos } from "./lanczos.js";
import type { Reader, Readings } from "./readers.js";

/** The run from all ones with what it has proved, and ln of the rate of a pair of single moves. */
export interface TopEigenvalue {
  readonly run: Lanczos;
  readonly enclosure: Enclosure;
  readonly logRate: number;
}

/** Which readings have no digit right. */
export interface Losses {
  readonly logUnits: Float64Array;
  isLost(i: number): boolean;
}

/** Readings as multiples of their units. */
export interface Measured {
  readonly readings: Float64Array;
  /** Rounding has made a value negative. */
  readonly isNegative: boolean;
  /** The worst reading's error, over the error allowed. */
  excess(errorAt: (i: number) => number): number;
  losses(errorAt: (i: number) => number): Losses;
  answers(): Scaled[];
}

/** A head that is larger beside the rest counts as this, which only overstates the rest's share of error. */
const LARGEST_HEAD = 1e300;

export class ErrorScale {
  /** Each reader's `total`, in its unit. */
  readonly totals: Float64Array;
  private readonly logUnits: Float64Array;

  private constructor(
    private readonly side: Side,
    private readonly reader: Reader,
    private readonly units: Readings,
    total: Scaled,
  ) {
    const { mantissas, exponents } = units;
    this.totals = mantissas.map((unit, i) => shift(total.mantissa / unit, total.exponent - exponents[i]));
    this.logUnits = mantissas.map((unit, i) => Math.log(unit) + Math.LN2 * exponents[i]);
  }

  /** The units are the readings of G or, with no enclosure, of all ones. Undefined if the time runs out. */
  static of(side: Side, reader: Reader, top?: TopEigenvalue): ErrorScale | undefined {
    const total = reader.total(top?.logRate ?? 0);
    const all = (value: number): Float64Array => new Float64Array(reader.count).fill(value);
    const units = top
      ? reader.read(top.run, top.enclosure.resolvent)
      : { mantissas: all(total.mantissa), exponents: all(total.exponent) };
    return units && new ErrorScale(side, reader, normalised(units), total);
  }

  /** Undefined if the time runs out. */
  read(run: Lanczos, weights: Float64Array): Float64Array | undefined {
    const { mantissas, exponents } = this.units;
    const read = this.reader.read(run, weights);
    return read?.mantissas.map((value, i) => shift(value / mantissas[i], read.exponents[i] - exponents[i]));
  }

  /** `steady` was left out of the run, and is put back. Undefined if the time runs out. */
  measure(run: Lanczos, found: Approximation, steady: number): Measured | undefined {
    const { side, reader, units, logUnits } = this;
    const readings = this.read(run, found.weights);
    if (!readings) return undefined;
    const factor = times(reader.growth, fromLog(found.logScale));
    const logFactor = toLog(factor);
    // Only a lone reading has a head.
    const head =
      reader.head === ZERO ? 0 : Math.min(LARGEST_HEAD, Math.exp(toLog(reader.head) - logFactor - logUnits[0]));
    return {
      readings,
      isNegative: readings.some((reading) => !(head + steady + reading > 0)),
      excess: (errorAt) =>
        readings.reduce((worst, reading, i) => {
          // Where rounding has made a value negative, its size still tells when to stop.
          const value = Math.abs(head + steady + reading);
          const allowed = allowedFor(side, logFactor + logUnits[i] + Math.log(value));
          return Math.max(worst, found.logError(errorAt(i) / value) / allowed);
        }, 0),
      losses: (errorAt) => ({ logUnits, isLost: (i) => !(head + steady + readings[i] > errorAt(i)) }),
      answers: () =>
        Array.from(readings, (reading, i) => {
          const value = scaled(Math.max(0, steady + reading) * units.mantissas[i], units.exponents[i]);
          return plus(reader.head, times(value, factor));
        }),
    };
  }
}

/** With mantissas near 1, so that a quotient stays in range. */
function normalised(units: Readings): Readings {
  const { mantissas, exponents } = units;
  for (let i = 0; i < mantissas.length; i++) {
    const { mantissa, exponent } = scaled(Math.abs(mantissas[i]), exponents[i]);
    mantissas[i] = mantissa;
    exponents[i] = exponent;
  }
  return units;
}
