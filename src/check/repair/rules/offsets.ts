// A number that is one off: a loop's bound, a table's size, an index or any other.
import { holds, replace, type Span } from "../../languages/patches.js";
import { isWritten } from "../../languages/scopes.js";
import { ancestors, around, as, inside, type Node, type Of, ORDERINGS, only, operation } from "../../languages/tree.js";
import { coreOf, type Program } from "../program.js";
import { substitute } from "./arithmetic.js";
import { type Fix, fix, type Rule } from "./rule.js";

/** One more or one less, in the plainest spelling. */
function shifted(node: Node, by: number): Span {
  if (node.kind === "number") return replace(node, `${node.value + by}${node.isWhole ? "" : ".0"}`);
  const sum = operation(node, "+", "-");
  const rest = sum?.right.kind === "number" ? Number(`${sum.operator.text}1`) * sum.right.value + by : by;
  const base = sum?.right.kind === "number" ? sum.left.text : node.text;
  return substitute(node, rest === 0 ? base : `${base} ${rest < 0 ? "-" : "+"} ${Math.abs(rest)}`);
}

/** Where a loop begins and ends, and whether it counts up. */
function boundsOf(
  program: Program,
  loop: Node,
): { first?: Node; last?: Node; isUp: boolean; test?: Of<"binary"> } | undefined {
  const { over, test, counter } = as("loop", loop) ?? {};
  const range = as("call", over)?.name === "range" ? as("call", over)?.items : operation(over, "..", "..=")?.children;
  if (range)
    return {
      first: range[1] && range[0],
      last: range[1] ?? range[0],
      isUp: (program.scopes.constant(range[2]) ?? 1) > 0,
      test: as("binary", over),
    };
  const compared = operation(test, ...ORDERINGS);
  return (
    compared && {
      first: counter && inside("assign", counter)[0]?.value,
      last: compared.right,
      isUp: compared.operator.text[0] === "<",
      test: compared,
    }
  );
}

/** The numbers that size a table: those in the value that a container is made with. */
const sizesIn = (program: Program): Node[] =>
  numbersIn(program).filter((node) => {
    const made = ancestors(node).find(({ kind }) => kind === "assign" || kind === "block" || kind === "index");
    return (
      made?.kind === "assign" &&
      program.shapeOf(made.target) === "container" &&
      (node.kind !== "number" || node.value > 9)
    );
  });

/** Each whole sum or single number that is read. The tables of leaps have their own rules. */
function numbersIn(program: Program): Node[] {
  const isListed = (node: Node): boolean =>
    ancestors(node).some((outer) => outer.kind === "list" && inside("number", outer).length > 4);
  return program.nodes.filter(
    (node) =>
      node.kind !== "group" &&
      program.isNumber(node) &&
      !operation(node.parent, "+", "-") &&
      !isWritten(node) &&
      !as("name", node)?.defines &&
      !isListed(node) &&
      (as("number", node)?.isWhole ?? true),
  );
}

/** A loop from -1, from 0 through its end, or through its end + 1, would more likely make up for a slip elsewhere. */
const isOdd = ({ text }: Node, by: number, isEnd: boolean, sign: string | undefined): boolean =>
  isEnd ? by > 0 && sign === "<=" : by < 0 && (text === "0" || (text === "1" && sign === "<="));

