// Lezer's grammars are made for colouring, and bind some operators wrongly: `not a or b` in Python, a cast in C++ or
// Rust. So each operator is set in its place again as it is read, by the language's own table.
import type { Span } from "./patches.js";
import type { Kind, Node, Parts } from "./tree.js";

/** What is needed here of the reader in reading.ts. */
interface Builder {
  readonly precedence: readonly string[];
  make<K extends Kind>(
    kind: K,
    all: readonly Node[],
    parts?: K extends keyof Parts ? Parts[K] : never,
    span?: Omit<Span, "text">,
  ): Node;
  operator(from: number, to: number): Span;
  read(node: Node, all: Node[]): Node;
}

/** An operand, or an operator with the nodes that belong to it: a cast's type, or the middle of `a ? b : c`. */
type Item = Node | Operator;
interface Operator {
  readonly place: "before" | "between" | "after";
  readonly span: Span;
  readonly nodes: Node[];
}

const isOperator = (item: Item | undefined): item is Operator => item !== undefined && "place" in item;
/** The operands and operators of each node that was built here. */
const chains = new WeakMap<Node, Item[]>();
/** A longer chain is left as it was read, as the work grows with the square of its length. */
const LONGEST = 200;

export const C_PRECEDENCE: readonly string[] = [
  "||",
  "&&",
  "|",
  "^",
  "&",
  "== !=",
  "< <= > >=",
  "<< >>",
  "+ -",
  "* / %",
];

function itemsOf(node: Node, kind: string, reader: Builder): Item[] | undefined {
  const { children } = node;
  const chain = (operand: Node): Item[] => chains.get(operand) ?? [operand];
  const [first, last] = [children[0], children[children.length - 1]];
  if (!first || children.some((child) => child.kind === "error")) return undefined;
  const operator = (place: Operator["place"], from: number, to: number, nodes: Node[] = []): Operator => {
    const span = reader.operator(from, to);
    const text = nodes.length === 0 ? span.text : place === "between" ? "?" : "as";
    return { place, span: { ...span, text }, nodes };
  };
  if (last.kind === "type" || (kind === "unary" && first.from === node.from))
    return [...chain(first), operator("after", first.to, node.to, children.slice(1))];
  if (kind === "unary") return [operator("before", node.from, last.from, children.slice(0, -1)), ...chain(last)];
  return first === last
    ? undefined
    : [...chain(first), operator("between", first.to, last.from, children.slice(1, -1)), ...chain(last)];
}

export function rebuildChain(node: Node, kind: string, reader: Builder): Node {
  const items = itemsOf(node, kind, reader);
  return items ? treeOf(items, reader) : node;
}

/** Go's grammar reads `a + t[i]` as `(a + t)[i]`. This gives an index, a call or a member back to the last operand. */
export function rebindSuffix(node: Node, [first, ...suffix]: readonly Node[], reader: Builder): Node | undefined {
  const items = chains.get(first);
  const operand = items?.at(-1);
  if (!items || !operand || isOperator(operand)) return undefined;
  const all = [operand, ...suffix];
  const rebound = Object.assign(reader.make("other", all), { type: node.type });
  return treeOf([...items.slice(0, -1), reader.read(rebound, all)], reader);
}

function treeOf(items: Item[], reader: Builder): Node {
  const table = reader.precedence;
  const rankOf = ({ place, span: { text } }: Operator): number => {
    const listed = table.findIndex((level) => level.split(" ").includes(place === "between" ? text : `${text}…`));
    if (listed >= 0) return listed;
    if (place !== "between") return table.length - (table.at(-1) === "**" ? 1.5 : 0);
    // An unknown word, such as `in` or `is not`, binds like a comparison.
    return /^[a-z]/.test(text) ? table.findIndex((level) => level.includes("<=")) : -1;
  };

  let at = 0;
  const apply = ({ span, nodes }: Operator, left: Node | undefined, right: Node | undefined): Node => {
    const all = [left ?? [], nodes, right ?? []].flat();
    const whole = { from: left?.from ?? span.from, to: right?.to ?? span.to };
    const operand = (left ?? right) as Node;
    if (!left && operand.kind === "number" && /^[-+]$/.test(span.text))
      return reader.make(
        "number",
        [],
        { value: Number(`${span.text}1`) * operand.value + 0, isWhole: operand.isWhole },
        whole,
      );
    if (!left || !right) return reader.make("unary", all, { operator: span, operand }, whole);
    if (span.text === "?") return reader.make("choice", all);
    if (/^([-+*/%^&|?]*|<<|>>+)=$/.test(span.text))
      return reader.make("assign", all, { target: left, operator: span, value: right });
    return reader.make("binary", all, { left, operator: span, right });
  };
  const climb = (least: number): Node => {
    const start = items[at++];
    let left = isOperator(start) ? apply(start, undefined, climb(rankOf(start))) : start;
    for (let next = items[at]; isOperator(next) && rankOf(next) >= least; next = items[at]) {
      at++;
      // Assignments, choices and powers group to the right.
      const tighter = rankOf(next) + Number(rankOf(next) >= 0 && next.span.text !== "**");
      left = apply(next, left, next.place === "after" ? undefined : climb(tighter));
    }
    return left;
  };
  const whole = climb(-1);
  if (items.length < LONGEST) chains.set(whole, items);
  return whole;
}
