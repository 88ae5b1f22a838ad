// A test for the edge of the board, or a base case, that is wrong or missing.
import { grouped } from "../../languages/language.js";
import { compact, insert, patchedText, replace } from "../../languages/patches.js";
import {
  ancestors,
  around,
  as,
  bare,
  inside,
  type Node,
  type Of,
  ORDERINGS,
  operation,
  termsOf,
} from "../../languages/tree.js";
import { coreOf, type Program } from "../program.js";
import { fix, type Rule, SCRIPTS } from "./rule.js";

const isOrdering = (node: Node | undefined): boolean => operation(node, ...ORDERINGS) !== undefined;
const inHeading = (node: Node): boolean => ancestors(node).some((outer) => as("loop", outer)?.test === node);

/** The two tests that a line is on the board or, with `off`, that it is not. */
const testsOf = (line: string, size: string, off: boolean): string[] =>
  off ? [`${line} < 0`, `${line} >= ${size}`] : [`${line} >= 0`, `${line} < ${size}`];

/** Each whole condition that compares something. */
const conditionsIn = (program: Program): Of<"binary">[] =>
  program
    .operations("&&", "||", ...ORDERINGS)
    .filter(
      (node) =>
        !operation(node.parent, "&&", "||", ...ORDERINGS) &&
        !inHeading(node) &&
        inside("binary", node).some(isOrdering),
    );

/** The last two indexes of each table's entry. */
function linesOf(node: Node): string[][] {
  return inside("index", node)
    .filter((entry) => as("index", entry.parent)?.table !== entry)
    .map((entry) =>
      [...(as("index", entry.table)?.items ?? []), ...entry.items]
        .slice(-2)
        .map((item) => (as("unary", item)?.operand ?? item).text),
    );
}

