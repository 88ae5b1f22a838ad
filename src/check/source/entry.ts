// Finds the function to call in a solution.
import { shown } from "../../engine/index.js";
import type { Declared, Definition, Source } from "../languages/language.js";
import { holds } from "../languages/patches.js";
import { ancestors, descendants, inside, type Node, only, ownNodes, type Parameter } from "../languages/tree.js";

/** What an exercise asks its function to look like. */
export interface Signature {
  /** The judges' names for it, each with the order of its numbers. The first is the usual one. */
  readonly functions: Readonly<Record<string, readonly string[]>>;
  /** The order that a function's own names for its parameters show, if they do. */
  orderOf?(names: readonly string[]): readonly string[] | undefined;
}

export interface Entry extends Definition {
  /** The function's own names for the numbers that it is given. */
  readonly names: readonly string[];
  /** What each of those is. */
  readonly order: readonly string[];
  /** Whether its names showed that. */
  readonly isOrderShown: boolean;
}

export class NoSolutionError extends RangeError {}

/** Several functions could be meant. */
export class ChoiceError extends RangeError {
  readonly names: readonly string[];
  constructor(message: string, names: readonly string[]) {
    super(message);
    this.names = names;
  }
}

const COUNTS = ["no", "one", "two", "three", "four", "five"];
/** knightProbability, knight_probability and KnightProbability are one name. */
const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();
export const usualOrder = ({ functions }: Signature): readonly string[] => Object.values(functions)[0];
export const judgesOrder = ({ functions }: Signature, name: string): readonly string[] | undefined =>
  Object.entries(functions).find(([known]) => plain(known) === plain(name))?.[1];
/** As in knightProbability2 and knightProbMemo. */
const isAttempt = ({ functions }: Signature, name: string): boolean =>
  Object.keys(functions).some((known) => plain(name).includes(plain(known).slice(0, "knightprob".length)));

export const usageOf = (signature: Signature): string =>
  `${Object.keys(signature.functions)[0]}(${usualOrder(signature).join(", ")})`;
export const fullName = ({ path, name }: Declared): string => [...path.map((owner) => owner.name), name].join(".");

/** Without the object of a method. */
function parametersOf({ language }: Source, { node, path }: Definition, count: number): Parameter[] {
  const [first, ...rest] = node.parameters;
  const needed = node.parameters.filter(({ isOptional, isRest }) => !isOptional && !isRest).length;
  const isObject =
    /^(self|cls|this)\b/.test(first?.node.text ?? "") || (language.takesReceiver && path.length > 0 && needed > count);
  return isObject ? rest : node.parameters;
}

/** The functions that can be called with the exercise's numbers. */
export function callableIn(source: Source, signature: Signature): Entry[] {
  const count = usualOrder(signature).length;
  return source.definitions.flatMap((definition) => {
    const parameters = parametersOf(source, definition, count);
    const judges = judgesOrder(signature, definition.name);
    const isSpare = ({ isOptional, isRest }: Parameter): boolean =>
      isOptional || isRest || (judges !== undefined && source.language.isLenient === true);
    const takesAll =
      parameters.length >= count || (parameters.some(({ isRest }) => isRest) && isAttempt(signature, definition.name));
    if (definition.isLocal || !takesAll || !parameters.slice(count).every(isSpare)) return [];
    const names = parameters.slice(0, count).map(({ name }) => name?.id ?? "");
    const shownOrder = signature.orderOf?.(names);
    const alike = Object.keys(signature.functions).find((known) =>
      plain(definition.name).startsWith(plain(known).slice(0, 4)),
    );
    const order = shownOrder ?? judges ?? (alike ? signature.functions[alike] : usualOrder(signature));
    return { ...definition, names, order, isOrderShown: shownOrder !== undefined };
  });
}

const last = (entries: Entry[]): Entry | undefined =>
  entries.findLast(({ path }) => path.at(-1)?.name === "Solution") ?? entries.at(-1);

/** The function that has a judge's name. */
export const namedEntry = (source: Source, signature: Signature): Entry | undefined =>
  last(callableIn(source, signature).filter(({ name }) => judgesOrder(signature, name)));

/** Why the function that looks most like the solution cannot be called. */
function nearMiss(source: Source, signature: Signature): string | undefined {
  const wanted = usualOrder(signature);
  const distance = (one: Definition): number =>
    isAttempt(signature, one.name)
      ? -1
      : Math.abs(parametersOf(source, one, wanted.length).length - wanted.length) + Number(one.isLocal);
  const near = source.definitions.toReversed().sort((a, b) => distance(a) - distance(b))[0];
  if (!near || distance(near) > 1) return undefined;
  if (near.isLocal) return `${near.name} stands inside another function, where it cannot be called: move it out`;
  const own = parametersOf(source, near, wanted.length).map(({ name, node }) => name?.id ?? node.text);
  const extra =
    own.length > wanted.length
      ? `; give ${own.slice(wanted.length).join(" and ")} a default, or call it from a function that takes just those`
      : "";
  return `${near.name}(${own.join(", ")}) does not take ${COUNTS[wanted.length]} number${wanted.length > 1 ? "s" : ""}: it needs ${wanted.join(", ")}${extra}`;
}

