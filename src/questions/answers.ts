// Turns a solver's number into what the caller gets.
import { area, type Box, contains, forEachSquare, height, width } from "../model/box.js";
import { isInfinite, type Walk } from "../model/walk.js";
import { type Fraction, fractionToScaled } from "../numeric/fraction.js";
import { gcd, inverseModulo } from "../numeric/integers.js";
import { ONE, type Scaled, SMALLEST_NORMAL, toLog10, toNumber } from "../numeric/scaled.js";
import type { Working } from "./input.js";
import type { Answer, Grid, Residue } from "./types.js";

/** The method of an answer that follows from the rules, with nothing to compute. */
export const BY_RULE = "rule";

/** A chance or a count on a board with this longer side, with the accuracy promised for it. */
export function floatAnswer(number: Scaled, method: string, side: number, moves: number): Answer {
  const log10 = toLog10(number);
  const scale = number.mantissa === 0 ? 1 : Math.max(1, Math.abs(log10) * Math.LN10);
  const accuracy = side <= 25 && moves <= 100 ? 1e-13 : (side <= 100 ? 1e-11 : 1e-9) * scale;
  return { value: toNumber(number), log10, accuracy, method };
}

/** Rounding may carry a near-certain chance just past 1. */
export function asChance(number: Scaled): Scaled {
  return toNumber(number) > 1 ? ONE : number;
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
export function fractionAnswer(fraction: Fraction, method: string, { modulus }: Working): Answer | Residue {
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

/** The squares of a box as a grid; `itemAt` is called for each but the holes, in reading order. */
export function gridOf<Item>(walk: Walk, box: Box, itemAt: (row: number, column: number) => Item): Grid<Item> {
  const columns = width(box);
  const isHole = new Uint8Array(area(box));
  for (const [row, column] of walk.holes) {
    if (contains(box, row, column)) isHole[(row - box.top) * columns + column - box.left] = 1;
  }
  const grid = Array.from({ length: height(box) }, () => new Array<Item | null>(columns).fill(null));
  forEachSquare(box, (row, column) => {
    const [i, j] = [row - box.top, column - box.left];
    if (!isHole[i * columns + j]) grid[i][j] = itemAt(row, column);
  });
  return isInfinite(walk) ? { grid, origin: [box.top, box.left] } : { grid };
}
