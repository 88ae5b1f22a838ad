// Answers as text, with only the digits that their accuracy supports.

import type { Region } from "../api/types.js";
import type { Fraction } from "../numeric/fraction.js";
import { SMALLEST_NORMAL } from "../numeric/scaled.js";
import type { Answer, Residue } from "../routes/answers.js";

/** A rate closer to its greatest than this is written as a difference. */
const NEAR_ONE = 1e-3;
/** The digits of that difference that hold on any board. */
const SHORTFALL_DIGITS = 9;

export function formatFraction({ numerator, denominator }: Fraction): string {
  if (denominator === 0n) return "Infinity";
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/**
 * An answer as the command line prints it: the residue, the fraction, or the number with only the
 * digits that its accuracy supports, and at most `mostDigits`.
 *
 * @example formatAnswer(survive({ moves: 1_000_001, from: "a1" })) // "3.7587e-124169"
 */
export function formatAnswer(answer: Answer | Residue, mostDigits?: number): string {
  if (!("residue" in answer || "log10" in answer))
    throw new TypeError("formatAnswer takes one answer: give it a square of a grid or an entry of a series");
  if ("residue" in answer) return `${answer.residue}`;
  const { shortfall = 1, value } = answer;
  if (shortfall < NEAR_ONE) {
    const below = `1 - ${formatSignificant(shortfall, SHORTFALL_DIGITS)}`;
    const most = Math.round(value / (1 - shortfall));
    return most === 1 ? below : `${most} * (${below})`;
  }
  return answer.exact ? formatFraction(answer.exact) : formatNumber(answer, mostDigits);
}

/** The significant digits that a relative error leaves; the nudge keeps 1e-13 at 13. */
const digitsOf = (relativeError: number): number => Math.floor(1e-9 - Math.log10(relativeError));

/** "0.0625", "3.7587e-124169", or "10^(-1.2416778258e17)" where no leading digit is known. */
export function formatNumber({ value, log10, accuracy, underflow }: Answer, mostDigits = 15): string {
  if (underflow) return "<2.3e-308";
  if (!Number.isFinite(log10)) return `${value}`;
  const digits = Math.min(mostDigits, digitsOf(accuracy));
  if (digits < 1)
    return `10^(${formatSignificant(log10, Math.min(mostDigits, digitsOf(accuracy / Math.abs(log10 * Math.LN10))))})`;
  if (value >= SMALLEST_NORMAL && value < Infinity) return formatSignificant(value, digits);
  const exponent = Math.floor(log10);
  const mantissa = Number((10 ** (log10 - exponent)).toPrecision(digits));
  return mantissa === 10 ? `1e${exponent + 1}` : `${mantissa}e${exponent}`;
}

export function formatSignificant(value: number, digits: number): string {
  if (value === 0) return "0";
  const text = Math.abs(value) < 1e-4 ? value.toExponential(digits - 1) : value.toPrecision(digits);
  const [mantissa, exponent] = text.split("e");
  const trimmed = mantissa.includes(".") ? mantissa.replace(/\.?0+$/, "") : mantissa;
  return exponent === undefined ? trimmed : `${trimmed}e${Number(exponent)}`;
}

/** A fraction with a fixed number of decimals. A tie goes to the even digit, as in C and Python. */
export function formatDecimals({ numerator, denominator }: Fraction, decimals: number): string {
  if (denominator === 0n) return "Infinity";
  const shifted = numerator * 10n ** BigInt(decimals);
  const units = shifted / denominator;
  const excess = 2n * (shifted - units * denominator) - denominator;
  const roundsUp = excess > 0n || (excess === 0n && units % 2n === 1n);
  const digits = `${roundsUp ? units + 1n : units}`.padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** A whole number as it is typed: in full, or as 1e18 where it ends in six zeros or more. */
export function formatWhole(value: number | bigint): string {
  return `${value}`.replace(/0{6,}$/, (zeros) => `e${zeros.length}`);
}

/** A square or a block as it is typed. */
export function formatRegion(region: Region): string {
  return typeof region === "object" && "from" in region ? `${region.from}:${region.to}` : `${region}`;
}
