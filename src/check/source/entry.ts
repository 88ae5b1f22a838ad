// Finds the function to call in a solution.
import { shown } from "../../text/terms.js";
import { type Argument, GEEKSFORGEEKS, LEETCODE } from "../cases/order.js";
import type { Source } from "./source.js";
import { ancestors, BLOCK, descendants, holds, isFunction, type Node, PARAMETERS } from "./syntax.js";

export interface Scope {
  /** "class", "namespace" and the like, or "" for a function's body or a block. */
  readonly kind: string;
  readonly name: string;
}

export interface Declared {
  readonly name: string;
  /** What it is declared in, outermost first. */
  readonly scopes: readonly Scope[];
}

export interface Definition extends Declared {
  /** The whole function. */
  readonly node: Node;
  readonly parameters: readonly string[];
  /** Whether it can be called with four numbers. */
  readonly fits: boolean;
}

export type EntryPoint = Definition;

const JUDGES_NAME = /^(knight_?probability|find_?prob)$/i;
const ATTEMPT_NAME = /knight_?prob|find_?prob/i;
const SIZE = /^(n|size|board_?size|side)$/i;
const MOVES = /^(k|(num_?|max_?)?(moves?|steps?))$/i;

/** The braces that are open at a place. Unlike the tree, they are not thrown out by a macro that the parser cannot read. */
export function braceScopes(code: string, index: number): Scope[] {
  const scopes: Scope[] = [];
  let start = 0;
  for (const { 0: sign, index: at } of code.slice(0, index).matchAll(/[{};]/g)) {
    if (sign === "}") scopes.pop();
    if (sign === "{") {
      const header = /\b(class|struct|interface|enum|namespace|impl|mod)\s+(\w+)[^()=]*$/.exec(code.slice(start, at));
      scopes.push({ kind: header?.[1] ?? "", name: header?.[2] ?? "" });
    }
    start = at + 1;
  }
  return scopes;
}

/** Every named function, in the order of the text. */
export function definitionsIn(source: Source): Definition[] {
  const { root, code, language } = source;
  return descendants(root).flatMap((list) => {
    const declared = PARAMETERS.test(list.type) && language.declaredWith(list, source);
    if (!declared) return [];
    const written = code
      .slice(list.from, list.to)
      .replace(/^\(|\)$/g, "")
      .replace(/::|\[[^\]]*\]|<[^>]*>|\([^)]*\)|\{[^}]*\}/g, " ")
      .split(",")
      .filter((text) => /\w/.test(text) && !/^\W*(mut\s+)?(self|cls|this)\b/.test(text));
    const parameters = written.map(
      (text) =>
        text
          .split(/[:=]/)[0]
          .match(/\w+/g)
          ?.at(language.nameAt ?? -1) ?? "",
    );
    const fits = written.length >= 4 && written.slice(4).every((text) => /[=?]/.test(text));
    return [{ ...declared, node: ancestors(list).find(isFunction) ?? list, parameters, fits }];
  });
}

const isLocal = ({ scopes }: Definition): boolean => scopes.some(({ kind }) => kind === "");

/** Undefined where the file is to be run as a program. `wanted` is a name, or Class.name. */
export function findEntry(source: Source, wanted: string | undefined): EntryPoint | undefined {
  const all = definitionsIn(source).filter((one) => !isLocal(one));
  const callable = all.filter(({ fits }) => fits);
  const last = (entries: Definition[]): Definition | undefined =>
    entries.findLast(({ scopes }) => scopes.at(-1)?.name === "Solution") ?? entries.at(-1);
  const names = [...new Set(callable.map(({ name }) => name))];
  const offer = names.length > 0 ? `the file has ${names.join(", ")}` : "the file has none";

  if (wanted !== undefined) {
    const entry = last(callable.filter((one) => [one.name, fullName(one)].includes(wanted)));
    if (entry) return entry;
    throw new RangeError(`function ${shown(wanted)} is not one that takes four numbers: ${offer}`);
  }
  const known = last(callable.filter(({ name }) => JUDGES_NAME.test(name)));
  if (known || source.language.readsInput.test(source.code)) return known;
  // Otherwise a function must say by its parameters' names that it takes the whole problem.
  const named = callable.filter((entry) => orderByNames(entry));
  const likely = named.filter(({ name }) => /knight|prob/i.test(name));
  const candidates = likely.length > 0 ? likely : named;
  if (new Set(candidates.map(({ name }) => name)).size === 1) return last(candidates);
  if (names.length > 0) throw new RangeError(`name the function to call, with --function: ${offer}`);
  const misfit = all.find(({ name }) => JUDGES_NAME.test(name));
  throw new RangeError(
    misfit
      ? `${misfit.name} does not take four numbers: it needs n, k, row and column, and nothing else`
      : "no function or program found: write knightProbability(n, k, row, column), or read a case from standard input",
  );
}

export const attemptsIn = (source: Source): Definition[] =>
  definitionsIn(source).filter((one) => one.fits && !isLocal(one) && ATTEMPT_NAME.test(one.name));

/** The solutions in a file that are not judged, each with its class if it has one to itself. */
export function otherAttempts(source: Source, entry: EntryPoint): Node[] {
  const isCalled = ({ name }: Definition): boolean =>
    name !== entry.name && entry.node.text.split(/[^\w$]+/).includes(name);
  const nodes = attemptsIn(source)
    .filter((other) => other.node !== entry.node && !isCalled(other))
    .map(({ node }) => ancestors(node).findLast((outer) => !holds(outer, entry.node)) ?? node);
  return [...new Set(nodes)];
}

/** Whether the function has no way to give a value back. */
export function neverReturns({ code, language }: Source, { node }: EntryPoint): boolean {
  const hasBlock = node.children.some(({ type }) => BLOCK.test(type));
  const inner = descendants(node, (one) => one !== node && isFunction(one));
  const returns = inner.some(({ type, text }) => type === "ReturnStatement" && !/^return\W*$/.test(text));
  // Where the parser has lost its way, any return counts.
  const unsure = inner.some(({ type }) => type === "⚠") && /\breturn\b/.test(code.slice(node.from));
  return language.id !== "rust" && hasBlock && !returns && !unsure;
}

export const fullName = ({ scopes, name }: Declared): string => [...scopes.map((scope) => scope.name), name].join(".");

/** The square's two lines are taken in their order, as the board is symmetric. */
function orderByNames(definition: Definition): Argument[] | undefined {
  const parameters = definition.parameters.slice(0, 4);
  if ([SIZE, MOVES].some((pattern) => parameters.filter((name) => pattern.test(name)).length !== 1)) return undefined;
  const lines: Argument[] = ["row", "column"];
  return parameters.map((name) => (SIZE.test(name) ? "n" : MOVES.test(name) ? "k" : (lines.shift() as Argument)));
}

export function orderOf(entry: EntryPoint): readonly Argument[] {
  return orderByNames(entry) ?? (/^find/i.test(entry.name) ? GEEKSFORGEEKS : LEETCODE);
}
