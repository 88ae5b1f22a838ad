// A stretch of code inside a saved file.
import { guessLanguage } from "../languages/index.js";
import type { LanguageId } from "../syntax/language.js";

export interface Block {
  readonly id: LanguageId | undefined;
  readonly text: string;
  /** The place in the file of each character, and of the end. */
  readonly places: readonly number[];
  /** How the file writes new code. */
  encode(text: string): string;
}

export type Range = readonly [from: number, to: number];

/** The code in some ranges of a file. Each match of `unit` is one character of it, or none. */
export function decode(
  saved: string,
  ranges: readonly Range[],
  unit: RegExp,
  read: (match: string) => string,
): Pick<Block, "text" | "places"> {
  let text = "";
  const places: number[] = [];
  for (const [from, to] of ranges) {
    for (const { 0: match, index } of saved.slice(from, to).matchAll(unit)) {
      // Code that is copied from a web page brings its no-break spaces along.
      const character = read(match).replace("\u00a0", " ");
      if (character !== "") places.push(from + index);
      text += character;
    }
  }
  return { text, places: [...places, ranges.at(-1)?.[1] ?? 0] };
}

/** `margin` is what stands before each line in the file. */
export function plainBlock(
  saved: string,
  id: LanguageId | undefined,
  ranges: Range[] = [[0, saved.length]],
  margin = "",
): Block {
  const { text, places } = decode(saved, ranges, /\r\n|./gs, (match) => (/[\r\n]/.test(match) ? "\n" : match));
  const ending = /\r\n?/.exec(saved)?.[0] ?? "\n";
  return { id: id ?? guessLanguage(text), text, places, encode: (code) => code.replaceAll("\n", ending + margin) };
}
