import type { LRParser } from "@lezer/lr";
import type { Edit, Program } from "../repair/program.js";
import { braceScopes, type Declared, type EntryPoint } from "../source/entry.js";
import type { Source } from "../source/source.js";
import { type Node, type Patch, sibling } from "../source/syntax.js";

export type LanguageId = "python" | "javascript" | "typescript" | "java" | "cpp" | "c" | "go" | "rust";

/** All that the check knows of a language, apart from how to run it. */
export interface Language {
  readonly id: LanguageId;
  readonly parser: LRParser;
  /** What the parser is given in place of the text, place for place. */
  mask?(text: string): string;
  /** The function that a list of parameters belongs to, if it has a name and a body. */
  declaredWith(parameters: Node, source: Source): Declared | undefined;
  /** Which word of a parameter is its name. Default: the last. */
  readonly nameAt?: number;
  /** What may not be declared twice, with its name as the first group. */
  readonly declaration?: RegExp;
  readonly readsInput: RegExp;
  /** Fits a file, as people save it, to the driver. */
  adapt?(source: Source, entry: EntryPoint | undefined): Patch[];
  /** Throws a CompileError. */
  translate?(text: string): string;
  /** What to do about an error that is not the solution's logic. */
  advise?(message: string): string | undefined;
  /** Left out, no repair is sought. */
  readonly idioms?: Idioms;
}

/** What the search for a repair needs. */
export interface Idioms {
  /** Whether the code may touch files, processes or the network. Edits could make such code do harm. */
  reachesOutside(source: Source): boolean;
  readonly compiled: boolean;
  /** The call that counts a step. */
  readonly tick: string;
  power(base: string, exponent: string): string;
  /** A memo's key that tells all these values apart. */
  key(names: readonly string[]): string[];
  /** Of a board. */
  copy(name: string): string[];
  total(name: string): string[];
  /** Statements that empty a memo or a board. */
  clear(name: string): string[];
  /** The edits that undo the language's own traps. */
  traps(program: Program): Iterable<Edit>;
}

/** For languages in which the name stands before the parameters, and a brace after them. */
export function declaredBeforeBrace(parameters: Node, { code }: Source): Declared | undefined {
  const before = sibling(parameters, -1);
  const name = before?.type === "TypeParameters" ? sibling(before, -1) : before;
  const [, owner, own] = /^(?:(\w+)::)?(\w+)$/.exec(name?.text ?? "") ?? [];
  if (!own || own === "func" || !/^[^;{}=]*\{/.test(code.slice(parameters.to, parameters.to + 200))) return undefined;
  const scopes = braceScopes(code, parameters.from);
  return { name: own, scopes: owner ? [...scopes, { kind: "class", name: owner }] : scopes };
}

export const starPower = (base: string, exponent: string): string =>
  `${base} ** ${/^[\w.]+$/.test(exponent) ? exponent : `(${exponent})`}`;

/** Several numbers as one key. None of them passes 100. */
export const packedKey = (names: readonly string[]): string =>
  names.reduce((all, name, i) => `${i > 1 ? `(${all})` : all} * 101 + ${name}`);
