// Free text: a pasted statement, a judge's result pane, source code, or just numbers.
// The labels may be in any language, so the reader goes by the shape of a line before its words.
import { assignmentsIn, withoutStop } from "./assignments.js";
import { looksLikeAnswer, wordsOf } from "./bare.js";
import { BareRun } from "./bare-run.js";
import {
  type Claim,
  type Entry,
  isNonNumber,
  isNumeric,
  namedEntry,
  type Pair,
  type Reader,
  type Sink,
} from "./entry.js";
import { type Line, Lines, linesOf } from "./lines.js";
import { isArgument, isRule, namesOtherThing, roleOf } from "./names.js";

const NUMBER = /10\^\(-[\d.e]+\)|(?<![\w.#])[-+<]?\.?\d[\d.,/]*(?:e[-+]?\d+)?(?: ?%)?|-?\b(?:nan|inf|infinity)\b/gi;
/** "Output:", "Case #2:", or the start of a sentence that ends in a colon. */
const LABEL = /(\p{L}[^\d:=]{0,60}?#?\s?\d{0,7})\s*(?<![<>!])[:=](?!=)/gu;
const INPUT_LABEL = /^(.*\b(input|example|sample|case|test|stdin)\b.*|输入|示例.*)$/i;
const PRINTS_LABEL = /^(stdout|console|标准输出|標準輸出)$/i;
/** `assert knightProbability(3, 2, 0, 0) == 0.0625` is its numbers. */
const CALL = /^(?:assert )?(?:[\w()]+\.)?knight_?probability\((?=\d)([\d, ]+)\)/i;
const FOUR_NUMBERS = /^ *(\d{1,9})[ \t]+(\d{1,9})[ \t]+(\d{1,9})[ \t]+(\d{1,9}) *$/;
/** Longer than any line of a statement, and short enough for the patterns above. */
const LONGEST_LINE = 10_000;
/** Named cases are kept for a block of outputs only this far back. */
const MOST_WAITING = 10_000;

/** Markdown and HTML come along with a paste. */
const unmark = (text: string): string => text.replace(/<\/?[a-z]+>|(?<!\d)\*+|\*+(?![\d*])|[`$]/g, "").trim();
const numbersIn = (text: string): string[] => (text.match(NUMBER) ?? []).map(withoutStop);

export class StatementReader implements Reader {
  private readonly sink: Sink;
  /** The cases that answers may still follow: named ones, or one run of bare numbers. */
  private named: { line: number; pairs: Pair[] }[] = [];
  private bare: BareRun | undefined;
  /** Each label's answers to those cases. */
  private sections: { line: number; label: string; values: string[] }[] = [];
  /** What the next line of numbers is, by the label above it. */
  private label = "";
  private heading: string | undefined;
  private expecting: "input" | "answers" | "either" | "prints" = "input";
  /** Whether prose has followed the answers, as a page's footer does. Only a known label then gives another. */
  private closed = false;
  private anyNamed = false;
  private anyAnswers = false;
  private readonly lines = new Lines();
  /** A result pane puts each value on the line below its `k =`. */
  private waiting: Line | undefined;
  /** Words since the last case or answer. Beside bare numbers they are stray, and beside a statement its prose. */
  private unused: number[] = [];

  constructor(sink: Sink) {
    this.sink = sink;
  }

  add(piece: string): void {
    for (const { line, text: raw } of this.lines.of(piece)) {
      if (raw.length > LONGEST_LINE) {
        const error = `the line is past the limit of ${LONGEST_LINE} characters: put each case on its own`;
        this.sink.take({ line, error });
      } else if (this.waiting || !this.readAsBare(line, raw)) this.readText(line, unmark(raw).replace(CALL, "$1 "));
    }
  }

  pause(): void {
    // Where answers have been seen to follow cases, the cases wait for them.
    if (!this.anyAnswers) this.bare?.pause();
  }

  private readText(line: number, text: string): void {
    if (text === "") return;
    const { waiting } = this;
    const role = !waiting && /^[\p{L}_]+\s*[=:]$/u.test(text) ? roleOf(text.slice(0, -1)) : undefined;
    this.waiting = isArgument(role) || isRule(role) ? { line, text } : undefined;
    if (!this.waiting)
      this.readLine(waiting ? { line: waiting.line, text: `${waiting.text} ${text}` } : { line, text });
  }

  private readLine({ line, text }: Line): void {
    const heading = text.replace(/\s*:$/, "");
    if (this.expecting === "prints" && !INPUT_LABEL.test(heading) && roleOf(text.split(":")[0]) !== "answer") return;
    const { pairs, rest } = /[=:]/.test(text) ? assignmentsIn(text) : { pairs: [], rest: text };
    if (pairs.length > 0) this.addNamed(line, pairs);

    const labels = [...rest.matchAll(LABEL)];
    const lead = rest.slice(0, labels[0]?.index);
    if (pairs.length > 0) for (const value of numbersIn(lead)) this.addAnswers(line, "answer", [value], true);
    else if (labels.length === 0) this.readUnlabelled(line, lead);
    else if (/\d/.test(lead)) this.readUnlabelled(line, lead);
    for (const [i, { 0: whole, 1: label, index }] of labels.entries()) {
      const value = rest.slice(index + whole.length, labels[i + 1]?.index).trim();
      // `int ans = 0;` is source code.
      if (whole.endsWith("=") && pairs.length === 0 && /^\d+;?$/.test(value) && !/expect|output/i.test(label))
        this.sink.passOver("line", line);
      else this.readLabelled(line, label.trim(), value);
    }
  }

  /** Four whole numbers that go on with a run of them need none of the tests below. */
  private readAsBare(line: number, text: string): boolean {
    const match = this.bare && this.expecting === "input" && this.sections.length === 0 && FOUR_NUMBERS.exec(text);
    if (!match) return false;
    this.nameUnused();
    this.bare?.add(
      line,
      match.slice(1).map((word) => `${+word}`),
    );
    this.bare?.addSmall(this.lines);
    return true;
  }

  private leaveUnused(line: number): void {
    if (this.unused.length < MOST_WAITING) this.unused.push(line);
  }

  private nameUnused(): void {
    for (const line of this.unused.splice(0)) this.sink.passOver("line", line);
  }

  finish(): void {
    if (this.bare && !this.anyNamed && !this.anyAnswers) this.nameUnused();
    // Stray numbers beside named cases, such as a page's count of likes.
    const strays = this.anyNamed && this.bare?.strayLines();
    for (const line of strays || []) this.sink.passOver("line", line);
    if (strays) [this.bare, this.sections] = [undefined, []];
    const { sink, named, sections } = this;
    const passOver = (name: string): void => sink.passOver("label", name);
    const { count, visit } = this.bare?.read() ?? {
      count: named.length,
      visit: (_: boolean, take: (entry: Entry) => void): void => {
        for (const { line, pairs } of named) take(namedEntry(line, pairs, passOver));
      },
    };
    // One value after named cases belongs to the last; otherwise there must be one for each case.
    const fitting = sections.filter(
      ({ values }) => values.length === count || (values.length === 1 && named.length > 0),
    );
    let index = 0;
    visit(fitting.length > 0, (entry) => {
      if (fitting.length > 0 && "claims" in entry) {
        const claims = fitting.map(({ label, values }) => ({ label, text: values[index + values.length - count] }));
        entry.claims.push(...claims.filter(({ text }: Claim) => text !== undefined));
      }
      if (!("error" in entry && entry.aside)) index++;
      sink.take(entry);
    });
    for (const { line, values } of sections.filter(
      (section) => section.values.length > 0 && !fitting.includes(section),
    )) {
      sink.take({
        line,
        error: `the number of answers here is ${values.length}, and of the cases before them ${count}`,
        aside: true,
      });
    }
    [this.named, this.bare, this.sections] = [[], undefined, []];
  }

  private addNamed(line: number, pairs: readonly Pair[]): void {
    if (this.bare || this.sections.length > 0) {
      // A rule below a case's answer could be meant for either neighbour.
      if (!pairs.some(([name]) => isArgument(roleOf(name)))) {
        this.sink.take({
          line,
          error: `${pairs[0][0]} belongs to no case: put it on the line of its case's n`,
          aside: true,
        });
        return;
      }
      this.finish();
    }
    const names = pairs.map(([name]) => roleOf(name));
    if (names.filter(isArgument).length > 2) {
      // A rule above a case that has a line to itself may be meant for the later ones too.
      const open = this.named.at(-1)?.pairs ?? [];
      if (open.length > 0 && !open.some(([name]) => isArgument(roleOf(name)))) this.heading = open[0][0];
      else if (this.heading && !names.includes(roleOf(this.heading))) {
        this.sink.take({
          line,
          error: `does the ${this.heading} above hold for this case too? Give it on each case's line`,
        });
        return;
      }
    }
    if (this.named.length === MOST_WAITING && this.repeats(pairs)) this.finish();
    if (this.named.length === 0 || this.repeats(pairs)) this.named.push({ line, pairs: [] });
    this.named[this.named.length - 1].pairs.push(...pairs);
    [this.expecting, this.label, this.closed, this.anyNamed] = ["either", "answer", false, true];
    this.unused = [];
  }

  private repeats(pairs: readonly Pair[]): boolean {
    const open = this.named.at(-1)?.pairs ?? [];
    return pairs.some(([name]) => roleOf(name) && open.some(([other]) => roleOf(other) === roleOf(name)));
  }

  private addBare(line: number, words: readonly string[]): void {
    if (this.named.length > 0 || this.sections.length > 0) this.finish();
    this.bare ??= new BareRun(this.sink);
    this.bare.add(line, words);
    [this.expecting, this.closed] = ["input", false];
  }

  private addAnswers(line: number, label: string, values: readonly string[], fresh: boolean): void {
    if (fresh || this.expecting !== "answers" || this.label !== label) this.sections.push({ line, label, values: [] });
    for (const value of values) this.sections[this.sections.length - 1].values.push(value);
    [this.expecting, this.label, this.closed] = ["answers", label, false];
    [this.anyAnswers, this.unused] = [true, []];
  }

  private get hasCases(): boolean {
    return this.named.length > 0 || this.bare !== undefined;
  }

  private readUnlabelled(line: number, text: string): void {
    const words = wordsOf(text);
    if (words.length === 0) return void (/\d/.test(text) && this.sink.passOver("line", line));
    const numeric = words.filter((word) => isNumeric(word) || isNonNumber(word)).length;
    const awaited = this.expecting === "answers" && this.sections.at(-1)?.values.length === 0;
    const isProse =
      /[<≤]|^\p{L}{3,} [\d,]+$/u.test(text) ||
      (numeric < words.length && (words.length > 5 || 2 * numeric <= words.length));
    // One bad word on a line of its own, among numbers, is a bad number and no heading.
    const stray = words.length === 1 && this.bare && this.expecting === "input" && /^["']|^\p{L}$/u.test(text);

    if (awaited && words.length === 1 && !INPUT_LABEL.test(text) && roleOf(text) !== "answer")
      this.addAnswers(line, this.label, [withoutStop(text)], false);
    else if (isProse && !stray) {
      // "Output 0.25", or a heading with no colon.
      const [, label, value = ""] = /^(\p{L}[\p{L} ]{0,40}?)(?: ([-+]?[.,]?\d\S*))?$/u.exec(text) ?? [];
      const isLabel = label && label.split(" ").length <= 3;
      if (!isLabel) this.leaveUnused(line);
      if (isLabel) this.readLabelled(line, label, INPUT_LABEL.test(label) ? "" : value);
      else if (/\d/.test(text)) this.sink.passOver("line", line);
      this.closed ||= /[<≤]/.test(text) && this.sections.length > 0;
    } else if (this.closed && words.length < 4 && this.anyNamed) this.sink.passOver("line", line);
    else if (this.expecting !== "input" && this.hasCases && this.areAnswers(words)) {
      this.addAnswers(line, this.label, words.map(withoutStop), false);
    } else {
      this.nameUnused();
      this.addBare(line, words);
    }
  }

  /** Four whole numbers are a case, even if each is 0 or 1. */
  private areAnswers(words: readonly string[]): boolean {
    const alone = words.length === 1 && this.sections.length === 0 && this.named.length > 0;
    return alone || (words.every(looksLikeAnswer) && !(words.length === 4 && words.every((word) => word.length === 1)));
  }

  private readLabelled(line: number, label: string, text: string): void {
    const isAnswer = roleOf(label) === "answer" && label.split(" ").length <= 5;
    const words = wordsOf(text);
    const numbers = numbersIn(text);
    const allNumbers = words.length > 0 && words.every((word) => isNumeric(word) || isNonNumber(word));

    if (PRINTS_LABEL.test(label)) {
      this.sink.passOver("label", label);
      this.expecting = "prints";
    } else if (isAnswer && (this.hasCases || allNumbers)) {
      // "Output: 0.25 (that is 2/8)" has one value; a word in its place is judged as it stands.
      const values = allNumbers && words.length > 3 ? words : text === "" ? [] : [numbers[0] ?? text];
      if (numbers.length === 0 && words.length > 2) return;
      this.addAnswers(line, label, allNumbers && numbers.length > 1 ? numbers : values, true);
    } else if (text === "") {
      if (!INPUT_LABEL.test(label)) this.leaveUnused(line);
      [this.expecting, this.label] = [INPUT_LABEL.test(label) ? "input" : "either", label];
      this.closed = this.expecting !== "input" && (this.closed || namesOtherThing(label));
      if (this.expecting === "input" && /input|输入/i.test(label)) this.finish();
    } else if (allNumbers && numbers.length === 1 && words.length < 3 && this.hasCases && !/input/i.test(label)) {
      // Under a label that is not known, the first number after a case is its answer, and a later one if it looks it.
      const first = this.sections.length === 0;
      if (this.expecting === "answers" && /\d/.test(label)) this.addAnswers(line, this.label, numbers, false);
      else if (!namesOtherThing(label) && !this.closed && (first || (/\D/.test(text) && looksLikeAnswer(numbers[0]))))
        this.addAnswers(line, label, numbers, true);
      else this.sink.passOver("label", label);
    } else if (
      allNumbers &&
      (words.length === 4 || words.length === 5 || INPUT_LABEL.test(label)) &&
      !text.includes("), ")
    ) {
      if (words.length >= 4) this.finish();
      this.addBare(line, words);
    } else if (numbers.length > 0) this.sink.passOver("line", line);
    else this.leaveUnused(line);
  }
}

/** A file of answers alone: one a line, perhaps after a label, or several separated by spaces. */
export function* answersIn(whole: string): Generator<Claim> {
  for (const { line, text } of linesOf(whole)) {
    const values = unmark(text.slice(Math.max(text.lastIndexOf(":"), text.lastIndexOf("=")) + 1));
    if (values === "" || (line === 1 && !/\d/.test(values) && roleOf(values) === "answer")) continue;
    for (const value of values.split(/,?\s+/)) yield { label: `line ${line} of the answers`, text: value };
  }
}
