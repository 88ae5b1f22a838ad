// Finds the cases in JSON: objects with named fields, and lists of numbers, at any depth. Each object or list is
// dealt with as it closes, so that no tree is kept. What is out of place throws a SyntaxError.
import { LimitError } from "../../engine/index.js";
import { type Entry, fileFault, type Pair } from "../entry.js";
import type { Schema } from "../schema.js";
import { assignmentsIn } from "./classify.js";

/** An object or a list that is still open. */
interface Container {
  readonly isList: boolean;
  readonly line: number;
  /** Its own key, or that of the list that holds it. */
  readonly name: string;
  /** In an object, the key whose value comes next. */
  key?: string;
  /** Its values that are no cases. In a list they have no names. */
  readonly pairs: Pair[];
  holdsCases: boolean;
}

/** A file, its list of cases, a case: nothing sensible lies much deeper. */
const DEEPEST = 32;
const INPUT_KEY = /^(in|inputs?|args|arguments|params|parameters|stdin|case|test|query|given|problem|request|data)$/i;
const PART_KEY = /^(start|from|position|square|knight|rules|options|config|settings)$/i;
/** More values, or characters in an "input", than any case has. Only its holes may be more. */
const MOST_IN_A_CASE = 1000;
const MOST_HOLES = 1e6;

export class JsonCases {
  /** How many entries were found, and the values of the last if it is a case. */
  entries = 0;
  lastPairs: readonly Pair[] | undefined;
  /** What is open, the innermost last. */
  readonly stack: Container[] = [];

  constructor(private readonly schema: Schema) {}

  open(line: number, isList: boolean): void {
    const outer = this.stack.at(-1);
    const name = outer && !outer.isList ? outer.key : (outer?.name ?? "");
    if (name === undefined) throw new SyntaxError();
    if (this.stack.length === DEEPEST)
      throw new LimitError(`line ${line}: the JSON is nested past the limit of ${DEEPEST} levels`);
    this.stack.push({ isList, line, name, pairs: [], holdsCases: false });
  }

  addString(text: string): void {
    const container = this.stack.at(-1);
    if (container && !container.isList && container.key === undefined) container.key = text;
    else this.addValue(text);
  }

  addValue(value: string): void {
    const container = this.stack.at(-1);
    if (container?.isList) {
      const { line, pairs } = container;
      if (pairs.length < MOST_IN_A_CASE || this.isHoles(container)) pairs.push(["", value]);
      if (pairs.length > MOST_HOLES) throw new LimitError(`line ${line}: a case may list ${MOST_HOLES} holes`);
      return;
    }
    if (container?.key === undefined) throw new SyntaxError();
    const { line, key, pairs, holdsCases } = container;
    const role = this.schema.roleOf(key);
    const inputs = INPUT_KEY.test(key) ? this.inputsIn(value) : [];
    container.key = undefined;
    if (role === "rule" && holdsCases && !this.isCase(container))
      this.emit(fileFault(line, `${key} stands after the cases that it is meant for: put it first`));
    else if (inputs.length > 0) pairs.push(...inputs);
    else if (role !== "other" && pairs.length < MOST_IN_A_CASE) pairs.push([key, value]);
    else this.schema.sink.passOver("key", key);
  }

  close(isList: boolean): void {
    const container = this.stack.at(-1);
    if (container?.isList !== isList || container.key !== undefined) throw new SyntaxError();
    this.stack.pop();
    const outer = this.stack.at(-1);
    // Here only a case can stand.
    const isAmongCases = !outer || (outer.isList && outer.holdsCases) || this.stack.every((one) => one.isList);
    if (isList) this.closeList(container, outer, isAmongCases);
    else this.closeObject(container, outer, isAmongCases);
    if (outer) outer.key = undefined;
  }

  private closeList(list: Container, outer: Container | undefined, isAmongCases: boolean): void {
    const words = list.pairs.map(([, value]) => value);
    const isNumbers = this.schema.fitsOrder(words.length) && !this.isHoles(list) && !words[0].startsWith("[");
    if (list.holdsCases) {
      if (words.length > 0)
        this.emit(fileFault(list.line, "a value stands beside the cases of this list, and belongs to none"));
    } else if (outer && !outer.isList) this.addValue(`[${words}]`);
    else if (isNumbers) this.emitCase(list.line, this.schema.inOrder(words));
    else if (words.length > 0 && isAmongCases) this.emit(this.schema.bareEntry(list.line, words));
    else if (words.length > 0) this.addValue(`[${words}]`);
  }

  private closeObject(object: Container, outer: Container | undefined, isAmongCases: boolean): void {
    const { schema } = this;
    const { line, name, pairs, holdsCases } = object;
    const hasClaim = schema.withRole("answer", pairs).length > 0;
    const isMember = outer !== undefined && !outer.isList && !holdsCases;
    const isPart = hasClaim || schema.roleOf(name) !== "other" || PART_KEY.test(name);
    // "input": {"n": 3, …}, "start": {"row": 0, "column": 0} and "expected": {"value": 0.25} are parts of a case.
    if (isMember && (INPUT_KEY.test(name) || (isPart && !this.isCase(object)))) {
      if (pairs.length === 0) this.addValue("an object");
      outer.pairs.push(...pairs);
    } else if (this.isHoles(object)) this.addValue("an object");
    else if (this.isCase(object) || (!holdsCases && (hasClaim || isAmongCases))) this.emitCase(line, pairs);
    else if (hasClaim) this.emit(fileFault(line, "an expected value stands beside the cases: put each in its case"));
    else
      for (const [key] of pairs)
        if (!holdsCases || schema.roleOf(key) !== "rule") this.schema.sink.passOver("key", key);
  }

  /** The value of an "input": "n = 3, k = 2, …", or the numbers alone, as a list or as text. */
  private inputsIn(value: string): readonly Pair[] {
    if (value.length > MOST_IN_A_CASE) return [];
    const words = value.split(/[\s,[\]"]+/).filter(Boolean);
    const isBare = words.length === this.schema.order.length && /^[^=:\p{L}]*$/u.test(value.replace(/(?<=\d)e/gi, ""));
    return isBare ? this.schema.inOrder(words) : assignmentsIn(value, this.schema).pairs;
  }

  private isHoles({ name }: Container): boolean {
    return this.schema.fieldOf(name) === "holes";
  }

  /** Three parameters show that an object is meant as a case, though it may lack one. */
  private isCase({ pairs }: Container): boolean {
    return this.schema.withRole("parameter", pairs).length >= Math.min(3, this.schema.order.length);
  }

  /** A rule that is stated around a list of cases holds for each that does not state its own. */
  private emitCase(line: number, own: readonly Pair[]): void {
    const { schema } = this;
    const pairs = [...own];
    for (const outer of this.stack.filter((one) => !one.isList && !this.isCase(one)).reverse()) {
      const rules = schema.withRole("rule", outer.pairs);
      pairs.push(...rules.filter(([rule]) => !pairs.some(([name]) => schema.fieldOf(name) === schema.fieldOf(rule))));
    }
    this.emit(schema.entryOf(line, pairs, "key"));
    this.lastPairs = pairs;
  }

  private emit(entry: Entry): void {
    this.entries++;
    this.lastPairs = undefined;
    for (const outer of this.stack) outer.holdsCases = true;
    this.schema.sink.take(entry);
  }
}
