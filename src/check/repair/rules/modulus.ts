// Slips in counting modulo a number.
import { grouped } from "../../languages/language.js";
import { insert, replace } from "../../languages/patches.js";
import { ancestors, as, bare, inside, type Node, type Of, operation, termsOf } from "../../languages/tree.js";
import type { Program } from "../program.js";
import { substitute, valuesIn } from "./arithmetic.js";
import { fix, type Rule, SCRIPTS, TYPED } from "./rule.js";
import { widened } from "./types.js";

/** The file's own name for the modulus, or else its digits. */
function modulusAt(program: Program, node: Node): string {
  const { scopes, exercise } = program;
  const named = program
    .variablesAt(node, "number")
    .find(({ definitions: [first] }) => scopes.constant(first) === exercise.modulus);
  return named ? scopes.nameOf(named) : `${exercise.modulus}`;
}

/** Each `x % M`. */
const remainders = (program: Program): Of<"binary">[] =>
  program
    .operations("%")
    .filter(
      ({ right }) =>
        program.exercise.modulus !== undefined && program.scopes.constant(right) === program.exercise.modulus,
    );

/** The expressions of numbers alone, each whole. */
function constantsIn(program: Program): Node[] {
  const isConstant = (node: Node | undefined): boolean =>
    node !== undefined &&
    (node.kind === "number" || (/^(binary|group)$/.test(node.kind) && node.children.every(isConstant)));
  return program.exercise.modulus ? program.nodes.filter((node) => isConstant(node) && !isConstant(node.parent)) : [];
}

