// The syntax of JSON and JSON Lines, a line at a time. `JSON.parse` would round a large k, forget the lines, wait for
// the whole text, and refuse what people's files have: comments, trailing commas and Python's NaN.
import { badCase, type Case, type Pair, type Reader, type Sink } from "../entry.js";
import type { Schema } from "../schema.js";
import { isNonNumber } from "../values.js";
import { JsonCases } from "./json-cases.js";

/** A file, its list of cases, a case: nothing sensible lies much deeper. */
const DEEPEST = 32;
/** The start of a comment, a word or a number, or any one character. */
const TOKEN = /\/[*/]|[\w.+-]+|\S/g;
/** A quotation mark that no backslash escapes. */
const STRING_END = /(?<!\\)(?:\\\\)*"/g;
const NOT_JSON = "this is not valid JSON: look for a missing comma, quote or bracket";

const startsValue = (text: string): boolean => text.startsWith("{") || text.startsWith("[");

/** Whether an object or a list comes first, apart from comments and Markdown's fences. */
export function isJson(lines: readonly string[]): boolean {
  const code = lines.filter((text) => !/^[\s,]*(#|\/\/|```|$)/.test(text));
  return /^[\s,]*(\{|\[\s*[[{\]\d])/.test(code.slice(0, 2).join(""));
}

export class JsonReader implements Reader {
  readonly longestLine = Infinity;
  readonly allowsRules = true;
  private readonly cases: JsonCases;
  private expecting: "value" | "key" | "colon" | "comma" = "value";
  private isInComment = false;
  /** After a fault, lines are passed over until one starts with a bracket. */
  private isLost = false;
  /** The last line, if it may be a case of its own that a broken line above it took for a value. */
  private swallowed: { line: number; text: string } | undefined;

  constructor(
    schema: Schema,
    private readonly sink: Sink,
  ) {
    this.cases = new JsonCases(schema, sink);
  }

  read(line: number, text: string): readonly Pair[] | undefined {
    const { cases } = this;
    if (text.trim() === "") return undefined;
    if (this.isLost && !startsValue(text)) {
      this.sink.passOver("line", line);
      return undefined;
    }
    this.isLost = false;
    const startsOutside = cases.depth === 0 && !this.isInComment;
    const entriesBefore = cases.entries;
    try {
      this.readTokens(line, text);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const mayStartAfresh = !startsOutside && cases.entries === entriesBefore && startsValue(text);
      this.giveUp(line, error.message);
      return mayStartAfresh ? this.read(line, text) : undefined;
    }
    const found = cases.entries - entriesBefore;
    const mayBeSwallowed = !startsOutside && found === 0 && startsValue(text) && this.expecting === "comma";
    this.swallowed = mayBeSwallowed ? { line, text } : undefined;
    return startsOutside && found === 1 && cases.depth === 0 && !this.isInComment ? cases.lastPairs : undefined;
  }

  repeat(entry: Case): void {
    this.sink.take(entry);
  }

  flush(): void {}

  finish(): void {
    while (this.cases.depth > 0) this.giveUp(0, NOT_JSON);
  }

  private giveUp(line: number, error: string): void {
    const { swallowed } = this;
    this.sink.take(badCase(this.cases.abandon() ?? line, error));
    this.expecting = "value";
    this.swallowed = undefined;
    if (swallowed) this.read(swallowed.line, swallowed.text);
    this.isLost = true;
  }

  private readTokens(line: number, text: string): void {
    for (let at = 0; at < text.length; ) {
      if (this.isInComment) {
        const end = text.indexOf("*/", at);
        if (end < 0) return;
        this.isInComment = false;
        at = end + 2;
      }
      TOKEN.lastIndex = at;
      const token = TOKEN.exec(text)?.[0];
      if (token === undefined || token === "//" || token === "#" || token === "`") return;
      at = TOKEN.lastIndex;
      if (token === '"') at = this.readString(text, at);
      else if (token === "/*") this.isInComment = true;
      else this.readToken(line, token);
    }
  }

  /** Reads from just after an opening quotation mark, and returns the place after the closing one. */
  private readString(text: string, start: number): number {
    STRING_END.lastIndex = start;
    if (!STRING_END.test(text)) throw new SyntaxError(NOT_JSON);
    const end = STRING_END.lastIndex;
    let value = text.slice(start, end - 1);
    try {
      if (value.includes("\\")) value = JSON.parse(`"${value}"`);
    } catch {
      throw new SyntaxError(NOT_JSON);
    }
    if (this.expecting === "key") {
      this.cases.setKey(value);
      this.expecting = "colon";
    } else this.readValue(value);
    return end;
  }

  private readToken(line: number, token: string): void {
    const { cases } = this;
    if (token === "{" || token === "[") {
      this.require(this.expecting === "value");
      if (cases.depth === DEEPEST) throw new SyntaxError(`the JSON is nested past the limit of ${DEEPEST} levels`);
      cases.open(line, token === "[");
      this.expecting = this.member();
    } else if (token === "}" || token === "]") {
      this.require(cases.depth > 0 && cases.isInList === (token === "]"));
      this.require(this.expecting === "comma" || this.expecting === this.member());
      cases.close();
      this.expecting = cases.depth > 0 ? "comma" : "value";
    } else if (token === ":") {
      this.require(this.expecting === "colon");
      this.expecting = "value";
    } else if (token === ",") {
      this.require(this.expecting === "comma" || cases.depth === 0);
      if (cases.depth > 0) this.expecting = this.member();
    } else {
      this.require(/^(-?\d+(\.\d+)?([eE][-+]?\d+)?|true|false)$/.test(token) || isNonNumber(token));
      // In JSON 1.000 is 1, and no thousand.
      this.readValue(token === "null" ? "" : token.replace(/^[1-9]\d*\.\d{3}$/, "$&e0"));
    }
  }

  private readValue(value: string): void {
    this.require(this.expecting === "value");
    if (this.cases.depth === 0) throw new SyntaxError("a case must be an object, or an array of numbers");
    this.cases.addValue(value);
    this.expecting = "comma";
  }

  /** What a member of the open list or object starts with. */
  private member(): "value" | "key" {
    return this.cases.isInList ? "value" : "key";
  }

  private require(isValid: boolean): void {
    if (!isValid) throw new SyntaxError(NOT_JSON);
  }
}
