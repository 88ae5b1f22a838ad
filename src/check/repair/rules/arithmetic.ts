// Slips in the arithmetic of chances: the power, the division by the number of leaps, and rounding.
import { grouped } from "../../languages/language.js";
import { insert, replace, type Span } from "../../languages/patches.js";
import { around, as, bare, inside, type Node, operation, termsOf } from "../../languages/tree.js";
import type { Program } from "../program.js";
import { fix, type Rule } from "./rule.js";

const ROUNDING = /^(int|round|floor|trunc|ceil|parseInt|Floor|Round)$/;

/** The number of leaps, where the answer is a chance. */
const choicesOf = ({ exercise }: Program): number[] =>
  exercise.isChance && exercise.leaps ? [exercise.leaps.length] : [];

/** Writes an expression in place of another, in brackets only where it needs them. */
export function substitute(node: Node, text: string): Span {
  const outer =
    node.parent?.kind === "group" &&
    grouped(text) === text &&
    /^(binary|assign|return)$/.test(node.parent.parent?.kind ?? "")
      ? node.parent
      : node;
  const isTight =
    outer.parent?.kind === "unary" ||
    outer.parent?.kind === "member" ||
    operation(outer.parent, "*", "/", "//", "%", "**") ||
    operation(outer.parent, "-")?.right === outer;
  return replace(outer, isTight && !/^[\w.]+ \*\* [\w.]+$/.test(text) ? grouped(text) : text);
}

/** The values that are returned, stored or added. */
export function valuesIn(program: Program): Node[] {
  const { returnsLast } = program.source.language;
  const last = returnsLast
    ? program.all("function").flatMap(
        (owner) =>
          program
            .bodyOf(owner)
            .at(-1)
            ?.children.filter((one) => one.parent?.text === one.text) ?? [],
      )
    : [];
  const stored = program
    .all("call")
    .flatMap(({ name, items }) => (/^(put|set|merge|insert)$/.test(name) && items[1]) || []);
  return [
    ...program.all("return").flatMap(({ value }) => value ?? []),
    ...last,
    ...program.all("assign").flatMap(({ value }) => value ?? []),
    ...stored,
  ].filter(
    (value) =>
      !/^(number|list|function|string|comprehension|other)$/.test(value.kind) &&
      program.shapeOf(value) !== "container" &&
      !value.text.startsWith("new "),
  );
}

