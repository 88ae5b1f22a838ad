// Groups the classified lines of free text. A group is some cases, named or bare, and the answers that follow them.
import { LimitError } from "../../engine/index.js";
import { badCase, fileFault, type Pair, type Reader } from "../entry.js";
import { namesOtherThing } from "../names.js";
import { hasWholeAnswers } from "../options.js";
import type { Schema } from "../schema.js";
import { isValue, looksLikeChance, withoutMarkup } from "../values.js";
import { BareNumbers } from "./bare.js";
import { answerIn, classify, hasLabel, type Part } from "./classify.js";
import { type Block, Waiting } from "./waiting.js";

/** Longer than any line of a statement, and short enough for the patterns that classify it. */
const LONGEST_LINE = 10_000;
/** Surplus answers are counted for the message, but not without end. */
const MOST_SURPLUS = 1000;
/** What messages call an answer that has no label. */
const NO_LABEL = "expected value";

/** Whether a line is a whole case without names. One number alone may be a count, or a part of a case. */
export function isBareCase(text: string, schema: Schema): boolean {
  const [part] = text.length <= LONGEST_LINE ? classify(text, schema) : [];
  return part?.kind === "numbers" && part.words.length >= Math.max(2, schema.order.length);
}

export class TextReader implements Reader {
  readonly longestLine = 1e6;
  readonly allowsRules = false;
  readonly waiting: Waiting;
  private readonly bare: BareNumbers;
  private group: "named" | "bare" | undefined;
  /** The last named case, to which the next line may add fields. */
  private named: { line: number; pairs: Pair[] } | undefined;
  private blocks: (Block & { line: number })[] = [];
  /** The last label, which says what the lines below it are. */
  private above: { kind: "cases" | "answers" | "prints" | "other"; label: string } = { kind: "cases", label: NO_LABEL };
  /** A result pane puts each value on the line below its `k =`. */
  private openName: { line: number; text: string } | undefined;
  /** A rule on a line of its own above a case, which may be meant for the later cases too. */
  private ruleAbove: string | undefined;

  constructor(private readonly schema: Schema) {
    this.waiting = new Waiting(schema.sink);
    this.bare = new BareNumbers(schema, this.waiting);
  }

  read(line: number, saved: string): readonly Pair[] | undefined {
    const { openName, schema } = this;
    const text = withoutMarkup(saved);
    if (text === "") return undefined;
    this.openName = undefined;
    if (text.length > LONGEST_LINE)
      this.schema.sink.take(fileFault(line, `the line is past the limit of ${LONGEST_LINE} characters`));
    else if (openName) this.readLine(openName.line, `${openName.text} ${text}`);
    else if (/^[\p{L}_]+\s*[=:]$/u.test(text) && schema.fieldOf(text.slice(0, -1))) this.openName = { line, text };
    else return this.readLine(line, text);
    return undefined;
  }

  pause(): void {
    if (this.group === "bare" && this.blocks.length === 0) this.waiting.passOn([]);
  }

  finish(): void {
    if (this.openName) this.schema.sink.passOver("line", this.openName.line);
    this.closeGroup(true);
  }

