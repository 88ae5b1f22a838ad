// What a written value is.
import { parseWhole, shown } from "../engine/index.js";
import type { Whole } from "./entry.js";

export const isDigits = (text: string): boolean => /^\d+$/.test(text);
export const isNumeric = (text: string): boolean => /^\s*[-+−]?[.,]?\d/.test(text);
/** Whether it is what a program or a spreadsheet prints where it has no number. */
export const isNonNumber = (text: string): boolean =>
  /^([-+]?(nan(\(\w*\))?|inf|infinity|∞)|none|null|nil|undefined|#[\w/]+[!?])$/i.test(text);
export const isValue = (text: string): boolean => isNumeric(text) || isNonNumber(text);
/** Whether it is a judge's verdict, which a column named "result" may hold in place of a value. */
export const isVerdict = (text: string): boolean =>
  /^(pass(ed)?|fail(ed)?|ok|true|false|yes|no|accepted|correct|wrong( answer)?|ac|wa)$/i.test(text);
/** Whether a word can be a chance, or a program's failure to give one. */
export const looksLikeChance = (word: string): boolean =>
  /^-?(0?[.,]\d|[01]([.,]0*)?$)|^\d[\d.,]*(e-|%|\/)|^10\^\(|^</i.test(word) || isNonNumber(word);

/** Makes look-alike characters plain (no-break spaces, full-width signs), and removes invisible ones. */
export function plainText(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  // Without the caret, 10⁹ would become 109.
  const powered = text.replace(/[⁰¹²³⁴-⁹]+/g, "^$&");
  return powered.normalize("NFKC").replace(/\p{Cf}|\cZ/gu, "");
}

/** Removes the Markdown and HTML that come along with a paste. */
export const withoutMarkup = (text: string): string =>
  text.replace(/<\/?[a-z]+>|(?<!\d)\*+|\*+(?![\d*])|[`$]/g, "").trim();

/** Reads a whole number, which may have a spreadsheet's thousands separators or its decimal comma. */
export function readWhole(name: string, text: string): Whole {
  if (text.length <= 15 && isDigits(text)) return Number(text);
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    throw new RangeError(
      `${name} ${shown(text)} is ambiguous, as its mark may separate thousands or decimals: write digits only`,
    );
  }
  const grouped = /^([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]0+)?$/.exec(text);
  const digits = grouped ? grouped[1].replace(/\D/g, "") : text.replace(/^(\d+),(\d+(?:e[+-]?\d+)?)$/i, "$1.$2");
  const value = parseWhole(name, digits);
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}
