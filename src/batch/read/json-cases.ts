// Finds the cases in JSON: objects with named fields, and lists of numbers, at any depth. Each object or list is
// dealt with as it closes, so that no tree is kept.
import { LimitError } from "../../engine/index.js";
import { type Entry, fileFault, type Pair, type Sink } from "../entry.js";
import type { Schema } from "../schema.js";
import { assignmentsIn } from "./classify.js";

/** An object or a list that is still open. */
interface Container {
  readonly isList: boolean;
  readonly line: number;
  /** Its own key, or that of the list that holds it. */
  readonly name: string;
  /** The key of the member that is being read. */
  key: string;
  /** Its values that are no cases. In a list they have no names. */
  readonly pairs: Pair[];
  /** The number of values in a list, of which `pairs` may hold only the first. */
  length: number;
  holdsCases: boolean;
  /** A member with every parameter. If it stays the only one, the other members belong to it, as "output" does. */
  input?: Container;
  /** The cases inside a case, which come after it. */
  readonly nested: Entry[];
}

const INPUT_KEY = /^(inputs?|args|arguments|params|parameters|stdin|case)$/i;
const PART_KEY = /^(start|from|position|square|knight|rules|options|config|settings)$/i;
/** More values, or characters in an "input", than any case has. Only its holes may be more. */
const MOST_IN_A_CASE = 1000;
const MOST_HOLES = 1e6;

export class JsonCases {
  /** How many entries were found, and the values of the last case. */
  entries = 0;
  lastPairs: readonly Pair[] | undefined;
  private readonly stack: Container[] = [];

  constructor(
    private readonly schema: Schema,
    private readonly sink: Sink,
  ) {}

  get depth(): number {
    return this.stack.length;
  }

  get isInList(): boolean {
    return this.stack[this.depth - 1].isList;
  }

  open(line: number, isList: boolean): void {
    const outer = this.stack.at(-1);
    const name = (outer?.isList ? outer.name : outer?.key) ?? "";
    this.stack.push({ isList, line, name, key: "", pairs: [], length: 0, holdsCases: false, nested: [] });
  }

  setKey(key: string): void {
    this.stack[this.depth - 1].key = key;
  }

  addValue(value: string): void {
    const { schema } = this;
    const container = this.stack[this.depth - 1];
    const { key, pairs } = container;
    const inputs = INPUT_KEY.test(key) ? this.inputsIn(value) : [];
    if (container.isList) {
      if (++container.length <= MOST_IN_A_CASE || this.isHoles(container)) pairs.push(["", value]);
      if (pairs.length > MOST_HOLES)
        throw new LimitError(`line ${container.line}: a case may list ${MOST_HOLES} holes`);
    } else if (schema.roleOf(key) === "rule" && container.holdsCases && schema.parametersIn(pairs) === 0)
      this.emit(fileFault(container.line, `${key} stands after the cases that it is meant for: put it first`));
    else if (inputs.length > 0) pairs.push(...inputs);
    else if (schema.roleOf(key) !== "other" && pairs.length < MOST_IN_A_CASE) pairs.push([key, value]);
    else this.sink.passOver("key", key);
  }

  close(): void {
    const container = this.stack.pop() as Container;
    if (container.isList) this.closeList(container, this.stack.at(-1));
    else this.closeObject(container, this.stack.at(-1));
  }

  /** Forgets all that is open, and returns the line where the innermost began. */
  abandon(): number | undefined {
    return this.stack.splice(0).at(-1)?.line;
  }

  private closeList(list: Container, outer: Container | undefined): void {
    const words = list.pairs.map(([, value]) => value);
    const isNumbers = this.schema.fitsOrder(list.length) && !this.isHoles(list) && !words[0].startsWith("[");
    if (list.holdsCases) {
      if (list.length > 0)
        this.emit(fileFault(list.line, "a value stands beside the cases of this list, and belongs to none"));
    } else if (isNumbers && (!outer || outer.isList)) this.emitCase(list.line, this.schema.inOrder(words));
    else if (outer && !outer.isList) this.addValue(`[${words}]`);
    else if (list.length > 0 && this.isAmongCases()) this.emit(this.schema.wrongLength(list.line, list.length));
    else if (list.length > 0) this.addValue(`[${words}]`);
  }

