// Groups the classified lines of free text. A group is some cases, named or bare, and the answers that follow them.
import { LimitError } from "../../engine/index.js";
import { badCase, type Case, fileFault, type Pair, type Reader, type Sink } from "../entry.js";
import { namesOtherThing } from "../names.js";
import type { Schema } from "../schema.js";
import { isDigits, isValue, looksLikeChance } from "../values.js";
import { BareNumbers } from "./bare.js";
import { answerIn, classify, hasLabel, isInputLabel, type Part, withoutMarkup, withoutStop } from "./classify.js";
import type { Next } from "./layout.js";
import { type Block, Waiting } from "./waiting.js";

/** The answers under one label. */
interface Section extends Block {
  readonly line: number;
  readonly values: string[];
}

/** Longer than any line of a statement, and short enough for the patterns that classify it. */
const LONGEST_CLASSIFIED = 10_000;
/** Surplus answers are counted for the message, but not without end. */
const MOST_SURPLUS = 10_000;
/** What messages call an answer that has no label. */
const NO_LABEL = "expected value";

export class TextReader implements Reader {
  readonly longestLine = 1e6;
  readonly allowsRules = false;
  private readonly waiting: Waiting;
  private readonly bare: BareNumbers;
  /** The kind of cases in the group, if it has any. */
  private group: "named" | "bare" | undefined;
  /** The last named case, to which the next line may add fields. */
  private named: { line: number; pairs: Pair[] } | undefined;
  private sections: Section[] = [];
  /** What the next line of numbers is, and the label that says so. */
  private expecting: "input" | "answers" | "either" | "prints" = "input";
  private label = "";
  /** Whether prose has followed the answers, as a page's footer does. Then only a known label gives another. */
  private isInFooter = false;
  private hasSeenNames = false;
  private hasSeenAnswers = false;
  /** A result pane puts each value on the line below its `k =`. */
  private openName: { line: number; text: string } | undefined;
  /** A rule on a line of its own above a case, which may be meant for the later cases too. */
  private ruleAbove: string | undefined;

  constructor(
    private readonly schema: Schema,
    private readonly sink: Sink,
  ) {
    this.waiting = new Waiting(sink);
    this.bare = new BareNumbers(schema, sink, this.waiting);
  }

  read(line: number, saved: string): readonly Pair[] | undefined {
    const { openName, schema } = this;
    if (saved.length > LONGEST_CLASSIFIED) {
      const error = `the line is past the limit of ${LONGEST_CLASSIFIED} characters: put each case on its own`;
      this.sink.take(fileFault(line, error));
      return undefined;
    }
    const text = withoutMarkup(saved);
    if (text === "") return undefined;
    this.openName = undefined;
    if (openName) this.readParts(openName.line, `${openName.text} ${text}`);
    else if (/^[\p{L}_]+\s*[=:]$/u.test(text) && schema.fieldOf(text.slice(0, -1))) this.openName = { line, text };
    else return this.readParts(line, text);
    return undefined;
  }

  repeat(entry: Case): void {
    this.waiting.add(entry);
  }

  flush(isAwaited: boolean): void {
    // Where answers have been seen to follow cases, a case waits for its own.
    if (isAwaited && this.group === "bare" && !this.hasSeenAnswers) this.waiting.passOn();
  }

  finish(): void {
    if (this.openName) this.sink.passOver("line", this.openName.line);
    this.closeGroup(true);
  }

