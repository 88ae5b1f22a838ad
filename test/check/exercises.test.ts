// The sibling problems and a teacher's variations: their oracles, their cases and their solutions.
import { expect, test } from "vitest";
import { everyCase, nearestCase } from "../../src/check/exercises/case.js";
import { play } from "../../src/check/exercises/walk.js";
import { caseOf, designedCases, EXERCISE_IDS, exercisesOf, testSet, usualOrder } from "../../src/check/index.js";
import { planOf } from "../../src/check/judging/plan.js";
import { reportOn, SMALL } from "../support/checking.js";
import { knightwalk } from "../support/command.js";
import { leapsOf, range } from "../support/oracles.js";
import { KEYS, SOLUTIONS, sibling } from "../support/siblings.js";
import { model } from "../support/solutions.js";
import { ALL, slow } from "../support/tiers.js";
import { canCheck } from "../support/tools.js";

const exerciseOf = (exercise, more) => exercisesOf({ exercise, ...more })[0];

// From LeetCode's statements.
test.each([
  ["576", [2, 2, 2, 0, 0], 6n],
  ["576", [1, 3, 3, 0, 1], 12n],
  ["935", [1], 10n],
  ["935", [2], 20n],
  ["935", [3131], 136006598n],
  ["1269", [3, 2], 4n],
  ["1269", [2, 4], 2n],
  ["1269", [4, 2], 8n],
  ["2400", [1, 2, 3], 3n],
  ["2400", [2, 5, 10], 0n],
])("%s gives its published answer for %j", (id, numbers, answer) => {
  const exercise = exerciseOf(id);
  const named = Object.fromEntries(usualOrder(exercise).map((name, i) => [name, numbers[i]]));
  expect(exercise.answer(caseOf(exercise, named))).toBe(answer);
});

const sum = (values) => values.reduce((a, b) => a + b, 0);
const walks = (leaps, isOn, [i, j], k) =>
  !isOn(i, j) ? 0 : k ? sum(leaps.map(([a, b]) => walks(leaps, isOn, [i + a, j + b], k - 1))) : 1;
const within = (rows, columns) => (i, j) => i >= 0 && j >= 0 && i < rows && j < columns;
const BRUTE = {
  576: function leave({ m, n, maxMove, startRow: i, startColumn: j }) {
    if (!within(m, n)(i, j)) return 1;
    return (
      maxMove &&
      sum(leapsOf([[0, 1]]).map(([a, b]) => leave({ m, n, maxMove: maxMove - 1, startRow: i + a, startColumn: j + b })))
    );
  },
  935: function dial({ n }, keys = range(10)) {
    return n === 1
      ? keys.length
      : dial(
          { n: n - 1 },
          keys.flatMap((key) => KEYS[key]),
        );
  },
  1269: function stay({ steps, arrLen }, at = 0) {
    return at < 0 || at >= arrLen
      ? 0
      : steps
        ? sum([-1, 0, 1].map((step) => stay({ steps: steps - 1, arrLen }, at + step)))
        : Number(at === 0);
  },
  2400: function arrive({ startPos, endPos, k }) {
    return k
      ? sum([-1, 1].map((step) => arrive({ startPos: startPos + step, endPos, k: k - 1 })))
      : Number(startPos === endPos);
  },
};

test.each([
  ...Object.entries(BRUTE).map(([id, brute]) => [id, {}, brute]),
  [
    "688",
    { piece: "camel", moves: 3 },
    ({ n, k, row, column }) => walks(leapsOf([[1, 3]]), within(n, n), [row, column], k) / 8 ** k,
  ],
  [
    "688",
    { width: true, question: "count", mod: 7 },
    ({ n, width, k, row, column }) => walks(leapsOf([[1, 2]]), within(n, width), [row, column], k) % 7,
  ],
  [
    "688",
    { board: [3, 5], holes: [[1, 2]] },
    ({ k, row, column }) =>
      walks(leapsOf([[1, 2]]), (i, j) => within(3, 5)(i, j) && `${[i, j]}` !== "1,2", [row, column], k) / 8 ** k,
  ],
])("the oracle of %s %j equals brute force on every small case", (id, setting, brute) => {
  const exercise = exerciseOf(id, setting);
  for (const problem of everyCase(exercise, "small"))
    expect(Number(exercise.answer(problem))).toBeCloseTo(
      brute({ ...problem.values, [exercise.moves.name]: problem.moves }),
      13,
    );
});