  private closeObject(object: Container, outer: Container | undefined): void {
    const { schema } = this;
    const { line, pairs, input } = object;
    if (input && schema.parametersIn(pairs) > 0) object.nested.unshift(schema.entryOf(input.line, input.pairs, "key"));
    else if (input) pairs.push(...input.pairs);
    const named = schema.parametersIn(pairs);
    const isWhole = named >= schema.required.length;
    const hasClaim = pairs.some(([name]) => schema.roleOf(name) === "answer");
    const isMember = outer !== undefined && !outer.isList;
    const isMeantAsCase = hasClaim || this.stack.every((one) => one.isList) || (named > 0 && this.isAmongCases());

    if (outer?.isList && this.isHoles(object)) this.addValue("an object");
    else if (isMember && !isWhole && !object.holdsCases) this.mergeInto(outer, pairs, hasClaim);
    else if (isMember && isWhole && !outer.input && !outer.holdsCases) outer.input = object;
    else if (this.isCase(object) || (isMeantAsCase && !object.holdsCases)) {
      if (outer?.input) this.emitCase(outer.input.line, outer.input.pairs);
      if (outer) outer.input = undefined;
      this.emitCase(line, pairs);
    } else if (hasClaim)
      this.emit(fileFault(line, "an expected value stands beside a list of cases: put each in its case"));
    else for (const [name] of pairs) if (schema.roleOf(name) !== "rule") this.sink.passOver("key", name);
    for (const entry of object.nested) this.emit(entry);
  }

  /** A member may be a part of a case: "start": {"row": 0, "column": 0}, or "expected": {"value": 0.25}. */
  private mergeInto(outer: Container, pairs: readonly Pair[], hasClaim: boolean): void {
    const { key } = outer;
    const isPart = this.schema.roleOf(key) !== "other" || PART_KEY.test(key) || INPUT_KEY.test(key);
    if (!isPart && !hasClaim && this.schema.parametersIn(pairs) < this.schema.enough) this.sink.passOver("key", key);
    else if (pairs.length === 0) outer.pairs.push([key, "an object"]);
    else outer.pairs.push(...pairs);
  }

  /** The value of an "input": "n = 3, k = 2, …", or the numbers alone, as a list or as text. */
  private inputsIn(value: string): readonly Pair[] {
    if (value.length > MOST_IN_A_CASE) return [];
    const words = value.split(/[\s,[\]"]+/).filter(Boolean);
    const isBare = words.length === this.schema.order.length && !/[=:]/.test(value);
    return isBare ? this.schema.inOrder(words) : assignmentsIn(value, this.schema).pairs;
  }

  private isHoles({ name }: Container): boolean {
    return this.schema.fieldOf(name) === "holes";
  }

  private isCase({ pairs }: Container): boolean {
    return this.schema.parametersIn(pairs) >= this.schema.enough;
  }

  /** Whether the value that has just closed stands where only a case can. */
  private isAmongCases(): boolean {
    return this.stack.every((one) => one.isList) || this.stack[this.depth - 1].holdsCases;
  }

  /** A rule that is stated around a list of cases holds for each that does not state its own. */
  private emitCase(line: number, own: readonly Pair[]): void {
    const { schema } = this;
    const pairs = [...own];
    for (const outer of this.stack.toReversed()) {
      if (outer.isList || this.isCase(outer)) continue;
      const rules = outer.pairs.filter(([name]) => schema.roleOf(name) === "rule");
      pairs.push(...rules.filter(([rule]) => !pairs.some(([name]) => schema.fieldOf(name) === schema.fieldOf(rule))));
    }
    this.emit(schema.entryOf(line, pairs, "key"));
    this.lastPairs = pairs;
  }

  private emit(entry: Entry): void {
    this.entries++;
    this.lastPairs = undefined;
    for (const outer of this.stack) outer.holdsCases = true;
    const outerCase = this.stack.find((outer) => !outer.isList && this.isCase(outer));
    if (outerCase) outerCase.nested.push(entry);
    else this.sink.take(entry);
  }
}
