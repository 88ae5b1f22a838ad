// Tells the format from the start of the text itself, so that a pipe works as well as a file.
import { LimitError } from "../../engine/index.js";
import type { Reader, Sink } from "./entry.js";
import { isJson } from "./json.js";
import { JsonReader } from "./json-lines.js";
import { ARGUMENTS } from "./names.js";
import { StatementReader } from "./statement.js";
import { findHeader, TableReader } from "./table.js";

/** Far more than any titles and notes above the first case. */
const OPENING_LENGTH = 1e6;
/** What may be read before a case can be answered. A million cases take 10 to 120 MB, by their format. */
export const MOST_HELD = 150e6;
const BARE_CASE = /^[ \t]*\d\S*([ \t,;]+\d\S*){3,4}[ \t]*$/m;

/** Takes text in pieces that may end anywhere. */
export class EntryReader implements Reader {
  private readonly sink: Sink;
  private reader: Reader | undefined;
  /** What no reader has had yet: the opening, and later an unfinished line. */
  private rest = "";
  private held = 0;

  constructor(sink: Sink) {
    this.sink = {
      ...sink,
      take: (entry) => {
        this.held = 0;
        sink.take(entry);
      },
      takeNumbers: (n, k, row, column) => {
        this.held = 0;
        return sink.takeNumbers?.(n, k, row, column) ?? false;
      },
    };
  }

  add(piece: string): void {
    this.held += piece.length;
    this.rest += piece;
    if (/[\r\n]/.test(piece) && (this.reader || this.rest.length > OPENING_LENGTH)) this.passLines();
    if (this.held > MOST_HELD) this.pause();
    if (this.held > MOST_HELD) {
      throw new LimitError(
        `the input is past the limit of ${MOST_HELD / 1e6} MB that can be held: put each case on a line of its own`,
      );
    }
  }

  pause(): void {
    if (!this.reader && this.showsFormat()) this.passLines();
    this.reader?.pause();
  }

  finish(): void {
    const reader = this.readerFor(this.rest);
    reader.add(this.rest);
    reader.finish();
  }

  /** A last \r may be the start of \r\n. */
  private wholeLines(): string {
    const { rest } = this;
    let end = rest.length;
    while (rest[end - 1] === "\r") end--;
    while (end > 0 && rest[end - 1] !== "\n" && rest[end - 1] !== "\r") end--;
    return rest.slice(0, end);
  }

  private passLines(): void {
    const lines = this.wholeLines();
    this.rest = this.rest.slice(lines.length);
    this.readerFor(lines + (this.reader ? "" : this.rest)).add(lines);
  }

  private showsFormat(): boolean {
    const lines = this.wholeLines();
    if (isJson(lines)) return true;
    const header = findHeader(lines);
    return header ? header.named === ARGUMENTS.length : BARE_CASE.test(lines);
  }

  private readerFor(opening: string): Reader {
    if (this.reader) return this.reader;
    if (isJson(opening)) this.reader = new JsonReader(this.sink);
    else {
      const header = findHeader(opening);
      this.reader = header ? new TableReader(header, this.sink) : new StatementReader(this.sink);
    }
    return this.reader;
  }
}
