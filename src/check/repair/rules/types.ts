// Whole numbers where chances belong, and types that are too narrow.
import { grouped } from "../../languages/language.js";
import { holds, insert, replace, type Span } from "../../languages/patches.js";
import type { Variable } from "../../languages/scopes.js";
import { ancestors, around, as, descendants, inside, type Node, only, operation } from "../../languages/tree.js";
import type { Program } from "../program.js";
import { type Fix, fix, type Rule, SCRIPTS, TYPED } from "./rule.js";

/** One value's type can stand on three lines: where it is kept, summed and returned. */
const MOST_COMBINED = 7;

/** What counts squares or moves is used as an index, or compared. */
function isCounter(program: Program, variable: Variable | undefined): boolean {
  const counts = (use: Node): boolean => {
    const outer =
      [use, ...ancestors(use)].find(({ parent }) => !operation(parent, "+", "-") && parent?.kind !== "index") ?? use;
    return (
      program.roleOf(use) !== undefined ||
      ancestors(use).some((one) => one.kind === "index" && !holds(one.table, use)) ||
      (program.shapeOf(use) === "number" && operation(outer.parent, "<", "<=", ">", ">=") !== undefined)
    );
  };
  return variable?.uses.some(counts) ?? false;
}

/** Each narrow type alone, and those of two or three statements together. */
export function* widened(program: Program, kind: "real" | "whole"): Generator<Fix> {
  const places = new Map<Node, { patch: Span; old: string }[]>();
  for (const type of program.all("type")) {
    const wider = program.write.wider?.(type.text)[kind];
    if (!wider || (type.parent?.kind === "type" && type.parent.text === type.text)) continue;
    const parameter = around("function", type)?.parameters.find(({ node }) => holds(node, type));
    const owner = parameter?.node ?? program.statementOf(type);
    const declared =
      parameter?.name ??
      (owner.kind === "function" ? undefined : descendants(owner).find((one) => as("name", one)?.defines));
    // In a map, only the last type is the value's.
    const isKey = ancestors(type).some(
      (outer) => outer.kind === "type" && /map/i.test(outer.text) && /\w/.test(outer.text.slice(type.to - outer.from)),
    );
    const isCast = ancestors(type)
      .slice(0, 2)
      .some((outer) => outer.kind === "unary");
    if (
      isKey ||
      (!isCast &&
        (isCounter(program, program.scopes.of(declared)) ||
          inside("number", owner.kind === "function" ? type : owner).filter(({ value }) => value < 0).length > 1))
    )
      continue;
    places.set(owner, [...(places.get(owner) ?? []), { patch: replace(type, wider), old: type.text }]);
  }
  const units = [...places.values()].slice(0, MOST_COMBINED);
  const made = (isRemote: boolean, ...some: (typeof units)[0]): Fix => ({
    ...fix(
      some.map(({ patch }) => patch),
      some[0].old,
      some[0].patch,
    ),
    isRemote,
  });
  for (const [i, first] of units.entries()) {
    yield made(false, ...first);
    if (first.length > 1) for (const one of first) yield made(false, one);
    for (const [j, second] of units.slice(i + 1).entries()) {
      yield made(true, ...first, ...second);
      for (const third of units.slice(i + j + 2)) yield made(true, ...first, ...second, ...third);
    }
  }
}

