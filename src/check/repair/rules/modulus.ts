// Slips in counting modulo a number.
import { accessOf } from "../../source/memo.js";
import { grouped } from "../../syntax/language.js";
import { insert, replace } from "../../syntax/patches.js";
import { ancestors, as, bare, inside, type Node, type Of, operation } from "../../syntax/tree.js";
import { type Editable, substitute } from "../editable.js";
import { change, code, fix, pointAt, type Rule } from "../rule.js";

/** The file's own name for the modulus, or else its digits. */
function modulusAt(program: Editable, node: Node): string {
  const { scopes, exercise } = program;
  const named = program
    .variablesAt(node, "number")
    .find(({ definitions: [first] }) => scopes.constant(first) === exercise.modulus);
  return named ? scopes.nameOf(named) : `${exercise.modulus}`;
}

/** Each `x % M`. */
export const remainders = (program: Editable): Of<"binary">[] =>
  program
    .operations("%")
    .filter(
      ({ right }) =>
        program.exercise.modulus !== undefined && program.scopes.constant(right) === program.exercise.modulus,
    );

const isLiteral = (node: Node | undefined): boolean =>
  node?.kind === "number" || ((node?.kind === "binary" || node?.kind === "group") && node.children.every(isLiteral));

/** What the code takes remainders by, where that is written out in numbers. */
function moduliIn(program: Editable): Node[] {
  const divisors = [
    ...program.operations("%").map(({ right }) => right),
    ...program.all("assign").flatMap(({ operator, value }) => (operator?.text === "%=" && value) || []),
  ];
  const written = divisors.map((divisor) => program.scopes.valueOf(bare(divisor)) ?? divisor);
  return program.exercise.modulus
    ? [...new Set(written.map((node) => as("unary", node)?.operand ?? node))].filter(isLiteral)
    : [];
}

/** Whether a value may have been reduced: it is a remainder, or comes from a variable or a function that is given one. */
function isReduced(program: Editable, value: Node, seen = new Set<Node>()): boolean {
  const node = bare(value);
  if (seen.has(node)) return false;
  seen.add(node);
  if (remainders(program).some((one) => one === node)) return true;
  const comesFrom = (source: Node | undefined): boolean => source !== undefined && isReduced(program, source, seen);
  if (node.kind === "binary") return node.operator.text === "*" && node.children.some(comesFrom);
  if (node.kind === "unary") return comesFrom(node.operand);
  const callee = node.kind === "call" ? program.calleeOf(node) : undefined;
  if (callee) return inside("return", callee).some((one) => comesFrom(one.value));
  const variableOf = (place: Node) => program.scopes.of(accessOf(place)?.table ?? place);
  return program.all("assign").some(({ target, operator, value: given }) => {
    if (!variableOf(node) || variableOf(target) !== variableOf(node)) return false;
    return operator?.text === "%=" ? program.scopes.constant(given) === program.exercise.modulus : comesFrom(given);
  });
}

