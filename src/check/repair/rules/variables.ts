// A variable that is shared, hidden or changed where it should not be, or that stands for another.
import { holds, insert, replace } from "../../languages/patches.js";
import { isWritten, type Variable } from "../../languages/scopes.js";
import { ancestors, around, as, descendants, inside, type Node, only, tokenOf } from "../../languages/tree.js";
import { coreOf, type Program } from "../program.js";
import { fix, type Rule, SCRIPTS, TYPED } from "./rule.js";

/** Those that people mix up are declared side by side, or hold the two sizes or the two lines. */
const areTwins = ({ scopes: { variables } }: Program, a: Variable, b: Variable): boolean =>
  Math.abs(variables.indexOf(a) - variables.indexOf(b)) === 1;

/** The values that stand side by side: arguments, indexes, the parts of a pair, and a table's sizes. */
function rowsOfValues(program: Program): { items: Node[]; place: string }[] {
  const indexesOf = (node: Node): Node[] => (node.kind === "index" ? [...indexesOf(node.table), ...node.items] : []);
  return program.nodes.flatMap((node) => {
    if (node.kind === "call")
      return node.items.length < 8 ? { items: node.items, place: `among the arguments of \`${node.name}\`` } : [];
    if (node.kind === "choice")
      return { items: node.children.filter((one) => program.isNumber(one)), place: `in \`${node.text}\`` };
    if (node.kind === "index")
      return as("index", node.parent)?.table === node ? [] : { items: indexesOf(node), place: "as indexes" };
    if (node.kind === "list")
      return node.items.length < 4 && !node.items.some(({ kind }) => kind === "number")
        ? { items: node.items, place: `in \`${node.text}\`` }
        : [];
    return node.text.startsWith("new ")
      ? { items: node.children.slice(1).flatMap((one) => one.children), place: "as the table's sizes" }
      : [];
  });
}

