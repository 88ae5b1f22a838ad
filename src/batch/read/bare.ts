// Groups numbers without names. A line that holds a whole case is one. Shorter lines are gathered, and then each way
// in which they may be laid out is tried.
import { badCase, type Entry, fileFault } from "../entry.js";
import { hasWholeAnswers } from "../options.js";
import type { Schema } from "../schema.js";
import { isDigits, looksLikeChance } from "../values.js";
import type { Waiting } from "./waiting.js";

interface Row {
  readonly line: number;
  readonly words: readonly string[];
}

/** What comes after the rows: more like them, a whole case or a label such as `Output:`, or nothing. */
type Next = "rows" | "other" | "nothing";

interface Layout {
  /** Whether the first row is the number of cases. */
  readonly isCounted: boolean;
  readonly entries: Entry[];
  /** The answers after the last case. */
  readonly block: string[];
  /** How much speaks against it: bad cases, answers that are missing or out of place, and a wrong count. */
  readonly faults: number;
}

/** So many lines are enough to tell their layout. It is more than any n of LeetCode's, so no n passes for a count. */
const MOST_GATHERED = 10_000;
/** The most answers in a block after cases that are spread over lines. */
const LONGEST_BLOCK = 1e6;

const isCount = ({ words }: Row): boolean => words.length === 1 && isDigits(words[0]);
const wordsIn = (rows: readonly Row[]): string[] => rows.flatMap(({ words }) => words);

export class BareNumbers {
  rows: Row[] = [];
  /** The number of cases that a line has promised, and how many had come before it. */
  private count: { line: number; promised: number; before: number } | undefined;
  private readonly size: number;

  constructor(
    private readonly schema: Schema,
    private readonly waiting: Waiting,
  ) {
    this.size = schema.order.length;
  }

  /** Takes a line of numbers, and says whether it was a whole case. */
  add(row: Row): boolean {
    const { rows, schema, waiting, size } = this;
    const { words } = row;
    const followsCount = waiting.length === 0 && rows.length > 0 && isCount(rows[0]);
    // A chance is seldom a whole number, so these may be cases of an exercise with one more parameter.
    const isDoubtful = followsCount && words.length > size && !hasWholeAnswers(schema.options) && words.every(isDigits);
    const isInBlock = rows.length > 1 && words.every(looksLikeChance) && !words.every(isDigits);
    if (words.length >= Math.max(2, size) && !isDoubtful && !isInBlock) {
      if (followsCount && rows.length === 1) this.startCount(rows.splice(0)[0]);
      this.group("other");
      waiting.take(schema.bareEntry(row.line, words));
      return true;
    }
    rows.push(row);
    // A block of answers may have begun, and it has one for each case so far.
    const roomForBlock = looksLikeChance(words[0]) ? MOST_GATHERED + Math.min(waiting.length, LONGEST_BLOCK) : 0;
    if (rows.length > MOST_GATHERED + roomForBlock) this.group("rows");
    return false;
  }

  /** Makes cases of the gathered lines, and returns the block of answers that they end with. */
  group(next: Next): string[] {
    const { rows } = this;
    if (rows.length === 0) return [];
    const { isCounted, entries, block } = this.bestLayout(next);
    if (isCounted) this.startCount(rows[0]);
    // While more lines are to come, the last case may be unfinished.
    const last = next === "rows" ? entries.pop() : undefined;
    for (const entry of entries) this.waiting.take(entry);
    this.rows = last ? rows.filter(({ line }) => line >= last.line) : [];
    return block;
  }

  /** A count goes on over several groups where each case is followed by its answer. */
  checkCount(isLast: boolean): void {
    if (!this.count) return;
    const { line, promised, before } = this.count;
    const found = this.waiting.total - before;
    if (found < promised && !isLast) return;
    if (found !== promised)
      this.schema.sink.take(fileFault(line, `the count says ${promised} cases, but ${found} follow`));
    this.count = undefined;
  }

  private startCount({ line, words }: Row): void {
    this.checkCount(true);
    this.count = { line, promised: Number(words[0]), before: this.waiting.total };
    if (this.size === 1) this.schema.sink.note(`Line ${line} is taken for the number of cases.`);
  }

