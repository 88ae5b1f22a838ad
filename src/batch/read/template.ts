// In a long file of any format, one line differs from the next only in its four numbers. So the text between the
// numbers of a line that was read in full is kept, and later lines are just compared with it, which is ten times faster.
import type { Pair } from "../entry.js";
import { KNIGHT_PARAMETERS } from "../names.js";
import type { Schema } from "../schema.js";

const ZERO = "0".charCodeAt(0);
/** Nine digits stay below the limit of a board's side. */
const MOST_DIGITS = 9;

export interface Template {
  /** The character codes around the numbers. */
  readonly gaps: readonly (readonly number[])[];
  /** Which parameter each number is. */
  readonly places: readonly number[];
  readonly firstSquare: number;
}

/** The template of a line, if its values are the four parameters in plain digits, and it has no other digits. */
export function templateOf(text: string, pairs: readonly Pair[], schema: Schema): Template | undefined {
  const { exercise, piece, board, holes } = schema.options;
  if (exercise || piece || board || holes || pairs.length !== KNIGHT_PARAMETERS.length) return undefined;
  const places = pairs.map(([name]) => KNIGHT_PARAMETERS.indexOf(schema.fieldOf(name) ?? ""));
  const isPlain = text.match(/\d+/g)?.join(" ") === pairs.map(([, value]) => value).join(" ");
  if (!isPlain || places.toSorted().join() !== "0,1,2,3") return undefined;
  const gaps = `${text}\n`.split(/\d+/).map((gap) => gap.split("").map((character) => character.charCodeAt(0)));
  return gaps.length === places.length + 1 ? { gaps, places, firstSquare: schema.firstSquare } : undefined;
}

/** Puts the numbers of the line at `start` into `numbers`. Returns where the next starts, or -1 if it is no good case. */
export function matchLine(
  { gaps, places, firstSquare }: Template,
  text: string,
  start: number,
  numbers: number[],
): number {
  let at = start;
  for (let i = 0; i < gaps.length; i++) {
    const gap = gaps[i];
    for (let j = 0; j < gap.length; j++) if (text.charCodeAt(at++) !== gap[j]) return -1;
    if (i === places.length) break;
    const first = at;
    let value = 0;
    for (let digit = text.charCodeAt(at) - ZERO; digit >= 0 && digit <= 9; digit = text.charCodeAt(++at) - ZERO)
      value = 10 * value + digit;
    if (at === first || at - first > MOST_DIGITS) return -1;
    numbers[places[i]] = places[i] < 2 ? value : value - firstSquare;
  }
  return Math.min(numbers[2], numbers[3]) >= 0 && Math.max(numbers[2], numbers[3]) < numbers[0] ? at : -1;
}