/** Undefined where the file is to be run as a program. `wanted` is a name, or Class.name. */
export function findEntry(source: Source, signature: Signature, wanted: string | undefined): Entry | undefined {
  const callable = callableIn(source, signature);
  const names = [...new Set(callable.map(({ name }) => name))];
  const offer = `the file has ${names.join(", ") || "none"}`;
  if (wanted !== undefined) {
    const entry = last(callable.filter((one) => [one.name, fullName(one)].includes(wanted)));
    if (entry) return entry;
    throw new RangeError(
      `function ${shown(wanted)} is not one that takes ${usualOrder(signature).join(", ")}: ${offer}`,
    );
  }
  const known = namedEntry(source, signature);
  if (known || source.language.readsInput.test(source.code)) return known;
  // Otherwise a function must say by its parameters' names that it takes the whole problem.
  const named = callable.filter(({ isOrderShown }) => isOrderShown);
  const outermost = named.filter(({ name }) => !named.some((other) => other.name !== name && calls(other.node, name)));
  const candidates = [named.filter(({ name }) => /knight|prob/i.test(name)), outermost].find(
    (some) => new Set(some.map(({ name }) => name)).size === 1,
  );
  if (candidates) return last(candidates);
  const misnamed = source.definitions.some(({ name }) => judgesOrder(signature, name));
  if (names.length > 0 && !misnamed)
    throw new ChoiceError(`name the function to call, with --function: ${offer}`, names);
  throw new NoSolutionError(
    nearMiss(source, signature) ??
      `no function or program found: write ${usageOf(signature)}, or read a case from standard input`,
  );
}

const calls = (node: Node, name: string): boolean => inside("call", node).some((call) => call.name === name);

export const attemptsIn = (source: Source, signature: Signature): Entry[] =>
  callableIn(source, signature).filter(({ name }) => isAttempt(signature, name));

/** The outer statements and members that the entry needs: itself, what it names, what those name, and what fills them. */
export function neededBy({ root }: Source, entry: Definition): Node[] {
  const isHolder = (node: Node): boolean =>
    node === root ||
    node.kind === "owner" ||
    node.parent?.kind === "owner" ||
    (node !== entry.node && holds(node, entry.node) && !node.children.includes(entry.node));
  const units = descendants(root, ({ parent }) => !isHolder(parent as Node)).filter((node) => !isHolder(node));
  const wordsOf = (node: Node): string[] => node.text.match(/[\w$]+/g) ?? [];
  const needed = new Set(units.filter((unit) => holds(unit, entry.node)));
  const words = new Set([...needed].flatMap(wordsOf));
  for (let size = 0; size < needed.size; ) {
    size = needed.size;
    for (const unit of units.filter((one) => !needed.has(one) && !wordsOf(one).includes(entry.name))) {
      const outer = descendants(unit, ({ parent }) => parent?.kind === "function" && parent.body !== undefined);
      const functions = only("function", outer).flatMap(({ name }) => name?.text.split("::").at(-1) ?? []);
      const isMaker = functions.some((name) => /^(__init__|constructor|init)$/.test(name));
      if (!isMaker && ![...functions, ...only("name", outer).map(({ id }) => id)].some((name) => words.has(name)))
        continue;
      needed.add(unit);
      for (const word of wordsOf(unit)) words.add(word);
    }
  }
  return units.filter((unit) => needed.has(unit));
}

/** The solutions in a file that are not judged, each with its class if it has one to itself. */
export function otherAttempts(source: Source, signature: Signature, entry: Entry): Node[] {
  const needed = neededBy(source, entry);
  const all = callableIn(source, signature).filter(({ node }) => !needed.some((unit) => holds(unit, node)));
  // One that another of them calls is that one's helper.
  const nodes = all
    .filter(
      ({ name, isOrderShown, node }) =>
        isAttempt(signature, name) ||
        (isOrderShown &&
          !source.definitions.some(
            (other) =>
              other.name !== name &&
              other.name !== "main" &&
              !holds(other.node, node) &&
              all.some((one) => one.node === other.node) &&
              calls(other.node, name),
          )),
    )
    .map(({ node }) => ancestors(node).findLast((outer) => !holds(outer, entry.node)) ?? node);
  return [...new Set(nodes)];
}

/** Whether the function has no way to give a value back. */
export function neverReturns({ language }: Source, { node }: Definition): boolean {
  const own = ownNodes(node);
  const isUnsure = language.returnsLast || node.body.kind !== "block" || own.some(({ kind }) => kind === "error");
  return !isUnsure && !only("return", own).some(({ children }) => children.length > 0);
}
