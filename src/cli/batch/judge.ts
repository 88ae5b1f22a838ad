// Whether an answer agrees with a value that someone wrote down.

import { type Answer, type Decimal, nearestDouble, parseDecimal, type Residue, shown } from "../../engine/index.js";
import { isNonNumber } from "./entry.js";

const STRICTEST_RELATIVE = 1e-12;
const LOOSEST_ABSOLUTE = 1e-5;
/** The loosest tolerance that judges use. */
const CLOSE = 1e-3;

function parseExpected(text: string): Decimal {
  const expected = parseDecimal(text);
  if (!expected) throw new RangeError(`the expected value must be a number or a fraction; got ${shown(text)}`);
  return expected;
}

function matches(answer: Answer, expected: Decimal, tolerance: number | undefined): boolean {
  const written = nearestDouble(expected);
  const difference = Math.abs(answer.value - written);
  if (tolerance !== undefined) return difference <= tolerance * Math.max(1, Math.abs(written));
  if (!(difference <= LOOSEST_ABSOLUTE)) return false;
  if (answer.underflow) return written === 0;
  // In units of the last digit written, so that values too small for a double are compared too.
  const { digits, exponent, halfUnit } = expected;
  const ours =
    answer.value > 1e-280 && exponent > -300 ? answer.value * 10 ** -exponent : 10 ** (answer.log10 - exponent);
  const floor = Math.max(STRICTEST_RELATIVE, answer.accuracy) * ours;
  // The nudge lets both neighbours of a tie pass.
  return ours < Infinity && Math.abs(ours - digits) <= Math.max(halfUnit + 4 * Number.EPSILON * ours, floor);
}

export interface Comparison {
  readonly expected: number | string;
  readonly matches: boolean;
}

/** Our own ways of writing what is too small for digits: "10^(-1.24e17)" and "<2.3e-308". */
function matchesBound({ log10, value, accuracy }: Answer, written: string): boolean | undefined {
  if (/^<[\d.e-]+$/.test(written)) return value < Math.min(LOOSEST_ABSOLUTE, Number(written.slice(1)));
  const power = /^10\^\((-[\d.e]+)\)$/.exec(written)?.[1];
  if (power === undefined) return undefined;
  const { exponent } = parseExpected(power);
  return value <= LOOSEST_ABSOLUTE && Math.abs(log10 - Number(power)) <= 0.5 * 10 ** exponent + accuracy;
}

/** Beside a residue, a whole number is taken for a residue, and anything else for the probability. */
export function judge(
  answer: Answer | Residue,
  written: string,
  tolerance: number | undefined,
  probability: () => Answer,
): Comparison {
  if (isNonNumber(written)) return { expected: written, matches: false };
  if ("residue" in answer && /^\d+$/.test(written))
    return { expected: written, matches: BigInt(written) === answer.residue };
  const chance = "residue" in answer ? probability() : answer;
  const bound = matchesBound(chance, written);
  if (bound !== undefined) return { expected: written, matches: bound };
  const expected = parseExpected(written);
  const value = nearestDouble(expected);
  const fitsDouble = Number.isFinite(value) && (value !== 0 || expected.digits === 0);
  return { expected: fitsDouble ? value : written, matches: matches(chance, expected, tolerance) };
}

/** For a near miss, the power of ten that would let it pass. */
export function toleranceFor(answer: Answer | Residue, { expected }: Comparison): string | undefined {
  const difference = "value" in answer && typeof expected === "number" ? Math.abs(answer.value - expected) : Infinity;
  return difference <= CLOSE ? `1e${Math.max(-12, Math.ceil(Math.log10(difference)))}` : undefined;
}
