// A test for the edge of the board, or a base case, that is missing or says too much.
import { parametersOfKind } from "../../exercises/exercise.js";
import { reachOf } from "../../exercises/walk.js";
import { accessesIn } from "../../source/memo.js";
import { coreOf } from "../../source/program.js";
import { compact, insert, replace } from "../../syntax/patches.js";
import { ancestors, around, as, inside, type Node, type Of, ORDERINGS, operation } from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { change, code, fix, type Rule } from "../rule.js";
import { contextOf } from "./expressions.js";

const isOrdering = (node: Node | undefined): boolean => operation(node, ...ORDERINGS) !== undefined;
const isInLoopHeading = (node: Node): boolean =>
  [node, ...ancestors(node)].some((outer) => around("loop", outer)?.test === outer);

/** The two tests that a line is on the board or, with `isOff`, that it is not. */
const testsOf = (line: string, size: string, isOff: boolean): string[] =>
  isOff ? [`${line} < 0`, `${line} >= ${size}`] : [`${line} >= 0`, `${line} < ${size}`];

/** Each whole condition that compares something. */
const conditionsIn = (program: Editable): Of<"binary">[] =>
  program
    .operations("&&", "||", ...ORDERINGS)
    .filter(
      (node) =>
        !operation(node.parent, "&&", "||", ...ORDERINGS) &&
        !isInLoopHeading(node) &&
        inside("binary", node).some(isOrdering),
    );

/** The last two indexes of each table's entry. */
const squaresIn = (node: Node): string[][] =>
  accessesIn(node)
    .filter((access) => access.node.kind === "index")
    .map(({ key }) => key.slice(-2).map((item) => (as("unary", item)?.operand ?? item).text));

/** The two things that a comparison compares, in either order. */
const sidesOf = (...sides: string[]): string =>
  sides
    .map((text) => compact({ text }))
    .sort()
    .join();

/** The tests that a condition may lack: each alone, both for one line, or one for both lines. */
function missingTests(program: Editable, condition: Of<"binary">, isOff: boolean): string[][] {
  const sizes = program.sizesAt(condition);
  const comparisons = inside("binary", condition).filter(isOrdering);
  const compared = comparisons
    .flatMap(({ children }) => children)
    .filter((side) => !isOrdering(side) && side.kind !== "number");
  const nearby = [
    ...squaresIn(program.statementOf(condition).parent as Node).flat(),
    ...program.parametersOf(around("function", condition)).map(({ text }) => text),
  ];
  const lines = [...new Set([...compared.map(({ text }) => text), ...nearby])]
    .filter((line) => !sizes.includes(line))
    .slice(0, 5);
  const forOneLine = lines.flatMap((line) => [...new Set(sizes)].map((size) => testsOf(line, size, isOff)));
  const forBothLines =
    lines.length > 1 && sizes.length > 1
      ? [0, 1].map((end) => sizes.map((size, axis) => testsOf(lines[axis], size, isOff)[end]))
      : [];
  // A bound that is there, but one off, is another rule's.
  const present = comparisons.map(({ left, right }) =>
    sidesOf((operation(left, ...ORDERINGS)?.right ?? left).text, right.text),
  );
  return [...forOneLine.flat().map((test) => [test]), ...forOneLine, ...forBothLines].filter(
    (tests) => !tests.some((test) => present.includes(sidesOf(...test.split(/ [<>]=? /)))),
  );
}

