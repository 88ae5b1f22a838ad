// JSON and JSON Lines. A case is an object with named fields, or an array of numbers, at any depth.
// The parser reports each value as it meets it, so no tree is built and no number is rounded.
import { printParseErrorCode, visit } from "jsonc-parser";
import { LimitError } from "../../engine/index.js";
import { assignmentsIn } from "./assignments.js";
import { type Entry, isNonNumber, namedEntry, orderedEntry, type Pair, type Sink } from "./entry.js";
import { plain } from "./lines.js";
import { fieldNamed, isArgument, isRule, roleOf } from "./names.js";

/** An object or array that is still open. */
interface Frame {
  readonly isArray: boolean;
  readonly line: number;
  readonly offset: number;
  /** Its key, or that of the array that holds it. */
  readonly name: string;
  readonly pairs: Pair[];
  key: string;
  /** An array's values that are neither arrays nor objects; only the first few are kept. */
  scalars: number;
  /** Whether cases were found inside it. */
  holdsCases: boolean;
  /** A member with a whole case's fields, which takes its siblings along if it stays the only one. */
  inner?: Frame;
  /** Cases inside a case, which come after it. */
  readonly waiting: Entry[];
}

/** Between values: blanks, commas, comments and Markdown's fences. */
const FILLER = /(?:[\s,]+|(?:#|\/\/|```).*){0,1000}/y;
const INPUT_KEY = /^(inputs?|args|arguments|params|parameters|stdin|case)$/i;
const PART_KEY = /^(start|from|position|square|knight|rules|options|config|settings)$/i;
/** A file, its list of cases, a case: nothing sensible lies much deeper. */
const DEEPEST = 32;
const MOST_KEYS = 1000;
/** In one string. The parser keeps about 60 bytes for each. */
const MOST_ESCAPES = 2e6;

function skipFiller(text: string, from: number): number {
  FILLER.lastIndex = from;
  FILLER.exec(text);
  return FILLER.lastIndex;
}

export function isJson(text: string): boolean {
  const opening = plain(text.slice(0, 1e5));
  return /^(\{|\[\s*[[{\]\d])/.test(opening.slice(skipFiller(opening, 0)));
}

const argumentsIn = ({ pairs }: Frame): number => pairs.filter(([name]) => isArgument(roleOf(name))).length;
export const lineBreaks = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

function checkEscapes(text: string, firstLine: number): void {
  let escapes = 0;
  for (const { 0: mark, index } of text.includes("\\") ? text.matchAll(/\\.|"/g) : []) {
    escapes = mark === '"' ? 0 : escapes + 1;
    if (escapes <= MOST_ESCAPES) continue;
    const line = lineBreaks(text.slice(0, index)) + firstLine;
    throw new LimitError(`line ${line}: a string is past the limit of ${MOST_ESCAPES} escapes: shorten or remove it`);
  }
}

export function readJson(saved: string, firstLine: number, sink: Sink): void {
  const text = plain(saved);
  checkEscapes(text, firstLine);
  const stack: Frame[] = [];
  const passOver = (name: string): void => sink.passOver("key", name);
  /** Where the value being parsed starts, and the last place up to which all has been passed to the sink. */
  let [start, startLine, settled] = [0, firstLine, 0];

  function emit(entry: Entry): void {
    for (const frame of stack) frame.holdsCases = true;
    const outerCase = stack.find((frame) => !frame.isArray && argumentsIn(frame) > 2);
    if (outerCase) outerCase.waiting.push(entry);
    else sink.take(entry);
  }

  /** A rule that is stated around a list of cases holds for each that does not state its own. */
  function emitNamed(line: number, pairs: readonly Pair[]): void {
    const all = [...pairs];
    for (const frame of stack.toReversed()) {
      if (frame.isArray || argumentsIn(frame) > 2) continue;
      const isNew = ([name]: Pair): boolean =>
        isRule(roleOf(name)) && !all.some(([own]) => roleOf(own) === roleOf(name));
      all.push(...frame.pairs.filter(isNew));
    }
    emit(namedEntry(line, all, passOver));
  }

  function emitOrdered(line: number, words: readonly string[], count: number): void {
    const entry = orderedEntry(line, words, sink, count);
    if ("error" in entry) emit(entry);
    else
      emitNamed(line, [
        ...Object.entries(entry.fields),
        ...entry.claims.map(({ label, text }) => [label, text] as const),
      ]);
  }

  function addValue(value: string): void {
    const frame = stack.at(-1);
    if (!frame)
      emit({ line: startLine, error: "a case must be an object with n, k, row and column, or an array of those" });
    else if (frame.isArray) {
      if (frame.scalars++ < 5) frame.pairs.push(["", value]);
    } else if (isRule(roleOf(frame.key)) && frame.holdsCases && argumentsIn(frame) === 0) {
      emit({
        line: frame.line,
        error: `${frame.key} stands after the cases that it is meant for: put it first`,
        aside: true,
      });
    } else if (INPUT_KEY.test(frame.key) && inputPairs(value).length > 0) frame.pairs.push(...inputPairs(value));
    else if (roleOf(frame.key) && frame.pairs.length < MOST_KEYS) frame.pairs.push([frame.key, value]);
    else passOver(frame.key);
  }

  /** "input": "n = 3, k = 2, …", or its four numbers as a list or as text. */
  function inputPairs(value: string): Pair[] {
    if (value.length > MOST_KEYS) return [];
    const words = value.split(/[\s,[\]"]+/).filter(Boolean);
    if (words.length !== 4 || /[=:]/.test(value)) return assignmentsIn(value).pairs;
    sink.relyOnOrder();
    return words.map((word, i) => [sink.order[i], word]);
  }

  function open(isArray: boolean, offset: number, line: number): void {
    if (stack.length === DEEPEST) throw new SyntaxError(`the JSON is nested past the limit of ${DEEPEST} levels`);
    const outer = stack.at(-1);
    const name = (outer?.isArray ? outer.name : outer?.key) ?? "";
    stack.push({
      isArray,
      line: startLine + line,
      offset,
      name,
      pairs: [],
      key: "",
      scalars: 0,
      holdsCases: false,
      waiting: [],
    });
  }

  function closeArray(frame: Frame, source: () => string): void {
    const outer = stack.at(-1);
    if (outer && !outer.isArray && !frame.holdsCases) addValue(source());
    else if (frame.scalars > 0 && fieldNamed(frame.name) !== "holes") {
      const mayBeCase =
        frame.scalars === 4 || frame.scalars === 5 || frame.holdsCases || stack.every((one) => one.isArray);
      if (frame.holdsCases)
        emit({
          line: frame.line,
          error: "a value stands beside the cases of this list, and belongs to none",
          aside: true,
        });
      else if (mayBeCase)
        emitOrdered(
          frame.line,
          frame.pairs.map(([, value]) => value),
          frame.scalars,
        );
    }
  }

  function closeObject(frame: Frame): void {
    const outer = stack.at(-1);
    if (frame.inner && argumentsIn(frame) > 0)
      frame.waiting.unshift(namedEntry(frame.inner.line, frame.inner.pairs, passOver));
    else if (frame.inner) frame.pairs.push(...frame.inner.pairs);
    const named = argumentsIn(frame);
    const claims = frame.pairs.some(([name]) => roleOf(name) === "answer");

    if (fieldNamed(frame.name) === "holes" && outer?.isArray) return;
    if (outer && !outer.isArray && named < 4 && !frame.holdsCases) {
      // A part of its outer object: "start": {"row": 0, "column": 0}, or "expected": {"value": 0.25}.
      if (roleOf(outer.key) || PART_KEY.test(outer.key) || INPUT_KEY.test(outer.key) || named > 2 || claims) {
        outer.pairs.push(...(frame.pairs.length > 0 ? frame.pairs : [[outer.key, "an object"] as const]));
      } else passOver(outer.key);
    } else if (outer && !outer.isArray && named >= 4 && !outer.inner && !outer.holdsCases) outer.inner = frame;
    else if (named > 2 || (!frame.holdsCases && (claims || stack.every((one) => one.isArray)))) {
      if (outer?.inner) emitNamed(outer.inner.line, outer.inner.pairs);
      if (outer) outer.inner = undefined;
      emitNamed(frame.line, frame.pairs);
    } else if (claims)
      emit({
        line: frame.line,
        error: "an expected value stands beside a list of cases: put each in its case",
        aside: true,
      });
    else for (const [name] of frame.pairs) if (!isRule(roleOf(name))) passOver(name);
    for (const entry of frame.waiting) emit(entry);
  }

  function close(offset: number): void {
    const frame = stack.pop() as Frame;
    if (frame.isArray) closeArray(frame, () => text.slice(start + frame.offset, start + offset + 1));
    else closeObject(frame);
    if (stack.at(-1)?.holdsCases) settled = start + offset;
  }

  /** Parses one value, and gives the place where the next may start. */
  function readValue(): number {
    const raw = (offset: number, length: number): string => text.slice(start + offset, start + offset + length);
    let next = text.length;
    let valueGiven = false;
    visit(
      text.slice(start),
      {
        onObjectBegin: (offset, _, line) => open(false, offset, line),
        onArrayBegin: (offset, _, line) => open(true, offset, line),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty(key: string): void {
          stack[stack.length - 1].key = key;
        },
        // In JSON 1.000 is 1, and no thousand.
        onLiteralValue: (value, offset, length) =>
          addValue(
            typeof value === "number" ? raw(offset, length).replace(/^[1-9]\d*\.\d{3}$/, "$&e0") : `${value ?? ""}`,
          ),
        onError(code, offset, length): void {
          const fault = printParseErrorCode(code);
          if (stack.length === 0 && offset > 0) next = Math.min(next, start + offset);
          // Python writes NaN and Infinity as bare words; the parser skips them, and then misses a value.
          else if (fault === "InvalidSymbol" && isNonNumber(raw(offset, length))) {
            addValue(raw(offset, length));
            valueGiven = true;
          } else if (fault === "ValueExpected" && valueGiven) valueGiven = false;
          else if (raw(offset, length + 1) !== "-I") throw new SyntaxError();
        },
      },
      { allowTrailingComma: true },
    );
    return next;
  }

  for (let next = skipFiller(text, 0); next < text.length; next = skipFiller(text, next)) {
    startLine += lineBreaks(text.slice(start, next));
    start = settled = next;
    try {
      next = readValue();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const line = stack.splice(0).at(-1)?.line ?? startLine;
      sink.take({ line, error: error.message || "this is not valid JSON: look for a missing comma, quote or bracket" });
      // In JSON Lines the next line is a case again.
      const restart = /^[{[]/gm;
      restart.lastIndex = settled + 1;
      next = restart.exec(text)?.index ?? text.length;
    }
  }
}
