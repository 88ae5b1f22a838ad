// All that the check knows of a language, apart from how to run it.
import { applyPatches, insert, type Span } from "./patches.js";
import { type Grammar, Reader } from "./reading.js";
import { Scopes, type Scoping } from "./scopes.js";
import { ancestors, descendants, type Node, type Of, only } from "./tree.js";

export type LanguageId = "python" | "javascript" | "typescript" | "java" | "cpp" | "c" | "go" | "rust";

export interface Language extends Grammar {
  readonly id: LanguageId;
  readonly scoping: Scoping;
  readonly isCompiled: boolean;
  /** It runs some thirty times slower than the others. */
  readonly isSlow?: boolean;
  readonly readsInput: RegExp;
  /** A method's first parameter is its object. */
  readonly takesReceiver?: boolean;
  /** A call may give fewer arguments than the function has parameters. */
  readonly isLenient?: boolean;
  /** A function's last expression is its value. */
  readonly returnsLast?: boolean;
  /** The words by which code touches files, processes or the network; a member's starts with its dot. */
  readonly outside: RegExp;
  /** Whether it imports something that does. */
  importsOutside?(source: Source): boolean;
  /** Where a function is not named by its own heading and the classes around it. */
  declare?(node: Of<"function">, source: Source): Declared | undefined;
  /** Whether a second declaration of this node's name would not compile. */
  clashes?(node: Node): boolean;
  /** Fits a file, as people save it, to the driver. No line may leave its place. */
  adapt?(source: Source, entry: Definition | undefined): Span[];
  /** Throws a CompileError. */
  translate?(text: string): string;
  /** Says where the text's first syntax error is, for a runtime that would misplace it. */
  syntaxError?(text: string): Promise<string | undefined>;
  /** What to do about an error that is not the solution's logic. */
  advise?(message: string): string | undefined;
  readonly write: Writer;
}

/** How an edit is spelt. Where a type is not known, several spellings are given, and each is tried. */
export interface Writer {
  readonly and: string;
  readonly or: string;
  readonly not: string;
  /** What ends a simple statement. */
  readonly end: string;
  guarded(test: string, statement: string): string;
  /** A number with this value, that makes a quotient a fraction. */
  real(value: number): string;
  power(base: string, exponent: string): string;
  abs(value: string): string;
  min(a: string, b: string): string;
  swap(a: string, b: string): string;
  /** A memo's key that tells these values apart. */
  key(names: readonly string[]): string[];
  /** Tests that a memo holds a key, each with the way to read it. */
  lookUp(table: string, key: string): [test: string, value: string][];
  /** Of a board or a row. */
  copy(name: string): string[];
  total(name: string): string[];
  /** Statements that empty a memo, a board or a row. */
  clear(name: string): string[];
  /** For each type that is too narrow, the wider ones: for fractions, and for counts. */
  wider?(type: string): { real?: string; whole?: string };
  /** A product or a sum, given its first term, worked out in 64 bits. */
  long?(term: string): string;
  /** What stands around a 64-bit value that goes where 32 bits are declared. */
  readonly narrowed?: readonly [before: string, after: string];
  /** A number as an index. */
  index?(value: string): string;
  /** A quotient, rounded down. */
  quotient?(a: string, b: string): string;
  /** A list with an item that is made anew for each place. */
  repeated?(item: string, count: string): string;
  /** A table's entry, or 0 where it has none. */
  orZero?(entry: Node): string;
  /** A test that an entry is set or, without `isSet`, that it is not; and the changes of type that this needs. */
  unset?(entry: string, isSet: boolean, source: Source): [test: string, types?: Span[]];
  /** A key that is compared by its content, where an array is not. */
  valueKey?(parts: readonly string[]): string;
  /** The changes of type that a key of three numbers needs, in place of two. */
  longerKey?(source: Source): Span[];
  /** The members of its library that people misspell. */
  readonly members: string;
  /** The line that brings in a word of its library, unless the file has that word already. */
  importOf?(word: string, source: Source): string | undefined;
  /** Counts steps at the start of a body, where a call after its brace will not do. */
  tick?(body: Node, steps: number, source: Source): Span[] | undefined;
}

export interface Declared {
  readonly name: string;
  /** The classes and namespaces that it is in, outermost first. */
  readonly path: readonly { readonly name: string; readonly isClass: boolean }[];
  /** It is inside another function. */
  readonly isLocal: boolean;
}

export interface Definition extends Declared {
  readonly node: Of<"function">;
}

/** A solution's text, read. */
export interface Source {
  readonly language: Language;
  readonly text: string;
  /** The text without its comments and strings, place for place. */
  readonly code: string;
  readonly root: Node;
  readonly scopes: Scopes;
  /** Every named function, in the order of the text. */
  readonly definitions: readonly Definition[];
}

