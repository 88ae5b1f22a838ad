// How a solution reads and writes its tables, and whether one of them is a memo.
import { as, bare, inside, type Node, only, ownNodes } from "../syntax/tree.js";
import type { Program } from "./program.js";

/** A read or a write of a table: `memo[a][b]`, `memo.get(key)` or `key in memo`. */
export interface Access {
  readonly node: Node;
  /** Without any of its indexes. */
  readonly table: Node;
  /** All its indexes, in order. */
  readonly key: readonly Node[];
}

const WRITING = /^(put\w*|set|insert|emplace|computeIfAbsent)$/;
const READING = /^(get\w*|has|contains\w*|count|find|at|entry)$/;

function partsOf(node: Node): [table: Node, key: Node[]] | undefined {
  if (node.kind === "index") return [node.table, node.items];
  if (node.kind === "binary" && node.operator.text.endsWith("in")) return [node.right, [node.left]];
  const isAccess = node.kind === "call" && (WRITING.test(node.name) || READING.test(node.name));
  return isAccess && node.owner && node.items[0] ? [node.owner, [node.items[0]]] : undefined;
}

export function accessOf(node: Node | undefined): Access | undefined {
  const [table, key] = (node && partsOf(node)) ?? [];
  if (!node || !table || !key) return undefined;
  const outer = accessOf(table);
  return { node, table: outer?.table ?? table, key: [...(outer?.key ?? []), ...key] };
}

/** Each whole access in a function: `memo[a][b]`, but not its part `memo[a]`. */
export function accessesIn(owner: Node): Access[] {
  const all = ownNodes(owner).flatMap((node) => accessOf(node) ?? []);
  return all.filter(({ node }) => !all.some((outer) => partsOf(outer.node)?.[0] === node));
}

/** Those that store a value which was worked out. */
export function storesIn(owner: Node): Access[] {
  return accessesIn(owner).filter(({ node }) => {
    const assign = as("assign", node.parent);
    const value = assign?.target === node && assign.operator?.text === "=" ? assign.value : undefined;
    const isWorkedOut = value !== undefined && inside("name", value).some(({ id }) => !/^(true|false)$/i.test(id));
    return isWorkedOut || WRITING.test(as("call", node)?.name ?? "");
  });
}

/** Those whose value is returned as it is. */
export const returnedIn = (owner: Node): Access[] =>
  only("return", ownNodes(owner)).flatMap(
    ({ value }) => accessOf(value && bare(as("unary", value)?.operand ?? value)) ?? [],
  );

/** What a recursion keeps its results in, or means to. */
export function memoIn(program: Program): string | undefined {
  const [access] = program.recursiveFunctions().flatMap((owner) => [...storesIn(owner), ...returnedIn(owner)]);
  return (
    access?.table.text ?? /\b(lru_cache|memoize)\b(?=\s*\()|(?<=@[\w.]*)(lru_)?cache\b/.exec(program.source.code)?.[0]
  );
}
