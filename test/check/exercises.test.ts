// The sibling problems and a teacher's variations: their oracles, their solutions and their test sets.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { everyCase } from "../../src/check/exercises/exercise.js";
import { exercisesOf } from "../../src/check/exercises/index.js";
import { leapsModel } from "../../src/check/exercises/knight/leaps.js";
import { planOf } from "../../src/check/judging/plan.js";
import { catches, causesMissed, testSet } from "../../src/check/judging/test-set.js";
import { reportOn, SMALL } from "../support/checking.js";
import { knightwalk } from "../support/command.js";
import { leapsOf, range, squaresOf } from "../support/oracles.js";
import { model, scratchFolder } from "../support/solutions.js";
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
  expect(
    exercise.answer(Object.fromEntries(Object.values(exercise.functions)[0].map((name, i) => [name, numbers[i]]))),
  ).toBe(answer);
});

const sum = (values) => values.reduce((a, b) => a + b, 0);
const KEYS = [[4, 6], [6, 8], [7, 9], [4, 8], [0, 3, 9], [], [0, 1, 7], [2, 6], [1, 3], [2, 4]];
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
    { hasWidth: true, question: "count", mod: 7 },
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
    expect(Number(exercise.answer(problem))).toBeCloseTo(brute(problem), 13);
});

test.each([
  ["576"],
  ["935"],
  ["1269"],
  ["2400"],
  ["688", { board: [3, 9], holes: [[1, 4]] }],
  ["688", { hasWidth: true, size: 3 }],
  ["688", { size: 1e9, moves: 1e18 }],
  ["688", { size: 1, moves: 0 }],
])("the cases of %s %j stay in the range, and reach its limits", (id, setting) => {
  const exercise = exerciseOf(id, setting);
  for (const cases of [
    planOf(exercise, undefined, 1).stages.flatMap((stage) => stage.cases),
    [...testSet(exercise, 100, 1)],
  ]) {
    for (const { name, least, most, below } of exercise.parameters) {
      const values = cases.map((problem) => problem[name]);
      expect([values.every(Number.isInteger), Math.min(...values), Math.max(...values)], name).toEqual([
        true,
        least,
        most,
      ]);
      expect(
        cases.every((problem) => problem[name] < (problem[below] ?? Infinity) && exercise.isValid?.(problem) !== false),
      ).toBe(true);
    }
  }
});

const SOLUTIONS = {
  "576.js": `function findPaths(m, n, maxMove, startRow, startColumn) {
  const MOD = 1e9 + 7, memo = {};
  const go = (i, j, left) => {
    if (i < 0 || j < 0 || i >= m || j >= n) return 1;
    if (left === 0) return 0;
    const key = [i, j, left].join();
    if (memo[key] !== undefined) return memo[key];
    return (memo[key] = (go(i + 1, j, left - 1) + go(i - 1, j, left - 1) + go(i, j + 1, left - 1) + go(i, j - 1, left - 1)) % MOD);
  };
  return go(startRow, startColumn, maxMove);
}`,
  "935.js": `function knightDialer(n) {
  const MOD = 1e9 + 7, next = ${JSON.stringify(KEYS)};
  let ways = next.map(() => 1);
  for (let i = 1; i < n; i++) ways = next.map((keys) => keys.reduce((all, key) => all + ways[key], 0) % MOD);
  return ways.reduce((a, b) => a + b, 0) % MOD;
}`,
  "1269.java": `class Solution { public int numWays(int steps, int arrLen) {
  int size = Math.min(arrLen, steps + 1);
  int[] ways = new int[size + 2];
  ways[1] = 1;
  while (steps-- > 0) {
    int[] next = new int[size + 2];
    for (int i = 1; i <= size; i++) next[i] = (int) (((long) ways[i - 1] + ways[i] + ways[i + 1]) % 1000000007);
    ways = next;
  }
  return ways[1];
} }`,
  "2400.js": `function numberOfWays(startPos, endPos, k) {
  const MOD = 1e9 + 7, right = (k + endPos - startPos) / 2, inverse = [0, 1];
  if (right % 1 !== 0 || right < 0 || right > k) return 0;
  const times = (a, b) => Number((BigInt(a) * BigInt(b)) % BigInt(MOD));
  let ways = 1;
  for (let i = 2; i <= right; i++) inverse[i] = times(MOD - Math.floor(MOD / i), inverse[MOD % i]);
  for (let i = 1; i <= right; i++) ways = times(times(ways, k + 1 - i), inverse[i]);
  return ways;
}`,
  "935.rs": `impl Solution { pub fn knight_dialer(n: i32) -> i32 { let (mut a, mut b, mut c, mut d) = (4i64, 2, 2, 1);
    for _ in 1..n { (a, b, c, d) = (2 * (b + c) % 1000000007, a, (a + 2 * d) % 1000000007, c); }
    if n == 1 { 10 } else { ((a + b + c + d) % 1000000007) as i32 } } }`,
  "2400.go":
    "func numberOfWays(a int, b int, k int) int {\n row := make([]int, k+1)\n row[0] = 1\n for i := 1; i <= k; i++ { for j := i; j > 0; j-- { row[j] = (row[j] + row[j-1]) % 1000000007 } }\n if r := k + b - a; r%2 == 0 && r >= 0 && r <= 2*k { return row[r/2] }\n return 0\n}",
  "935.c":
    "int knightDialer(int n) { long a = 4, b = 2, c = 2, d = 1, M = 1000000007; if (n == 1) return 10; while (--n) { long e = 2 * (b + c) % M, f = (a + 2 * d) % M; b = a, d = c, a = e, c = f; } return (a + b + c + d) % M; }",
  "2400.py":
    "def numberOfWays(a, b, k):\n    return 0 if (k + a + b) % 2 or abs(a - b) > k else comb(k, (k + b - a) // 2) % (10**9 + 7)",
};