export const ARITHMETIC: Rule[] = [
  {
    id: "xor-for-power",
    rank: "trap",
    why: "`^` is exclusive or, not a power: `{0}` must be written `{1}`.",
    cures: ["divisor"],
    examples: { py: "return row / «(8 ^ k) → (8 ** k)»", java: "return row / «(8 ^ k) → Math.pow(8, k)»;" },
    *find(program) {
      for (const node of program.operations("^")) {
        // In a / 8 ^ k the division comes first.
        const base = operation(node.left, "/", "*")?.right ?? node.left;
        const power = program.write.power(base.text, bare(node.right).text);
        yield fix(
          base === node.left ? substitute(node, power) : { from: base.from, to: node.to, text: power },
          `${base.text} ^ ${node.right.text}`,
          power,
        );
      }
    },
  },
  {
    id: "wrong-power",
    rank: "trap",
    why: "Each move multiplies the number of walks by {1}, so there are `{2}` of them in all, not `{0}`.",
    cures: ["divisor", "overflow"],
    examples: { py: "all = «8 * k → 8 ** k»", cpp: "return row / «pow(k, 8) → pow(8, k)»;" },
    *find(program) {
      for (const d of choicesOf(program)) {
        for (const node of [
          ...program.operations("*", "**"),
          ...program.all("call").filter(({ name }) => /^pow$/i.test(name)),
        ]) {
          const sides = node.kind === "call" ? node.items : node.children;
          const other = sides.find((side) => program.scopes.constant(side) === undefined);
          const isRight = (node.kind === "call" || node.operator.text === "**") && other !== sides[0];
          const power = other && program.write.power(`${d}`, bare(other).text);
          if (power && !isRight && sides.some((side) => program.scopes.constant(side) === d))
            yield fix(substitute(node, power), node, `${d}`, power);
        }
      }
    },
  },
  {
    id: "shift-overflows",
    rank: "trap",
    why: "A shift works in a whole number of fixed size, so `{0}` overflows after a few moves. `{1}` is worked out in floating point.",
    cures: ["overflow"],
    examples: { js: "return row / «(1 << 3 * k) → (2 ** (3 * k))»;" },
    *find(program) {
      for (const node of program.exercise.isChance ? program.operations("<<") : []) {
        const power = program.write.power("2", bare(node.right).text);
        if (program.scopes.constant(node.left) === 1) yield fix(substitute(node, power), node, power);
      }
    },
  },
  {
    id: "floor-division",
    rank: "trap",
    why: "`{0}` rounds the quotient down, and a chance below 1 becomes 0. `{1}` keeps the fraction.",
    confirms: "divisor",
    examples: { py: "return row «// → /» 8" },
    *find(program) {
      for (const { operator } of program.exercise.isChance ? [...program.all("binary"), ...program.all("assign")] : [])
        if (operator?.text.startsWith("//"))
          yield { ...fix(replace(operator, operator.text.slice(1)), operator, operator.text.slice(1)), group: "//" };
      for (const node of program.exercise.isChance ? program.operations(">>") : []) {
        const quotient = `${node.left.text} / ${2 ** (program.scopes.constant(node.right) ?? 0)}`;
        yield fix(replace(node, quotient), node, quotient);
      }
    },
  },
  {
    id: "rounded",
    rank: "trap",
    why: "`{0}` throws away digits that the answer needs. Without it they are kept.",
    confirms: "divisor",
    examples: { py: "return «round(row / 8, 4) → row / 8»", js: "return «Number((row / 8).toFixed(2)) → row / 8»;" },
    *find(program) {
      for (const call of program.all("call")) {
        const outer = as("call", call.parent?.parent);
        if (call.name === "toFixed" && call.owner)
          yield fix(
            substitute(outer && /^(Number|parseFloat)$/.test(outer.name) ? outer : call, bare(call.owner).text),
            call.name,
          );
        if (!ROUNDING.test(call.name) || !call.items[0]) continue;
        // As in round(x * 1000) / 1000.
        const [scaled, over] = [operation(call.items[0], "*"), operation(call.parent, "/")];
        yield fix(
          scaled && over ? substitute(over, scaled.left.text) : substitute(call, call.items[0].text),
          call.callee,
        );
      }
    },
  },
  {
    id: "few-decimals",
    rank: "trap",
    why: "The answer was printed with {0} decimals, which is coarser than the tolerance. Nine are enough.",
    examples: {
      cpp: 'int main() { int n; cin >> n; printf("%.«3 → 9»f", 0.5); }',
      js: "const input = process.stdin; console.log(input.toFixed(«3 → 9»));",
    },
    *find(program) {
      for (const { from, text } of program.entry ? [] : program.all("string"))
        for (const { 0: digits, index } of text.matchAll(/(?<=[%:]\d*\.)[0-5](?=l?[f}])/g))
          yield fix({ from: from + index, to: from + index + 1, text: "9" }, digits);
      for (const { name, items } of program.entry ? [] : program.all("call"))
        if (/^(setprecision|precision|toFixed)$/.test(name) && items[0]?.kind === "number")
          yield fix(replace(items[0], "9"), items[0]);
    },
  },
  {
    id: "missing-division",
    rank: "slip",
    why: "Each of the {1} leaps has a chance of 1/{1}, but `{0}` was taken whole. Dividing by {1} gives it that weight.",
    cures: ["divisor"],
    examples: { py: "row += table[column]« →  / 8»", java: "return «row + column → (row + column) / 8.0»;" },
    *find(program) {
      for (const d of choicesOf(program))
        for (const value of valuesIn(program).filter(({ kind }) => kind !== "assign"))
          yield {
            ...fix(replace(value, `${grouped(value.text)} / ${program.write.real(d)}`), value, `${d}`),
            group: value.text,
          };
    },
  },
  {
    id: "missing-total",
    rank: "slip",
    why: "`{0}` counts the walks that stay on the board. Their chance is that over all `{1}` walks.",
    cures: ["divisor"],
    examples: { py: "return row« →  / 8 ** k»" },
    *find(program) {
      for (const d of choicesOf(program)) {
        for (const value of valuesIn(program).filter(({ parent }) => parent?.kind !== "assign")) {
          const moves = program.movesAt(value);
          const all = moves && program.write.power(`${d}`, moves);
          if (all) yield fix(replace(value, `${grouped(value.text)} / ${all}`), value, all);
        }
      }
    },
  },
  {
    id: "wrong-divisor",
    rank: "slip",
    why: "It {3} `{0}`. The piece picks among all {2} leaps at each move, so here that must be `{1}`.",
    cures: ["divisor", "finished-walks", "over-squares", "last-move"],
    examples: { py: "return row / «4 → 8»", js: "return row / «(n * n) → 8 ** k»;" },
    *find(program) {
      const { real, power } = program.write;
      const divisors = [
        ...program.operations("/").map(({ right }) => right),
        ...program.all("assign").flatMap(({ operator, value }) => (operator?.text === "/=" && value) || []),
      ];
      for (const d of choicesOf(program)) {
        for (const divisor of divisors.map((one) => program.scopes.valueOf(one) ?? one)) {
          const moves = program.movesAt(divisor);
          for (const text of [real(d), ...(moves ? [power(`${d}`, moves)] : [])])
            yield {
              ...fix(replace(divisor, text), bare(divisor), text, `${d}`, "divided by"),
              group: divisor.text + text,
            };
        }
        for (const factor of program.all("number").filter(({ value }) => value > 0 && value < 1 && value !== 1 / d))
          yield {
            ...fix(replace(factor, `${1 / d}`), factor, `${1 / d}`, `${d}`, "gave each leap the weight"),
            group: factor.text,
          };
      }
    },
  },
  {
    id: "divided-twice",
    rank: "slip",
    why: "The division by `{0}` is made elsewhere too, so this one made the answer too small. It is taken out.",
    cures: ["divisor"],
    examples: { py: "row /= 8\nreturn «row / 8 ** k → row»" },
    *find(program) {
      const divisions = [
        ...program.operations("/"),
        ...program.all("assign").filter(({ operator }) => operator?.text === "/="),
        ...program.all("number").filter(({ value }) => value % 1 > 0),
      ];
      for (const node of divisions.length > 1 && program.exercise.isChance ? program.operations("/") : [])
        yield fix(substitute(node, bare(node.left).text), node.right);
    },
  },
  {
    id: "missing-brackets",
    rank: "slip",
    why: "In `{0}` the `{1}` is worked out first, and so applies to one term only. The brackets make it apply to `{2}`.",
    cures: ["modulus", "divisor", "squares"],
    examples: {
      "js java cpp": "return «row + column → (row + column)» / 8;",
      py: "return «not 0 <= row and row < n → not (0 <= row and row < n)»",
    },
    *find(program) {
      const wrap = (node: Node, sign: string, from: number, to: number) =>
        fix([insert(from, "("), insert(to, ")")], node, sign, program.source.text.slice(from, to));
      for (const node of program.operations("+", "-")) {
        const [left, right] = [
          operation(node.left, "*", "/", "//", "%", "**"),
          operation(node.right, "*", "/", "//", "%"),
        ];
        if (right) yield wrap(node, right.operator.text, node.from, right.left.to);
        if (left) yield wrap(node, left.operator.text, left.right.from, node.to);
      }
      for (const node of program.operations("*"))
        if (operation(node.left, "/")) yield wrap(node, "/", node.left.children[1].from, node.to);
      for (const node of program.operations("||", "??")) {
        const [zero] = termsOf(node.right, "+");
        if (zero.text === "0" && zero !== node.right)
          yield {
            ...wrap(node, "+", node.from, zero.to),
            words: [node.text, "+", `(${node.left.text} ${node.operator.text} 0)`],
          };
      }
      for (const node of program.operations("&&", "||")) {
        const first = inside("unary", node).find(({ from, operator }) => from === node.from && operator.text === "!");
        if (first && !operation(node.parent, "&&", "||"))
          yield wrap(node, program.write.not.trim(), first.operand.from, node.to);
      }
    },
  },
  {
    id: "wrong-result",
    rank: "lapse",
    why: "It returned `{0}`, but in this table the answer is `{1}`: {2}.",
    examples: { py: "table = [[1]]\nreturn «table[row][column] → sum(map(sum, table))»" },
    *find(program) {
      for (const value of valuesIn(program).filter(
        (one) => one.parent?.kind !== "assign" && around("function", one) === program.entry?.node,
      )) {
        const [start, moves] = [program.startAt(value), program.movesAt(value)];
        for (const board of program.namesAt(value, "container").flatMap((name) => [name, `${name}[${moves}]`])) {
          if (start)
            yield fix(
              replace(value, board + start),
              value,
              board + start,
              "each square holds the answer for a start there",
            );
          for (const total of program.write.total(board))
            yield fix(replace(value, total), value, total, "each square holds only the part that ends there");
        }
      }
    },
  },
];
