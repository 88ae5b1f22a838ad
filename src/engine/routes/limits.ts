// What is refused. Costs are estimated in nanoseconds (see costs.ts), and
// the estimates that choose a route are the ones that refuse a question.
import { LimitError } from "../model/checks.js";

/** One minute. */
export const MOST_NANOSECONDS = 60e9;
/** A grid or a series: at about 100 bytes an answer, 1,200 × 1,200 and a little more. */
export const MOST_ANSWERS = 1.5e6;
/** The cells of a field in floating point, at up to 60 bytes each: room for 1,000 giraffe moves. */
export const MOST_CELLS = 1.7e7;
/** The cells of a field for exact or modular work, at up to 300 bytes each before any digits. */
export const MOST_EXACT_CELLS = 1.1e6;
/** A chain lists every move: 64 for each of those cells, and far more for a slider. */
export const MOST_CHAIN_MOVES = 64 * MOST_EXACT_CELLS;
const MOST_DIGITS = 1e8;
export const MOST_BYTES = 1e9;

/** Even folded eightfold, a larger window is too large for a matrix or a recurrence. */
export const LARGEST_JUMP_WINDOW = 20_000;

const rough = (amount: number): string =>
  amount < 1e5 ? String(Math.ceil(amount)) : amount.toPrecision(2).replace(/(\.0)?e\+/, "e");

/** The message lacks its subject and its advice, which `explained` adds. */
export function checkAmount(amount: number, unit: string, most: number): void {
  if (amount <= most) return;
  // Rounded, an amount just past the limit would read as the limit itself.
  const taken = rough(amount) === rough(most) ? Math.ceil(amount) : rough(amount);
  throw new LimitError(`would take ${taken} ${unit}, past the limit of ${rough(most)}`);
}

export const checkTime = (nanoseconds: number): void =>
  checkAmount(nanoseconds / 1e9, "seconds by estimate", MOST_NANOSECONDS / 1e9);
export const checkDigits = (digits: number): void => checkAmount(digits, "digits", MOST_DIGITS);

export const explained = ({ message }: LimitError, subject: string, advice: string): LimitError =>
  new LimitError(`${subject} ${message}: ${advice}`);

/** Runs some checks, and adds to a refusal what was asked for and what to try instead. */
export function explaining(subject: string, advice: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof LimitError ? explained(error, subject, advice) : error;
  }
}
