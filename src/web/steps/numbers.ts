import { formatSignificant } from "../../text/format.js";

/** Three moves' worth: 8³. */
const LARGEST_DENOMINATOR = 512;

/** A chance as a fraction while that is short, and else in decimals. */
export function chanceText(value: number, digits = 3): string {
  for (let denominator = 1; denominator <= LARGEST_DENOMINATOR; denominator *= 2) {
    const numerator = value * denominator;
    if (Number.isInteger(numerator)) return denominator === 1 ? `${numerator}` : `${numerator}/${denominator}`;
  }
  return formatSignificant(value, digits);
}
