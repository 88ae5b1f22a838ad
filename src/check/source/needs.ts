// The parts of a file that its solution needs, and the other attempts that stand beside it.
import type { Exercise } from "../exercises/exercise.js";
import type { Definition, Source } from "../syntax/language.js";
import { holds } from "../syntax/patches.js";
import { ancestors, descendants, type Node, only, ownNodes } from "../syntax/tree.js";
import { callableIn, calls, type Entry, isAttempt } from "./entry.js";

const wordsOf = (node: Node): string[] => node.text.match(/[\w$]+/g) ?? [];
const CONSTRUCTORS = ["__init__", "constructor", "init"];

/** Whether a statement or a member defines or fills one of these words, or sets up an object. */
function provides(unit: Node, words: ReadonlySet<string>): boolean {
  const outer = descendants(unit, ({ parent }) => parent?.kind === "function");
  const functions = only("function", outer).flatMap(({ name }) => name?.text.split("::").at(-1) ?? []);
  const names = [...functions, ...only("name", outer).map(({ id }) => id)];
  return functions.some((name) => CONSTRUCTORS.includes(name)) || names.some((name) => words.has(name));
}

/** The outer statements and members that the entry needs: itself, what it names, what those name, and what fills them. */
export function neededBy({ root }: Source, entry: Definition): Node[] {
  const isHolder = (node: Node): boolean =>
    node === root ||
    node.kind === "owner" ||
    node.parent?.kind === "owner" ||
    (node !== entry.node && holds(node, entry.node) && !node.children.includes(entry.node));
  const units = descendants(root, ({ parent }) => !isHolder(parent as Node)).filter((node) => !isHolder(node));
  const needed = new Set(units.filter((unit) => holds(unit, entry.node)));
  const words = new Set([...needed].flatMap(wordsOf));
  // A unit that names the entry is a caller of it, such as a test.
  const others = units.filter((unit) => !wordsOf(unit).includes(entry.name));
  for (let size = 0; size < needed.size; ) {
    size = needed.size;
    for (const unit of others.filter((one) => !needed.has(one) && provides(one, words))) {
      needed.add(unit);
      for (const word of wordsOf(unit)) words.add(word);
    }
  }
  return units.filter((unit) => needed.has(unit));
}

/** The solutions in a file that are not judged, each with its class if it has one to itself. */
export function otherAttempts(source: Source, exercise: Exercise, entry: Entry): Node[] {
  const needed = neededBy(source, entry);
  const others = callableIn(source, exercise).filter(({ node }) => !needed.some((unit) => holds(unit, node)));
  const isHelper = ({ name, node }: Entry): boolean =>
    others.some((other) => other.name !== name && !holds(other.node, node) && calls(other.node, name));
  const nodes = others
    .filter((one) => isAttempt(exercise, one.name) || (one.isOrderShown && !isHelper(one)))
    .map(({ node }) => ancestors(node).findLast((outer) => !holds(outer, entry.node)) ?? node);
  return [...new Set(nodes)];
}

/** Whether the function has no way to give a value back. */
export function neverReturns({ language }: Source, { node }: Definition): boolean {
  const own = ownNodes(node);
  if (language.returnsImplicitly?.(node) || node.body.kind !== "block") return false;
  return !own.some(({ kind, children }) => kind === "error" || (kind === "return" && children.length > 0));
}
