// The checks on numbers that come from outside. Each error names the argument and its value.

export const LARGEST_SIDE = 1e9;
export const MOST_MOVES = 10n ** 18n;
const LARGEST_MODULUS = 2n ** 64n - 1n;
const LONGEST_SHOWN = 60;

/** Work that is well posed but too large. To callers it is a RangeError like any other. */
export class LimitError extends RangeError {}

/** A value as an error message quotes it: on one line, with control characters escaped. */
export function shown(value: unknown): string {
  let text: string;
  if (typeof value === "string") text = JSON.stringify(value);
  else if (Array.isArray(value))
    text = `[${value.map((item) => (Array.isArray(item) ? "[…]" : shown(item))).join(", ")}]`;
  else text = typeof value === "object" && value !== null ? "an object" : String(value).replace(/\s+/g, " ");
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function checkWhole(name: string, value: unknown): number {
  if (typeof value === "bigint") throw new TypeError(`${name} must be a number, not a bigint; got ${shown(value)}n`);
  if (typeof value !== "number") throw new TypeError(`${name} must be a number; got ${shown(value)}`);
  if (!Number.isInteger(value)) throw new RangeError(`${name} must be a whole number; got ${value}`);
  return value;
}

export function checkSide(value: unknown): number {
  const side = checkWhole("board size n", value);
  if (side < 1) throw new RangeError(`board size n must be at least 1; got ${side}`);
  if (side > LARGEST_SIDE) throw new LimitError(`board size n = ${side} is past the limit of 1e9`);
  return side;
}

/** A row or column of a board that has `lines` of them. */
export function checkLine(name: string, value: unknown, lines: number): number {
  const line = checkWhole(name, value);
  if (line >= 0 && line < lines) return line;
  throw new RangeError(`${name} ${line} is off the board: squares count from 0, so it must be from 0 to ${lines - 1}`);
}

/** A whole number that may be too large for a double, and must then come as a bigint. */
function checkLarge(name: string, value: unknown): number | bigint {
  if (typeof value === "bigint") return value;
  const whole = checkWhole(name, value);
  if (whole <= Number.MAX_SAFE_INTEGER) return whole;
  throw new RangeError(
    `${name} = ${whole} is not a safe integer, and may have been rounded: pass a bigint, such as 10n ** 18n`,
  );
}

export function checkMoves(value: unknown): number | bigint {
  const moves = checkLarge("moves k", value);
  if (moves < 0) throw new RangeError(`moves k must be 0 or more; got ${shown(moves)}`);
  if (typeof moves === "bigint" && moves > MOST_MOVES)
    throw new LimitError(`moves k = ${shown(moves)} is past the limit of 1e18`);
  return moves;
}

export function checkModulus(value: unknown): bigint {
  const modulus = BigInt(checkLarge("mod", value));
  if (modulus < 1n) throw new RangeError(`mod must be at least 1; got ${shown(modulus)}`);
  if (modulus > LARGEST_MODULUS) throw new LimitError(`mod ${shown(modulus)} is past the limit: it must be below 2^64`);
  return modulus;
}

export function checkChoice<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new RangeError(`${name} must be one of ${choices.join(", ")}; got ${shown(value)}`);
}
