// How the page writes numbers. All those of a board have one size and one notation.
import { formatWhole } from "../../engine/index.js";

/** Only a round number gets an exponent: 25e6 is easy to read, and 478515625e8 is not. */
export const wholeText = (value: number | bigint): string =>
  /^\d{1,3}0*$/.test(`${value}`) ? formatWhole(value) : `${value}`;

/** Pixels: the smallest text anywhere on a board, with a hair to spare for a picture's scaling. */
export const SMALLEST_TEXT = 11.1;
/** A digit's width over the font's size, with some air. */
const DIGIT_WIDTH = 0.66;

/** 0.375, .375 or .38. A point is half as wide as a digit. */
const FORMS = [
  { decimals: 3, lead: "0", width: 4.5 },
  { decimals: 3, lead: "", width: 3.5 },
  { decimals: 2, lead: "", width: 2.5 },
];

export interface Notation {
  readonly size: number;
  /** The numbers are in units of 10 to this power. */
  readonly unit: number;
  text(log10: number): string;
}

/** The size at which so many characters fill a square, with a margin where the text can spare one. */
export function sizeFor(cell: number, characters: number): number {
  const filling = (cell - 3) / (DIGIT_WIDTH * characters);
  return Math.min(filling, Math.max(SMALLEST_TEXT, Math.min(0.36 * cell, 0.85 * filling)));
}

/** As many digits as fit a square of `cell` pixels, or undefined if too few do. It goes by logarithms, which never underflow. */
export function decimalNotation(peakLog10: number, cell: number): Notation | undefined {
  // Small chances are whole numbers of a unit, which cannot be mistaken for chances themselves.
  if (peakLog10 < -1.5 && peakLog10 > -Infinity) {
    const size = sizeFor(cell, 3);
    const unit = Math.floor(peakLog10) - 2;
    const text = (log10: number): string => {
      if (log10 === -Infinity) return "0";
      return log10 < unit ? "<1" : `${Math.min(999, Math.round(10 ** (log10 - unit)))}`;
    };
    return size >= SMALLEST_TEXT ? { size, unit, text } : undefined;
  }
  const form = FORMS.find(({ width }) => sizeFor(cell, width) >= SMALLEST_TEXT);
  if (!form) return undefined;
  const { decimals, lead, width } = form;
  const text = (log10: number): string => {
    if (log10 === -Infinity || log10 === 0) return `${10 ** log10}`;
    // What is short of 1 is not shown as 1.
    const value = Math.min(1 - 10 ** -decimals, 10 ** log10);
    return value.toFixed(decimals).replace(/^0/, lead);
  };
  return { size: sizeFor(cell, width), unit: 0, text };
}