  private readLine(line: number, text: string): readonly Pair[] | undefined {
    const parts = classify(text, this.schema);
    const { kind } = parts[0];
    const isLabel = kind === "answers" || kind === "input" || kind === "prints";
    const block = this.above.kind === "answers" ? this.blocks.at(-1) : undefined;

    if (this.above.kind === "prints" && !isLabel && !/^input/i.test(text)) this.schema.sink.passOver("line", line);
    // The line below a label such as `Output:` is its answer, even if that is "Time Limit Exceeded".
    else if (block?.values.length === 0 && !isLabel && kind !== "numbers" && !hasLabel(text))
      block.values.push(answerIn(text));
    else if (parts[0].kind === "numbers" && parts.length === 1) return this.readNumbers(line, parts[0].words);
    // Among the numbers of a case, a lone letter or a quoted word is a bad number, and no heading.
    else if (this.group === "bare" && !block && /^(["']\S*|\p{L})$/u.test(text)) this.addBare(line, [text]);
    else for (const part of parts) this.readPart(line, part);
    return undefined;
  }

  private readPart(line: number, part: Part): void {
    if (part.kind === "fields") this.addFields(line, part.pairs);
    else if (part.kind === "numbers") this.readNumbers(line, part.words);
    else if (part.kind === "number") this.readLoneNumber(line, part.label, part.value);
    else if (part.kind === "input") this.closeGroup();
    else if (part.kind === "answers" && (this.group || (part.values.length > 0 && part.values.every(isValue))))
      this.startBlock(line, part.label, part.values);
    else this.schema.sink.passOver("line", line);
    if (part.kind === "prints" || part.kind === "other") this.above = part;
  }

  /** Under any label, the first number after a case is its answer, and a later one if it is a decimal below 1. */
  private readLoneNumber(line: number, label: string, value: string): void {
    const isLikely = this.blocks.length === 0 || /^0[.,]\d+$|e-\d+$/i.test(value);
    // "Case #2: 0.25" goes on with the block of "Case #1".
    if (this.above.kind === "answers" && /\d/.test(label)) this.addAnswers(line, [value]);
    else if (this.group && isLikely && !namesOtherThing(label)) this.startBlock(line, label, [value]);
    else this.schema.sink.passOver("line", line);
  }

  private readNumbers(line: number, words: readonly string[]): readonly Pair[] | undefined {
    const { above, group } = this;
    const isShort = words.length < Math.max(2, this.schema.order.length);
    if (group === "named" && above.kind !== "answers" && words.length === 1)
      this.readLoneNumber(line, above.label, words[0]);
    else if (this.areAnswers(words)) this.addAnswers(line, words);
    // The footer of a page has numbers too.
    else if (group === "named" && isShort) this.schema.sink.passOver("line", line);
    else if (this.addBare(line, words)) return this.schema.inOrder(words);
    return undefined;
  }

  private areAnswers(words: readonly string[]): boolean {
    const { order, options } = this.schema;
    const block = this.above.kind === "answers" ? this.blocks.at(-1) : undefined;
    // Among cases that are spread over lines, only the layout tells which numbers are answers.
    if (!this.group || this.bare.rows.length > 0 || (this.group === "bare" && this.waiting.length === 0)) return false;
    const given = block?.values.length ?? 0;
    const isOwed = given + words.length <= Math.max(1, this.waiting.length + Number(this.named !== undefined));
    const isWhole = words.slice(0, order.length).every((word) => /^-?\d+$/.test(word));
    const isFirst = block ? given === 0 : this.blocks.length === 0 && !isWhole;
    if (words.length === 1 && (isFirst || (hasWholeAnswers(options) && isOwed))) return true;
    // 0 and 1 are answers only while some are owed, and 1 0 0 0 is a case unless it goes on with a block.
    const isCase = words.length >= order.length && words[order.indexOf("n")] !== "0" && given < 2;
    return words.every(looksLikeChance) && (!isWhole || (isOwed && !isCase));
  }

  /** Says whether the line was a whole case. */
  private addBare(line: number, words: readonly string[]): boolean {
    if (this.group === "named" || this.blocks.length > 0) this.closeGroup();
    this.group = "bare";
    this.above = { kind: "cases", label: NO_LABEL };
    return this.bare.add({ line, words });
  }

  private addFields(line: number, pairs: readonly Pair[]): void {
    const { schema, bare } = this;
    // A number or two above a named case are no case, but such things as a page's count of likes.
    if (this.waiting.length === 0 && bare.rows.flatMap(({ words }) => words).length < 3)
      for (const { line } of bare.rows.splice(0)) schema.sink.passOver("line", line);
    if (this.group === "bare" || this.blocks.length > 0) this.closeGroup();
    const fields = pairs.flatMap(([name]) => schema.fieldOf(name) ?? []);
    if (this.named?.pairs.some(([name]) => fields.includes(schema.fieldOf(name) ?? ""))) this.endNamedCase();
    if (!this.named && schema.withRole("parameter", pairs).length === 0) this.ruleAbove = fields[0];
    this.named ??= { line, pairs: [] };
    this.named.pairs.push(...pairs);
    this.group = "named";
    this.above = { kind: "cases", label: "answer" };
  }

  private endNamedCase(): void {
    const { named, ruleAbove, schema, waiting } = this;
    if (named && ruleAbove && !named.pairs.some(([name]) => schema.fieldOf(name) === ruleAbove))
      waiting.take(badCase(named.line, `does the ${ruleAbove} above hold here too? Give it on each case's line`));
    else if (named) waiting.take(schema.entryOf(named.line, named.pairs, "label"));
    this.named = undefined;
  }

  private startBlock(line: number, label: string, values: readonly string[]): void {
    const last = this.blocks.at(-1);
    // A program that printed nothing above `Expected:` has not passed.
    if (last?.values.length === 0 && /output/i.test(last.label) && /expect/i.test(label)) last.values.push("nothing");
    this.endNamedCase();
    this.bare.group("other");
    this.blocks.push({ line, label, values: [] });
    this.above = { kind: "answers", label };
    this.addAnswers(line, values);
  }

  private addAnswers(line: number, values: readonly string[]): void {
    if (this.above.kind !== "answers") this.startBlock(line, this.above.label, []);
    const given = this.blocks[this.blocks.length - 1].values.push(...values);
    if (given > this.waiting.length + MOST_SURPLUS || this.blocks.length > MOST_SURPLUS)
      throw new LimitError(`line ${line}: there are far more answers here than cases that wait for one; try --answers`);
  }

  private closeGroup(isLast = false): void {
    const { bare, waiting } = this;
    const { sink } = this.schema;
    this.endNamedCase();
    const unlabelled = bare.group("nothing");
    const fitting: Block[] = unlabelled.length > 0 ? [{ label: NO_LABEL, values: unlabelled }] : [];
    const cases = waiting.length;
    for (const { line, label, values } of this.blocks.splice(0)) {
      // One value belongs to the last case, unless a label such as `Output:` stands below a run of bare ones.
      const isForLast = values.length === 1 && (this.group === "named" || label === NO_LABEL);
      if (values.length === 0) sink.passOver("line", line);
      else if (values.length === cases || (isForLast && cases > 0)) fitting.push({ label, values });
      else
        sink.take(fileFault(line, `the number of answers here is ${values.length}, and of the cases above ${cases}`));
    }
    bare.checkCount(isLast);
    waiting.close(fitting);
    this.group = undefined;
    this.above = { kind: "cases", label: NO_LABEL };
  }
}
