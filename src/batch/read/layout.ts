// Finds the cases among numbers that are spread over lines, by trying each way in which they may be laid out.
import { badCase, type Entry } from "../entry.js";
import type { Schema } from "../schema.js";
import { isDigits, looksLikeChance } from "../values.js";

export interface Row {
  readonly line: number;
  readonly words: readonly string[];
}

/** What comes after the rows: more like them, a whole case or a label such as `Output:`, or nothing. */
export type Next = "rows" | "other" | "nothing";

export interface Reading {
  /** Whether the first row is the number of cases. */
  readonly isCounted: boolean;
  readonly entries: Entry[];
  /** The answers after the last case. */
  readonly block: string[];
  /** How much speaks against it: bad cases, answers that are missing or out of place, and a wrong count. */
  readonly faults: number;
}

export const isCount = ({ words }: Row): boolean => words.length === 1 && isDigits(words[0]);
/** No case starts with one of these, so it must be an answer. */
const isFraction = (word: string): boolean => looksLikeChance(word) && !/^-?[01]$|^1[.,]0*$/.test(word);

/** The reading with the fewest faults. `earlier` cases come before the rows, and a block has their answers too. */
export function bestReading(rows: readonly Row[], next: Next, earlier: number, schema: Schema): Reading {
  const size = schema.order.length;
  const readings: Reading[] = [];
  const mayBeCounted = earlier === 0 && rows.length > 1 && isCount(rows[0]);
  for (const isCounted of mayBeCounted ? [false, true] : [false]) {
    const body = isCounted ? rows.slice(1) : rows;
    const tryLayout = (cases: readonly Row[], hasAnswers: boolean, block: string[]): void => {
      const { entries, faults } = casesIn(cases, hasAnswers, next, schema);
      const missing = Number(rows[0].words[0]) - entries.length;
      const isMiscounted = isCounted && (next === "nothing" ? missing !== 0 : missing < 0);
      readings.push({ isCounted, entries, block, faults: faults + Number(isMiscounted) });
    };
    tryLayout(body, false, []);
    // While more is to come, the first reading with no fault will do.
    if (next === "other" || size === 1 || (next === "rows" && readings.some(({ faults }) => faults === 0))) continue;
    tryLayout(body, true, []);
    const blockStart = next === "nothing" ? startOfBlock(body, earlier, size) : undefined;
    if (blockStart !== undefined) tryLayout(body.slice(0, blockStart), false, wordsIn(body.slice(blockStart)));
  }
  const [best] = readings.sort((a, b) => a.faults - b.faults);
  const sound = readings.filter(({ faults }) => faults === 0);
  // Any number is a case of an exercise with one parameter, so there a count that is right decides.
  if (size === 1) return sound.find(({ isCounted }) => isCounted) ?? best;
  if (next === "rows" || sound.length < 2) return best;
  const error = "these numbers can be grouped into cases in two ways: put each case on a line of its own";
  return { isCounted: false, entries: [badCase(rows[0].line, error)], block: [], faults: 1 };
}

const wordsIn = (rows: readonly Row[]): string[] => rows.flatMap(({ words }) => words);

/** The first of the last rows, if those hold a chance for each of two or more cases. */
function startOfBlock(rows: readonly Row[], earlier: number, size: number): number | undefined {
  const answers = earlier + (wordsIn(rows).length - earlier) / (size + 1);
  let start = rows.length;
  let found = 0;
  while (found < answers && start > 0 && rows[start - 1].words.every(looksLikeChance))
    found += rows[--start].words.length;
  return found === answers && answers > 1 ? start : undefined;
}

/** Joins rows until they have a case's numbers, and then its answer if one follows. */
function casesIn(
  rows: readonly Row[],
  hasAnswers: boolean,
  next: Next,
  schema: Schema,
): Pick<Reading, "entries" | "faults"> {
  const size = schema.order.length;
  const entries: Entry[] = [];
  let faults = 0;
  for (let i = 0; i < rows.length; ) {
    const { line } = rows[i];
    let words = rows[i++].words;
    for (; i < rows.length && rows[i].words.length < Math.max(2, size); i++) {
      const joined = [...words, ...rows[i].words];
      if (joined.length > size + 1 || (words.length === size && !hasAnswers && !isFraction(joined[size]))) break;
      words = joined;
    }
    const isCutShort = i === rows.length && words.length < size && line !== rows[i - 1].line;
    const entry = isCutShort
      ? badCase(line, `the last case is cut short: it has ${words.length} of its ${size} numbers`)
      : schema.bareEntry(line, words);
    const hasOddAnswer = words.length > size ? !(hasAnswers && looksLikeChance(words[size])) : hasAnswers;
    const mayGoOn = i === rows.length && next === "rows";
    if (("error" in entry || hasOddAnswer) && !mayGoOn) faults++;
    entries.push(entry);
  }
  return { entries, faults };
}

/**
 * Whether the rows are a test set for another exercise: a count, and then lines of whole numbers that all have the same
 * length, which is not that of a case. Joining or cutting those lines would make up cases that nobody asked for.
 */
export function isOtherSet(rows: readonly Row[], next: Next, reading: Reading, size: number): boolean {
  const [first, ...rest] = rows;
  const width = rest[0]?.words.length;
  if (rest.length === 0 || width === size || !isCount(first)) return false;
  if (!rest.every(({ words }) => words.length === width && words.every(isDigits))) return false;
  const missing = Number(first.words[0]) - rest.length;
  if (next === "other") return width < size && size % width !== 0 && rest.length > 1;
  if (size % width !== 0) return missing === 0 || rest.length > 1;
  // Lines of one or two numbers may be halves or quarters of cases. Those of a set would make many bad ones.
  if (next === "rows") return missing >= 0 && reading.faults > reading.entries.length / 10;
  if (missing !== 0) return false;
  // LeetCode's own 3, 2, 1, 1 on four lines is one case. A set of single numbers has no 0, and none twice.
  const numbers = wordsIn(rest);
  return width > 1 || !(numbers.includes("0") || (new Set(numbers).size < numbers.length && reading.faults === 0));
}