test.each(EXERCISE_IDS)("the engine's answers to %s are those of the exercise's own walk", (id) => {
  const exercise = exerciseOf(id, { size: 12, moves: 70 });
  for (const problem of planOf(exercise, undefined, 1).flatMap(({ cases }) => cases))
    expect(Number(exercise.answer(problem))).toBeCloseTo(play(exercise.walkOf(problem)), 13);
});

test.each([
  ...EXERCISE_IDS.slice(1).map((id) => [id]),
  ["688", { board: [3, 9], holes: [[1, 4]] }],
  ["688", { width: true, size: 3 }],
  ["688", { size: 1e9, moves: 1e18 }],
  ["688", { size: 1, moves: 0 }],
])("the cases of %s %j stay in the range, and reach its limits", (id, setting) => {
  const exercise = exerciseOf(id, setting);
  const designed = designedCases(exercise).map(({ problem }) => problem);
  for (const cases of [
    planOf(exercise, undefined, 1).flatMap((stage) => stage.cases),
    [...testSet(exercise, designed, 100, 1)],
  ]) {
    expect(cases.flatMap((problem) => nearestCase(exercise, problem))).toEqual(cases);
    for (const { name, least, most } of [exercise.moves, ...exercise.parameters]) {
      const values = cases.map((problem) => Number(problem.values[name] ?? problem.moves));
      expect([values.every(Number.isInteger), Math.min(...values), Math.max(...values)], name).toEqual([
        true,
        least,
        most,
      ]);
    }
  }
});

test.for(Object.entries(SOLUTIONS).filter(([name]) => ALL || !/rs|go|c$/.test(name)))(
  "%s is told by its function's name, and is right",
  async ([name, text], { skip }) => {
    skip(!canCheck(name.split(".")[1]));
    expect(await reportOn(name, text)).toMatchObject({ verdict: "right", exercise: name.split(".")[0] });
  },
);

const CAPPED = "Math.min(arrLen, steps + 1)";

