// Finds the function to call in a solution's text. What the function does is never read from there.
import { shown } from "../../text/terms.js";
import { type Argument, GEEKSFORGEEKS, LEETCODE } from "../cases/order.js";
import type { Language } from "./languages/language.js";

export interface Scope {
  /** "class", "namespace" and the like, or "" for a function's body or a block. */
  readonly kind: string;
  readonly name: string;
}

export interface Entry {
  readonly name: string;
  /** Where its name stands in the text. */
  readonly index: number;
  readonly parameters: readonly string[];
  /** What it is declared in, outermost first. */
  readonly scopes: readonly Scope[];
}

const JUDGES_NAME = /^(knight_?probability|find_?prob)$/i;
const SIZE = /^(n|size|board_?size|side)$/i;
const MOVES = /^(k|(num_?|max_?)?(moves?|steps?))$/i;

/** The text with comments and the insides of strings blanked, so that all else keeps its place. */
export function codeOf(text: string, { trivia }: Language): string {
  return text.replace(trivia, (match) => match.replace(/[^\n]/g, " "));
}

/** The braces that are open at a place. */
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

/** People keep earlier attempts in the file. As in Python the last one counts, so the others are renamed. */
export function renameEarlier(text: string, language: Language): string {
  if (!language.declaration) return text;
  const code = codeOf(text, language);
  const found = [...code.matchAll(language.declaration)].filter(({ index }) =>
    braceScopes(code, index).every(({ kind }) => kind === "impl"),
  );
  const ends = found.flatMap(({ 1: name, index }, i) => {
    const next = found.find((other, j) => j > i && other[1] === name);
    const uses = next ? [...code.slice(index, next.index).matchAll(new RegExp(`\\b${name}\\b`, "g"))] : [];
    return uses.map((use) => ({ at: index + use.index + name.length, suffix: `_${i + 1}` }));
  });
  return ends
    .sort((a, b) => b.at - a.at)
    .reduce((all, { at, suffix }) => all.slice(0, at) + suffix + all.slice(at), text);
}

function definitions(code: string, language: Language): (Entry & { fits: boolean })[] {
  return [...code.matchAll(language.definition)].flatMap(({ groups = {}, index, 0: whole }) => {
    const { name, owner, list } = groups;
    const at = index + whole.indexOf(name, owner ? whole.indexOf(owner) + owner.length : 0);
    const scopes = (language.scopes ?? braceScopes)(code, at);
    if (scopes.some(({ kind }) => kind === "") || /^(if|for|while|switch|catch|function)$/.test(name)) return [];
    const declared = list
      .replace(/::|\[[^\]]*\]|<[^>]*>|\([^)]*\)|\{[^}]*\}/g, " ")
      .split(",")
      .filter((text) => /\w/.test(text) && !/^\W*(mut\s+)?(self|cls)\b/.test(text));
    const parameters = declared.map(
      (text) =>
        text
          .split(/[:=]/)[0]
          .match(/\w+/g)
          ?.at(language.nameAt ?? -1) ?? "",
    );
    const fits = declared.length >= 4 && declared.slice(4).every((text) => /[=?]/.test(text));
    if (owner) scopes.push({ kind: "class", name: owner });
    return [{ name, index: at, parameters: parameters.slice(0, 4), scopes, fits }];
  });
}

/** Undefined where the file is to be run as a program. `wanted` is a name, or Class.name. */
export function findEntry(code: string, language: Language, wanted: string | undefined): Entry | undefined {
  const all = definitions(code, language);
  const callable = all.filter(({ fits }) => fits);
  const last = (entries: Entry[]): Entry | undefined =>
    entries.findLast(({ scopes }) => scopes.at(-1)?.name === "Solution") ?? entries.at(-1);
  const names = [...new Set(callable.map(({ name }) => name))];
  const offer = names.length > 0 ? `the file has ${names.join(", ")}` : "the file has none";

  if (wanted !== undefined) {
    const entry = last(callable.filter((one) => [one.name, fullName(one)].includes(wanted)));
    if (entry) return entry;
    throw new RangeError(`function ${shown(wanted)} is not one that takes four numbers: ${offer}`);
  }
  const known = last(callable.filter(({ name }) => JUDGES_NAME.test(name)));
  if (known || language.readsInput.test(code)) return known;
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

export const fullName = ({ scopes, name }: Entry): string => [...scopes.map((scope) => scope.name), name].join(".");

/** The square's two lines are taken in their order, as the board is symmetric. */
function orderByNames({ parameters }: Entry): Argument[] | undefined {
  if ([SIZE, MOVES].some((pattern) => parameters.filter((name) => pattern.test(name)).length !== 1)) return undefined;
  const lines: Argument[] = ["row", "column"];
  return parameters.map((name) => (SIZE.test(name) ? "n" : MOVES.test(name) ? "k" : (lines.shift() as Argument)));
}

export function orderOf(entry: Entry): readonly Argument[] {
  return orderByNames(entry) ?? (/^find/i.test(entry.name) ? GEEKSFORGEEKS : LEETCODE);
}
