// Arguments as people type them, on a command line, in a field or in a link.

import type { Place, Query, Region } from "../api/types.js";
import { LimitError, shown } from "../model/checks.js";

const TERM = /^(\d+)(?:\.(\d*))?(?:e([+-]?\d+))?(?:(?:\^|\*\*)(\d+))?$/;
/** Far past every limit, and small enough that working the number out is instant. */
const MOST_DIGITS = 200;

/** A whole number such as 30, 8.0, 1_000_000, 1e18, 10^18 or 1e9+7. It is never rounded. */
export function parseWhole(name: string, text: string): bigint {
  if (/^\d{1,19}$/.test(text)) return BigInt(text);
  const plain = text
    .trim()
    .toLowerCase()
    .replace(/(?<=\d)_(?=\d)/g, "")
    .replaceAll("−", "-");
  // Only a power starts a sum, so that a date such as 2026-12-25 is not taken for one.
  const terms = /[e^*]/.test(plain) ? plain.split(/(?<=[\d.\s])(?=[+-])/) : [plain];
  let total = 0n;
  for (const signed of terms) {
    const match = TERM.exec(signed.trim().replace(/^[+-]\s*/, ""));
    if (!match) throw notWhole(name, text);
    const [, whole, decimals = "", tens = "0", power = "1"] = match;
    const shift = Number(tens) - decimals.length;
    if ((whole.length + Math.abs(shift)) * Number(power) > MOST_DIGITS) {
      throw shift < 0 ? notWhole(name, text) : new LimitError(`${name} ${shown(text)} is far past the limit`);
    }
    const digits = BigInt(whole + decimals) * 10n ** BigInt(Math.max(0, shift));
    const divisor = 10n ** BigInt(Math.max(0, -shift));
    if (digits % divisor !== 0n) throw notWhole(name, text);
    const term = (digits / divisor) ** BigInt(power);
    total += signed.trim().startsWith("-") ? -term : term;
  }
  return total;
}

function notWhole(name: string, text: string): RangeError {
  return new RangeError(`${name} must be a whole number, such as 30 or 1e6; got ${shown(text)}`);
}

/** A whole number within bounds that are small enough for a double. */
export function parseBounded(name: string, text: string, least: number, most: number): number {
  const value = parseWhole(name, text);
  if (value >= least && value <= most) return Number(value);
  throw new RangeError(
    `${name} must be from ${least} to ${value > most ? "the limit of " : ""}${most}; got ${shown(text)}`,
  );
}

/** "8", "3x10" or "infinite". */
export function parseBoard(text: string): NonNullable<Query["board"]> {
  if (text.trim().toLowerCase() === "infinite") return "infinite";
  const parts = text.split(/[x×]/i);
  if (parts.length > 2 || parts.some((part) => !/\d/.test(part))) {
    throw new RangeError(`board size n must be a whole number, ROWSxCOLUMNS or infinite; got ${shown(text)}`);
  }
  const [rows, columns] = parts.map((part) => Number(parseWhole("board size n", part)));
  return columns === undefined ? rows : [rows, columns];
}

/** "6,4" or "6 4". Anything else is left for the library, which reads chess notation. */
export function parsePlace(name: string, text: string): Place {
  const bare = text.replace(/^\s*[([](.*)[)\]]\s*$/, "$1").trim();
  const parts = bare.split(bare.includes(",") ? "," : /(?<=\d)\s+/);
  if (parts.length !== 2) return text;
  return [Number(parseWhole(`${name}: row`, parts[0])), Number(parseWhole(`${name}: column`, parts[1]))];
}

/** A square, or a block by two corners: "2,3:5,9" or "c3:f6". */
export function parseRegion(name: string, text: string): Region {
  const [from, to, ...more] = text.split(":");
  return to === undefined || more.length > 0
    ? parsePlace(name, text)
    : { from: parsePlace(name, from), to: parsePlace(name, to) };
}

/** A list of squares and blocks, however it is bracketed: "2,3 4,4", "[[2, 3], [4, 4]]" or "e4; a1:b2". */
export function parseSquares(name: string, text: string, firstLine = 0): Region[] {
  const SQUARE = String.raw`(?:[a-z]\d+|-?\d+(?:\s*,\s*|\s+)-?\d+)`;
  const regions = new RegExp(`${SQUARE}(?::${SQUARE})?`, "gi");
  if (/^(none|-)$/i.test(text)) return [];
  const rest = text.replace(regions, " ").replace(/[\s,;+|()[\]{}"']/g, "");
  if (rest !== "")
    throw new RangeError(`${name}s must be squares such as 2,3 or e4, separated by spaces; got ${shown(text)}`);
  const fromZero = (region: string): string =>
    region.replace(/(?<![a-z\d])-?\d+/gi, (line) => `${Number(line) - firstLine}`);
  return (text.match(regions) ?? []).map((region) => parseRegion(name, fromZero(region)));
}

const parseReal = (text: string): number => (text.trim() === "" ? Number.NaN : Number(text));

export function parseTolerance(text: string): number {
  const tolerance = parseReal(text);
  if (tolerance >= 0 && tolerance < Infinity) return tolerance;
  throw new RangeError(`tolerance must be a number from 0 up, such as 1e-6; got ${shown(text)}`);
}

/** A warning, where a tolerance would let any chance pass. */
export const looseTolerance = (tolerance: number): string | undefined =>
  tolerance < 0.5
    ? undefined
    : `the tolerance ${tolerance} is so large that ${tolerance < 1 ? "the answer 0.5" : "any answer from 0 to 1"} always passes, so a pass shows nothing; a usual one is 1e-6`;

export function parsePositive(name: string, text: string, most: number): number {
  const value = parseReal(text);
  if (value > 0 && value <= most) return value;
  throw new RangeError(`${name} must be a number above 0 and at most ${most}; got ${shown(text)}`);
}

/** The generators take 32 bits. */
export const parseSeed = (text = "1"): number => parseBounded("seed", text, 0, 2 ** 32 - 1);
