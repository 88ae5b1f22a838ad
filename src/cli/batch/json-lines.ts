// Cuts JSON where one value has surely ended, so that JSON Lines are answered as they arrive.
import type { Reader, Sink } from "./entry.js";
import { lineBreaks, readJson } from "./json.js";

/** A longer line is a whole file's worth of cases. */
const LONGEST_LINE = 1e5;
const BETWEEN_VALUES = /^\s*(#|\/\/|```|$)/;

/** Whether the line is an object or an array from end to end. */
function isWhole(line: string): boolean {
  if (line.length > LONGEST_LINE || !/^\s*[{[]/.test(line) || !/[}\]],?\s*$/.test(line)) return false;
  const brackets = line.replace(/"(?:[^"\\]|\\.)*"|[^{}[\]"/]+/g, "");
  return !/["/]/.test(brackets) && 2 * brackets.replace(/[{[]/g, "").length === brackets.length;
}

export class JsonReader implements Reader {
  private readonly sink: Sink;
  private held = "";
  private line = 1;
  /** Whether a value may be open, and whether the last line ended as a value does. */
  private open = false;
  private ended = false;
  private inComment = false;

  constructor(sink: Sink) {
    this.sink = sink;
    sink.allowRules?.();
  }

  add(piece: string): void {
    let cut = 0;
    for (const { 0: whole, 1: line, index } of piece.matchAll(/([^\r\n]+)[\r\n]*/g)) {
      const wasInComment = this.inComment;
      this.inComment = (wasInComment || /^\s*\/\*/.test(line)) && !line.includes("*/");
      if (BETWEEN_VALUES.test(line) || (wasInComment && this.inComment)) continue;
      // Inside another value, one follows a bracket, a comma or a colon, and never a closing bracket.
      this.open = (this.open && !this.ended) || !isWhole(line);
      this.ended = /[}\]]/.test(line.trimEnd().slice(-1)) && !line.includes("//");
      if (!this.open) cut = index + whole.length;
    }
    if (cut > 0) {
      this.held += piece.slice(0, cut);
      this.finish();
    }
    this.held += piece.slice(cut);
  }

  pause(): void {}

  finish(): void {
    readJson(this.held, this.line, this.sink);
    this.line += lineBreaks(this.held);
    this.held = "";
  }
}
