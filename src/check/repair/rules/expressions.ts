// Blind changes inside one expression: an operator, a number that is one off, brackets, a term, or a word.
import { grouped } from "../../syntax/language.js";
import { insert, patchedText, replace, type Span } from "../../syntax/patches.js";
import { isWritten } from "../../syntax/scopes.js";
import {
  ancestors,
  as,
  bare,
  COMPARISONS,
  inside,
  type Node,
  ORDERINGS,
  operation,
  termsOf,
} from "../../syntax/tree.js";
import { type Editable, substitute } from "../editable.js";
import { change, code, fix, type Rule } from "../rule.js";

/** What each operator may have been meant for, the likeliest first. */
const OTHER_OPERATORS: Record<string, string> = {
  "<": "> >= == !=",
  "<=": ">= > ==",
  ">": "< <= != ==",
  ">=": "<= < ==",
  "==": "!= >= < > <=",
  "!=": "== > >= <",
  "+": "- *",
  "-": "+",
  "*": "/ +",
  "/": "* %",
  "//": "%",
  "%": "/ //",
  "**": "*",
  "&": "%",
  "+=": "-= *=",
  "-=": "+=",
  "*=": "+= /=",
  "/=": "*=",
  "++": "--",
  "--": "++",
};
const OTHER_BOUNDARY: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">", "..": "..=", "..=": ".." };
const WORD_PAIRS = [
  "min max",
  "max sum",
  "len sum",
  "any all",
  "pop popleft",
  "pop shift",
  "keys values",
  "true false",
  "True False",
].map((pair) => pair.split(" "));

/** Enough of the code around a node for a reader to find it. */
export function contextOf(node: Node): Node {
  const { parent } = node;
  const isLine = parent && parent.kind !== "block" && parent.text.length <= 40 && !parent.text.includes("\n");
  // Arguments say little without their function.
  const isArguments = parent?.kind === "call" && node !== parent.callee;
  return isLine && (node.text.length < 12 || isArguments) ? contextOf(parent) : node;
}

/** One more or one less, in the plainest spelling. */
function shifted(node: Node, by: number): Span {
  if (node.kind === "number") return replace(node, `${node.value + by}${node.isWhole ? "" : ".0"}`);
  const sum = operation(node, "+", "-");
  const hasOffset = sum?.right.kind === "number";
  const offset = by + (hasOffset ? Number(`${sum.operator.text}${sum.right.text}`) : 0);
  const base = hasOffset ? sum.left.text : node.text;
  return substitute(node, offset === 0 ? base : `${base} ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}`);
}

const isListed = (node: Node): boolean =>
  ancestors(node).some((outer) => outer.kind === "list" && inside("number", outer).length > 4);

/** Each whole sum or single whole number that is read. The tables of moves have their own rules. */
const numbersIn = (program: Editable): Node[] =>
  program.nodes.filter(
    (node) =>
      node.kind !== "group" &&
      program.isNumber(node) &&
      !operation(node.parent, "+", "-") &&
      !isWritten(node) &&
      !as("name", node)?.defines &&
      !isListed(node) &&
      (as("number", node)?.isWhole ?? true),
  );

/** Whether a number says where a loop begins or ends. */
const isLoopBound = (node: Node): boolean => {
  const outer = ancestors(node).find(({ kind }) => kind === "loop" || kind === "index" || kind === "block");
  return (
    outer?.kind === "loop" &&
    node.to <= outer.body.from &&
    !operation(node.parent, ...ORDERINGS)?.left.text.endsWith(node.text)
  );
};

/** Whether a number sizes a table: it stands in the value that a container is made with. */
function isSize(program: Editable, node: Node): boolean {
  const made = ancestors(node).find(({ kind }) => kind === "assign" || kind === "block" || kind === "index");
  return (
    made?.kind === "assign" &&
    program.shapeOf(made.target) === "container" &&
    (node.kind !== "number" || node.value > 9)
  );
}

