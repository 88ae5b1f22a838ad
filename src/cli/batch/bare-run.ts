// A run of bare numbers. A short one is read as a whole. In a long or slow one, a line that is a whole case
// settles the lines before it, so that they can be answered.
import { LimitError } from "../../engine/index.js";
import { Backlog, unpacked } from "./backlog.js";
import { BareNumbers, looksLikeAnswer, miscount } from "./bare.js";
import { type Entry, orderedEntry, type Sink } from "./entry.js";
import type { Lines } from "./lines.js";

/** More than anyone types, and too few to take noticeable time. */
const MOST_READ_WHOLE = 1000;

interface Row {
  readonly line: number;
  readonly words: readonly string[];
}

export class BareRun {
  private readonly sink: Sink;
  /** The lines that are not settled, and how many there are. */
  private open: BareNumbers;
  private openLines = 0;
  private endsInCase = false;
  private backlog: Backlog | undefined;
  /** The last whole case. Its answer may stand below it, so it joins the backlog only when it has to. */
  private last: (Row & { stored: boolean }) | undefined;
  private promised: Row | undefined;
  private answersBelow = false;

  constructor(sink: Sink) {
    this.sink = sink;
    this.open = new BareNumbers(sink);
  }

  add(line: number, words: readonly string[]): void {
    // 1 0 0 0 is a case, unless it goes on with a block of answers.
    const mayBeCase = (): boolean => /^(\d+,){4}/.test(`${words},`) && words[this.sink.order.indexOf("n")] !== "0";
    const isAnswers = words.every(looksLikeAnswer) && (!mayBeCase() || this.inBlock());
    this.endsInCase = (words.length === 4 || words.length === 5) && !isAnswers;
    if (this.backlog && this.endsInCase) {
      this.settle(this.backlog);
      this.last = { line, words, stored: false };
      return;
    }
    this.open.add(line, words);
    if (++this.openLines > MOST_READ_WHOLE) this.startSettling();
  }

  /** The lines that come next, for as long as they are four small numbers. These need no string of their own. */
  addSmall(lines: Lines): void {
    const { backlog } = this;
    let packed = backlog && this.openLines === 0 ? lines.takeSmall() : -1;
    if (!backlog || packed < 0) return;
    this.settle(backlog);
    for (let next = lines.takeSmall(); next >= 0; packed = next, next = lines.takeSmall())
      backlog.addSmall(lines.line - 1, packed);
    this.last = { line: lines.line, words: unpacked(packed), stored: false };
  }

  /** Passes on every case that is whole. */
  pause(): void {
    this.startSettling();
    if (this.backlog && this.openLines === 0 && !this.answersBelow) this.storeLast(this.backlog);
    this.backlog?.give();
  }

  strayLines(): number[] | undefined {
    return this.backlog ? undefined : this.open.strayLines();
  }

  /** Ends the run. `visit` gives the cases that the sink has had too, if answers for them have come since. */
  read(): { count: number; visit(again: boolean, take: (entry: Entry) => void): void } {
    const { backlog, promised } = this;
    if (!backlog) {
      const { count, entries } = this.open.read();
      const visit = (_: boolean, take: (entry: Entry) => void): void => {
        for (const entry of entries) take(entry);
      };
      return { count, visit };
    }
    const cases = backlog.length + Number(this.last?.stored === false);
    const block = cases > 1 ? this.open.asAnswers(cases) : undefined;
    if (block) this.storeLast(backlog);
    else this.settle(backlog);
    const visit = (again: boolean, take: (entry: Entry) => void): void => {
      if ((again || block) && backlog.forgotten > 0)
        throw new LimitError("these cases are too many to wait for a block of answers: give it with --answers");
      if (promised && Number(promised.words[0]) !== backlog.length)
        take(miscount(promised.line, promised.words[0], backlog.length));
      let index = 0;
      backlog.visit(again || block !== undefined, (entry) => {
        const text = block?.[index++];
        if (text !== undefined && "claims" in entry) entry.claims.push({ label: "expected", text });
        take(entry);
      });
    };
    return { count: backlog.length, visit };
  }

  private inBlock(): boolean {
    return this.backlog !== undefined && this.openLines > 0 && this.open.lastLineLength() >= 4;
  }

  private startSettling(): void {
    if (this.backlog || !this.endsInCase) return;
    const rows = this.open.rows();
    const { value: first } = rows.next();
    const counted = first.words.length === 1 && /^\d+$/.test(first.words[0]);
    // One number at the top is a count, or else the start of a case that is spread over lines.
    if (counted && !this.open.wholeLines()) return;
    [this.backlog, this.open, this.openLines] = [new Backlog(this.sink), new BareNumbers(this.sink), 0];
    if (counted) this.promised = first;
    else this.add(first.line, first.words);
    for (const { line, words } of rows) this.add(line, words);
  }

  private storeLast(backlog: Backlog): void {
    const { last } = this;
    if (!last || last.stored) return;
    backlog.add(orderedEntry(last.line, last.words, this.sink));
    last.stored = true;
  }

  /** The last whole case and the lines below it are read as a run of their own. */
  private settle(backlog: Backlog): void {
    const { last, sink } = this;
    if (this.openLines === 0) {
      this.storeLast(backlog);
      return;
    }
    const stretch = new BareNumbers(sink);
    for (const { line, words } of [...(last ? [last] : []), ...this.open.rows()]) stretch.add(line, words);
    for (const entry of stretch.read().entries) {
      const isLast = entry.line === last?.line;
      const gained = isLast && last.words.length === 4 && "claims" in entry && entry.claims.length > 0;
      this.answersBelow ||= gained;
      if (!(isLast && last.stored)) backlog.add(entry);
      else if (gained) sink.take({ ...entry, given: true });
    }
    [this.open, this.openLines, this.last] = [new BareNumbers(sink), 0, undefined];
  }
}