export const TYPES: Rule[] = [
  {
    id: "integer-division",
    rank: "trap",
    only: TYPED,
    why: "Both sides of `{0}` are whole numbers, so the quotient is rounded down. In `{1}` it keeps its fraction.",
    confirms: "divisor",
    examples: { "java cpp": "return row * (1 / «8 → 8.0»);" },
    *find(program) {
      for (const node of program.exercise.isChance ? program.operations("/") : []) {
        const { left, right } = node;
        const [a, b] = as("number", right)?.isWhole
          ? [left.text, `${right.text}.0`]
          : [`(double) ${grouped(left.text)}`, right.text];
        if (!only("number", node.children).some(({ isWhole }) => !isWhole))
          yield { ...fix([replace(left, a), replace(right, b)], node, `${a} / ${b}`), group: "division" };
      }
    },
  },
  {
    id: "sum-in-an-int",
    rank: "trap",
    only: ["cpp"],
    why: "`accumulate` adds in the type of its first value, and `{0}` is an `int`, which {2}. `{1}` makes that type wide enough.",
    confirms: "overflow",
    examples: { cpp: "return accumulate(line.begin(), line.end(), «0 → 0.0»);" },
    *find(program) {
      const [suffix, harm] = program.exercise.isChance ? [".0", "cuts off each fraction"] : ["LL", "overflows"];
      for (const {
        name,
        items: [, , first],
      } of program.all("call"))
        if (/^(accumulate|reduce)$/.test(name) && as("number", first)?.isWhole)
          yield { ...fix(insert(first.to, suffix), first, first.text + suffix, harm), group: "sum" };
    },
  },
  {
    id: "narrow-type",
    rank: "trap",
    only: TYPED,
    why: "The type `{0}` cannot hold the values that were put into it here. `{1}` holds fractions, and numbers as large as these.",
    cures: ["overflow"],
    examples: { "java cpp": "«int → double» total = 0; total += row / 8.0; return total;" },
    find: (program) => (program.exercise.isChance ? widened(program, "real") : []),
  },
  {
    id: "integer-array",
    rank: "trap",
    why: "`{0}` holds only whole numbers of a fixed size. `{1}` holds the values that are put into it.",
    examples: {
      js: "const table = new «Int32Array → Float64Array»(n);",
      py: "table = np.zeros((n, n), dtype=«int → float»)",
    },
    *find(program) {
      for (const name of program.all("name"))
        if (/^(Big)?(Int|Uint)\d+Array$/.test(name.id))
          yield { ...fix(replace(name, "Float64Array"), name, "Float64Array"), group: "typed" };
      for (const { name, items } of program.all("call"))
        for (const type of /^(zeros|ones|full|array)$/.test(name)
          ? items.filter(({ text }) => /^(\w+\.)?int\d*$/.test(text))
          : [])
          yield { ...fix(replace(type, "float"), type, "float"), group: "typed" };
    },
  },
  {
    id: "fraction-for-whole",
    rank: "slip",
    only: ["python", ...SCRIPTS],
    why: "`{0}` gives a floating-point number, where a whole one is needed. `{1}` gives that.",
    examples: { py: "return table[«row / n → row // n»]", js: "return table[«row / n → Math.floor(row / n)»];" },
    *find(program) {
      for (const node of program.operations("/")) {
        const whole = program.write.quotient?.(node.left.text, node.right.text);
        if (whole) yield { ...fix(replace(node, whole), node, whole), group: "whole" };
      }
    },
  },
  {
    id: "strings-for-numbers",
    rank: "trap",
    only: SCRIPTS,
    why: "`split` gives strings, which `+` joins instead of adding. `map(Number)` makes them numbers.",
    examples: { js: 'const [i, j] = key.split(",")« → .map(Number)»;' },
    find: (program) =>
      program
        .all("call")
        .flatMap(({ name, to, parent }) =>
          name === "split" && parent?.kind !== "member" ? fix(insert(to, ".map(Number)")) : [],
        ),
  },
  {
    id: "reduce-without-start",
    rank: "trap",
    only: SCRIPTS,
    why: "Without a first value, `reduce` starts from the first item, and fails if there is none. Now it starts from 0.",
    examples: { js: "return rows.reduce((all, line) => all + line[0]« → , 0»);" },
    find: (program) =>
      program
        .all("call")
        .flatMap(({ name, items }) => (name === "reduce" && items.length === 1 ? fix(insert(items[0].to, ", 0")) : [])),
  },
];
