// All that the check knows of a language, apart from how to run it.
import type { ErrorMessages } from "./errors.js";
import type { Span } from "./patches.js";
import type { Grammar } from "./reading.js";
import type { Scopes, Scoping } from "./scopes.js";
import type { Node, Of } from "./tree.js";

export type LanguageId = "python" | "javascript" | "typescript" | "java" | "cpp" | "c" | "go" | "rust";

export interface Language extends Grammar {
  readonly id: LanguageId;
  readonly scoping: Scoping;
  readonly isCompiled: boolean;
  /** About how many values of a table it works out in a second. Budgets of work are measured by this. */
  readonly speed: number;
  /** About how many seconds it takes to build versions of a solution together: for the build, and for each version. */
  readonly buildCost: { readonly build: number; readonly version: number };
  readonly readsInput: RegExp;
  /** A method's first parameter is its object. */
  readonly takesReceiver?: boolean;
  /** A call may give fewer arguments than the function has parameters. */
  readonly allowsMissingArguments?: boolean;
  /** Whether a function can give a value without writing it after `return`. */
  returnsImplicitly?(node: Of<"function">): boolean;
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
  readonly errors: ErrorMessages;
  /** How an overflow is made to stop a run: by the compiler, or by calls of kwAdd and kwMultiply in place of + and *. */
  readonly overflowChecks?: "compiler" | "calls";
  /** Its usual numbers are doubles, which lose digits past 2^53 and do not wrap. */
  readonly hasOnlyDoubles?: boolean;
  /** An empty solution that compiles. */
  starter(signature: StarterSignature): string;
  /** What starts a comment that runs to the end of its line. */
  readonly comment: string;
  readonly write: Writer;
}

/** A chance, or a whole number of 32 or of 64 bits. */
export type NumberType = "real" | "int" | "long";

export interface StarterSignature {
  readonly name: string;
  readonly parameters: readonly { readonly name: string; readonly type: NumberType }[];
  readonly result: NumberType;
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
  /** A whole number as a floating-point one. */
  toReal?(value: string): string;
  /** Statements that put a value into a map, where `table[key] = value` does not. */
  store?(table: string, key: string, value: string): string;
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
  /** The changes of type that a key of three numbers needs, in place of two. */
  longerKey?(source: Source): Span[];
  /** The members of its library that people misspell. */
  readonly members: string;
  /** The line that brings in a word of its library, unless the file has that word already. */
  importOf?(word: string, source: Source): string | undefined;
  /** Makes a call at the start of a body, where a statement after its brace will not do. */
  callAtStart?(body: Node, call: string, source: Source): Span[] | undefined;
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