test.for([
  ["935.js", "0) % MOD;\n}", "0);\n}", "modulus", /is now reduced/],
  ["935.js", "1e9 + 7", "10 ^ 9 + 7", "modulus", /exclusive or/],
  ["935.js", "i = 1", "i = 0", "moves", /becomes .*i = 1;/],
  ["935.js", "[0,3,9]", "[3,9]", "leaps", /From 4 a leap reaches 0, 3, 9/],
  ["576.js", "j >= n", "j >= m", "bounds", /becomes .*j >= n`/],
  ["576.js", "[i, j, left].join()", '"" + i + j + left', null, /keeps its numbers apart/],
  ["576.js", "[i, j, left].join()", "[i, j].join()", "memo-key", /leaves out `left`/],
  ["576.js", "go(i, j - 1", "go(i, j + 1", "leaps", /twice, and lacks/],
  ["1269.js", "i > 0", "i > 1", null, /becomes `i (> 0|>= 1)`/],
  ["1269.js", "step < steps", "step <= steps", "moves", /becomes `step < steps`/],
  ["2400.ts", "if (left === 0)", "if (at === endPos)", "stops-on-arrival", /left/],
  ["2400.ts", "if (left === 0)", "if (at < 0) return 0;\nif (left === 0)", "bounds", /is deleted/],
  ["2400.ts", "!memo.has(key)", "memo.has(key) || true", "exponential", null],
  ...slow(["1269.java", "(long) ways", "ways", "overflow", /64 bits|after each addition/]),
  ["2400.js", "Number((BigInt(a) * BigInt(b)) % BigInt(MOD))", "(a * b) % MOD", "precision", /2\^53/],
])("%s with %j as %j gets its cause and its repair", async ([name, right, slip, cause, why], { skip }) => {
  skip(!canCheck(name.split(".")[1]));
  const report = await reportOn(name, sibling(name, right, slip), {
    repair: why !== null,
    setting: { size: 14, moves: 44 },
  });
  expect(report).toMatchObject({ cause, repair: why && { why: expect.stringMatching(why) } });
  expect(Object.keys(report.failure)).toEqual([...usualOrder(exerciseOf(report.exercise)), "got", "expected"]);
});

// Each is right on every small case. The numbers are hidden from the search for thresholds in the code.
test.each([
  ["2400.ts", "if (left === 0)", "if (!`${at}`.match(/^-?\\d{1,3}$/)) return 0;\nif (left === 0)"],
  ["2400.ts", "if (left === 0)", "if (at + 300 & 4096) return 0;\nif (left === 0)"],
  ["2400.ts", "return go(", "return (Math.abs(endPos - startPos) >> 9) + go("],
  ["2400.ts", '"," + left', '"" + left'],
  ["2400.ts", /(function numberOfWays.*\n)(.*const memo.*\n)/, "$2$1", '"," + left', '"," + left + "" + endPos'],
  ["576.js", "[i, j, left].join()", "(left * 50 + i) * 49 + j"],
  ...slow(["576.js", "[i, j, left].join()", "[i, j, left % 48].join()"]),
  ["576.js", "go(i, j - 1, left - 1)) % MOD", "go(i, j - 1, left - 1) | 0) % MOD"],
  ["1269.js", CAPPED, "Math.min(arrLen, 250)"],
  ["1269.js", CAPPED, "Math.min(arrLen % 1e6, steps + 1)"],
  ["935.js", "i < n", "i < n % 5000"],
])("a fault that shows only far out in the range is found: %s, %#", async (name, ...edits) => {
  expect((await reportOn(name, sibling(name, ...edits))).verdict).toBe("wrong");
});

test.each(["576.js", "935.js", "1269.js", "2400.ts"])(
  "no mutant of %s passes, unless it is right on all of a small range",
  async (name) => {
    const SWAPS = { "<": "<=", ">": ">=", ">=": ">", "+": "-", "-": "+", 0: "1", 1: "0", "===": "!==" };
    const setting = { size: name === "576.js" ? 5 : 13, moves: name === "576.js" ? 12 : 42 };
    const text = SOLUTIONS[name];
    const places = [...text.matchAll(/(?<=[ [(])(===|>=|[-+<>01])(?=[ \]);,])/g)];
    let passed = 0;
    for (const { 0: old, index } of places) {
      const mutant = text.slice(0, index) + SWAPS[old] + text.slice(index + old.length);
      if ((await reportOn(name, mutant, { setting, isMarking: true })).verdict !== "right") continue;
      passed++;
      expect((await reportOn(name, mutant, { setting, all: true })).verdict, mutant).toBe("right");
    }
    expect(passed).toBeLessThan(places.length / 3);
  },
);

test.each([
  ["935.js", "knightDialer", "count"],
  ["1269.js", "numWays", "solve", /steps/g, "a", /arrLen/g, "b"],
  ["576.js", "findPaths", "solve"],
])("%s under another name is told by its parameters or its answers", async (name, ...edits) => {
  const setting = { size: 9, moves: 12 };
  expect(await reportOn(name, sibling(name, ...edits), { setting })).toMatchObject({
    verdict: "right",
    exercise: name.split(".")[0],
  });
});

test.skipIf(!canCheck("py"))(
  "a program for 935 is told by its answers, in a sentence with commas, and up to 1e18 digits",
  async () => {
    const text = `def times(a, b):
    return [[sum(x * y for x, y in zip(line, other)) % 1000000007 for other in zip(*b)] for line in a]
left = int(input()) - 1
ways, step = [[4, 2, 2, 1]], [[0, 1, 1, 0], [2, 0, 0, 0], [2, 0, 0, 1], [0, 0, 2, 0]]
n = left + 1
while left:
    if left % 2: ways = times(ways, step)
    step, left = times(step, step), left // 2
print(f"There are {(sum(ways[0]) + (n == 1)) % 1000000007:,} numbers of length {n}.")`;
    expect(await reportOn("a.py", text, { setting: { moves: 1e18 } })).toMatchObject({
      verdict: "right",
      exercise: "935",
    });
  },
);

test("a program that gives no right answer is judged under a guess, with cases that are in the range", async () => {
  const text = 'const [n, k] = require("fs").readFileSync(0, "utf8").split(/\\s+/); console.log(-n - k);';
  expect(await reportOn("a.js", text, { real: true, setting: SMALL })).toMatchObject({
    verdict: "wrong",
    called: expect.stringContaining("is a guess"),
  });
});

const CAMEL = [/(?<=[[ -])2(?=[,\]])/g, "3"];
const COUNT = ["/ 8", "% 1000000007", "a + b)", "(a + b) % 1000000007, 0)"];
const RECTANGLE = [
  /\(n: number/,
  "(n: number, m: number",
  "Array<number>(n)",
  "Array<number>(m)",
  "j < n",
  "j < m",
  "y < n",
  "y < m",
];
const FIXED = [
  /\(n: number, /,
  "(",
  "  let previous",
  "  const n = 5;\n  let previous",
  "if (0 <= x",
  "if (!(x === 2 && y === 3) && 0 <= x",
];

test.each([
  [{ piece: "camel" }, CAMEL, "[1, 3]", "[1, 2]", "leaps"],
  [{ question: "count", mod: 1e9 + 7 }, COUNT, "h <= k", "h < k", "moves"],
  ...slow([{ width: true }, RECTANGLE, "0 <= y", "0 < y", "bounds"]),
  [{ board: [5, 5], holes: [[2, 3]], size: undefined }, FIXED, "h = 1", "h = 0", "moves"],
])("the variation %j has its own answers, causes and repairs", async (more, edits, right, slip, cause) => {
  const [text, setting] = [model("forward.ts", ...edits), { size: 9, moves: 14, ...more }];
  expect((await reportOn("a.ts", text, { setting })).verdict).toBe("right");
  const report = await reportOn("a.ts", text.replace(right, slip), { setting, repair: true });
  expect(report).toMatchObject({ verdict: "wrong", cause, repair: { why: expect.any(String) } });
  expect(JSON.stringify([report.advice, report.clues])).not.toMatch(
    more.piece ? /knight/ : more.mod ? /chance|than 1/ : more.holes ? /mirror/ : /n - 1/,
  );
});

test.each([
  [{ piece: "camel" }, [], /with a knight, not a camel/],
  [{}, CAMEL, /with a camel, not a knight/],
  [{ moves: 20 }, COUNT, /number of walks modulo 1e9\+7/],
])("under %j, a solution to another exercise is told so, and not repaired", async (more, edits, advice) => {
  const report = await reportOn("a.ts", model("forward.ts", ...edits), {
    setting: { ...SMALL, ...more },
    repair: true,
  });
  expect(report).toMatchObject({
    cause: "other-exercise",
    advice: expect.stringMatching(advice),
    repair: null,
    search: "not-sought",
  });
});

test.skipIf(!canCheck("py"))("up to 1e18 moves, a k that is held in a double fails", async () => {
  // On 3 × 3 a knight has two leaps from each square but the centre.
  const text = (k) =>
    `def knightProbability(k, r, c):\n    return int(k == 0) if r == c == 1 else pow(2, ${k}, 1009)\n`;
  const setting = { board: [3, 3], question: "count", mod: 1009, moves: 1e18 };
  expect((await reportOn("a.py", text("k"), { setting })).verdict).toBe("right");
  expect((await reportOn("a.py", text("int(float(k))"), { setting })).failure.k).toMatch(/^\d{16,18}$/);
  const moves = knightwalk("cases --max-k 1e18 --question count --mod 1009")
    .stdout.trim()
    .split("\n")
    .slice(1)
    .map((line) => BigInt(line.split(" ")[1]));
  expect([
    moves.includes(10n ** 18n),
    moves.some((k) => k > 10n ** 18n),
    moves.some((k) => BigInt(Number(k)) !== k),
  ]).toEqual([true, false, true]);
});

test.each([
  ["--exercise 1", /one of 688, 576, .*; got "1"/],
  ["--exercise 576 --piece king", /only exercise 688/],
  ["--hole 1,1", /need a fixed board/],
  ["--piece rook", /never leaves the board/],
  ["--board infinite", /infinite/],
  ["--board 1 --hole 0,0", /hole|no square/],
  ["--question where", /survive.*count/],
  ["--max-k 2e18", /limit of 1e18/],
  ["--exercise 935 --max-k 0", /at least 1/],
])("the setting %s is refused with its reason", (options, message) => {
  expect(knightwalk(`cases ${options}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
