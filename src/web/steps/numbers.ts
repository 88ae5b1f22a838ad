// How the lesson writes chances, and reads those that a learner types.
import { formatSignificant, nearestDouble, parseDecimal } from "../../engine/index.js";
import { decimalNotation, type Notation, SMALLEST_TEXT, sizeFor } from "../parts/notation.js";
import { sum, type Values } from "./scene.js";

/** Three moves' worth: 8³. */
export const LARGEST_DENOMINATOR = 512;

/** Whether `chanceText` shows a value exactly. */
export const isSimpleFraction = (value: number, largest = LARGEST_DENOMINATOR): boolean =>
  Number.isInteger(value * largest);

/** A chance as a fraction while that is short, and else in decimals, with more of them where fewer would round it to 1. */
export function chanceText(value: number, digits = 3, largest = LARGEST_DENOMINATOR): string {
  for (let denominator = 1; denominator <= largest; denominator *= 2) {
    const numerator = value * denominator;
    if (Number.isInteger(numerator)) return denominator === 1 ? `${numerator}` : `${numerator}/${denominator}`;
  }
  const text = formatSignificant(value, digits);
  return text === "1" && digits < 17 ? chanceText(value, digits + 2, largest) : text;
}

/** The same, with "about" before a rounded one. */
export const aboutText = (value: number, digits = 3, largest = LARGEST_DENOMINATOR): string =>
  `${isSimpleFraction(value, largest) ? "" : "about "}${chanceText(value, digits, largest)}`;

/** The sign between two sides, which are equal only if no number on either was rounded. */
export const equals = (values: readonly number[], largest?: number): string =>
  values.every((value) => isSimpleFraction(value, largest)) ? "=" : "≈";

/** "(0 + 1/4 + …) / 8 = 1/16", led by its own sign. An undefined term is a leap off the board. */
export function meanText(terms: readonly (number | undefined)[], value: number): string {
  const known = terms.map((term) => term ?? 0);
  // Short terms have a mean that is still worth writing as a fraction.
  const largest = known.every((term) => isSimpleFraction(term)) ? 8 * LARGEST_DENOMINATOR : LARGEST_DENOMINATOR;
  return `${equals(known)} (${known.map((term) => chanceText(term)).join(" + ")}) / 8 ${equals(known)} ${chanceText(value, 3, largest)}`;
}

/** Its `text` takes a chance, and not that chance's logarithm. */
export type BoardNotation = Omit<Notation, "text"> & { readonly text: (value: number) => string };

/** For squares of `cell` pixels: fractions if all are simple and fit, or else decimals if those do. */
export function notationOf(board: Values, cell: number): BoardNotation | undefined {
  const values = board.flat().filter((value) => value !== undefined);
  const size = sizeFor(cell, Math.max(3, ...values.map((value) => chanceText(value).length)));
  if (values.every((value) => isSimpleFraction(value)) && size >= SMALLEST_TEXT)
    return { size, unit: 0, text: chanceText };
  const decimals = decimalNotation(Math.log10(Math.max(0, ...values)), cell);
  return decimals && { ...decimals, text: (value) => decimals.text(Math.log10(value)) };
}

/** Sums, products and quotients, with brackets. NaN for anything else. */
function evaluate(text: string): number {
  const innermost = /\(([^()]*)\)/;
  if (innermost.test(text)) return evaluate(text.replace(innermost, (_, inside) => ` ${evaluate(inside)} `));
  const numberIn = (part: string): number => {
    const decimal = parseDecimal(part);
    return decimal ? nearestDouble(decimal) : Number.NaN;
  };
  const quotient = (part: string): number =>
    part
      .split(/[/÷]/)
      .map(numberIn)
      .reduce((a, b) => a / b);
  return sum(text.split("+").map((term) => term.split(/[*×·]/).reduce((product, part) => product * quotient(part), 1)));
}

/** A learner's number, such as "0,0625", "6.25%", "1/32 + 1/32" or "(.25 + .25) / 8", and the most that its rounding hides. */
export function parseChance(text: string): { value: number; error: number } | undefined {
  const typed = parseDecimal(text);
  if (typed) return { value: nearestDouble(typed), error: typed.halfUnit * 10 ** typed.exponent };
  const value = evaluate(text);
  // A 5 after the last decimal adds half a unit of it. A whole number in a sum is not a rounded one.
  const error = Math.abs(evaluate(text.replace(/[.,]\d+/g, (decimals) => `${decimals}5`)) - value);
  return Number.isFinite(value) ? { value, error } : undefined;
}
