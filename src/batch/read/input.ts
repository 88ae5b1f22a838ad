// Cuts text into lines, and gives them to the reader of its format. The format is told from the text's start, so
// that a pipe works as well as a file.
import { LimitError } from "../../engine/index.js";
import { type Reader, reusableCase, type Sink } from "../entry.js";
import type { BatchOptions } from "../options.js";
import { Schema } from "../schema.js";
import { plainText } from "../values.js";
import { isJson, JsonReader } from "./json.js";
import { findHeader, TableReader } from "./table.js";
import { matchLine, type Template, templateOf } from "./template.js";
import { isBareCase, TextReader } from "./text.js";

/** Stands between pieces of text where the writer may be waiting for answers. */
export const PAUSE = Symbol("pause");
export type Piece = string | typeof PAUSE;

/** The most characters that are held unread. A million cases take 10 to 120 MB, by their format. */
export const MOST_HELD = 150e6;
/** Far more than any titles and notes above the first case. */
const OPENING_LENGTH = 1e6;
const OPENING_LINES = 2000;
const ADVICE = "put each case on a line of its own";

export class Input {
  private readonly schema: Schema;
  private reader: Reader | undefined;
  /** The pieces that wait for a reader to be chosen. */
  private held: string[] = [];
  private heldLength = 0;
  private unfinishedLine = "";
  /** Carriage returns at the end of a piece, which may be the start of a line's ending. */
  private returns = "";
  private line = 0;

  constructor(options: BatchOptions, sink: Sink) {
    this.schema = new Schema(options, sink);
  }

  get allowsRules(): boolean {
    return this.reader?.allowsRules ?? false;
  }

  /** Takes a piece of text, which may end anywhere. */
  add(piece: Piece): void {
    const isShort = this.heldLength < OPENING_LENGTH;
    if (piece === PAUSE) {
      if (!this.reader && isShort && this.held.at(-1)?.includes("\n")) this.chooseReader();
      this.reader?.pause?.();
    } else if (this.reader) this.readPiece(this.reader, this.withLineFeeds(piece));
    else {
      this.held.push(this.withLineFeeds(piece));
      this.heldLength += piece.length;
      if (this.heldLength > MOST_HELD)
        throw new LimitError(`the input is past the limit of ${MOST_HELD / 1e6} MB that can be held: ${ADVICE}`);
      if (isShort && this.heldLength >= OPENING_LENGTH) this.chooseReader();
    }
  }

  finish(): void {
    this.add("\n");
    if (!this.reader) this.chooseReader(true);
    this.reader?.finish();
  }

  /** Windows ends a line with \r\n, or with \r\r\n if it is converted twice, and old Macs end it with \r. */
  private withLineFeeds(saved: string): string {
    const piece = this.returns + saved;
    this.returns = /\r*$/.exec(piece.slice(-2))?.[0] ?? "";
    return piece.slice(0, piece.length - this.returns.length).replace(/\r\r?\n|\r/g, "\n");
  }

  /** Text that cannot be answered line by line is held until it has all come. */
  private chooseReader(isAll = false): void {
    const { schema } = this;
    const opening = this.held.reduce((text, piece) => (text.length < OPENING_LENGTH ? text + piece : text), "");
    const lines = opening.slice(0, OPENING_LENGTH).split("\n", OPENING_LINES).map(plainText);
    const wholeLines = lines.slice(0, -1);
    const header = findHeader(wholeLines, schema);
    const isSettled = isAll || opening.length >= OPENING_LENGTH;

    if (isJson(isSettled ? lines : wholeLines)) this.reader = new JsonReader(schema);
    else if (header) this.reader = new TableReader(header, schema);
    else if (isAll || wholeLines.some((text) => isBareCase(text, schema))) this.reader = new TextReader(schema);
    else return;
    for (const piece of this.held.splice(0)) this.readPiece(this.reader, piece);
  }

  private readPiece(reader: Reader, piece: string): void {
    for (let start = 0; start < piece.length; ) {
      const end = piece.indexOf("\n", start);
      const text = this.unfinishedLine + piece.slice(start, end < 0 ? undefined : end);
      const limit = Math.min(reader.longestLine, MOST_HELD);
      if (text.length > limit)
        throw new LimitError(`line ${this.line + 1} is past the limit of ${limit} characters: ${ADVICE}`);
      this.unfinishedLine = end < 0 ? text : "";
      if (end < 0) break;
      // A Markdown fence comes along when text is copied from a chat or a README.
      const pairs = reader.read(++this.line, text.startsWith("```") ? "" : plainText(text));
      const template = pairs && templateOf(text, pairs, this.schema);
      start = template ? this.readRepeats(template, piece, end + 1, reader.waiting ?? this.schema.sink) : end + 1;
    }
  }

  /** Takes lines for as long as they fit the template, and returns where the next one starts. */
  private readRepeats(template: Template, piece: string, first: number, taker: Pick<Sink, "take">): number {
    const entry = reusableCase();
    let start = first;
    for (const lastEnd = piece.lastIndexOf("\n"); start < lastEnd; ) {
      const next = matchLine(template, piece, start, entry.numbers);
      if (next < 0) break;
      entry.line = ++this.line;
      taker.take(entry);
      start = next;
    }
    return start;
  }
}