export const EDGES: Rule[] = [
  {
    id: "chained-comparison",
    rank: "trap",
    only: [...SCRIPTS, "cpp", "c"],
    why: "`{0}` compares the true or false of `{1}` with `{2}`. Each comparison must be made by itself.",
    cures: ["bounds", "late-edge"],
    examples: { "js cpp": "return 0 <= row« →  && row» < n;" },
    *find(program) {
      for (const node of program.operations(...ORDERINGS))
        if (isOrdering(node.left))
          yield {
            ...fix(insert(node.left.to, ` && ${node.left.children[1].text}`), node, node.left, node.right),
            group: "chain",
          };
    },
  },
  {
    id: "tested-twice",
    rank: "trap",
    why: "`{0}` was tested twice, and `{1}` never. Now each is tested once.",
    cures: ["bounds", "overrun"],
    examples: { "js java cpp": "if (row >= 0 && row < n && column >= 0 && «row → column» < n) return 1;" },
    *find(program) {
      for (const condition of conditionsIn(program)) {
        const terms = termsOf(condition, "&&", "||");
        const names = new Set(inside("name", condition).map(({ text }) => text));
        for (const term of terms.filter((one, i) => terms.slice(0, i).some((other) => compact(other) === compact(one))))
          for (const name of inside("name", term))
            for (const patch of Array.from(names, (other) => replace(name, other)))
              yield fix(patch, term, patchedText(term, [patch]));
      }
    },
  },
  {
    id: "boundary-value",
    rank: "slip",
    why: "`{0}` is {4} when `{1}` equals `{2}`, and so that one value was treated wrongly. `{3}` puts it on the other side.",
    cures: ["bounds"],
    examples: {
      "js java cpp": "if (row «> → >=» n || column «> → >=» n) return 0;",
      py: "if 0 «< → <=» row < n: return 1",
      "go rs": "if row «> → >=» 0 { return 1.0 }",
    },
    *find(program) {
      for (const node of program.operations(...ORDERINGS).filter((one) => !inHeading(one))) {
        const { operator, right } = node;
        const left = isOrdering(node.left) ? node.left.children[1] : node.left;
        const other = operator.text.length > 1 ? operator.text[0] : `${operator.text}=`;
        const [old, mended] = [operator.text, other].map((sign) => `${left.text} ${sign} ${right.text}`);
        const sides = left.kind === "number" ? [right, left] : [left, right];
        const isConstant = sides[1].kind === "number" && sides[1].value <= 0;
        yield {
          ...fix(replace(operator, other), old, ...sides, mended, `${operator.text.length > 1}`),
          group: `${operator.text} ${isConstant}`,
        };
        yield { ...fix(replace(operator, other), old, ...sides, mended, `${operator.text.length > 1}`), group: "any" };
      }
    },
  },
  {
    id: "and-for-or",
    rank: "slip",
    why: "`{0}` holds {1}. Here it must hold {2}, which is what `{3}` says.",
    cures: ["bounds", "late-edge"],
    examples: {
      "js java cpp": "if (row < 0 «&& → ||» row >= n) return 0;",
      py: "if row >= 0 «or → and» row < n: return 1",
    },
    *find(program) {
      const meanings = ["only if both sides do", "if either side does"];
      for (const { operator } of program.operations("&&", "||")) {
        const [old, other] =
          operator.text === "&&" ? [program.write.and, program.write.or] : [program.write.or, program.write.and];
        const [is, should] = operator.text === "&&" ? meanings : meanings.toReversed();
        yield { ...fix(replace(operator, other), old, is, should, other), group: old };
      }
    },
  },
  {
    id: "edge-not-tested",
    rank: "slip",
    why: "The test left out `{0}`, so a square off the board could count as on it. Now that is tested too.",
    cures: ["bounds", "late-edge", "overrun"],
    examples: { "js java cpp": "if (row < 0 || row >= n || column < 0« →  || column >= n») return 0;" },
    *find(program) {
      const { and, or } = program.write;
      for (const condition of conditionsIn(program)) {
        const sizes = program.sizesAt(condition);
        const compared = inside("binary", condition)
          .filter(isOrdering)
          .flatMap(({ children }) => children)
          .filter((side) => !isOrdering(side) && side.kind !== "number");
        const nearby = [
          ...linesOf(program.statementOf(condition).parent as Node).flat(),
          ...program.parametersOf(around("function", condition)).map(({ text }) => text),
        ];
        const lines = [...new Set([...compared.map(({ text }) => text), ...nearby])]
          .filter((line) => !sizes.includes(line))
          .slice(0, 5);
        // A bound that is there, but one off, is another rule's.
        const has = inside("binary", condition).flatMap(({ left, right }) =>
          [isOrdering(left) ? left.children[1] : left, right].map(compact).sort().join(),
        );
        for (const off of isOrdering(condition) ? [false, true] : [condition.operator.text === "||"]) {
          const join = ` ${off ? or : and} `;
          const tests = lines.flatMap((line) => [...new Set(sizes)].map((size) => testsOf(line, size, off)));
          const pairs = [0, 1].flatMap((end) =>
            lines[1] && sizes[0]
              ? [[0, 1].map((axis) => testsOf(lines[axis], sizes.at(-axis) as string, off)[end])]
              : [],
          );
          for (const added of [...tests.flat().map((test) => [test]), ...tests, ...pairs].filter(
            (some) =>
              !some.some((text) =>
                has.includes(
                  text
                    .split(/ [<>]=? /)
                    .map((side) => compact({ text: side }))
                    .sort()
                    .join(),
                ),
              ),
          ))
            yield {
              ...fix(insert(condition.to, join + added.join(join)), added.join(join)),
              isRemote: isOrdering(condition),
            };
        }
      }
    },
  },
  {
    id: "unguarded-square",
    rank: "lapse",
    why: "Nothing tested that `{0}` is on the board{1}. Now the line runs only if `{2}`.",
    cures: ["bounds", "overrun"],
    examples: { py: "for step in leaps:\n  « → if row >= 0 and column >= 0: »table[row][column] += 1" },
    *find(program) {
      const { and, guarded } = program.write;
      for (const statement of program.statements.filter(
        (one) => coreOf(one).kind === "assign" && around("loop", one),
      )) {
        const sizes = program.sizesAt(statement);
        for (const lines of sizes.length > 0 ? linesOf(statement) : []) {
          const tests = lines.map((line, axis) => testsOf(line, sizes.at(-axis) as string, false));
          const wraps = program.source.language.isSlow
            ? ", and in Python a negative index is no error: it counts from the end"
            : "";
          for (const test of [tests.map(([low]) => low), tests.flat()].map((some) => some.join(` ${and} `)))
            yield fix(replace(statement, guarded(test, statement.text)), lines.join(", "), wraps, test);
        }
      }
    },
  },
  {
    id: "missing-base-case",
    rank: "lapse",
    why: "Nothing stopped the recursion when `{0}`. There the answer is {1}.",
    cures: ["late-edge", "bounds"],
    examples: { py: "« → if k == 0: return 1\n»return knightProbability(n, k - 1, row, column)" },
    *find(program) {
      const { or, guarded, end, real } = program.write;
      for (const owner of program.all("function").filter((one) => program.recursionsOf(one).length > 0)) {
        const names = program
          .parametersOf(owner)
          .filter((name) => program.shapeOf(name) === "number")
          .map(({ text }) => text);
        const sizes = program.sizesAt(owner.body);
        const edges =
          sizes.length === 0
            ? []
            : names
                .slice(0, names.length + 1 - sizes.length)
                .map((_, i) => sizes.flatMap((size, axis) => testsOf(names[i + axis], size, true)).join(` ${or} `));
        const body = program.bodyOf(owner);
        for (const next of body
          .slice(0, 1 + body.findIndex(({ kind }) => kind !== "if"))
          .slice(0, 3)
          .reverse()) {
          for (const test of [...names.map((name) => `${name} == 0`), ...edges]) {
            for (const value of program.exercise.isChance ? [Number(test.includes("=="))] : [0, 1]) {
              const written = program.exercise.isChance && program.source.language.isCompiled ? real(value) : value;
              yield fix(program.before(next, guarded(test, `return ${written}${end}`)), test, `${value}`);
            }
          }
        }
      }
    },
  },
  {
    id: "leaves-the-loop",
    rank: "trap",
    why: "`{0}` ends the whole loop, so the rounds after this one were skipped. `continue` skips only this one.",
    examples: {
      py: "for step in leaps:\n  if step < 0: «break → continue»",
      "js java cpp": "while (k-- > 0) { if (k < n) «return 0; → continue;» }",
    },
    *find(program) {
      for (const node of [...program.all("jump"), ...program.all("return")])
        if (
          !node.text.startsWith("continue") &&
          ancestors(node).find(({ kind }) => kind === "loop" || kind === "function")?.kind === "loop"
        )
          yield fix(replace(node, `continue${node.text.endsWith(";") ? ";" : ""}`), node.text.replace(";", ""));
    },
  },
  {
    id: "test-reversed",
    rank: "lapse",
    why: "The test `{0}` was the wrong way round: its branch ran just when it should not. `{1}` is its opposite.",
    examples: {
      "js java cpp": "if («!inside(row) → inside(row)») return 1;",
      py: "if «0 <= row < n → not (0 <= row < n)»: return 0",
    },
    *find(program) {
      for (const { test } of program.all("if")) {
        const opposite =
          test.kind === "unary" && test.operator.text === "!"
            ? bare(test.operand).text
            : program.write.not + grouped(test.text);
        const equality = operation(test, "==", "!=");
        if (!equality) yield fix(replace(test, opposite), test, opposite);
      }
    },
  },
  {
    id: "margin-too-thin",
    rank: "slip",
    why: "A leap crosses up to {1} lines, so `{0}` moves reach `{1} * {0}` squares away. The test allowed for only `{0}`.",
    examples: { py: "if row >= «k → 2 * k»: return 1" },
    *find(program) {
      const reach = Math.max(1, ...(program.exercise.leaps ?? []).flat());
      for (const name of reach > 1 ? program.all("name") : []) {
        const test = ancestors(name).find((outer) => !operation(outer, "+", "-"));
        if (
          program.roleOf(name) === program.exercise.parameters[0].name &&
          isOrdering(test) &&
          !inHeading(test as Node) &&
          test?.children.every(({ kind }) => kind !== "number")
        )
          yield { ...fix(insert(name.from, `${reach} * `), name, `${reach}`), group: "margin" };
      }
    },
  },
];
