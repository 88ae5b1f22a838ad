// Reads JSON and JSON Lines, a line at a time. `JSON.parse` would round a large k, forget the lines, wait for the
// whole text, and refuse what people's files have: line comments, trailing commas and Python's NaN.
import { badCase, type Pair, type Reader } from "../entry.js";
import type { Schema } from "../schema.js";
import { isNonNumber } from "../values.js";
import { JsonCases } from "./json-cases.js";

/** The start of a comment, a word or a number, a doubled comma, or any character but a comma or a colon. */
const TOKEN = /\/\/|[\w.+-]+|[,:]\s*,|[^\s,:]/g;
/** A quotation mark that no backslash escapes. */
const STRING_END = /(?<!\\)(?:\\\\)*"/g;
const LITERAL = /^(-?\d+(\.\d+)?([eE][-+]?\d+)?|true|false)$/;

/** Whether an object or a list comes first, apart from comments and Markdown's fences. */
export function isJson(lines: readonly string[]): boolean {
  const code = lines.filter((text) => !/^[\s,]*(#|\/\/|```|$)/.test(text));
  return /^[\s,]*(\{|\[\s*[[{\]\d])/.test(code.slice(0, 2).join(""));
}

export class JsonReader implements Reader {
  readonly longestLine = Infinity;
  readonly allowsRules = true;
  private readonly cases: JsonCases;
  /** After a fault, lines are passed over until one starts with a bracket. */
  private isLost = false;

  constructor(private readonly schema: Schema) {
    this.cases = new JsonCases(schema);
  }

  read(line: number, text: string): readonly Pair[] | undefined {
    const { cases } = this;
    const startsValue = /^[{[]/.test(text);
    const wasOutside = cases.stack.length === 0;
    const entriesBefore = cases.entries;
    this.isLost &&= !startsValue;
    try {
      if (!this.isLost) this.readTokens(line, text);
      else if (text.trim() !== "") this.schema.sink.passOver("line", line);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      this.giveUp(line);
      // The fault may be that of a line above, which was cut short.
      if (!wasOutside && startsValue && cases.entries === entriesBefore) this.read(line, text);
      return undefined;
    }
    const isWhole = wasOutside && cases.stack.length === 0 && cases.entries === entriesBefore + 1;
    return isWhole ? cases.lastPairs : undefined;
  }

  finish(): void {
    if (this.cases.stack.length > 0) this.giveUp(undefined);
  }

  private giveUp(line: number | undefined): void {
    const first = this.cases.stack.splice(0).at(-1)?.line ?? line ?? 0;
    const extent = line === first ? "" : ` as far as ${line ? `line ${line}` : "the end"}`;
    this.schema.sink.take(
      badCase(first, `this is not valid JSON${extent}: look for a missing value, quote or bracket`),
    );
    this.isLost = true;
  }

  private readTokens(line: number, text: string): void {
    const { cases } = this;
    for (let at = 0; at < text.length; ) {
      TOKEN.lastIndex = at;
      const token = TOKEN.exec(text)?.[0];
      at = TOKEN.lastIndex;
      if (token === undefined || token === "//" || token === "#") return;
      if (token === '"') at = this.readString(text, at);
      else if (token === "{" || token === "[") cases.open(line, token === "[");
      else if (token === "}" || token === "]") cases.close(token === "]");
      else if (token === "null") cases.addValue("");
      // In JSON 1.000 is 1, and no thousand.
      else if (LITERAL.test(token) || isNonNumber(token)) cases.addValue(token.replace(/^[1-9]\d*\.\d{3}$/, "$&e0"));
      else throw new SyntaxError();
    }
  }

  /** Reads from just after an opening quotation mark, and returns the place after the closing one. */
  private readString(text: string, start: number): number {
    STRING_END.lastIndex = start;
    if (!STRING_END.test(text)) throw new SyntaxError();
    const end = STRING_END.lastIndex;
    const value = text.slice(start, end - 1);
    this.cases.addString(value.includes("\\") ? JSON.parse(`"${value}"`) : value);
    return end;
  }
}
