// Groups numbers without names. A line that holds a whole case is one, and shorter lines are gathered until their
// layout can be told.
import { fileFault, type Sink } from "../entry.js";
import type { Schema } from "../schema.js";
import { isDigits, looksLikeChance } from "../values.js";
import { bestReading, isCount, isOtherSet, type Next, type Row } from "./layout.js";
import type { Waiting } from "./waiting.js";

/** So many lines are enough to tell their layout. It is more than any n of LeetCode's, so no n passes for a count. */
const MOST_GATHERED = 10_000;
/** The most answers in a block after cases that are spread over lines. */
const LONGEST_BLOCK = 1e6;

export class BareNumbers {
  private rows: Row[] = [];
  /** The number of cases that a line has promised, and how many have come. */
  private count: { line: number; promised: number; found: number } | undefined;

  constructor(
    private readonly schema: Schema,
    private readonly sink: Sink,
    private readonly waiting: Waiting,
  ) {}

  get isAfterWholeCase(): boolean {
    return this.rows.length === 0 && this.waiting.length > 0;
  }

  /** Takes a line of numbers, and says whether it was a whole case. */
  add(row: Row): boolean {
    const { rows, schema, waiting } = this;
    const { length } = row.words;
    const followsCount = waiting.length === 0 && rows.length > 0 && isCount(rows[0]);
    // A chance is seldom a whole number, so these may be cases of an exercise with one more parameter.
    const isDoubtful = length > schema.order.length && !schema.hasWholeAnswers && row.words.every(isDigits);
    const isInBlock = rows.length > 1 && row.words.every(looksLikeChance) && !row.words.every(isDigits);
    if (length >= Math.max(2, schema.order.length) && !(followsCount && isDoubtful) && !isInBlock) {
      if (followsCount && rows.length === 1) this.startCount(rows.splice(0)[0]);
      this.group("other");
      waiting.add(schema.bareEntry(row.line, row.words));
      return true;
    }
    rows.push(row);
    // A block of answers may have begun, and it has one for each case so far.
    const most = looksLikeChance(row.words[0])
      ? 2 * MOST_GATHERED + Math.min(waiting.length, LONGEST_BLOCK)
      : MOST_GATHERED;
    if (rows.length > most) this.group("rows");
    return false;
  }

  /** Forgets numbers that are too few for a case, such as a page's count of likes, and returns their lines. */
  dropStrays(): number[] {
    const lengths = this.rows.map(({ words }) => words.length);
    const total = lengths.reduce((sum, length) => sum + length, 0);
    if (this.waiting.length > 0 || total >= this.schema.order.length || lengths[0] >= 3) return [];
    return this.rows.splice(0).map(({ line }) => line);
  }

  /** Makes cases of the gathered lines, and returns the block of answers that they end with. */
  group(next: Next): string[] {
    const { rows, schema, waiting } = this;
    if (rows.length === 0) return [];
    const reading = bestReading(rows, next, waiting.length, schema);
    if (waiting.length === 0 && isOtherSet(rows, next, reading, schema.order.length)) {
      throw new RangeError(
        `line ${rows[0].line}: this looks like a test set for another exercise, with its count and then a case on ` +
          `each line; a case here is ${schema.order.join(", ")}. Give batch the options that cases was given, such as ` +
          "--exercise or --board. If the exercise is right, put each case on one line, with no count above",
      );
    }
    if (reading.isCounted) this.startCount(rows[0]);
    // While more lines are to come, the last case may be unfinished.
    const last = next === "rows" ? reading.entries.pop() : undefined;
    for (const entry of reading.entries) waiting.add(entry);
    this.rows = last ? rows.filter(({ line }) => line >= last.line) : [];
    return reading.block;
  }

  /** Counts the cases of a group. A count goes on over several groups where each case is followed by its answer. */
  checkCount(cases: number, isLast: boolean): void {
    const { count } = this;
    if (!count) return;
    count.found += cases;
    if (count.found < count.promised && !isLast) return;
    if (count.found !== count.promised)
      this.sink.take(fileFault(count.line, `the count says ${count.promised} cases, but ${count.found} follow`));
    this.count = undefined;
  }

  private startCount({ line, words }: Row): void {
    this.checkCount(0, true);
    this.count = { line, promised: Number(words[0]), found: 0 };
    if (this.schema.order.length === 1) this.sink.assume(`Line ${line} is taken for the number of cases.`);
  }
}
