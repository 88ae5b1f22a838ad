// A variable that is shared, hidden or changed where it should not be, or that stands for another.
import { coreOf } from "../../source/program.js";
import { holds, insert, replace } from "../../syntax/patches.js";
import { isWritten, type Variable } from "../../syntax/scopes.js";
import { ancestors, around, as, descendants, inside, type Node, type Of, only } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { change, code, fix, type Rule } from "../rule.js";
import { contextOf } from "./expressions.js";

/** The values that stand side by side: arguments, indexes, the parts of a pair, and a table's sizes. */
function rowsOfValues(program: Editable): { node: Node; items: Node[] }[] {
  const indexesOf = (node: Node): Node[] => (node.kind === "index" ? [...indexesOf(node.table), ...node.items] : []);
  function itemsOf(node: Node): Node[] {
    if (node.kind === "call") return node.items.length < 8 ? node.items : [];
    if (node.kind === "choice") return node.children.filter((one) => program.isNumber(one));
    if (node.kind === "index") return as("index", node.parent)?.table === node ? [] : indexesOf(node);
    if (node.kind === "list")
      return node.items.length < 4 && !node.items.some(({ kind }) => kind === "number") ? node.items : [];
    return node.text.startsWith("new ") ? node.children.slice(1).flatMap((one) => one.children) : [];
  }
  return program.nodes.map((node) => ({ node, items: itemsOf(node) })).filter(({ items }) => items.length > 1);
}

/** The names that a loop's heading declares. */
function countersOf({ counter, over, body, children }: Of<"loop">): Of<"name">[] {
  const heads = over ? children.filter((child) => child !== body) : [counter ?? []].flat();
  return only(
    "name",
    heads.flatMap((head) => descendants(head, (one) => one === over)),
  ).filter(({ defines, id }) => defines && id !== "_");
}

