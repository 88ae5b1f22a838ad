// What every reader hands on. A reader drops nothing: it gives a case, an error, or notice of what it passed over.
import type { Argument } from "../cases/order.js";
import { checkNames, type Field, roleOf } from "./names.js";

/** A value that someone says is the answer. */
export interface Claim {
  readonly label: string;
  readonly text: string;
}

/** A case as it was written. */
export interface Written {
  readonly line: number;
  readonly fields: Partial<Record<Field, string>>;
  readonly claims: Claim[];
}

export type Entry = Written | { readonly line: number; readonly error: string };
export type Pair = readonly [name: string, value: string];

export interface Sink {
  readonly order: readonly Argument[];
  take(entry: Entry): void;
  /** Some case came as numbers without names. */
  relyOnOrder(): void;
  passOver(kind: "column" | "key" | "label" | "line", name: string | number): void;
}

export const isNumeric = (text: string): boolean => /^\s*[-+−]?[.,]?\d/.test(text);
/** What programs print where they have no number. */
export const isNonNumber = (text: string): boolean =>
  /^([-+]?(nan(\(\w*\))?|inf|infinity|∞)|none|null|nil|undefined|#[\w/]+[!?])$/i.test(text);
/** A column named "result" may hold a judge's verdict, and no value. */
const VERDICT = /^(pass(ed)?|fail(ed)?|ok|true|false|yes|no|accepted|correct|wrong( answer)?|ac|wa)$/i;

/** The case that some named values make. Empty values count as left out. */
export function namedEntry(line: number, pairs: readonly Pair[], passOver: (name: string) => void): Entry {
  const entry: Written = { line, fields: {}, claims: [] };
  const used = pairs.filter(([name, text]) => {
    const role = roleOf(name);
    const wanted = role && !(role === "answer" && VERDICT.test(text) && !/output|expect/i.test(name));
    if (!wanted && text !== "") passOver(name);
    return wanted && text !== "";
  });
  try {
    checkNames(used.map(([name]) => name));
  } catch (error) {
    return { line, error: (error as Error).message };
  }
  // Beside a width, x runs along it; beside n and m, x is the first of the two as well.
  const crossed = used.some(([name]) => roleOf(name) === "width" && /^w(idth)?$/i.test(name));
  for (const [name, text] of used) {
    const role = roleOf(name) as Field | "answer";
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
  const fields: Written["fields"] = {};
  for (const [i, name] of order.entries()) fields[name] = words[i];
  return { line, fields, claims: count === 5 ? [{ label: "expected", text: words[4] }] : [] };
}