export const OFFSETS: Rule[] = [
  {
    id: "loop-bound",
    rank: "slip",
    why: "The loop {0}, so it ran one round too {1}.",
    cures: ["moves", "overrun"],
    examples: {
      py: "for step in range(1, «k → k + 1»): pass",
      "js java cpp": "for (step = 0; step «<= → <» k; step++) row++;",
      go: "for step := «1 → 0»; step < k; step++ {}",
      rs: "for step in 0«..= → ..»k {}",
    },
    *find(program) {
      const made = (patch: Span, isEnd: boolean, isMore: boolean, group: string): Fix => ({
        ...fix(
          patch,
          `${isEnd ? "stopped" : "began"} one step too ${isEnd === isMore ? "early" : "late"}`,
          isMore ? "few" : "many",
        ),
        group,
      });
      for (const loop of program.all("loop")) {
        const { first, last, isUp, test } = boundsOf(program, loop) ?? {};
        const sign = test?.operator.text;
        if (test && sign)
          yield made(
            replace(test.operator, sign.endsWith("=") ? sign.slice(0, -1) : `${sign}=`),
            true,
            !sign.endsWith("="),
            sign,
          );
        for (const bound of [last, first].flatMap((one) => one ?? []))
          for (const by of [1, -1].filter((one) => !isOdd(bound, one, bound === last, sign)))
            yield made(
              shifted(bound, by),
              bound === last,
              (bound === last) === (by > 0 === isUp),
              `${bound.text} ${by}`,
            );
      }
    },
  },
  {
    id: "some-leaps-skipped",
    rank: "slip",
    why: "The loop ran to `{0}`, but there are {1} leaps. Now it tries them all.",
    cures: ["leaps"],
    examples: { py: "for step in range(«4 → 8»): pass" },
    *find(program) {
      const count = `${program.exercise.leaps?.length}`;
      for (const { last } of program.exercise.leaps
        ? program.all("loop").flatMap((loop) => boundsOf(program, loop) ?? [])
        : [])
        if (last && last.text !== count)
          yield { ...fix(replace(last, count), last, count), isRemote: last.kind !== "number" };
    },
  },
  {
    id: "table-too-small",
    rank: "slip",
    why: "A size of `{0}` leaves the table short of the places that are used. `{1}` has room for them.",
    cures: ["overrun"],
    examples: { java: "double[] table = new double[«k → k + 1»];", cpp: "double table[«100 → 101»];" },
    *find(program) {
      for (const size of sizesIn(program)) {
        const larger =
          size.kind === "number"
            ? program.exercise.parameters
                .filter(({ most }) => most > size.value && most < 1e4)
                .map(({ most }) => replace(size, `${most + 1}`))
            : [];
        for (const patch of [shifted(size, 1), ...larger]) yield { ...fix(patch, size, patch), group: patch.text };
      }
    },
  },
  {
    id: "wrong-base-value",
    rank: "slip",
    why: "{2} was `{0}`, and every other value is built on it. It must be `{1}`.",
    examples: { "js java cpp": "if (k == 0) return «0 → 1»;", py: "total = «1 → 0»" },
    *find(program) {
      for (const number of program.all("number").filter(({ value }) => value === 0 || value === 1)) {
        const owner = ancestors(number).find(
          ({ kind }) =>
            !/^(list|other|group|comprehension|call)$/.test(kind) &&
            !(kind === "binary" && number.parent?.kind === "list"),
        );
        const test = owner?.kind === "return" && around("if", owner)?.test;
        const isSet =
          owner?.kind === "assign" &&
          /^:?=?$/.test(owner.operator?.text ?? "") &&
          !ancestors(owner).some((outer) => outer.kind === "loop" && !holds(outer.body, owner));
        const place = test
          ? `The answer where \`${test.text}\``
          : isSet
            ? `The first value of \`${owner.target.text}\``
            : undefined;
        const patch = shifted(number, 1 - 2 * number.value);
        if (place && inside("number", owner as Node).length < 5)
          yield { ...fix(patch, number, patch, place), group: "base" };
      }
    },
  },
  {
    id: "counter-not-stepped",
    rank: "slip",
    why: "Nothing changed `{0}` inside the loop, so its test never turned false. Now each round steps it.",
    examples: { py: "while k > 0:\n  row += 1« → \n  k -= 1»" },
    *find(program) {
      for (const loop of program.all("loop")) {
        const last = program.bodyOf(loop).at(-1);
        const names = loop.test && !loop.step ? inside("name", loop.test) : [];
        const isStill = (name: Node): boolean =>
          !only("name", inside("name", loop)).some((use) => use.text === name.text && isWritten(use));
        for (const name of last ? names.filter((one) => program.shapeOf(one) === "number" && isStill(one)) : [])
          for (const sign of "-+")
            yield fix(program.after(last as Node, `${name.text} ${sign}= 1${program.write.end}`), name);
      }
    },
  },
  {
    id: "wrong-counter-stepped",
    rank: "trap",
    why: "The loop tests `{1}`, but stepped `{0}`, so its test never turned false. Now it steps `{1}`.",
    examples: { "js java cpp": "for (step = 0; step < 8; «row → step»++) column++;" },
    *find(program) {
      for (const { step, test } of program.all("loop")) {
        const [stepped, tested] = [step && inside("name", coreOf(step))[0], as("binary", test)?.left];
        if (
          stepped &&
          tested?.kind === "name" &&
          !inside("name", step as Node).some(({ text }) => text === tested.text)
        )
          yield fix(replace(stepped, tested.text), stepped, tested);
      }
    },
  },
  {
    id: "moves-not-counted",
    rank: "trap",
    why: "The call passed `{0}` on unchanged, so no move was ever used up. It must pass `{1}`.",
    examples: { py: "return knightProbability(n, «k → k - 1», row, column)" },
    *find(program) {
      for (const owner of program.all("function"))
        for (const { items } of program.recursionsOf(owner))
          for (const item of items.filter((one) => program.roleOf(one) === program.exercise.parameters[0].name))
            yield { ...fix(shifted(item, -1), item, shifted(item, -1)), group: "moves" };
    },
  },
  {
    id: "off-by-one",
    rank: "lapse",
    why: "`{0}` is one too {2} {3}. It must be `{1}`.",
    cures: ["bounds"],
    examples: { py: "return table[«k - 1 → k»]", "js java cpp": "return «n - row → n - row - 1»;" },
    *find(program) {
      for (const node of numbersIn(program)) {
        const isPlain = node.kind === "name" && !program.roleOf(node);
        for (const by of node.text === "0" ? [1] : [-1, 1]) {
          const patch = shifted(node, by);
          const isBesideNumber =
            node.kind !== "number" &&
            node.parent?.kind === "binary" &&
            /^[<>=!]/.test(node.parent.operator.text) &&
            node.parent.children.some(({ kind }) => kind === "number");
          const shape = node.kind === "binary" ? `${node.left.text} ${node.operator.text}` : node.text;
          if (!isBesideNumber)
            yield {
              ...fix(
                patch,
                node,
                patch.text.replace(/^\((.*)\)$/, "$1"),
                by > 0 ? "small" : "large",
                program.useOf(node),
              ),
              group: `${shape} ${by}`,
              isRemote: isPlain && node.parent?.kind !== "index",
            };
        }
      }
    },
  },
  {
    id: "fixed-size",
    rank: "lapse",
    why: "`{0}` was written {2}, as if every board had that size. It must be `{1}`.",
    examples: { "js java cpp": "if (row >= «8 → n» || column >= «8 → n») return 0;" },
    *find(program) {
      for (const number of program.all("number").filter(({ value }) => value > 2))
        for (const size of new Set(program.sizesAt(number)))
          for (const text of number.value % 2 ? [size, `${size} - 1`] : [size])
            yield {
              ...fix(substitute(number, text), number, text, program.useOf(number)),
              group: `${number.value} ${text}`,
            };
    },
  },
  {
    id: "squares-not-numbered",
    rank: "slip",
    why: "`{0}` gives many squares one number. `{1}` gives each its own.",
    examples: { py: "return table[«row + column → row * n + column»]" },
    *find(program) {
      for (const node of program.operations("+")) {
        const width = program.sizesAt(node).at(-1);
        const text = `${node.left.text} * ${width} + ${node.right.text}`;
        const counters = ancestors(node).flatMap((outer) => as("loop", outer)?.counter ?? []);
        const isCounter = ({ text }: Node): boolean =>
          counters.some((counter) => inside("name", counter)[0]?.id === text);
        if (
          width &&
          node.children.every((side) => program.shapeOf(side) === "number") &&
          (node.parent?.kind === "index" || node.children.every(({ kind }) => kind === "name"))
        )
          yield { ...fix(replace(node, text), node, text), isRemote: !node.children.every(isCounter) };
      }
    },
  },
];
