// In a long file of any format, one line differs from the next only in its four numbers. So the text between the
// numbers of a line that was read in full is kept, and later lines are just compared with it, which is ten times faster.
import { type Pair, reusableCase } from "../entry.js";
import { KNIGHT_PARAMETERS } from "../names.js";
import type { Schema } from "../schema.js";
import { isDigits } from "../values.js";

const ZERO = "0".charCodeAt(0);
/** Nine digits stay below the limit of a board's side. */
const MOST_DIGITS = 9;

export class Template {
  /** The case of the line that matched last. */
  readonly entry = reusableCase();

  /** `gaps` are the character codes around the numbers, and `places` says which parameter each number is. */
  private constructor(
    private readonly gaps: readonly (readonly number[])[],
    private readonly places: readonly number[],
    private readonly firstSquare: number,
  ) {}

  /** The template of a line, if its values are the four parameters in plain digits, and it has no other digits. */
  static of(text: string, pairs: readonly Pair[], schema: Schema): Template | undefined {
    const { length } = KNIGHT_PARAMETERS;
    if (!schema.isPlain || pairs.length !== length || !pairs.every(([, value]) => isDigits(value))) return undefined;
    const places = pairs.map(([name]) => KNIGHT_PARAMETERS.indexOf(schema.fieldOf(name) ?? ""));
    const gaps = `${text}\n`.split(/\d+/);
    const isSame = `${text.match(/\d+/g)}` === `${pairs.map(([, value]) => value)}`;
    if (!isSame || places.includes(-1) || new Set(places).size < length) return undefined;
    const codesOf = (gap: string): number[] => gap.split("").map((character) => character.charCodeAt(0));
    return new Template(gaps.map(codesOf), places, schema.firstSquare);
  }

  /** Reads the line that starts here, and returns where the next starts, or -1 if it is no good case of this form. */
  match(text: string, start: number): number {
    const { gaps, places } = this;
    const { numbers } = this.entry;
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
      numbers[places[i]] = value;
    }
    numbers[2] -= this.firstSquare;
    numbers[3] -= this.firstSquare;
    const isOnBoard = Math.min(numbers[2], numbers[3]) >= 0 && Math.max(numbers[2], numbers[3]) < numbers[0];
    return isOnBoard ? at : -1;
  }
}