/** The solution's own fault, where any other error means that it could not be checked. */
export class CompileError extends Error {}

export function declaredByHeading(node: Of<"function">): Declared | undefined {
  const outer = ancestors(node).reverse();
  // In C++ a member may be defined outside its class, as Solution::f.
  const [name, ...owners] = (node.name?.text ?? "").split(/\s*::\s*/).reverse();
  const path = [
    ...only("owner", outer),
    ...owners.reverse().map((owner, i) => ({ name: owner, isClass: i === owners.length - 1 })),
  ];
  return name
    ? { name, path: path.filter((owner) => owner.name), isLocal: only("function", outer).length > 0 }
    : undefined;
}

export function readSource(language: Language, text: string): Source {
  const { root, code } = new Reader(language, text);
  const definitions: Definition[] = [];
  const source = { language, text, code, root, scopes: new Scopes(root, language.scoping), definitions };
  for (const node of only("function", descendants(root))) {
    const declared = (language.declare ?? declaredByHeading)(node, source);
    if (declared) definitions.push({ ...declared, node });
  }
  return source;
}

/** People keep earlier attempts in the file. As in Python the last one counts, so the others are renamed. */
function renameEarlier({ code, root, language: { clashes } }: Source): Span[] {
  if (!clashes) return [];
  const found = descendants(root, ({ parent }) => parent?.kind === "function").filter(clashes);
  return found.flatMap(({ text: name, from }, i) => {
    const next = found.find((other, j) => j > i && other.text === name);
    const uses =
      next && /^\w+$/.test(name) ? [...code.slice(from, next.from).matchAll(new RegExp(`\\b${name}\\b`, "g"))] : [];
    return uses.map((use) => insert(from + use.index + name.length, `_${i + 1}`));
  });
}

/** The text that is run. No line leaves its place, so messages name the user's own lines. */
export function runnable(source: Source, entry: Definition | undefined): (patches?: readonly Span[]) => string {
  const { language, text } = source;
  const fixed = [...(language.adapt?.(source, entry) ?? []), ...renameEarlier(source)];
  return (patches = []) => {
    const patched = applyPatches(text, [...fixed, ...patches]);
    return language.translate?.(patched) ?? patched;
  };
}

/** Adds to the count of steps whenever a function's, a loop's or a branch's body is run. */
export function tickIn(source: Source, body: Node, steps = 1): Span[] {
  const own = source.language.write.tick?.(body, steps, source);
  if (own) return own;
  if (body.kind === "block") return [insert(body.from + 1, `kwTick(${steps});`)];
  const isStatement = body.parent?.kind !== "function" && body.kind !== "token";
  return isStatement ? [insert(body.from, `{kwTick(${steps});`), insert(body.to, "}")] : [];
}

/** Counts a step for each call and each round of a loop, so that a driver can stop an endless one. */
export const stepCounters = (source: Source): Span[] =>
  descendants(
    source.root,
    ({ kind, text }) => kind === "function" && /^[^({]*\b(constexpr|const fn)\b/.test(text),
  ).flatMap((node) =>
    node.kind === "loop" || (node.kind === "function" && !/^\{\s*(super|this)\s*\(/.test(node.body.text))
      ? tickIn(source, node.body)
      : [],
  );

/** Whether the code may touch files, processes or the network. A word that the file defines itself does not count. */
export function reachesOutside(source: Source): boolean {
  const { code, scopes, language } = source;
  const own = new Set(
    scopes.variables
      .filter(({ definitions }) => !ancestors(definitions[0]).some(({ kind }) => kind === "import"))
      .map(({ id }) => id),
  );
  const foreign = code
    .replace(/\.\s+/g, ".")
    .replace(/(?<![\w$])(?<!(?<!\b(?:self|this))\.)[\w$]+/g, (word) => (own.has(word) ? "_" : word));
  return language.outside.test(foreign) || (language.importsOutside?.(source) ?? false);
}

/** What the languages with braces share. */
export const BRACED: Pick<Writer, "and" | "or" | "not" | "end" | "guarded" | "real"> = {
  and: "&&",
  or: "||",
  not: "!",
  end: ";",
  guarded: (test, statement) => `if (${test}) ${statement}`,
  real: (value) => (Number.isInteger(value) ? `${value}.0` : `${value}`),
};

/** In brackets, unless it is one term. */
export const grouped = (text: string): string =>
  /^[\w.$:]+(\((?:[^()]|\([^()]*\))*\)|\[(?:[^[\]]|\[[^[\]]*\])*\]|\.\w+)*$|^\([^()]*\)$/.test(text)
    ? text
    : `(${text})`;

export const starPower = (base: string, exponent: string): string => `${grouped(base)} ** ${grouped(exponent)}`;
