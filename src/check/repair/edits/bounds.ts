// A test for the edge of the board, or a base case, that is missing in whole or in part.
import { ancestors, descendants, insert, isFunction, LOOP, type Node, replace } from "../../source/syntax.js";
import { before, type Edit, edit, indexOf, NUMBER, operatorOf, type Program } from "../program.js";
import { parametersOf } from "./memo.js";

const WHY = "All four edges of the board must be tested.";
const signOf = (node: Node | undefined): string => (node?.type === "BinaryExpression" && operatorOf(node)?.text) || "";
const isLogical = (node: Node | undefined): boolean => /^(and|or|&&|\|\|)$/.test(signOf(node));
const isOrdering = (node: Node | undefined): boolean => /^[<>]=?$/.test(signOf(node));

/** The tests that some lines are on the board or, with `off`, that one is not. */
function tests(
  program: Program,
  place: Node,
  lines: readonly string[],
  off: boolean,
): { each: string[][]; join: string } {
  const n = program.sideAt(place);
  const join = program.isPython ? (off ? " or " : " and ") : off ? " || " : " && ";
  return {
    each: lines.map((line) => (off ? [`${line} < 0`, `${line} >= ${n}`] : [`${line} >= 0`, `${line} < ${n}`])),
    join,
  };
}

function* conditionEdits(program: Program, condition: Node): Generator<Edit> {
  const operands = descendants(condition).filter(
    (node) => isOrdering(node.parent) && !isOrdering(node) && /\w/.test(node.text),
  );
  const statement = ancestors(condition).find(({ type }) => /Statement$/.test(type)) ?? condition;
  const nearby = descendants(statement.parent ?? statement).flatMap((node) => indexOf(node)?.index ?? []);
  const owner = ancestors(condition).find(isFunction);
  const named = [...operands, ...nearby].filter(({ type }) => !NUMBER.test(type)).map(({ text }) => text);
  const lines = [...new Set([...named, ...(owner ? parametersOf(program, owner) : [])])]
    .filter((line) => line !== program.sideAt(condition))
    .slice(0, 6);
  for (const off of isLogical(condition) ? [/^(or|\|\|)$/.test(signOf(condition))] : [false, true]) {
    const { each, join } = tests(program, condition, lines, off);
    const [first, second = []] = each;
    if (!first) return;
    const additions = [
      ...each.flat(),
      ...each.map((both) => both.join(join)),
      ...[0, 1].map((end) => [first[end], second[end]].join(join)),
    ];
    for (const addition of additions) yield edit(1.5, insert(condition.to, join + addition), WHY);
    yield edit(2.5, replace(condition, [...first, ...second].join(join)), WHY);
  }
}

export function* boundsEdits(program: Program): Generator<Edit> {
  for (const node of program.nodes) {
    const inHeader = node.parent?.type === "ForSpec" || LOOP.test(node.parent?.type ?? "");
    if ((isLogical(node) || isOrdering(node)) && !isLogical(node.parent) && !isOrdering(node.parent) && !inHeader)
      yield* conditionEdits(program, node);

    const outer = indexOf(node);
    const inner = outer && indexOf(outer.table);
    const statement = ancestors(node).find(({ type }) => /^(Expression|Update|Assign)Statement$/.test(type));
    if (outer?.index[0] && inner?.index[0] && statement && ancestors(node).some(({ type }) => LOOP.test(type))) {
      const { each, join } = tests(program, node, [inner.index[0].text, outer.index[0].text], false);
      const why = program.isPython ? "A negative index is no error in Python: it counts from the end." : WHY;
      yield edit(1.6, insert(statement.from, program.guarded(each.map(([low]) => low).join(join), "")), why);
      yield edit(1.7, insert(statement.from, program.guarded(each.flat().join(join), "")), why);
    }
    if (!isFunction(node)) continue;
    const numbers = parametersOf(program, node);
    for (const [i, next] of program.statements
      .filter(({ parent }) => parent?.parent === node)
      .slice(0, 2)
      .entries()) {
      for (const [j, name] of numbers.entries()) {
        yield edit(
          1.9 - i / 10,
          before(program, next, program.guarded(`${name} == 0`, program.statement("return 1"))),
          "With no move left, the knight has survived.",
        );
        const { each, join } = tests(program, next, numbers.slice(j, j + 2), true);
        if (each.length === 2)
          yield edit(
            1.9 + i / 10,
            before(program, next, program.guarded(each.flat().join(join), program.statement("return 0"))),
            WHY,
          );
      }
    }
  }
}