export const EXPRESSIONS: Rule[] = [
  {
    id: "boundary",
    rank: "likely",
    cures: ["bounds", "moves", "overrun"],
    mends: { any: "if (row «> → >=» n || column «> → >=» n) return 0;", rs: "for step in 0«..= → ..»k {}" },
    leaves: { any: "if (row == n) return 0;" },
    *find(program) {
      for (const node of program.operations(...Object.keys(OTHER_BOUNDARY))) {
        const { operator, children } = node;
        const patch = replace(operator, OTHER_BOUNDARY[operator.text]);
        const isLow = children.some((side) => side.kind === "number" && side.value <= 0);
        yield change(node, patch, { group: `${operator.text} ${isLow}` });
        yield change(node, patch, { group: "any" });
      }
    },
  },
  {
    id: "loop-or-size-off-by-one",
    rank: "likely",
    cures: ["moves", "overrun"],
    mends: { any: "for (let step = «1 → 0»; step < k; step++) { row += 1; }", "cpp c": "double table[«100 → 101»];" },
    leaves: { any: "return row;" },
    *find(program) {
      const limits = [program.exercise.moves, ...program.exercise.parameters]
        .map(({ most }) => most)
        .filter((most) => most < 1e4);
      const count = `${program.exercise.piece.leaps.length}`;
      for (const node of numbersIn(program)) {
        const patches: Span[] = [];
        if (isSize(program, node)) {
          // A table of a fixed size may need room for the largest input, or for a walk that far to either side.
          const sizes = limits
            .flatMap((most) => [most + 1, 2 * most + 1, 3 * most + 1])
            .filter((size) => node.kind === "number" && size > node.value);
          patches.push(shifted(node, 1), ...sizes.map((size) => replace(node, `${size}`)));
        } else if (/^min$/i.test(as("call", node.parent?.parent)?.name ?? "")) {
          patches.push(shifted(node, 1));
        } else if (isLoopBound(node)) {
          patches.push(shifted(node, 1), ...(node.text === "0" ? [] : [shifted(node, -1)]));
          if (node.kind === "number" && node.value > 1) patches.push(replace(node, count));
        }
        for (const patch of patches) yield change(contextOf(node), patch, { group: `${node.text} ${patch.text}` });
      }
    },
  },
  {
    id: "zero-or-one",
    rank: "likely",
    mends: { any: "if (k == 0) return «0 → 1»;" },
    leaves: { any: "return table[0];" },
    *find(program) {
      for (const number of program.all("number").filter(({ value }) => value === 0 || value === 1)) {
        const wrappers = [
          "list",
          "other",
          "group",
          "comprehension",
          "call",
          ...(number.parent?.kind === "list" ? ["binary"] : []),
        ];
        const owner = ancestors(number).find(({ kind }) => !wrappers.includes(kind));
        const isValue = owner?.kind === "return" || (owner?.kind === "assign" && !isLoopBound(number));
        if (isValue && inside("number", owner).length < 5)
          yield change(contextOf(owner), shifted(number, 1 - 2 * number.value), { group: "base" });
      }
    },
  },
  {
    id: "off-by-one",
    rank: "possible",
    cures: ["bounds", "endless-recursion"],
    mends: { any: "return table[«k - 1 → k»];" },
    leaves: { "js ts": "const moves = [1, 2, 3, 4, 5];" },
    *find(program) {
      for (const node of numbersIn(program)) {
        // In x < 3 it is enough to change the 3.
        if (
          node.kind !== "number" &&
          operation(node.parent, ...COMPARISONS)?.children.some(({ kind }) => kind === "number")
        )
          continue;
        const isRemote = node.kind === "name" && !program.roleOf(node) && node.parent?.kind !== "index";
        const shape = node.kind === "binary" ? `${node.left.text} ${node.operator.text}` : node.text;
        for (const by of node.text === "0" ? [1] : [-1, 1])
          yield change(contextOf(node), shifted(node, by), { group: `${shape} ${by}`, isRemote });
      }
    },
  },
  {
    id: "and-or-not",
    rank: "likely",
    cures: ["bounds", "late-edge"],
    mends: { any: "if (row < 0 «&& → ||» row >= n) return 0;", py: "if «not inside(row) → inside(row)»: return 1" },
    leaves: { any: "if (row == 0) return 1;" },
    *find(program) {
      const { and, or, not } = program.write;
      for (const node of program.operations("&&", "||"))
        yield change(node, replace(node.operator, node.operator.text === "&&" ? or : and), {
          group: node.operator.text,
        });
      for (const { test } of program.all("if").filter((one) => !operation(one.test, "==", "!="))) {
        const isNegated = test.kind === "unary" && test.operator.text === "!";
        yield change(test, replace(test, isNegated ? bare(test.operand).text : not + grouped(test.text)), {
          isRemote: true,
        });
      }
    },
  },
  {
    id: "brackets",
    rank: "likely",
    cures: ["modulus", "divisor", "squares"],
    mends: { any: "return «row + column → (row + column)» / 8;", js: "return «table[k] || 0 → (table[k] || 0)» + 1;" },
    leaves: { any: "return row + column;" },
    *find(program) {
      const wrap = (node: Node, from: number, to: number) => {
        const patches = [insert(from, "("), insert(to, ")")];
        return fix(
          patches,
          `${code(node)} gets brackets, which change what is worked out first: ${code(patchedText(node, patches))}.`,
        );
      };
      for (const node of program.operations("+", "-")) {
        const [left, right] = [
          operation(node.left, "*", "/", "//", "%", "**"),
          operation(node.right, "*", "/", "//", "%"),
        ];
        if (right) yield wrap(node, node.from, right.left.to);
        if (left) yield wrap(node, left.right.from, node.to);
      }
      for (const node of program.operations("*").filter(({ left }) => operation(left, "/")))
        yield wrap(node, node.left.children[1].from, node.to);
      for (const node of program.operations("||", "??")) {
        const [zero] = termsOf(node.right, "+");
        if (zero.text === "0" && zero !== node.right) yield wrap(node, node.from, zero.to);
      }
      for (const node of program.operations("&&", "||").filter(({ parent }) => !operation(parent, "&&", "||"))) {
        const first = inside("unary", node).find(({ from, operator }) => from === node.from && operator.text === "!");
        if (first) yield wrap(node, first.operand.from, node.to);
      }
    },
  },
  {
    id: "comparison-before-and",
    rank: "trap",
    mendsCompileErrors: true,
    mends: { "js java cpp c": "if («k & 1 → (k & 1)» == 0) return 0;" },
    leaves: { any: "if ((k & 1) == 0) return 0;" },
    *find(program) {
      for (const node of program.operations("&")) {
        const comparison = operation(node.right, "==", "!=");
        if (comparison?.left.kind === "number")
          yield fix(
            [insert(node.from, "("), insert(comparison.left.to, ")")],
            `In ${code(node)} the comparison is made before the \`&\`. The brackets put the \`&\` first.`,
            // x & 1 == 1 happens to mean the same, where it compiles.
            { isCertain: comparison.right.text === "0" || program.isOnErrorLine(node) },
          );
      }
    },
  },
  {
    id: "other-operator",
    rank: "possible",
    mends: { any: "return knightProbability(n, k «+ → -» 1, row, column);" },
    leaves: { any: "return row;" },
    *find(program) {
      for (const node of [...program.all("binary"), ...program.all("assign"), ...program.all("unary")]) {
        const { operator } = node;
        if (!operator || (node.kind === "unary" && operator.text.length === 1)) continue;
        for (const [i, other] of (OTHER_OPERATORS[operator.text]?.split(" ") ?? []).entries())
          yield change(node, replace(operator, other), i > 0 ? { isRemote: true } : { group: operator.text });
      }
    },
  },
  {
    id: "other-formula",
    rank: "possible",
    exercise: "2400",
    mends: {
      any: "return table[«endPos - startPos → Math.abs(endPos - startPos)»];",
      py: "return table[«k / 2 → k // 2»]",
    },
    leaves: { any: "return k * 2;" },
    *find(program) {
      const { abs, quotient } = program.write;
      const isPlainNumber = (side: Node): boolean => program.shapeOf(side) === "number";
      for (const node of program.operations("-").filter(({ children }) => children.every(isPlainNumber))) {
        const isAbsolute = ancestors(node).some((outer) => /^abs$/i.test(as("call", outer)?.name ?? ""));
        if (!isAbsolute)
          yield change(node, substitute(node, abs(node.text)), {
            group: node.text,
            isRemote: !program.roleOf(node.right),
          });
      }
      for (const node of program.operations("/"))
        if (quotient) yield change(node, replace(node, quotient(node.left.text, node.right.text)), { group: "whole" });
      // A square's number is row * width + column.
      for (const node of program.operations("+").filter(({ children }) => children.every(isPlainNumber))) {
        const width = program.sizesAt(node).at(-1);
        if (width) yield change(node, insert(node.left.to, ` * ${width}`), { isRemote: node.parent?.kind !== "index" });
      }
    },
  },
  {
    id: "other-constant",
    rank: "guess",
    mends: {
      any: "if (row >= «8 → n» || column >= «8 → n») return 0;",
      py: "ring = [1, 2, -1, -2, 1, -2, -1, «-2 → 2», 1]",
    },
    leaves: { any: "return row;" },
    *find(program) {
      const { scopes, write, exercise } = program;
      for (const node of program.all("number")) {
        const inputs = program
          .variablesAt(node, "number")
          .filter((one) => program.roleOf(one.definitions[0]))
          .map((one) => scopes.nameOf(one));
        const lastLines = node.value > 2 ? program.sizesAt(node).map((size) => `${size} - 1`) : [];
        const values = isListed(node)
          ? [-node.value]
          : [0, 1, 2, -node.value, 2 * node.value, exercise.piece.leaps.length];
        const written = values.map((value) => (node.isWhole ? `${value}` : write.real(value)));
        for (const text of new Set(isListed(node) ? written : [...written, ...inputs, ...lastLines]))
          yield change(contextOf(node), substitute(node, text), {
            group: node.value > 2 ? `${node.value} ${text}` : undefined,
          });
      }
    },
  },
  {
    id: "drop-a-term",
    rank: "guess",
    mends: { any: "return «row * column → row»;" },
    leaves: { any: "return row < column;" },
    find: (program) =>
      program
        .operations("+", "-", "*", "/", "%", "&&", "||")
        .flatMap((node) => node.children.map((kept) => change(contextOf(node), substitute(node, kept.text)))),
  },
  {
    id: "other-word",
    rank: "possible",
    mends: { any: "return «max → min»(row, column);" },
    leaves: { any: "let max = 1;\nreturn max;" },
    *find(program) {
      for (const node of program.nodes.filter((one) => one.children.length === 0 && !program.scopes.of(one)))
        for (const pair of WORD_PAIRS.filter((words) => words.includes(node.text)))
          yield change(contextOf(node), replace(node, pair[1 - pair.indexOf(node.text)]));
    },
  },
];
