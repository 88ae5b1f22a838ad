// Numbers without names. Only the whole run of them tells how they are grouped.
import { type Entry, isNonNumber, orderedEntry, type Sink } from "./entry.js";

/** Where spaces, tabs or semicolons separate the numbers, a comma between digits is inside one. */
export function wordsOf(text: string): string[] {
  const bare = text.replace(/(#|\/\/).*|[[\]()"|:]|->|=+>?/g, " ").trim();
  const loose = bare.split(/,?[\s;]+,?/).filter(Boolean);
  return loose.length >= 4 || /^(\d{1,3}(,\d{3}){1,2}|[01],\d{3,}|0,\d\d)$/.test(bare)
    ? loose.map((word) => word.replace(/,$/, ""))
    : bare.split(/[\s,;]+/).filter(Boolean);
}

/** Whether a word can be a chance, or a program's failure to give one. */
export const looksLikeAnswer = (word: string): boolean =>
  /^-?(0?[.,]\d|[01]([.,]0*)?$)|^\d[\d.,]*(e-|%|\/)|^10\^\(|^</i.test(word) || isNonNumber(word);

/** A case is four numbers; its answer follows it, or stands in a block after the last case, or is not given. */
interface Grouping {
  readonly counted: boolean;
  readonly answers: "none" | "each" | "block";
}

const GROUPINGS: Grouping[] = [false, true].flatMap((counted) =>
  (["none", "each", "block"] as const).map((answers) => ({ counted, answers })),
);

export const miscount = (line: number, said: string, count: number): Entry => ({
  line,
  error: `the count says ${said} cases, but ${count} follow`,
  aside: true,
});

export class BareNumbers {
  private readonly words: string[] = [];
  private readonly lines: number[] = [];
  private readonly sink: Sink;

  constructor(sink: Sink) {
    this.sink = sink;
  }

  add(line: number, words: readonly string[]): void {
    for (const word of words) {
      this.words.push(word);
      this.lines.push(line);
    }
  }

  /** The cases, with any errors among them. `count` leaves out an error about the run as a whole. */
  read(): { count: number; entries: Iterable<Entry> } {
    const fitting = GROUPINGS.filter((grouping) => this.fits(grouping));
    const readings = fitting.filter((grouping) => grouping.answers !== "block" || this.casesIn(grouping) > 1);
    // With each case on a line of its own, the lines settle it.
    if (readings.length > 1 && !this.wholeLines()) {
      const error = "these numbers can be grouped into cases in two ways: put each case on a line of its own";
      return { count: 0, entries: [{ line: this.lines[0], error }] };
    }
    if (readings.length > 0) return { count: this.casesIn(readings[0]), entries: this.grouped(readings[0]) };
    let count = 0;
    for (const _ of this.groups()) count++;
    return { count, entries: this.lineByLine(count) };
  }

  /** The lines of a run that is too short to hold a case. */
  strayLines(): number[] | undefined {
    return this.words.length < 4 && this.lines[0] !== this.lines[2] ? this.lines : undefined;
  }

  *rows(): Generator<{ line: number; words: string[] }> {
    for (let first = 0, i = 0; i < this.words.length; i++) {
      if (!this.endsLine(i)) continue;
      yield { line: this.lines[i], words: this.words.slice(first, i + 1) };
      first = i + 1;
    }
  }

  lastLineLength(): number {
    let length = 1;
    while (length < this.words.length && !this.endsLine(this.words.length - 1 - length)) length++;
    return length;
  }

  /** The words, if they are the answers to so many cases. */
  asAnswers(cases: number): readonly string[] | undefined {
    return this.words.length === cases && this.words.every(looksLikeAnswer) ? this.words : undefined;
  }

  private endsLine(i: number): boolean {
    return this.lines[i] !== this.lines[i + 1];
  }

  wholeLines(): boolean {
    return this.lines[1] === this.lines[3] && this.lines[Number(this.endsLine(0))] === this.lines[3];
  }

  private casesIn({ counted, answers }: Grouping): number {
    return (this.words.length - Number(counted)) / (answers === "none" ? 4 : 5);
  }

  /** Where a case's first number stands, and its answer. */
  private places(grouping: Grouping, index: number): [first: number, answer: number | undefined] {
    const skip = Number(grouping.counted);
    const first = skip + index * (grouping.answers === "each" ? 5 : 4);
    return [
      first,
      { none: undefined, each: first + 4, block: skip + 4 * this.casesIn(grouping) + index }[grouping.answers],
    ];
  }

  /** Whether every case is then on its board and starts a line, and every answer looks like one. */
  private fits(grouping: Grouping): boolean {
    const { words } = this;
    const cases = this.casesIn(grouping);
    if (!(Number.isInteger(cases) && cases > 0)) return false;
    if (grouping.counted && !(Number(words[0]) === cases && this.endsLine(0))) return false;
    const [n, row, column] = (["n", "row", "column"] as const).map((name) => this.sink.order.indexOf(name));
    for (let index = 0; index < cases; index++) {
      const [first, answer] = this.places(grouping, index);
      if (first > 0 && !this.endsLine(first - 1)) return false;
      // A line of four numbers is a case, and not the end of one.
      if (this.endsLine(first) && this.lines[first + 1] === this.lines[first + 4]) return false;
      if (answer !== undefined && !looksLikeAnswer(words[answer])) return false;
      for (let i = first; i < first + 4; i++) if (words[i] < "1" && /^0?[.,]0*[1-9]/.test(words[i])) return false;
      // Up to n, as squares may count from 1.
      const side = Number(words[first + n]);
      if (side < 1 || Number(words[first + row]) > side || Number(words[first + column]) > side) return false;
    }
    return grouping.answers !== "block" || this.endsLine(Number(grouping.counted) + 4 * cases - 1);
  }

  private *grouped(grouping: Grouping): Generator<Entry> {
    for (let index = 0; index < this.casesIn(grouping); index++) {
      const [first, answer] = this.places(grouping, index);
      const words = this.words.slice(first, first + 4);
      if (answer !== undefined) words.push(this.words[answer]);
      yield orderedEntry(this.lines[first], words, this.sink);
    }
  }

  /** A first line of one number is a count where whole lines follow it, or where it is right. */
  private get counted(): boolean {
    const { words, lines } = this;
    return (
      /^\d+$/.test(words[0]) &&
      this.endsLine(0) &&
      (lines[1] === lines[4] || 4 * Number(words[0]) === words.length - 1) &&
      words.length > 1
    );
  }

  /** Where no one grouping fits all: a whole line is a case, good or bad, and short lines are joined up to four numbers. */
  private *groups(): Generator<[first: number, end: number]> {
    const { words } = this;
    const lineEnd = (i: number): number => {
      while (!this.endsLine(i)) i++;
      return i + 1;
    };
    const skip = Number(this.counted);
    const split = lineEnd(skip) - skip < 4;
    for (let first = skip, end = 0; first < words.length; first = end) {
      end = lineEnd(first);
      while (split && end - first < 4 && end < words.length && lineEnd(end) - end < 4) end = lineEnd(end);
      // One number below a case is its answer, unless cases too begin with one number on a line.
      const below = end - first === 4 && end < words.length && this.endsLine(end);
      if (below && (!this.endsLine(first) || /^0?[.,]\d/.test(words[end]))) end++;
      yield [first, end];
    }
  }

  private *lineByLine(count: number): Generator<Entry> {
    const { words, lines } = this;
    if (this.counted && Number(words[0]) !== count) yield miscount(lines[0], words[0], count);
    for (const [first, end] of this.groups()) {
      const cutShort = end === words.length && end - first < 4 && lines[first] !== lines[end - 1];
      if (cutShort)
        yield { line: lines[first], error: `the last case is cut short: it has ${end - first} of its 4 numbers` };
      else yield orderedEntry(lines[first], words.slice(first, Math.min(end, first + 5)), this.sink, end - first);
    }
  }
}
