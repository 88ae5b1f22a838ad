// What every reader produces. A reader drops nothing: it gives a case, an error, or notice of what it passed over.
import type { Argument } from "../order.js";
import { checkNames, isRule, isSpareName, isSureAnswer, type Parameter, roleOf } from "./names.js";

/** A value that someone says is the answer. */
export interface Claim {
  readonly label: string;
  readonly text: string;
}

/** A case as it was written. */
export interface Written {
  readonly line: number;
  readonly fields: Partial<Record<Parameter, string>>;
  readonly claims: Claim[];
  /** It was passed on before, and comes again with claims that followed later. */
  readonly given?: true;
  /** Whether it had a claim that first time. */
  readonly judged?: boolean;
}

export interface Fault {
  readonly line: number;
  readonly error: string;
  readonly given?: true;
  /** It stands for no case, so it has no answer's place. */
  readonly aside?: true;
}

export type Entry = Written | Fault;
export type Pair = readonly [name: string, value: string];

export interface Sink {
  readonly order: readonly Argument[];
  take(entry: Entry): void;
  /** A shorter way for a case with no claim, if the sink says that it took it. */
  takeNumbers?(n: number, k: number, row: number, column: number): boolean;
  /** Some case came as numbers without names. */
  relyOnOrder(): void;
  passOver(kind: "column" | "key" | "label" | "line", name: string | number): void;
  /** The format has a place for rules, though no case may have had one yet. */
  allowRules?(): void;
}

/** Reads one format. */
export interface Reader {
  /** Takes whole lines. */
  add(piece: string): void;
  /** The writer may be waiting for answers, so whatever is a whole case is passed on now. */
  pause(): void;
  finish(): void;
}

export const isNumeric = (text: string): boolean => /^\s*[-+−]?[.,]?\d/.test(text);
/** What programs print where they have no number. */
export const isNonNumber = (text: string): boolean =>
  /^([-+]?(nan(\(\w*\))?|inf|infinity|∞)|none|null|nil|undefined|#[\w/]+[!?])$/i.test(text);
/** A column named "result" may hold a judge's verdict, and no value. */
const VERDICT = /^(pass(ed)?|fail(ed)?|ok|true|false|yes|no|accepted|correct|wrong( answer)?|ac|wa)$/i;

/** Whether a value bears its name out: a column "solution" may name a method, and "edge" may mark edge cases. */
function isMeant([name, text]: Pair, pairs: readonly Pair[]): boolean {
  const role = roleOf(name);
  if (role === "answer") {
    if (isSureAnswer(name)) return !VERDICT.test(text) || /output|expect/i.test(name);
    return /^(<?[-+−]?[.,]?\d[\d.,/^()e%+ -]*)$/i.test(text) || isNonNumber(text);
  }
  if (role === "unsupported" || role === "width") return /\d/.test(text);
  if (isRule(role))
    return !/^(true|false|yes|no|y|n|none|-|n\/a)$/i.test(text) && (role !== "edge" || !isNumeric(text));
  if (role === "n" && name !== "n" && isSpareName(name))
    return !pairs.some(([other]) => roleOf(other) === "n" && !isSpareName(other));
  return role !== undefined;
}

/** The case that some named values make. Empty values count as left out. */
export function namedEntry(line: number, pairs: readonly Pair[], passOver: (name: string) => void): Entry {
  const entry: Written = { line, fields: {}, claims: [] };
  const used = pairs.filter((pair) => pair[1] !== "" && (isMeant(pair, pairs) || passOver(pair[0])));
  try {
    checkNames(used.map(([name]) => name));
  } catch (error) {
    return { line, error: (error as Error).message };
  }
  // Beside a width, x runs along it; beside n and m, x is the first of the two as well.
  const crossed = used.some(([name]) => roleOf(name) === "width" && /^w(idth)?$/i.test(name));
  for (const [name, text] of used) {
    const role = roleOf(name) as Parameter | "answer";
    if (role === "answer") entry.claims.push({ label: name, text });
    else
      entry.fields[crossed && /[xy]$/i.test(name) && role !== "edge" ? (role === "row" ? "column" : "row") : role] =
        text;
  }
  return entry;
}

/** The case that numbers without names make. */
export function orderedEntry(line: number, words: readonly string[], sink: Sink, count = words.length): Entry {
  const { order } = sink;
  if (count < 4 || count > 5) {
    return { line, error: `a case is four numbers (${order.join(", ")}) and perhaps its expected value; got ${count}` };
  }
  sink.relyOnOrder();
  const wordFor = (name: Argument): string => words[order.indexOf(name)];
  const fields = { n: wordFor("n"), k: wordFor("k"), row: wordFor("row"), column: wordFor("column") };
  return { line, fields, claims: count === 5 ? [{ label: "expected", text: words[4] }] : [] };
}
