// What is refused. Costs are estimated in nanoseconds on the machine named in docs/speed.md, and
// the estimates that choose a route are the ones that refuse a question.
import { LimitError } from "../../model/checks.js";

/** One minute. */
export const MOST_NANOSECONDS = 60e9;
/** A grid or a series: at about 100 bytes an answer, 1,200 × 1,200 and a little more. */
const MOST_ANSWERS = 1.5e6;
/** The cells of a field in floating point, at up to 60 bytes each: room for 1,000 giraffe moves. */
export const MOST_CELLS = 1.7e7;
/** The cells of a field for exact or modular work, at up to 300 bytes each before any digits. */
export const MOST_EXACT_CELLS = 1.1e6;
const MOST_DIGITS = 1e8;
export const MOST_BYTES = 1e9;

export const rough = (amount: number): string =>
  amount < 1e5 ? String(Math.ceil(amount)) : amount.toPrecision(2).replace(/(\.0)?e\+/, "e");

export function checkAmount(what: string, amount: number, unit: string, most: number, advice: string): void {
  if (amount <= most) return;
  // Rounded, an amount just past the limit would read as the limit itself.
  const taken = rough(amount) === rough(most) ? Math.ceil(amount) : rough(amount);
  throw new LimitError(`${what} would take ${taken} ${unit}, past the limit of ${rough(most)}: ${advice}`);
}

export function checkTime(what: string, nanoseconds: number, advice: string): void {
  checkAmount(what, nanoseconds / 1e9, "seconds by estimate", MOST_NANOSECONDS / 1e9, advice);
}

export function checkDigits(what: string, digits: number, advice: string): void {
  checkAmount(what, digits, "digits", MOST_DIGITS, advice);
}

export function checkGrid(rows: number, columns: number): void {
  checkAmount(
    `a grid for the board ${rows} × ${columns}`,
    rows * columns,
    "answers",
    MOST_ANSWERS,
    "ask about one square",
  );
}

export function checkSeries(moves: number | bigint): void {
  checkAmount(
    `each with moves k = ${moves}`,
    Number(moves) + 1,
    "answers",
    MOST_ANSWERS,
    "ask for fewer moves, or for the last alone",
  );
}