  private bestLayout(next: Next): Layout {
    const { rows, size } = this;
    const mayBeCounted = this.waiting.length === 0 && rows.length > 1 && isCount(rows[0]);
    const layouts = [...this.layouts(false, next), ...(mayBeCounted ? this.layouts(true, next) : [])];
    const [best, second] = layouts.sort((a, b) => a.faults - b.faults);
    if (mayBeCounted && this.isOtherSet(next, best)) {
      throw new RangeError(
        `line ${rows[0].line}: this looks like a test set for another exercise, as a case here is ` +
          `${this.schema.order.join(", ")}. Give batch the options that cases was given, such as --exercise or ` +
          "--board. If the exercise is right, put each case on one line, with no count above",
      );
    }
    // Any number is a case of an exercise with one parameter, so there a count that is right decides.
    if (size === 1) return second?.faults === best.faults ? second : best;
    if (next === "rows" || second?.faults !== 0) return best;
    const error = "these numbers can be grouped into cases in two ways: put each case on a line of its own";
    return { isCounted: false, entries: [badCase(rows[0].line, error)], block: [], faults: 1 };
  }

  /** The rows as cases alone, as cases that are each followed by an answer, and as cases and then a block. */
  private layouts(isCounted: boolean, next: Next): Layout[] {
    const { size } = this;
    const body = this.rows.slice(Number(isCounted));
    const layoutOf = (end: number, length: number): Layout => {
      const cases = joined(body.slice(0, end), length);
      const entries = cases.map(({ line, words }) => this.schema.bareEntry(line, words));
      const isOdd = ({ words }: Row, i: number): boolean =>
        "error" in entries[i] || words.length !== length || !words.slice(size).every(looksLikeChance);
      const missing = isCounted ? Number(this.rows[0].words[0]) - cases.length : 0;
      const isMiscounted = next === "nothing" ? missing !== 0 : missing < 0;
      const faults = (next === "rows" ? cases.slice(0, -1) : cases).filter(isOdd).length + Number(isMiscounted);
      return { isCounted, entries, block: wordsIn(body.slice(end)), faults };
    };
    const layouts = [layoutOf(body.length, size)];
    if (next === "other" || size === 1 || (next === "rows" && layouts[0].faults === 0)) return layouts;
    layouts.push(layoutOf(body.length, size + 1));
    // A block has a chance for each case here, and for each that waits already.
    const answers = this.waiting.length + (wordsIn(body).length - this.waiting.length) / (size + 1);
    let end = body.length;
    let found = 0;
    while (found < answers && end > 0 && body[end - 1].words.every(looksLikeChance)) found += body[--end].words.length;
    return next === "nothing" && found === answers && answers > 1 ? [...layouts, layoutOf(end, size)] : layouts;
  }

  /** Whether a count is followed by lines of one wrong length. Joining those would make up cases. */
  private isOtherSet(next: Next, best: Layout): boolean {
    const [first, ...rest] = this.rows;
    const width = rest[0].words.length;
    if (width === this.size || !rest.every(({ words }) => words.length === width && words.every(isDigits)))
      return false;
    // One number more may be an answer, since a few good cases can all have the chance 0 or 1.
    if (width > this.size) return next === "rows" || (next === "nothing" && (best.faults > 0 || rest.length === 1));
    if (this.size % width !== 0) return rest.length > 1 || (next === "nothing" && first.words[0] === "1");
    // Lines of one or two numbers may be quarters or halves of cases. Those of a set would make many bad ones.
    const missing = Number(first.words[0]) - rest.length;
    if (next === "rows") return missing >= 0 && best.faults > best.entries.length / 10;
    return next === "nothing" && missing === 0 && (width > 1 || (best.faults > 0 && !wordsIn(rest).includes("0")));
  }
}

/** Joins rows for as long as they have at most so many words together. */
function joined(rows: readonly Row[], length: number): Row[] {
  const cases: { line: number; words: string[] }[] = [];
  for (const { line, words } of rows) {
    const last = cases.at(-1);
    if (last && last.words.length + words.length <= length) last.words.push(...words);
    else cases.push({ line, words: [...words] });
  }
  return cases;
}
