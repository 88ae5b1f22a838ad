// Whole numbers where chances belong, in the languages with types.
import { ancestors, insert, type Node, replace } from "../../source/syntax.js";
import { ARGUMENTS, type Edit, edit, grouped, NUMBER, operatorOf, type Program } from "../program.js";

const NARROW = /^(int|long|long long( int)?|unsigned( long)*|u?int64_t|ll|float|Integer|Long|Float)$/;
const WHY = "This type cannot hold the value: it cuts off fractions, or overflows.";
/** One value's type can stand on three lines: where it is kept, summed and returned. */
const MOST_COMBINED = 8;

export function* typeEdits(program: Program): Generator<Edit> {
  const widened = (type: Node): Edit["patches"][number] =>
    replace(type, /^[A-Z]/.test(type.text) ? "Double" : "double");
  const declarations = new Map<Node, Node[]>();
  for (const node of program.nodes) {
    const { type, text, parent } = node;
    if (NARROW.test(text) && /Type/.test(type) && !NARROW.test(parent?.text ?? "")) {
      const isCast = /Cast/.test(`${parent?.type} ${parent?.parent?.type}`);
      const owner = ancestors(node).find((outer) =>
        /Declaration$|Statement$|Definition$|^(FormalParameter|ForSpec|ForRangeLoop)$/.test(outer.type),
      ) as Node;
      const inKey =
        /\b(pair|tuple|Pair)\s*<[^>]*$/.test(program.source.code.slice(owner.from, node.from)) &&
        /map/i.test(owner.text);
      const isCounter =
        /^(int \w+$|int \w+\s*=\s*\w+(\[\w+\])*\s*[-+])/.test(owner.text) ||
        /^For(Spec|Statement)$/.test(owner.parent?.type ?? "") ||
        /-\s*2/.test(owner.text.split("\n")[0]);
      if (isCast) yield edit(0.6, widened(node), WHY);
      else if (!isCounter && !inKey) declarations.set(owner, [...(declarations.get(owner) ?? []), node]);
      else yield edit(2, widened(node), WHY);
    }
    if (type === "BinaryExpression" && operatorOf(node)?.text === "/") {
      const [left, right] = [node.children[0], node.children.at(-1) as Node];
      const exact = /^\d+$/.test(right.text) ? insert(right.to, ".0") : replace(left, `(double) ${grouped(left.text)}`);
      yield {
        ...edit(0.5, exact, "Dividing two integers rounds the quotient down."),
        division: true,
        group: "division",
      };
    }
    if (
      NUMBER.test(type) &&
      /^\d+$/.test(text) &&
      ARGUMENTS.test(parent?.type ?? "") &&
      /accumulate|reduce/.test(parent?.parent?.children[0].text ?? "")
    )
      yield { ...edit(0.4, insert(node.to, ".0"), "The sum takes the type of its first value."), group: "sum" };
  }
  const units = [...declarations.values()].slice(0, MOST_COMBINED);
  for (const [i, first] of units.entries()) {
    yield edit(0.7, first.map(widened), WHY);
    if (first.length > 1) for (const one of first) yield edit(0.8, widened(one), WHY);
    for (const [j, second] of units.slice(i + 1).entries()) {
      yield edit(1.3, [...first, ...second].map(widened), WHY);
      for (const third of units.slice(i + j + 2)) yield edit(2, [...first, ...second, ...third].map(widened), WHY);
    }
  }
}