export const MODULUS: Rule[] = [
  {
    id: "wrong-modulus",
    rank: "trap",
    cures: ["modulus"],
    confirms: {
      cause: "modulus",
      advice: "what it takes remainders by is not the whole number that the exercise asks for.",
    },
    mendsCompileErrors: true,
    exercise: "935",
    mends: {
      any: "return n % «(10 ^ 9 + 7) → 1000000007»;",
      py: "limit = «1e9 + 7 → 1000000007»\nreturn n % limit",
      js: "return n % «1e9 + 7 → 1000000007»;",
    },
    leaves: { any: "return n % 2 + n % 1000000007;", js: "return n % (1e9 + 7);" },
    *find(program) {
      const { exercise, scopes, source } = program;
      const right = `${exercise.modulus}`;
      for (const node of moduliIn(program)) {
        const value = scopes.constant(node) ?? 0;
        const mend = (why: string, isCertain = true) => fix(replace(node, right), why, { isCertain, group: node.text });
        // C and C++ refuse a remainder by a double.
        const isRefused =
          /double|float/.test(as("assign", node.parent)?.declared?.text ?? "") &&
          /invalid operands/.test(program.error?.message ?? "");
        // In x % 1e9 + 7 and x % 10 ** 9 + 7, the remainder is taken first.
        const outer = operation(node.parent?.parent, "+");
        if (outer && outer.left === node.parent && value + (scopes.constant(outer.right) ?? 0) === exercise.modulus)
          yield fix(
            replace({ from: node.from, to: outer.to }, right),
            `In ${code(outer)} the remainder is taken before the addition, so the modulus is ${value}, not ${right}.`,
            { isCertain: true },
          );
        else if (inside("binary", node).some((one) => operation(one, "^")))
          yield mend(
            `\`^\` is an exclusive or, not a power, so ${code(bare(node))} is a small number. The modulus is ${right}.`,
          );
        else if (value > 1e4 && value !== exercise.modulus)
          yield mend(`${code(bare(node))} is ${value}. The modulus is ${right}.`);
        else if (
          value > 1e4 &&
          !source.language.hasOnlyDoubles &&
          inside("number", node).some(({ isWhole }) => !isWhole)
        )
          yield mend(
            `${code(bare(node))} is a floating-point number. It becomes the whole number ${right}.`,
            isRefused,
          );
      }
    },
  },
  {
    id: "missing-modulus",
    rank: "likely",
    cures: ["modulus", "overflow", "precision"],
    exercise: "935",
    mends: { any: "return «n + n → (n + n) % 1000000007»;", js: "n «+= table[0] → = (n + table[0]) % 1000000007»;" },
    leaves: { any: "return (n + n) % 1000000007;" },
    *find(program) {
      if (!program.exercise.modulus) return;
      for (const whole of program.values()) {
        const cast = as("unary", whole)?.operator.text === "as" ? as("unary", whole)?.operand : undefined;
        const value = bare(cast ?? as("assign", whole)?.value ?? whole);
        const modulus = modulusAt(program, value);
        const { target, operator } = as("assign", value.parent) ?? {};
        if (target && (operator?.text === "+=" || operator?.text === "*=")) {
          const result = `${target.text} ${operator.text[0]} ${grouped((operation(value, "%")?.left ?? value).text)}`;
          const patch = replace({ from: operator.from, to: value.to }, `= (${result}) % ${modulus}`);
          yield fix(patch, `${code(target)} is now reduced modulo ${modulus} each time that it grows.`, {
            group: target.text.split("[")[0],
          });
        } else if (!operation(value, "%") && program.scopes.constant(value) === undefined) {
          // In a + b % M only b is reduced.
          const last = operation(operation(value, "+")?.right, "%");
          const inner = last ? program.source.text.slice(value.from, last.left.to) : value.text;
          yield fix(
            substitute(value, `${grouped(inner)} % ${modulus}`),
            `${code(inner)} is now reduced modulo ${modulus}.`,
            { group: "values" },
          );
        }
      }
    },
  },
  {
    id: "reduce-each-term",
    rank: "likely",
    cures: ["overflow"],
    confirms: { cause: "overflow", advice: "a sum or a product overflows before its remainder is taken." },
    exercise: "935",
    mends: { any: "return (« → (»n + table[0]« → ) % 1000000007» + table[1]) % 1000000007;" },
    leaves: { any: "return (n + table[0]) % 1000000007;" },
    *find(program) {
      if (!program.exercise.modulus) return;
      for (const sign of ["+", "*"]) {
        for (const chain of program.operations(sign).filter(({ parent }) => !operation(parent, sign))) {
          const inner: Node[] = [];
          for (let left = chain.left; operation(left, sign); left = left.children[0]) inner.push(left);
          const modulus = modulusAt(program, chain);
          const patches = inner.flatMap(({ from, to }) => [insert(from, "("), insert(to, `) % ${modulus}`)]);
          if (!ancestors(chain).some(({ kind }) => kind === "index"))
            yield fix(
              patches,
              `In ${code(chain)} the remainder is now taken after each ${sign === "+" ? "addition" : "multiplication"}.`,
            );
        }
      }
    },
  },
  {
    id: "negative-remainder",
    rank: "likely",
    cures: ["modulus"],
    exercise: "935",
    mends: { any: "return (n - 9« →  + 1000000007») % 1000000007;" },
    leaves: { any: "return (n + 9) % 1000000007;" },
    find: (program) =>
      remainders(program).flatMap((node) =>
        operation(bare(node.left), "-") ? change(node, insert(bare(node.left).to, ` + ${node.right.text}`)) : [],
      ),
  },
  {
    id: "divides-a-remainder",
    rank: "trap",
    confirms: { cause: "modulus", advice: "it divides a number that has already been reduced by the modulus." },
    exercise: "2400",
    mends: { any: "let ways = k * endPos % 1000000007; return «ways / k → ways / k»;" },
    leaves: { any: "let ways = k * endPos; return ways / k % 1000000007;" },
    *find(program) {
      const divisions = [
        ...program.operations("/", "//"),
        ...program.all("assign").filter(({ operator }) => /^\/\/?=$/.test(operator?.text ?? "")),
      ];
      for (const node of divisions) {
        const dividend = node.kind === "binary" ? node.left : node.target;
        if (program.exercise.modulus && isReduced(program, dividend))
          yield pointAt(
            node,
            `${code(node)} divides a remainder, which need not be a multiple of the divisor. Multiply by the divisor's modular inverse, or use only additions, as Pascal's triangle does.`,
          );
      }
    },
  },
];