test.for(Object.entries(SOLUTIONS).filter(([name]) => ALL || !/rs|go|c$/.test(name)))(
  "%s is told by its function's name, and is right",
  async ([name, text], { skip }) => {
    skip(!canCheck(name.split(".")[1]));
    expect(await reportOn(name, text)).toMatchObject({ verdict: "right", exercise: name.split(".")[0] });
  },
);

test.for([
  ["935.js", "0) % MOD;\n}", "0);\n}", "modulus", /was not reduced/],
  ["935.js", "1e9 + 7", "10 ^ 9 + 7", "modulus", /exclusive or/],
  ["935.js", "i = 1", "i = 0", "moves", /one round too many/],
  ["935.js", "[0,3,9]", "[3,9]", null, /From 4 a leap reaches 0, 3, 9/],
  ["576.js", "j >= n", "j >= m", null, /`m` stood where `n`/],
  ["576.js", "[i, j, left].join()", '"" + i + j + left', null, /same key/],
  ...slow(["1269.java", "(long) ways", "ways", "overflow", /32 bits/]),
  ["2400.js", "Number((BigInt(a) * BigInt(b)) % BigInt(MOD))", "(a * b) % MOD", "precision", /2\^53/],
])("%s with %j as %j gets its cause and its repair", async ([name, right, slip, cause, why], { skip }) => {
  skip(!canCheck(name.split(".")[1]));
  const report = await reportOn(name, SOLUTIONS[name].replace(right, slip), {
    repair: true,
    setting: { size: 14, moves: 44 },
  });
  expect(report).toMatchObject({ verdict: "wrong", cause, repair: { why: expect.stringMatching(why) } });
  expect(Object.keys(report.failure)).toEqual([
    ...Object.values(exerciseOf(report.exercise).functions)[0],
    "got",
    "expected",
  ]);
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
  ...slow([{ hasWidth: true }, RECTANGLE, "0 <= y", "0 < y", "bounds"]),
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
  ["--exercise 1", /688, 576, 935, 1269, 2400; got "1"/],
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

test("a test set catches every known fault, and says which limit to raise where it cannot", () => {
  const [exercise, knight] = [exerciseOf("688"), leapsOf([[1, 2]])];
  expect(causesMissed(exercise, 15)).toEqual([]);
  const [set, walk] = [
    [...testSet(exercise, 15, 1)],
    { leaps: knight, divisor: 8, sizeOf: ({ n }) => [n, n], isHole: () => false },
  ];
  for (const i of range(8)) {
    const others = squaresOf(7)
      .map(([r, c]) => [r - 3, c - 3])
      .filter((leap) => `${leap}` !== `${knight[i]}`);
    for (const table of [knight.toSpliced(i, 1), [...knight, knight[i]], ...others.map((leap) => knight.with(i, leap))])
      expect(catches(exercise, set, leapsModel(walk, table, 8)), `${table}`).toBe(true);
  }
  expect(knightwalk("cases --max-k 5").stderr).toMatch(/may let these faults pass: .*overflow.*Raise --max-k\./);
  expect(knightwalk("cases --count 2").stderr).toMatch(/Raise --count\./);
});

test("cases writes pairs of files, and adds a case for a wrong solution that the set would pass", () => {
  const [wrong, out] = [scratchFolder(), join(scratchFolder(), "data")];
  const text = SOLUTIONS["935.js"];
  writeFileSync(join(wrong, "early.js"), text.replace("i = 1", "i = 2"));
  writeFileSync(join(wrong, "rare.js"), text.replace("let ways", "if (n === 777) return 0;\nlet ways"));
  const words = ["cases", "--exercise", "935", "--count", "12", "--against", wrong, "--out", out, "--time-limit", "60"];
  expect(knightwalk(words).stderr).toMatch(
    /early.js fails case 1 \(n = 3\).*\n.*rare.js passed the set, so case 13 \(n = 777\) is added/,
  );
  const read = (name) => readFileSync(join(out, name), "utf8");
  expect([
    read("sample/01.in"),
    read("sample/01.ans"),
    read("secret/13.in"),
    readdirSync(join(out, "secret")).length,
  ]).toEqual(["3\n", "46\n", "777\n", 22]);
  expect(knightwalk(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(/holds cases already/) });
});
