// Cuts text into lines, and gives them to the reader of its format. The format is told from the text's start, so
// that a pipe works as well as a file.
import { LimitError } from "../../engine/index.js";
import type { Reader, Sink } from "../entry.js";
import type { Schema } from "../schema.js";
import { plainText } from "../values.js";
import { classify } from "./classify.js";
import { isJson, JsonReader } from "./json.js";
import { findHeader, TableReader } from "./table.js";
import { Template } from "./template.js";
import { TextReader } from "./text.js";

/** The most characters that are held unread. A million cases take 10 to 120 MB, by their format. */
export const MOST_HELD = 150e6;
/** Far more than any titles and notes above the first case. */
const OPENING_LENGTH = 1e6;
const OPENING_LINES = 2000;

export class Input {
  private reader: Reader | undefined;
  private template: Template | undefined;
  /** The pieces that wait for a reader to be chosen. */
  private held: string[] = [];
  private heldLength = 0;
  private hasUnseenLines = false;
  private unfinishedLine = "";
  /** Carriage returns at the end of a piece, which may be the start of a line's ending. */
  private returns = "";
  private line = 0;

  constructor(
    private readonly schema: Schema,
    private readonly sink: Sink,
  ) {}

  get allowsRules(): boolean {
    return this.reader?.allowsRules ?? false;
  }

  /** Takes a piece of text, which may end anywhere. */
  add(saved: string): void {
    const piece = this.withLineFeeds(saved);
    if (this.reader) {
      this.readPiece(this.reader, piece);
      return;
    }
    const wasShort = this.heldLength < OPENING_LENGTH;
    this.held.push(piece);
    this.heldLength += piece.length;
    this.hasUnseenLines ||= piece.includes("\n");
    if (this.heldLength > MOST_HELD) {
      throw new LimitError(
        `the input is past the limit of ${MOST_HELD / 1e6} MB that can be held: put each case on a line of its own`,
      );
    }
    if (wasShort && this.heldLength >= OPENING_LENGTH) this.chooseReader();
  }

  /** The writer may be waiting for answers. */
  pause(): void {
    if (!this.reader && this.hasUnseenLines && this.heldLength < OPENING_LENGTH) this.chooseReader();
    this.hasUnseenLines = false;
    this.reader?.flush(true);
  }

  finish(): void {
    this.add("\n");
    if (!this.reader) this.chooseReader(true);
    this.reader?.finish();
  }

  /** Windows ends a line with \r\n, or with \r\r\n if it is converted twice, and old Macs end it with \r. */
  private withLineFeeds(saved: string): string {
    const piece = this.returns + saved;
    if (!piece.includes("\r")) return piece;
    this.returns = /\r*$/.exec(piece.slice(-2))?.[0] ?? "";
    return piece.slice(0, piece.length - this.returns.length).replace(/\r\r?\n|\r/g, "\n");
  }

  /** Text that cannot be answered line by line is held until it has all come. */
  private chooseReader(isAll = false): void {
    const { schema, sink } = this;
    let opening = "";
    for (const piece of this.held) if (opening.length < OPENING_LENGTH) opening += piece;
    const lines = opening.slice(0, OPENING_LENGTH).split("\n", OPENING_LINES).map(plainText);
    const wholeLines = lines.slice(0, -1);
    const header = findHeader(wholeLines, schema);
    const isSettled = isAll || opening.length >= OPENING_LENGTH;

    if (isJson(isSettled ? lines : wholeLines)) this.reader = new JsonReader(schema, sink);
    else if (header && (isSettled || header.isComplete)) this.reader = new TableReader(header, schema, sink);
    else if (isAll || (!header && wholeLines.some((text) => this.isBareCase(text))))
      this.reader = new TextReader(schema, sink);
    else return;
    for (const piece of this.held.splice(0)) this.readPiece(this.reader, piece);
  }

  private isBareCase(text: string): boolean {
    // A line of one number may be a count, or a part of a case.
    const fewest = Math.max(2, this.schema.order.length);
    const [part] = text.length < 1000 ? classify(text, this.schema) : [];
    return part?.kind === "numbers" && !part.isLabelled && part.words.length >= fewest;
  }

  private readPiece(reader: Reader, piece: string): void {
    const lastEnd = piece.lastIndexOf("\n");
    let start = 0;
    while (start <= lastEnd) {
      const end = piece.indexOf("\n", start);
      this.extendLine(reader, piece.slice(start, end));
      this.readLine(reader, this.unfinishedLine);
      this.unfinishedLine = "";
      start = this.readRepeats(reader, piece, end + 1, lastEnd);
    }
    this.extendLine(reader, piece.slice(start));
    reader.flush(false);
  }

  private extendLine({ longestLine }: Reader, text: string): void {
    this.unfinishedLine += text;
    if (this.unfinishedLine.length <= Math.min(longestLine, MOST_HELD)) return;
    throw new LimitError(
      `line ${this.line + 1} is past the limit of ${Math.min(longestLine, MOST_HELD)} characters: put each case on a line of its own`,
    );
  }

  private readLine(reader: Reader, text: string): void {
    this.line++;
    // A Markdown fence comes along when text is copied from a chat or a README.
    const pairs = reader.read(this.line, text.startsWith("```") ? "" : plainText(text));
    this.template = pairs && Template.of(text, pairs, this.schema);
  }

  /** Takes lines for as long as they fit the template, and returns where the next one starts. */
  private readRepeats(reader: Reader, piece: string, start: number, lastEnd: number): number {
    const { template } = this;
    while (template && start <= lastEnd) {
      const next = template.match(piece, start);
      if (next < 0) break;
      template.entry.line = ++this.line;
      reader.repeat(template.entry);
      start = next;
    }
    return start;
  }
}