export const VARIABLES: Rule[] = [
  {
    id: "step-in-a-value",
    rank: "trap",
    mends: { "js java cpp c": "return knightProbability(n, «k-- → k - 1», row, column);" },
    leaves: { "js java cpp c": "k--; while (k-- > 0) row++;" },
    *find(program) {
      for (const node of program
        .all("unary")
        .filter(({ operator }) => operator.text === "++" || operator.text === "--")) {
        const stepped = `${node.operand.text} ${node.operator.text[0]} 1`;
        const isArgument = as("call", node.parent?.parent)?.items.includes(node);
        if (isArgument)
          yield fix(
            replace(node, stepped),
            `${code(node)} changes ${code(node.operand)} itself. ${code(stepped)} passes the new value, and leaves the variable alone.`,
            { group: node.text },
          );
      }
    },
  },
  {
    id: "counter-never-changes",
    rank: "trap",
    cures: ["endless-loop"],
    mends: {
      any: "while (k > 0) {\nrow += 1;« → \nk -= 1;»\n}",
      "java cpp c": "for (int step = 0; step < 8; «row → step»++) column++;",
    },
    leaves: { any: "while (k > 0) {\nk -= 1;\n}" },
    *find(program) {
      for (const loop of program.all("loop")) {
        const { test, step } = loop;
        const tested = test ? inside("name", test) : [];
        const isChanged = ({ text }: Node): boolean =>
          inside("name", loop).some((use) => use.text === text && use.from >= (test?.from ?? 0) && isWritten(use));
        if (tested.some((name) => isChanged(name) || program.shapeOf(name) !== "number")) continue;
        const [stepped] = step ? inside("name", step) : [];
        const last = program.bodyOf(loop).at(-1);
        for (const { text } of tested) {
          const why = `Nothing in the loop changes what ${code(test as Node)} tests. Now each round steps ${code(text)}.`;
          if (stepped) yield fix(replace(stepped, text), why);
          else if (last)
            yield* ["-=", "+="].map((sign) => fix(program.after(last, `${text} ${sign} 1${program.write.end}`), why));
        }
      }
    },
  },
  {
    id: "counter-hides-variable",
    rank: "trap",
    mends: {
      py: "for «k → d» in range(8): row += steps[«k → d»]\nreturn 8 ** k",
      "java cpp c":
        "for (int «k → d» = 0; «k → d» < 8; «k → d»++) row += knightProbability(n, k - 1, steps[«k → d»], column);",
    },
    leaves: { any: "for (let i = 0; i < 8; i++) { row += i; }\nfor (let i = 0; i < 8; i++) { column += i; }" },
    *find(program) {
      const { scopes, source } = program;
      const fresh =
        ["d", "t", "index", "counter"].find((word) => !new RegExp(`\\b${word}\\b`).test(source.code)) ?? "counter2";
      for (const loop of program.all("loop")) {
        for (const name of countersOf(loop)) {
          const own = scopes.of(name) as Variable;
          // An earlier loop's counter is done with, unless that loop is around this one.
          const isLive = (other: Node): boolean => {
            const holder = ancestors(other).find(({ kind }) => kind === "loop" || kind === "block");
            return other !== name && (holder?.kind !== "loop" || holds(holder, loop));
          };
          const hides = scopes.variables.some(
            (other) => other !== own && other.id === own.id && holds(other.scope, name),
          );
          if (!hides && !own.definitions.some(isLive)) continue;
          const uses = [name, ...own.uses.filter((use) => holds(loop, use) && !(loop.over && holds(loop.over, use)))];
          // In the body, the counter may be meant only where it picks from a table of moves.
          const picksMove = ({ parent }: Node): boolean =>
            parent?.kind === "index" &&
            parent.table.kind === "name" &&
            !isWritten(parent) &&
            (scopes.valueOf(parent.table)?.text ?? "-").includes("-");
          const picks = uses.filter((use) => !holds(loop.body, use) || picksMove(use));
          for (const renamed of [uses, picks, [name]])
            yield fix(
              renamed.map((use) => replace(use, fresh)),
              `The loop's counter is called ${code(name)}, as another variable is. It gets a name of its own.`,
            );
        }
      }
    },
  },
  {
    id: "declared-again",
    rank: "trap",
    mends: {
      "js ts rs": "let total = 0;\nif (k > 0) {\n«let total = 1 → total = 1»;\n}",
      "java cpp c": "int total = 0;\nif (k > 0) {\n«int total = 1 → total = 1»;\n}",
      go: "layer := 0\nif k > 0 {\n«layer, total := advance(layer) → after, total := advance(layer); layer = after»\n}",
    },
    leaves: { any: "if (k > 0) {\nlet total = 1;\n}" },
    *find(program) {
      const { scopes } = program;
      for (const assign of program.all("assign")) {
        const { declares, target, operator, value } = assign;
        const statement = program.statementOf(assign);
        const [hiding] = inside("name", target).filter((name) =>
          scopes.visibleAt(name, name.id).some((other) => other !== scopes.of(name)),
        );
        if (!declares || !value || !operator || !hiding || coreOf(statement) !== assign) continue;
        const why = `This declares a second ${code(hiding)}, and leaves the outer one as it was. Now it sets the outer one.`;
        yield fix(
          operator.text === ":=" ? replace(operator, "=") : replace({ from: statement.from, to: target.from }, ""),
          why,
        );
        if (target.kind === "list")
          yield fix([replace(hiding, "after"), insert(assign.to, `; ${hiding.text} = after`)], why);
      }
    },
  },
  {
    id: "other-variable",
    rank: "possible",
    cures: ["bounds"],
    mends: { any: "if (row < n && «row → column» < n) return 1;" },
    leaves: { any: "return 1;" },
    *find(program) {
      const { scopes } = program;
      for (const name of program.all("name")) {
        const variable = scopes.of(name);
        const shape = variable && scopes.shapeOf(variable);
        // The one place that declares a variable cannot name another.
        const isDeclaration =
          name.defines &&
          (name.parent?.kind !== "assign" || (variable?.definitions[0] === name && variable.uses.length > 0));
        if (!variable || !shape || shape === "function" || isDeclaration) continue;
        for (const other of program.variablesAt(name, shape).filter((one) => one !== variable)) {
          const text = scopes.nameOf(other);
          // People mix up variables that are declared side by side, and tables; and one that is never used was meant somewhere.
          const areNeighbours = Math.abs(scopes.variables.indexOf(variable) - scopes.variables.indexOf(other)) === 1;
          const isTable = shape === "container" && as("index", name.parent)?.table === name;
          const isLikely = areNeighbours || isTable || variable.uses.length === 0 || other.uses.length === 0;
          yield change(
            contextOf(name),
            replace(name, text),
            isLikely ? { group: `${name.text} ${text}` } : { isRemote: true },
          );
        }
      }
    },
  },
  {
    id: "other-square",
    rank: "possible",
    cures: ["bounds", "overrun"],
    mends: { any: "table[row + 1][column + 2] = 0;\nif (inside(«row, column → row + 1, column + 2»)) return 1;" },
    leaves: { any: "return table[row][column];" },
    *find(program) {
      const pairs = rowsOfValues(program).flatMap(({ node, items }) =>
        items
          .slice(1)
          .map((second, i) => ({ node, pair: [items[i], second] }))
          .filter(({ pair }) => pair.every((one) => one.kind !== "number" && program.isNumber(one))),
      );
      for (const { node, pair } of pairs.filter(({ pair: [first] }) => !as("name", first)?.defines)) {
        const isOther = (other: Node[]): boolean =>
          around("function", other[0]) === around("function", node) &&
          pair.every(({ text }) => !other.some((one) => one.text === text));
        for (const { pair: other } of pairs.filter((one) => isOther(one.pair)))
          yield change(
            node,
            pair.map((one, i) => replace(one, other[i].text)),
          );
      }
    },
  },
  {
    id: "other-order",
    rank: "possible",
    mends: {
      any: "return knightProbability(n, «row, k → k, row», column);",
      py: "def go(i, j, left): return left\nreturn go(«k, row, column → row, column, k»)",
    },
    leaves: { any: "return table[row];" },
    *find(program) {
      for (const { node, items } of rowsOfValues(program)) {
        for (const [i, first] of items.entries()) {
          for (const [gap, second] of items.slice(i + 1).entries())
            yield change(node, [replace(first, second.text), replace(second, first.text)], {
              isRemote: gap > 0 && items.length > 3,
              group: `${first.text} ${second.text}`,
            });
          const three = items.slice(i, i + 3);
          if (three.length === 3)
            yield* [1, 2].map((turn) =>
              change(
                node,
                three.map((item, j) => replace(item, three[(j + turn) % 3].text)),
              ),
            );
        }
      }
    },
  },
];
