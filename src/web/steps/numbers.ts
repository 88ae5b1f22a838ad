import { type Decimal, formatSignificant, nearestDouble, parseDecimal } from "../../engine/index.js";

/** Three moves' worth: 8³. */
export const LARGEST_DENOMINATOR = 512;

/** Whether `chanceText` shows a value exactly. */
export const isShort = (value: number, largest = LARGEST_DENOMINATOR): boolean => Number.isInteger(value * largest);

/** A chance as a fraction while that is short, and else in decimals, with more of them where fewer would round it to 1. */
export function chanceText(value: number, digits = 3, largest = LARGEST_DENOMINATOR): string {
  for (let denominator = 1; denominator <= largest; denominator *= 2) {
    const numerator = value * denominator;
    if (Number.isInteger(numerator)) return denominator === 1 ? `${numerator}` : `${numerator}/${denominator}`;
  }
  const text = formatSignificant(value, digits);
  return text === "1" && digits < 17 ? chanceText(value, digits + 2, largest) : text;
}

/** The sign between two sides, which are equal only if no number on either was rounded. */
export const equals = (values: readonly number[], largest?: number): string =>
  values.every((value) => isShort(value, largest)) ? "=" : "≈";

/** "(0 + 1/4 + …) / 8 = 1/16", led by its own sign. An undefined term is a leap off the board. */
export function meanText(terms: readonly (number | undefined)[], value: number): string {
  const known = terms.map((term) => term ?? 0);
  // Short terms have a mean that is still worth writing as a fraction.
  const largest = known.every((term) => isShort(term)) ? 8 * LARGEST_DENOMINATOR : LARGEST_DENOMINATOR;
  return `${equals(known)} (${known.map((term) => chanceText(term)).join(" + ")}) / 8 ${equals(known)} ${chanceText(value, 3, largest)}`;
}

interface Typed {
  readonly value: number;
  /** Half a unit of its last digit. */
  readonly half: number;
}

/** A learner's number: "1/16", "0.0625", "0,0625" or "6.25%"; or the hint's own sum, "0.5/8" or "(1/4 + 1/4) / 8". */
export function parseChance(text: string): Typed | undefined {
  const typed = parseDecimal(text);
  if (typed) return { value: nearestDouble(typed), half: typed.halfUnit * 10 ** typed.exponent };
  const [, sum, single, divisor] = /^\s*(?:\(([^()]+)\)\s*|([^()+]+))[/÷]\s*([1-9]\d*)\s*$/.exec(text) ?? [];
  const terms = (sum ?? single ?? "").split("+").map(parseDecimal);
  if (!terms.every((term) => term !== undefined)) return undefined;
  const total = (of: (term: Decimal) => number): number =>
    terms.reduce((all, term) => all + of(term), 0) / Number(divisor);
  // A whole number among the terms is not a rounded one.
  return {
    value: total(nearestDouble),
    half: total(({ halfUnit, exponent }) => (exponent < 0 ? halfUnit * 10 ** exponent : 0)),
  };
}