export const VARIABLES: Rule[] = [
  {
    id: "undeclared-variable",
    rank: "trap",
    only: SCRIPTS,
    why: "`{0}` was never declared, so all calls shared it and a deeper call overwrote it. With `let` each has its own.",
    examples: { js: "for (« → let »i = 0; i < 8; i++) knightProbability(n, k - 1, row, i);" },
    *find(program) {
      const counters = program.all("loop").flatMap(({ counter, over }) => (counter && over ? counter : []));
      const targets = program.all("assign").flatMap(({ target, operator }) => (operator?.text === "=" ? target : []));
      for (const target of [...counters, ...targets]) {
        const names = /^(name|list)$/.test(target.kind) ? inside("name", target) : [];
        if (names.length > 0 && names.every((name) => !name.isMember && !program.scopes.of(name)))
          yield { ...fix(insert(target.from, "let "), target), group: "let" };
      }
    },
  },
  {
    id: "constant-changed",
    rank: "trap",
    only: SCRIPTS,
    why: "`{0}` is given a new value later, which `const` forbids and `let` allows.",
    examples: { js: "«const → let» total = 0; total += k;" },
    *find(program) {
      for (const { target, parent } of program.all("assign")) {
        const word = tokenOf(parent, "const");
        const isChanged = (name: Node): boolean =>
          program.scopes.of(name)?.uses.some((use) => isWritten(use) && use.parent?.kind !== "index") ?? false;
        if (word && inside("name", target).some(isChanged))
          yield { ...fix(replace(word, "let"), target), group: "const" };
      }
    },
  },
  {
    id: "keys-for-items",
    rank: "trap",
    only: SCRIPTS,
    why: "`for … in` gives the indexes of `{0}`, as strings. `for … of` gives its items.",
    examples: { js: "for (const leap «in → of» leaps) row += leap[0];" },
    *find(program) {
      for (const { over } of program.all("loop")) {
        const word = tokenOf(over?.parent, "in");
        if (word && over) yield { ...fix(replace(word, "of"), over), group: "of" };
      }
    },
  },
  {
    id: "missing-nonlocal",
    rank: "trap",
    only: ["python"],
    why: "Assigning to `{0}` in the inner function made a new variable of that name. `{1}` makes it the outer one.",
    examples: { py: "total = 0\ndef go(left):\n« →   nonlocal total\n»  total += left" },
    *find(program) {
      for (const { id, scope, definitions } of program.scopes.variables) {
        const [first] = program.bodyOf(as("function", scope));
        const outer =
          first && definitions[0].parent?.kind === "assign" ? program.scopes.visibleAt(scope, id)[1] : undefined;
        const word = outer?.scope.parent ? "nonlocal" : "global";
        if (outer) yield fix(program.before(first, `${word} ${id}`), id, word);
      }
    },
  },
  {
    id: "step-in-a-value",
    rank: "trap",
    why: "`{0}` changes the variable itself, each time that it is run. `{1}` gives the new value and leaves the variable alone.",
    examples: { "js java cpp": "return knightProbability(n, «k-- → k - 1», row, column);" },
    *find(program) {
      for (const node of program.all("unary")) {
        const stepped = `${node.operand.text} ${node.operator.text[0]} 1`;
        const isOwnStatement =
          coreOf(program.statementOf(node)) === node ||
          ancestors(node).some((outer) => as("loop", outer)?.step === node);
        if (/^(\+\+|--)$/.test(node.operator.text) && !isOwnStatement)
          yield { ...fix(replace(node, stepped), node, stepped), group: node.text };
      }
    },
  },
  {
    id: "counter-hides-variable",
    rank: "trap",
    why: "The loop's counter was called `{0}` too, and took the place of the other `{0}`. Under a name of its own it leaves that alone.",
    examples: {
      py: "for «k → d» in range(8): row += steps[«k → d»]\nreturn 8 ** k",
      "java cpp":
        "for (int «k → d» = 0; «k → d» < 8; «k → d»++) row += knightProbability(n, k - 1, steps[«k → d»], column);",
    },
    *find(program) {
      const { scopes, source } = program;
      const fresh =
        ["d", "t", "index", "counter"].find((word) => !new RegExp(`\\b${word}\\b`).test(source.code)) ?? "counter2";
      for (const { counter, over, body, ...loop } of program.all("loop")) {
        const heads = over
          ? loop.children
              .filter((child) => child !== body)
              .flatMap((child) => descendants(child, (one) => one === over))
          : counter
            ? descendants(counter)
            : [];
        for (const name of only("name", heads).filter(({ defines, id }) => defines && id !== "_")) {
          const own = scopes.of(name) as Variable;
          if (own.definitions.length === 1 && scopes.visibleAt(name, name.id).length < 2 && own.scope.kind !== "loop")
            continue;
          const uses = [name, ...own.uses.filter((use) => holds(loop, use) && !(over && holds(over, use)))];
          // In the body, the counter may be meant only where it picks from a table of leaps.
          const picks = uses.filter(
            (use) =>
              !holds(body, use) ||
              (as("index", use.parent)?.table.kind === "name" &&
                !isWritten(use.parent as Node) &&
                (scopes.valueOf(use.parent?.children[0] as Node)?.text ?? "-").includes("-")),
          );
          const isShared =
            own.definitions.length > 1 ||
            scopes.variables.some((other) => other !== own && other.id === own.id && holds(other.scope, name));
          for (const renamed of isShared ? [uses, picks, [name]] : [])
            yield fix(
              renamed.map((use) => replace(use, fresh)),
              name,
            );
        }
      }
    },
  },
  {
    id: "declared-again",
    rank: "trap",
    why: "This declared a second `{0}`, and left the outer one as it was. Without the declaration it sets the outer one.",
    examples: {
      "java cpp": "double total = 0; if (k > 0) { «double  → »total = 1; }",
      go: "layer := 0\nif k > 0 {\n«layer, total := advance(layer) → after, total := advance(layer); layer = after»\n}",
    },
    *find(program) {
      for (const assign of program.all("assign")) {
        const { declares, target, operator, value } = assign;
        const hiding = inside("name", target).filter((name) =>
          program.scopes.visibleAt(name, name.id).some((other) => other !== program.scopes.of(name)),
        );
        if (!declares || !value || !operator || hiding.length === 0) continue;
        const statement = program.statementOf(assign);
        if (coreOf(statement) !== assign) continue;
        yield fix(
          operator.text === ":=" ? replace(operator, "=") : { from: statement.from, to: target.from, text: "" },
          hiding[0],
        );
        if (target.kind === "list" && hiding.length === 1)
          yield fix([replace(hiding[0], "after"), insert(assign.to, `; ${hiding[0].text} = after`)], hiding[0]);
      }
    },
  },
  {
    id: "field-not-set",
    rank: "trap",
    only: ["java", "cpp"],
    why: "Both sides of `{0}` mean the parameter, so the field was never set. `{1}` names the field.",
    examples: { java: "« → this.»n = n;" },
    *find(program) {
      for (const assign of program.all("assign"))
        for (const owner of assign.target.text === assign.value?.text ? ["this.", "this->"] : [])
          yield { ...fix(insert(assign.from, owner), assign, owner + assign.target.text), group: owner };
    },
  },
  {
    id: "shared-total",
    rank: "slip",
    why: "All calls shared the one `{0}`, so a deeper call overwrote it. Declared here, each call has its own.",
    examples: {
      java: "class Solution { double total; double knightProbability(int n, int k, int row, int column) { « → double »total = 0; return total; } }",
    },
    *find(program) {
      for (const assign of program.all("assign")) {
        const variable = program.scopes.of(assign.target);
        const owner = around("function", assign);
        if (
          !variable ||
          !owner ||
          assign.declares ||
          assign.value?.kind !== "number" ||
          assign.operator?.text !== "=" ||
          holds(owner, variable.scope)
        )
          continue;
        const type = as("assign", variable.definitions[0].parent)?.declared?.text;
        yield fix(
          insert(assign.from, `${type && TYPED.includes(program.source.language.id) ? type : "let"} `),
          assign.target,
        );
      }
    },
  },
  {
    id: "wrong-square",
    rank: "lapse",
    why: "`{0}` is not the square that is meant {2}. That is `{1}`.",
    cures: ["bounds", "overrun"],
    examples: {
      "js java cpp": "table[row + 1][column + 2] = 0; if (inside(«row, column → row + 1, column + 2»)) return 1;",
    },
    *find(program) {
      const pairs = rowsOfValues(program).flatMap(({ items, place }) =>
        items
          .slice(1)
          .map((second, i) => ({ pair: [items[i], second], place }))
          .filter(({ pair }) => pair.every((one) => one.kind !== "number" && program.isNumber(one))),
      );
      for (const { pair, place } of pairs.filter(({ pair: [first] }) => !as("name", first)?.defines))
        for (const { pair: other } of pairs)
          if (
            around("function", other[0]) === around("function", pair[0]) &&
            pair.every(({ text }) => !other.some((one) => one.text === text))
          )
            yield fix(
              pair.map((one, i) => replace(one, other[i].text)),
              ...[pair, other].map(([a, b]) => `${a.text}, ${b.text}`),
              place,
            );
    },
  },
  {
    id: "wrong-variable",
    rank: "lapse",
    why: "`{0}` stood where `{1}` is needed, {2}.",
    examples: {
      "js java cpp": "if (row < n && «row → column» < n) return 1;",
      py: "return table[row][«row → column»]",
    },
    cures: ["bounds"],
    *find(program) {
      const { scopes } = program;
      for (const name of program.all("name")) {
        const variable = scopes.of(name);
        // The one place that declares a variable cannot name another.
        if (
          !variable ||
          scopes.shapeOf(variable) === "function" ||
          (name.defines &&
            ((variable.definitions[0] === name && variable.uses.length > 0) || name.parent?.kind !== "assign"))
        )
          continue;
        const shape = scopes.shapeOf(variable);
        for (const other of program.variablesAt(name, shape).filter((one) => one !== variable)) {
          const text = scopes.nameOf(other);
          const isRemote =
            !areTwins(program, variable, other) &&
            (shape === "number" || as("index", name.parent)?.table !== name) &&
            variable.uses.length > 0 &&
            other.uses.length > 0;
          yield {
            ...fix(replace(name, text), name, text, program.useOf(name)),
            group: isRemote ? undefined : `${name.text} ${text}`,
            isRemote,
          };
        }
      }
    },
  },
  {
    id: "swapped-values",
    rank: "lapse",
    why: "`{0}` and `{1}` stood in each other's place, {2}.",
    examples: {
      "js java cpp": "return knightProbability(n, «row, k → k, row», column);",
      py: "return table«[row][k] → [k][row]»",
    },
    *find(program) {
      for (const { items, place } of rowsOfValues(program))
        for (const [i, first] of items.entries())
          for (const [gap, second] of items.slice(i + 1).entries())
            yield {
              ...fix([replace(first, second.text), replace(second, first.text)], first, second, place),
              isRemote: gap > 0 && items.length > 3,
              group: `${first.text} ${second.text}`,
            };
    },
  },
  {
    id: "misplaced-argument",
    rank: "lapse",
    why: "`{0}` takes `{1}`, in that order, but was given `{2}`.",
    examples: { py: "def go(i, j, left): return left\nreturn go(«k, row, column → row, column, k»)" },
    *find(program) {
      for (const call of program.all("call")) {
        const names = program.parametersOf(program.calleeOf(call)).map(({ text }) => text);
        for (let i = 0; i + 2 < Math.min(names.length, call.items.length); i++) {
          const three = call.items.slice(i, i + 3);
          for (const turn of [1, 2])
            yield fix(
              three.map((item, j) => replace(item, three[(j + turn) % 3].text)),
              call.name,
              names.slice(i, i + 3).join(", "),
              three.map(({ text }) => text).join(", "),
            );
        }
      }
    },
  },
];
