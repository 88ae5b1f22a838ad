// Turns a solver's number into what the caller gets.
import { area, type Box, fillBox, width } from "../model/box.js";
import type { Layout } from "../model/layout.js";
import type { Task } from "../model/task.js";
import { side, type Walk } from "../model/walk.js";
import { type Fraction, fractionToScaled } from "../numeric/fraction.js";
import { gcd, inverseModulo } from "../numeric/integers.js";
import { ONE, type Scaled, SMALLEST_NORMAL, scaled, times, toLog10, toNumber } from "../numeric/scaled.js";

/** A modulus implies `exact`. */
export interface Exactness {
  readonly exact: boolean;
  readonly modulus?: bigint;
}

export interface Answer {
  /** 0 where it underflows, Infinity where it overflows or is infinite. */
  readonly value: number;
  /** Never underflows: −Infinity is a true zero. NaN where `underflow` is set. */
  readonly log10: number;
  /** The promised bound on the error in ln(value), which is the relative error while it is small. */
  readonly accuracy: number;
  /** What computed it. */
  readonly method: string;
  readonly exact?: Fraction;
  /** A textbook method ran out of range: the answer is positive but unknown. */
  readonly underflow?: true;
  /** Why a mean time is infinite. */
  readonly reason?: string;
  /** Of a rate: the share by which it is below that of a walk with no edge. `value` rounds it away on large boards. */
  readonly shortfall?: number;
  readonly simulation?: Simulation;
  /** `accuracy` rests on measurement here, and not on a proved bound. */
  readonly estimated?: true;
}

/** The mean of some random walks, and an interval that holds the true value for 95% of the seeds. */
export interface Simulation {
  readonly trials: number;
  readonly seed: number;
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

export interface ExactAnswer extends Answer {
  readonly exact: Fraction;
}

export interface Residue {
  readonly residue: bigint;
  readonly method: string;
}

export const LARGEST_PRECISE_SIDE = 100;

/** The error allowed in ln p, over max(1, |ln p|), on a board with this longer side. */
export const promiseFor = (side: number): number => (side <= LARGEST_PRECISE_SIDE ? 1e-11 : 1e-9);

/** A chance or a count on a board with this longer side, with the accuracy promised for it. */
export function floatAnswer(number: Scaled, method: string, side: number, moves: number): Answer {
  const log10 = toLog10(number);
  const scale = number.mantissa === 0 ? 1 : Math.max(1, Math.abs(log10) * Math.LN10);
  const accuracy = side <= 25 && moves <= 100 ? 1e-13 : promiseFor(side) * scale;
  return { value: toNumber(number), log10, accuracy, method };
}

export const asEstimate = (answer: Answer): Answer => ({ ...answer, estimated: true });

/** Rounding may carry a near-certain chance just past 1. */
export const asChance = (number: Scaled): Scaled => (toNumber(number) > 1 ? ONE : number);

/** The answers that a solver's readings of the job's layout stand for. */
export function floatAnswers(
  { task, layout }: { task: Task; layout: Layout },
  readings: readonly Scaled[],
  method: string,
): Answer[] {
  return readings.map((reading, i) => {
    const number = times(reading, scaled(layout.factor(i) / layout.divisor));
    const moves = (task.each ? i : Number(task.moves)) + Number(task.absorbing);
    return floatAnswer(task.counting ? number : asChance(number), method, side(task.walk), moves);
  });
}

export function floatMean(value: number, method: string, walk: Walk): Answer {
  return { value, log10: Math.log10(value), accuracy: side(walk) <= 25 ? 1e-11 : 1e-9, method };
}

/** `log` is ln of the rate. A leaper's count is its chance times leaps^k, and gives the chance's, which keeps more digits. */
export function rateAnswer({ walk, counting, cumulative }: Task, log: number, method: string): Answer {
  const ofChance = !counting || walk.slides.length === 0;
  const leaps = counting && ofChance ? walk.leaps.length : 1;
  // The sum of a count that dies out stays at least 1.
  const value = Math.max(Number(cumulative), leaps * Math.exp(log));
  const error = Number.isFinite(log) ? promiseFor(side(walk)) * Math.abs(log) : 0;
  const log10 = value === leaps * Math.exp(log) ? log / Math.LN10 + Math.log10(leaps) : 0;
  const shortfall = ofChance && log < 0 && log > -Infinity ? { shortfall: -Math.expm1(log) } : {};
  return { value, log10, accuracy: error + 2 * Number.EPSILON, method, ...shortfall };
}

export function infiniteMean(reason: string, { exact, modulus }: Exactness): Answer {
  if (modulus) throw new RangeError(`the mean is infinite, so it has no residue mod ${modulus}: ${reason}`);
  const answer = { value: Infinity, log10: Infinity, accuracy: 0, method: "rule", reason };
  return exact ? { ...answer, exact: { numerator: 1n, denominator: 0n } } : answer;
}

export function exactAnswer(exact: Fraction, method: string): Answer {
  const number = fractionToScaled(exact);
  const log10 = toLog10(number);
  const value = toNumber(number);
  // Outside the range of normal doubles the digits rest on the logarithm, which is rounded too.
  const inRange = exact.numerator === 0n || (value >= SMALLEST_NORMAL && value < Infinity);
  const accuracy = Number.EPSILON * (inRange ? 1 : 1e4 + 4 * Math.abs(log10) * Math.LN10);
  return { value, log10, accuracy, method, exact };
}

/** The fraction or its residue, whichever was asked for. */
export function fractionAnswer(fraction: Fraction, method: string, { modulus }: Exactness): Answer | Residue {
  if (modulus === undefined) return exactAnswer(fraction, method);
  checkInvertible(fraction.denominator, modulus);
  return { residue: (fraction.numerator * inverseModulo(fraction.denominator, modulus)) % modulus, method };
}

export function checkInvertible(denominator: bigint, modulus: bigint): void {
  const shared = gcd(modulus, denominator % modulus);
  if (shared === 1n) return;
  const divisor = denominator < 10n ** 20n ? denominator : "the denominator";
  throw new RangeError(
    shared % 2n === 0n
      ? `mod ${modulus} is even, so ${divisor} has no inverse: a probability or a mean needs an odd modulus`
      : `mod ${modulus} shares the factor ${shared} with ${divisor}, which so has no inverse: try a large prime`,
  );
}

/** 1 for each hole of a box, in reading order. */
export function holeMask({ holes }: Walk, box: Box): Uint8Array {
  const mask = new Uint8Array(area(box));
  for (const hole of holes) fillBox(mask, box, 0, width(box), hole);
  return mask;
}

export const openSquares = (walk: Walk, box: Box): number =>
  holeMask(walk, box).reduce((open, hole) => open + 1 - hole, 0);