  private readParts(line: number, text: string): readonly Pair[] | undefined {
    const parts = classify(text, this.schema);
    const [first] = parts;
    const isLabel = first?.kind === "answers" || (first?.kind === "heading" && first.of !== "other");
    const section = this.expecting === "answers" ? this.sections.at(-1) : undefined;

    if (this.expecting === "prints" && !isLabel && !isInputLabel(text.split(":")[0])) this.sink.passOver("line", line);
    // The line below a label such as `Output:` is its answer, even if that is "Time Limit Exceeded".
    else if (section?.values.length === 0 && !isLabel && first?.kind !== "numbers" && !hasLabel(text))
      section.values.push(answerIn(text));
    // Among bare numbers, a lone letter or a quoted word is a bad number, and no heading.
    else if (this.group === "bare" && this.expecting === "input" && /^(["']\S*|\p{L})$/u.test(text))
      this.addBare(line, [text]);
    else if (first?.kind === "numbers" && parts.length === 1) return this.readNumbers(line, first);
    else for (const part of parts) this.readPart(line, part);
    // A page's constraints follow its examples.
    if (/[<≤]/.test(text) && first?.kind === "prose" && this.sections.length > 0) this.isInFooter = true;
    return undefined;
  }

  private readPart(line: number, part: Part): void {
    if (part.kind === "fields") this.addFields(line, part.pairs);
    else if (part.kind === "numbers") this.readNumbers(line, part);
    else if (part.kind === "number") this.readLabelledNumber(line, part.label, part.value);
    else if (part.kind === "heading") this.readHeading(line, part.label, part.of);
    else if (part.kind === "answers" && (this.group || (part.values.length > 0 && part.values.every(isValue))))
      this.startSection(line, part.label, part.values);
    else this.sink.passOver("line", line);
  }

  private readHeading(line: number, label: string, of: "input" | "prints" | "other"): void {
    if (of !== "input") this.sink.passOver("line", line);
    if (of === "input" && /input|输入/i.test(label)) this.closeGroup();
    this.expecting = of === "other" ? "either" : of;
    this.label = label;
    this.isInFooter = of !== "input" && (this.isInFooter || namesOtherThing(label));
  }

  /** Under a label that is not known, the first number after a case is its answer, and a later one if it looks it. */
  private readLabelledNumber(line: number, label: string, value: string): void {
    const isLikely = this.sections.length === 0 || (!isDigits(value) && looksLikeChance(value));
    if (!this.group && isInputLabel(label)) this.addBare(line, [value]);
    else if (this.expecting === "answers" && /\d/.test(label)) this.addAnswers(line, [value]);
    else if (this.group && isLikely && !this.isInFooter && !namesOtherThing(label))
      this.startSection(line, label, [value]);
    else this.sink.passOver("label", label);
  }

  private readNumbers(line: number, { words, isLabelled }: Part & { kind: "numbers" }): readonly Pair[] | undefined {
    const isShort = words.length < this.schema.order.length;
    if (isLabelled && !isShort) this.closeGroup();
    if (!isLabelled && isShort && this.isInFooter && this.hasSeenNames) this.sink.passOver("line", line);
    else if (!isLabelled && this.areAnswers(words)) this.addAnswers(line, words.map(withoutStop));
    else if (this.addBare(line, words) && !isLabelled) return this.schema.inOrder(words);
    return undefined;
  }

  private areAnswers(words: readonly string[]): boolean {
    const { order, hasWholeAnswers } = this.schema;
    const isBelowCase = this.label === NO_LABEL && this.bare.isAfterWholeCase;
    if (!this.group || (this.expecting === "input" && !isBelowCase)) return false;
    const given = this.expecting === "answers" ? this.sections[this.sections.length - 1].values.length : 0;
    const isOwed = given + words.length <= Math.max(1, this.waiting.length + Number(this.named !== undefined));
    const isWhole = words.slice(0, order.length).every(isDigits);
    // The first value after a case is its answer, whatever it looks like, unless it may start a bare case.
    const isFirst = this.expecting === "answers" ? given === 0 : this.sections.length === 0;
    const mayStartCase = this.group === "bare" && this.expecting !== "answers" && isWhole;
    if (words.length === 1 && ((isFirst && !mayStartCase) || (hasWholeAnswers && isOwed))) return true;
    if (!words.every(looksLikeChance)) return false;
    // 0 and 1 are answers only while some are owed, and 1 0 0 0 is a case unless it goes on with a block.
    const isCase = words.length >= order.length && words[order.indexOf("n")] !== "0" && given < 2;
    return !isWhole || (isOwed && !isCase);
  }

  private addBare(line: number, words: readonly string[]): boolean {
    if (this.group === "named" || this.sections.length > 0) this.closeGroup();
    this.group = "bare";
    this.label = NO_LABEL;
    this.expecting = "input";
    this.isInFooter = false;
    return this.bare.add({ line, words });
  }

  private addFields(line: number, pairs: readonly Pair[]): void {
    const { schema } = this;
    const isNewGroup = this.group === "bare" || this.sections.length > 0;
    // A rule below a case's answer could be meant for either neighbour.
    if (isNewGroup && schema.parametersIn(pairs) === 0) {
      this.sink.take(fileFault(line, `${pairs[0][0]} belongs to no case: put it on the line of its case`));
      return;
    }
    this.hasSeenNames = true;
    if (isNewGroup) this.closeGroup();
    const open = this.named?.pairs ?? [];
    const gives = (field: string | undefined): boolean => pairs.some(([name]) => schema.fieldOf(name) === field);
    const isWholeCase = schema.parametersIn(pairs) >= schema.enough;
    if (isWholeCase && open.length > 0 && schema.parametersIn(open) === 0) this.ruleAbove = open[0][0];
    else if (isWholeCase && this.ruleAbove && !gives(schema.fieldOf(this.ruleAbove))) {
      this.endNamedCase();
      this.waiting.add(badCase(line, `does the ${this.ruleAbove} above hold here too? Give it on each case's line`));
      this.group = "named";
      return;
    }
    if (open.some(([name]) => schema.fieldOf(name) && gives(schema.fieldOf(name)))) this.endNamedCase();
    this.named ??= { line, pairs: [] };
    this.named.pairs.push(...pairs);
    this.group = "named";
    this.expecting = "either";
    this.label = "answer";
    this.isInFooter = false;
  }

  private endNamedCase(): void {
    if (this.named) this.waiting.add(this.schema.entryOf(this.named.line, this.named.pairs, "label"));
    this.named = undefined;
  }

  private startSection(line: number, label: string, values: readonly string[] = []): void {
    const last = this.sections.at(-1);
    // A program that printed nothing above `Expected:` has not passed.
    if (last?.values.length === 0 && /output/i.test(last.label) && /expect/i.test(label)) last.values.push("nothing");
    if (!last) this.endCases("other");
    this.sections.push({ line, label, values: [] });
    this.expecting = "answers";
    this.label = label;
    this.isInFooter = false;
    this.hasSeenAnswers = true;
    this.addAnswers(line, values);
  }

  private addAnswers(line: number, values: readonly string[]): void {
    if (this.expecting !== "answers") this.startSection(line, this.label);
    const section = this.sections[this.sections.length - 1];
    section.values.push(...values);
    if (this.sections.length > MOST_SURPLUS || section.values.length > this.waiting.length + MOST_SURPLUS)
      throw new LimitError(`line ${line}: there are far more answers here than cases above them`);
  }

  /** Makes cases of what is still open, and returns the block of answers that bare numbers end with. */
  private endCases(next: Next): string[] {
    this.endNamedCase();
    if (this.hasSeenNames) for (const line of this.bare.dropStrays()) this.sink.passOver("line", line);
    return this.bare.group(next);
  }

  private closeGroup(isLast = false): void {
    const { waiting, sink } = this;
    const unlabelled = this.endCases("nothing");
    const blocks: Block[] = unlabelled.length > 0 ? [{ label: NO_LABEL, values: unlabelled }] : [];
    const cases = waiting.length;
    const misfits: Section[] = [];
    for (const section of this.sections.splice(0)) {
      const { line, label, values } = section;
      if (values.length === 0 || (cases === 0 && this.group)) sink.passOver("line", line);
      else if (values.length === cases) blocks.push(section);
      // One value belongs to the last case, unless a label such as `Output:` stands below a run of bare ones.
      else if (values.length === 1 && (this.group === "named" || label === NO_LABEL))
        waiting.claimLast({ label, text: values[0] });
      else misfits.push(section);
    }
    this.bare.checkCount(cases, isLast);
    waiting.close(blocks);
    for (const { line, values } of misfits)
      sink.take(
        fileFault(line, `the number of answers here is ${values.length}, and of the cases before them ${cases}`),
      );
    this.group = undefined;
    this.expecting = "input";
  }
}
