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

export function parseDigits({ digits }: Flags): number | undefined {
  return digits === undefined ? undefined : parseBounded("digits", digits, 0, MOST_DECIMALS);
}

/** One line for each answer, or for each row of a board. `exactly` asks again, where floating point gives too few decimals. */
export function decimalLines(outcome: Outcome, decimals: number, exactly: (() => Outcome) | undefined): string[] {
  let answers = answersOf(outcome);
  if (!answers.every((answer) => isAccurateTo(answer, decimals))) {
    const refusal = `digits ${decimals} is past the limit of what floating point can give here`;
    if (!exactly) throw new LimitError(`${refusal}: ask for fewer`);
    try {
      answers = answersOf(exactly());
    } catch (error) {
      throw error instanceof LimitError
        ? new LimitError(`${refusal}, and the exact answer is too large: ask for fewer`)
        : error;
    }
  }
  const texts = answers.map(({ exact, value }) => formatDecimals(exact ?? fractionOf(value), decimals));
  let next = 0;
  return "grid" in outcome
    ? outcome.grid.map((row) => row.map((answer) => (answer ? texts[next++] : HOLE)).join(" "))
    : texts;
}

/** Residues never get here: --digits does not go with --mod. */
function answersOf(outcome: Outcome): Answer[] {
  return Array.from(placedAnswers(outcome), ([, answer]) => answer as Answer);
}

/** Whether the error is at most half a unit of the last decimal. */
function isAccurateTo({ exact, reason, underflow, value, log10, accuracy }: Answer, decimals: number): boolean {
  if (exact || reason || log10 === -Infinity) return true;
  // What underflowed is printed as 0, so all of it is error.
  const log10Error = value === 0 ? (underflow ? -307 : log10 + accuracy) : Math.log10(value * accuracy);
  return log10Error <= Math.log10(0.5) - decimals;
}

/** A double as the fraction that it is, so that both kinds of answer round a tie alike. */
function fractionOf(value: number): Fraction {
  if (value === Infinity) return { numerator: 1n, denominator: 0n };
  let doublings = 0;
  for (; !Number.isInteger(value); doublings++) value *= 2;
  return { numerator: BigInt(value), denominator: 1n << BigInt(doublings) };
}