export const EDGES: Rule[] = [
  {
    id: "test-another-edge",
    rank: "likely",
    cures: ["bounds", "late-edge", "overrun"],
    mends: { any: "if (row < 0 || row >= n || column < 0« →  || column >= n») return 0;" },
    leaves: { any: "while (k > 0) { k -= 1; }" },
    *find(program) {
      for (const condition of conditionsIn(program)) {
        for (const isOff of isOrdering(condition) ? [false, true] : [condition.operator.text === "||"]) {
          const join = ` ${isOff ? program.write.or : program.write.and} `;
          for (const tests of missingTests(program, condition, isOff))
            yield fix(
              insert(condition.to, join + tests.join(join)),
              `The test now also has ${code(tests.join(join))}.`,
              { isRemote: isOrdering(condition) },
            );
        }
      }
    },
  },
  {
    id: "other-size",
    rank: "likely",
    cures: ["bounds", "overrun"],
    exercise: "576",
    mends: { any: "if (startRow >= m || startColumn >= «m → n») return 1;" },
    leaves: { any: "if (startRow >= maxMove) return 1;" },
    *find(program) {
      for (const name of program.all("name").filter(({ defines }) => !defines)) {
        const sizes = program.sizesAt(name);
        const other = sizes.includes(name.text) && sizes.find((size) => size !== name.text);
        if (other) yield change(contextOf(name), replace(name, other));
      }
    },
  },
  {
    id: "shift-the-positions",
    rank: "likely",
    cures: ["bounds", "overrun"],
    exercise: "2400",
    mends: { any: "table[startPos« →  + 1000»][k] = 1;" },
    leaves: { any: "table[k] = 1;" },
    *find(program) {
      const [start] = parametersOfKind(program.exercise, "start");
      const { most } = program.exercise.moves;
      const positions = program
        .all("index")
        .flatMap(({ items }) => items.filter((item) => start && program.roleOf(item) === start.name));
      yield fix(
        positions.map(({ to }) => insert(to, ` + ${most}`)),
        `A walk can go below position 0. Each position that is used as an index now has ${most} added.`,
      );
    },
  },
  {
    id: "guard-a-square",
    rank: "possible",
    cures: ["bounds", "overrun"],
    mends: {
      py: "for step in leaps:\n  « → if row >= 0 and column >= 0: »table[row][column] += 1",
      any: "« → if (row < 0 || column < 0) return 0;\n»return table[row][column];",
    },
    leaves: { any: "return row;" },
    *find(program) {
      const { and, or, guarded } = program.write;
      for (const statement of program.statements) {
        const { kind } = coreOf(statement);
        const sizes = program.sizesAt(statement);
        if (sizes.length === 0 || !(kind === "return" || (kind === "assign" && around("loop", statement)))) continue;
        for (const lines of squaresIn(statement)) {
          const tests = lines.slice(-sizes.length).map((line, axis) => testsOf(line, sizes[axis], kind === "return"));
          for (const some of [tests.map(([low]) => low), tests.flat()]) {
            const test = some.join(` ${kind === "return" ? or : and} `);
            if (kind === "return")
              yield fix(program.before(statement, program.returnIf(test, 0)), `It now returns 0 if ${code(test)}.`);
            else
              yield fix(replace(statement, guarded(test, statement.text)), `This line now runs only if ${code(test)}.`);
          }
        }
      }
    },
  },
  {
    id: "add-a-base-case",
    rank: "likely",
    cures: ["endless-recursion", "late-edge"],
    mends: { any: "« → if (k == 0) return 1;\n»return knightProbability(n, k - 1, row, column);" },
    leaves: { any: "return k;" },
    *find(program) {
      for (const owner of program.recursiveFunctions()) {
        const names = program
          .parametersOf(owner)
          .filter((name) => program.shapeOf(name) === "number")
          .map(({ text }) => text);
        const sizes = program.sizesAt(owner.body);
        const firstLines = sizes.length === 0 ? [] : [...names.keys()].slice(0, names.length + 1 - sizes.length);
        const edges = firstLines.map((i) =>
          sizes.flatMap((size, axis) => testsOf(names[i + axis], size, true)).join(` ${program.write.or} `),
        );
        const body = program.bodyOf(owner);
        const places = body
          .slice(0, 1 + body.findIndex(({ kind }) => kind !== "if"))
          .slice(0, 3)
          .reverse();
        for (const [i, next] of places.entries())
          for (const test of [...names.map((name) => `${name} == 0`), ...edges])
            for (const value of program.exercise.isChance ? [Number(!edges.includes(test))] : [0, 1])
              yield fix(
                program.before(next, program.returnIf(test, value)),
                `The recursion now stops with ${value} where ${code(test)}.`,
                { isRemote: i > 0 || !program.error?.kind },
              );
      }
    },
  },
  {
    id: "narrow-a-shortcut",
    rank: "likely",
    cures: ["stops-on-arrival"],
    mends: { any: "if (n < 3« →  && k > 0») return 0;", py: "if row >= «k → 2 * k»: return 1" },
    leaves: { any: "if (k == 0) { row = 1; }" },
    *find(program) {
      const reach = reachOf(program.exercise.piece.leaps);
      for (const guard of program.all("if").filter((one) => inside("return", one.body).length > 0)) {
        const { test, body } = guard;
        const moves = program.movesAt(test);
        const uses = inside("name", test).filter((name) => program.roleOf(name) === program.exercise.moves.name);
        // A margin of k squares is too thin for a piece that leaps further than one.
        if (reach > 1 && inside("binary", test).some(isOrdering))
          yield change(
            test,
            uses.map(({ from }) => insert(from, `${reach} * `)),
          );
        // This comes before any further test, which may only switch the shortcut off.
        if (guard.parent?.kind === "block" && guard.parent.children.length > 1 && guard.to === body.to)
          yield fix(program.removal(guard), `${code(`if ${test.text}`)} is deleted.`);
        if (!moves || uses.length > 0 || inside("index", body).length > 0) continue;
        const counters = program
          .parametersOf(around("function", test))
          .filter(({ text }) => text !== moves && !program.roleOf(test));
        const base = operation(test, "||") ? `(${test.text})` : test.text;
        for (const [i, added] of [
          `${moves} == 0`,
          `${moves} > 0`,
          ...counters.map(({ text }) => `${text} == ${moves}`),
        ].entries())
          yield change(test, replace(test, `${base} ${program.write.and} ${added}`), { isRemote: i > 1 });
      }
    },
  },
  {
    id: "target-out-of-step",
    rank: "likely",
    exercise: "2400",
    mends: { any: "« → if ((k + startPos + endPos) % 2 != 0) return 0;\n»return k;" },
    leaves: { any: "if ((k + startPos - endPos) % 2 == 1 || abs(startPos - endPos) > k) return 0;" },
    *find(program) {
      const body = program.bodyOf(program.entry?.node);
      const ends = program.exercise.parameters.filter(({ kind }) => kind === "start" || kind === "target");
      const [moves, start, target] = [program.exercise.moves, ...ends].flatMap(
        ({ name }) => (body[0] && program.named(name, body[0])) || [],
      );
      if (!target) return;
      // It goes with the tests that are there already.
      const next = body.find(({ kind }) => kind === "if") ?? body[0];
      const tooFar = `${program.write.abs(`${target} - ${start}`)} > ${moves}`;
      const wrongParity = `(${moves} + ${start} + ${target}) % 2 != 0`;
      const isTested = (pattern: RegExp): boolean => program.all("if").some(({ test }) => pattern.test(test.text));
      const add = (test: string, reason: string) =>
        fix(
          program.before(next, program.returnIf(test, 0)),
          `No walk arrives if ${reason}. The new line returns 0 there.`,
        );
      if (!isTested(/% *2\b|& *1\b/)) yield add(wrongParity, "the steps and the distance differ in parity");
      if (!isTested(/abs\(.*>/i)) yield add(tooFar, "the distance is more than the steps");
    },
  },
  {
    id: "leave-out-the-unreachable",
    rank: "likely",
    cures: ["out-of-reach", "memory"],
    exercise: "1269",
    mends: { any: "« → arrLen = Math.min(arrLen, steps + 1);\n»return arrLen;" },
    leaves: { any: "arrLen = min(steps, arrLen);" },
    *find(program) {
      const [first] = program.bodyOf(program.entry?.node);
      if (!first || parametersOfKind(program.exercise, "line").length > 0) return;
      const [[size], moves] = [program.sizesAt(first), program.movesAt(first)];
      const { min, end } = program.write;
      const isCut = program.calls("min", "Min").some(({ items }) => items.some(({ text }) => text === size));
      if (size && moves && !isCut)
        yield fix(
          program.before(first, `${size} = ${min(size, `${moves} + 1`)}${end}`),
          `No walk gets past index ${code(moves)}, so ${code(size)} is now cut off there.`,
        );
    },
  },
];