export const MODULUS: Rule[] = [
  {
    id: "xor-in-the-modulus",
    rank: "trap",
    exercise: "935",
    why: "`^` is exclusive or, not a power, so `{0}` is a small number. The modulus is {1}.",
    examples: { py: "limit = «10^9 + 7 → 1000000007»", "js java": "return n % «(10 ^ 9 + 7) → 1000000007»;" },
    *find(program) {
      const right = `${program.exercise.modulus}`;
      for (const node of constantsIn(program))
        if (inside("binary", node).some((one) => operation(one, "^")))
          yield { ...fix(replace(node, right), bare(node), right), group: "xor" };
    },
  },
  {
    id: "wrong-modulus",
    rank: "trap",
    exercise: "935",
    why: "`{0}` is {1}. The modulus is the whole number {2}.",
    examples: { py: "limit = «1e9 + 7 → 1000000007»", java: "return n % «100000007 → 1000000007»;" },
    *find(program) {
      const right = `${program.exercise.modulus}`;
      for (const node of constantsIn(program)) {
        const value = program.scopes.constant(node) ?? 0;
        const isReal = inside("number", node).some(({ isWhole }) => !isWhole) && program.source.language.isSlow;
        if (value > 1e4 && (`${value}` !== right || isReal))
          yield {
            ...fix(
              replace(node, right),
              bare(node),
              `${value}` === right
                ? "a floating-point number, which loses the last digits of a large count"
                : "another number",
              right,
            ),
            group: node.text,
          };
      }
    },
  },
  {
    id: "product-past-53-bits",
    rank: "trap",
    only: SCRIPTS,
    exercise: "2400",
    why: "`{0}` can pass 2^53, where a number loses its last digits. As BigInts the product is exact.",
    confirms: "precision",
    examples: { js: "return «(k * endPos) % 1000000007 → Number((BigInt(k) * BigInt(endPos)) % BigInt(1000000007))»;" },
    *find(program) {
      for (const node of remainders(program)) {
        const terms = termsOf(node.left, "+").map((term) => termsOf(term, "*"));
        const exact = terms.map((factors) => factors.map(({ text }) => `BigInt(${text})`).join(" * ")).join(" + ");
        if (terms.some(({ length }) => length > 1))
          yield {
            ...fix(replace(node, `Number((${exact}) % BigInt(${node.right.text}))`), bare(node.left)),
            group: "exact",
          };
      }
    },
  },
  {
    id: "overflow-before-the-modulus",
    rank: "trap",
    only: TYPED,
    exercise: "935",
    why: "`{0}` is worked out in 32 bits, and overflows before its remainder is taken. With its first term in 64 bits it fits.",
    confirms: "overflow",
    examples: {
      cpp: "return («n → (long long) n» + n + n) % 1000000007;",
      java: "return «(n * n) % 1000000007 → (int) (((long) n * n) % 1000000007)»;",
    },
    *find(program) {
      const { long, narrowed } = program.write;
      for (const node of long ? remainders(program) : []) {
        const [first, second] = termsOf(node.left, "+", "*");
        const patch = second && replace(first, long?.(first.text) ?? "");
        if (patch) yield { ...fix(patch, bare(node.left)), group: "long" };
        if (patch && narrowed)
          yield {
            ...fix([insert(node.from, narrowed[0]), patch, insert(node.to, narrowed[1])], bare(node.left)),
            group: "narrowed",
          };
      }
    },
  },
  {
    id: "narrow-count",
    rank: "trap",
    only: TYPED,
    exercise: "935",
    why: "The values here outgrow `{0}` before their remainder is taken. `{1}` has room for them.",
    confirms: "overflow",
    examples: { java: "«int → long» total = 0; total += n; return (int) (total % 1000000007);" },
    find: (program) => (program.exercise.isChance ? [] : widened(program, "whole")),
  },
  {
    id: "missing-modulus",
    rank: "slip",
    exercise: "935",
    why: "`{0}` was not reduced, so it could grow past the modulus. Taking the remainder here keeps it below.",
    cures: ["modulus", "overflow"],
    examples: {
      py: "return sum(table)« →  % 1000000007»",
      "js java cpp": "n «+= table[0] → = (n + table[0]) % 1000000007»;",
    },
    *find(program) {
      for (const whole of program.exercise.modulus ? valuesIn(program) : []) {
        const value = bare(
          as("unary", whole)?.operator.text === "as"
            ? (as("unary", whole)?.operand as Node)
            : (as("assign", whole)?.value ?? whole),
        );
        const [assign, modulus] = [as("assign", value.parent), modulusAt(program, value)];
        const { target, operator } = assign ?? {};
        if (operation(value, "%") && operator?.text !== "+=") continue;
        if (target && operator && /^[+*]=$/.test(operator.text)) {
          const sum = `${target.text} ${operator.text[0]} ${(operation(value, "%")?.left ?? value).text}`;
          yield {
            ...fix({ from: operator.from, to: value.to, text: `= (${sum}) % ${modulus}` }, target),
            group: target.text.split("[")[0],
          };
        } else yield fix(substitute(value, `${grouped(value.text)} % ${modulus}`), value);
      }
    },
  },
  {
    id: "negative-remainder",
    rank: "slip",
    exercise: "935",
    why: "`{0}` can be negative, and then so is its remainder. Adding the modulus first keeps it from 0 up.",
    examples: { "js java cpp": "return (n - 9« →  + 1000000007») % 1000000007;" },
    find: (program) =>
      remainders(program).flatMap(({ left, right }) =>
        operation(bare(left), "-") ? fix(insert(bare(left).to, ` + ${right.text}`), bare(left)) : [],
      ),
  },
  {
    id: "signed-distance",
    rank: "slip",
    exercise: "2400",
    why: "`{0}` is negative when the walk goes the other way. The distance is `{1}`.",
    examples: { java: "return table[«endPos - startPos → Math.abs(endPos - startPos)»];" },
    *find(program) {
      for (const node of program.operations("-")) {
        const distance = program.write.abs(node.text);
        const isTaken = ancestors(node).some((outer) => as("call", outer)?.name === "abs");
        if (node.children.every((side) => program.shapeOf(side) === "number") && !isTaken)
          yield {
            ...fix(substitute(node, distance), node, distance),
            group: node.text,
            isRemote: !program.roleOf(node.right),
          };
      }
    },
  },
  {
    id: "more-squares-than-reach",
    rank: "slip",
    exercise: "1269",
    why: "No walk gets further than `{1}` squares, so the rest of the `{0}` only cost time and memory. The table now ends there.",
    examples: { py: "« → arrLen = min(arrLen, steps + 1)\n»table = [0] * arrLen" },
    *find(program) {
      const [first] = program.bodyOf(program.entry?.node);
      const [sizes, moves] = first ? [program.sizesAt(first), program.movesAt(first)] : [[]];
      if (sizes.length === 1 && moves)
        yield fix(
          program.before(first, `${sizes[0]} = ${program.write.min(sizes[0], `${moves} + 1`)}${program.write.end}`),
          sizes[0],
          moves,
        );
    },
  },
];
