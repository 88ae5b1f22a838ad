// Whether an answer agrees with a value that someone wrote down.

import type { Answer, Residue } from "../../index.js";
import { shown } from "../../text/terms.js";
import { isNonNumber } from "./entry.js";

/** The written value is digits · 10^exponent, give or take `halfUnit` · 10^exponent. */
interface Expected {
  readonly digits: number;
  readonly exponent: number;
  readonly halfUnit: number;
}

const STRICTEST_RELATIVE = 1e-12;
const LOOSEST_ABSOLUTE = 1e-5;
/** The loosest tolerance that judges use. */
const CLOSE = 1e-3;
/** More than a double holds. */
const KEPT_DIGITS = 20;

/** "0.0625", "0,0625", "6.25e-2", "6.25%" or "1/16". */
function parseExpected(text: string): Expected {
  const [, top, bottom] = /^(\d+) ?\/ ?(0*[1-9]\d*)$/.exec(text) ?? [];
  if (top) {
    const [a, b] = [leading(top), leading(bottom)];
    return { digits: a.digits / b.digits, exponent: a.exponent - b.exponent, halfUnit: 0 };
  }
  const match = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:e([+-]?\d{1,15}))? ?(%)?$/i.exec(text);
  if (!match) throw new RangeError(`the expected value must be a number or a fraction; got ${shown(text)}`);
  const [, sign, whole, decimals = "", tens = "0", percent] = match;
  const { digits, exponent } = leading(whole + decimals);
  return {
    digits: sign === "-" ? -digits : digits,
    exponent: exponent + Number(tens) - decimals.length - (percent ? 2 : 0),
    halfUnit: 0.5,
  };
}

function leading(text: string): { digits: number; exponent: number } {
  const significant = text.replace(/^0+/, "");
  return { digits: Number(significant.slice(0, KEPT_DIGITS)), exponent: Math.max(0, significant.length - KEPT_DIGITS) };
}

/** The nearest double. */
function expectedValue({ digits, exponent }: Expected): number {
  const [mantissa, tens] = digits.toExponential().split("e");
  return Number(`${mantissa}e${Number(tens) + exponent}`);
}

function matches(answer: Answer, expected: Expected, tolerance: number | undefined): boolean {
  const written = expectedValue(expected);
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

export interface Verdict {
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
): Verdict {
  if (isNonNumber(written)) return { expected: written, matches: false };
  if ("residue" in answer && /^\d+$/.test(written))
    return { expected: written, matches: BigInt(written) === answer.residue };
  const chance = "residue" in answer ? probability() : answer;
  const bound = matchesBound(chance, written);
  if (bound !== undefined) return { expected: written, matches: bound };
  const expected = parseExpected(written);
  const value = expectedValue(expected);
  const fitsDouble = Number.isFinite(value) && (value !== 0 || expected.digits === 0);
  return { expected: fitsDouble ? value : written, matches: matches(chance, expected, tolerance) };
}

/** For a near miss, the power of ten that would let it pass. */
export function toleranceFor(answer: Answer | Residue, { expected }: Verdict): string | undefined {
  const difference = "value" in answer && typeof expected === "number" ? Math.abs(answer.value - expected) : Infinity;
  return difference <= CLOSE ? `1e${Math.max(-12, Math.ceil(Math.log10(difference)))}` : undefined;
}
