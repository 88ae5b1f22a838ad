// One syntax tree for all languages. Each adapter says which of its grammar's nodes are of which kind.
import type { Span } from "./patches.js";

export interface Parameter {
  readonly node: Node;
  /** Left out for a pattern, or where only a type is given. */
  readonly name?: Of<"name">;
  readonly type?: Node;
  readonly initial?: Node;
  readonly isOptional: boolean;
  /** It takes any number of arguments. */
  readonly isRest: boolean;
}

/** What a node of each kind holds. An operator's text is spelt as in C: && for `and`, == for ===. */
export interface Parts {
  /** `self.size` and `this.size` are names too, with the id "size". */
  name: { id: string; defines?: boolean; isMember?: boolean };
  /** With its sign. */
  number: { value: number; isWhole: boolean };
  binary: { left: Node; operator: Span; right: Node };
  /** Also ++ and --, on either side, and a cast, whose operator is "as". */
  unary: { operator: Span; operand: Node };
  /** An assignment, or the declaration of one variable or pattern. */
  assign: { target: Node; operator?: Span; value?: Node; declares?: boolean; declared?: Node };
  /** `name` is the callee's last word, and `owner` what stands before its dot. */
  call: { callee: Node; name: string; owner?: Node; items: Node[] };
  index: { table: Node; items: Node[] };
  member: { owner: Node; property: Node };
  /** An array, a tuple or a set, written out. */
  list: { items: Node[] };
  /** Round brackets. */
  group: { inner: Node };
  if: { test: Node; body: Node };
  loop: { body: Node; test?: Node; step?: Node; counter?: Node; over?: Node };
  return: { value?: Node };
  function: { name?: Node; parameters: Parameter[]; body: Node; result?: Node };
  /** A class, a namespace or the like. */
  owner: { name: string; isClass: boolean };
}

export type Kind =
  | keyof Parts
  | ("block" | "choice" | "comprehension" | "error" | "import" | "jump" | "other" | "string" | "token" | "type");

interface Base extends Span {
  /** The grammar's own name for it. Only the adapters read that. */
  readonly type: string;
  readonly parent?: Node;
  /** In the order of the text, without comments and tokens. */
  readonly children: Node[];
  /** Its own keywords and punctuation. */
  readonly tokens: Node[];
}

export type Of<K extends Kind> = Base & { readonly kind: K } & Readonly<K extends keyof Parts ? Parts[K] : unknown>;
export type Node = { [K in Kind]: Of<K> }[Kind];

export const as = <K extends Kind>(kind: K, node: Node | undefined): Of<K> | undefined =>
  node?.kind === kind ? (node as Of<K>) : undefined;
export const only = <K extends Kind>(kind: K, nodes: readonly Node[]): Of<K>[] =>
  nodes.filter((node) => node.kind === kind) as Of<K>[];

/** The node and all inside it, in the order of the text. */
export function descendants(node: Node, skip?: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  for (const waiting = [node]; waiting.length > 0; ) {
    const next = waiting.pop() as Node;
    if (next !== node && skip?.(next)) continue;
    found.push(next);
    for (let i = next.children.length - 1; i >= 0; i--) waiting.push(next.children[i]);
  }
  return found;
}

/** Innermost first. */
export function ancestors(node: Node): Node[] {
  const found: Node[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) found.push(outer);
  return found;
}

export const inside = <K extends Kind>(kind: K, node: Node): Of<K>[] => only(kind, descendants(node));
export const around = <K extends Kind>(kind: K, node: Node): Of<K> | undefined => only(kind, ancestors(node))[0];
/** What a function does itself, without the functions that it defines. */
export const ownNodes = (node: Node): Node[] => descendants(node, ({ kind }) => kind === "function");
export const tokenOf = (node: Node | undefined, text: string): Node | undefined =>
  node?.tokens.find((token) => token.text === text);

/** Without its brackets. */
export const bare = (node: Node): Node => (node.kind === "group" ? bare(node.inner) : node);
/** A binary expression with one of these operators. */
export const operation = (node: Node | undefined, ...operators: string[]): Of<"binary"> | undefined =>
  node?.kind === "binary" && operators.includes(node.operator.text) ? node : undefined;
/** The terms of a chain such as a && b && c. */
export function termsOf(node: Node, ...operators: string[]): Node[] {
  const pair = operation(bare(node), ...operators);
  return pair ? [...termsOf(pair.left, ...operators), ...termsOf(pair.right, ...operators)] : [bare(node)];
}

export const ORDERINGS: readonly string[] = ["<", "<=", ">", ">="];
export const COMPARISONS: readonly string[] = [...ORDERINGS, "==", "!="];
