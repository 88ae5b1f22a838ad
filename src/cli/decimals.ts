// --digits: a judge's output file, which never holds a decimal that the answer's accuracy does not support.

import {
  type Answer,
  type Fraction,
  formatDecimals,
  LimitError,
  type Outcome,
  parseBounded,
  placedAnswers,
} from "../engine/index.js";
import { HOLE } from "./board.js";
import type { Flags } from "./options.js";

const MOST_DECIMALS = 1000;
/** A textbook method underflows below 2^-1022, which is less than 10^-307. */
const LOG10_OF_UNDERFLOW = -307;

export function parseDigits({ digits }: Flags): number | undefined {
  return digits === undefined ? undefined : parseBounded("digits", digits, 0, MOST_DECIMALS);
}

/** One line for each answer, or for each row of a board. `exactly` asks again, if a double has too few decimals. */
export function decimalLines(outcome: Outcome, decimals: number, exactly: (() => Outcome) | undefined): string[] {
  const isAccurate = answersOf(outcome).every((answer) => isAccurateTo(answer, decimals));
  const used = isAccurate ? outcome : askExactly(decimals, exactly);
  const textOf = ({ exact, value }: Answer): string => formatDecimals(exact ?? fractionOf(value), decimals);
  if (!("grid" in used)) return answersOf(used).map(textOf);
  return used.grid.map((row) => row.map((answer) => (answer ? textOf(answer as Answer) : HOLE)).join(" "));
}

function askExactly(decimals: number, exactly: (() => Outcome) | undefined): Outcome {
  const refusal = `digits ${decimals} is past the limit of what floating point can give here`;
  if (!exactly) throw new LimitError(`${refusal}: ask for fewer`);
  try {
    return exactly();
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new LimitError(`${refusal}, and the exact answer is too large: ask for fewer`);
  }
}

/** Residues never get here: --digits does not go with --mod. */
function answersOf(outcome: Outcome): Answer[] {
  return Array.from(placedAnswers(outcome), ([, answer]) => answer as Answer);
}

/** Whether the error is at most half a unit of the last decimal. */
function isAccurateTo({ exact, reason, underflow, value, log10, accuracy }: Answer, decimals: number): boolean {
  if (exact || reason || log10 === -Infinity) return true;
  const log10Allowed = Math.log10(0.5) - decimals;
  // An answer that is too small for a double is printed as 0, so all of it is error.
  if (underflow) return LOG10_OF_UNDERFLOW <= log10Allowed;
  if (value === 0) return log10 + accuracy <= log10Allowed;
  return Math.log10(value * accuracy) <= log10Allowed;
}

/** A double as the fraction that it is, so that both kinds of answer round a tie alike. */
function fractionOf(value: number): Fraction {
  if (value === Infinity) return { numerator: 1n, denominator: 0n };
  let numerator = value;
  let doublings = 0;
  while (!Number.isInteger(numerator)) {
    numerator *= 2;
    doublings++;
  }
  return { numerator: BigInt(numerator), denominator: 1n << BigInt(doublings) };
}
