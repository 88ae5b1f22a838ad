// A batch answers the sets that `cases` writes, when both are given the same options, and never makes up a case.
import { expect, test } from "vitest";
import { count, survive } from "../src/index.js";
import { answerBatch, randomSet } from "./support/batch.js";
import { knightwalk } from "./support/command.js";
import { slow } from "./support/tiers.js";

const MOD = 1_000_000_007;
const sum = (values) => values.reduce((total, value) => (total + value) % MOD, 0);
const range = (length) => Array.from({ length }, (_, i) => i);

/** The ways to be on each square of a grid after so many leaps, by plain stepping. */
function stepped(rows, columns, leaps, starts, moves, holes = []) {
  let ways = range(rows).map((row) => range(columns).map((column) => Number(starts(row, column))));
  let left = 0;
  const isOpen = (row, column) => ways[row]?.[column] !== undefined && !holes.includes(`${row},${column}`);
  for (let move = 0; move < moves; move++) {
    const next = range(rows).map(() => Array(columns).fill(0));
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++)
        for (const [down, across] of isOpen(row, column) ? leaps : []) {
          if (!isOpen(row + down, column + across)) left = (left + ways[row][column]) % MOD;
          else next[row + down][column + across] = (next[row + down][column + across] + ways[row][column]) % MOD;
        }
    ways = next;
  }
  return { ways, left };
}

const both = (...leaps) =>
  leaps.flatMap(([down, across]) => [
    [down, across],
    [-down, -across],
  ]);
const at = (row, column) => (r, c) => r === row && c === column;
const KNIGHT = both([1, 2], [2, 1], [1, -2], [2, -1]);
const paths = (m, n, k, row, column) => stepped(m, n, both([0, 1], [1, 0]), at(row, column), k).left;
const dialled = (n) => sum(stepped(4, 3, KNIGHT, (r, c) => r < 3 || c === 1, n - 1, ["3,0", "3,2"]).ways.flat());
const returns = (k, length) => stepped(1, Math.min(k, length), [[0, 0], ...both([0, 1])], at(0, 0), k).ways[0][0];
const arrivals = (from, to, k) => stepped(1, 2 * k + 1, both([0, 1]), at(0, k), k).ways[0][k + to - from] ?? 0;
const small = (oracle) => (numbers) => oracle(...numbers.map(Number));
const walk = (board, k, row, column, rules) => ({ board, moves: k, from: [Number(row), Number(column)], ...rules });
const plain =
  (ask, rules) =>
  ([n, k, row, column]) =>
    ask(walk(Number(n), k, row, column, rules));
const chance = (query) => survive(query).value;

/** The options, whether the set can pass for one of the plain problem, and the answer to the numbers of a line. */
const SETS = [
  ["--piece camel --max-n 8 --max-k 1e18", true, plain(chance, { piece: "camel" })],
  ["--question count --piece rook --max-n 8", true, plain((query) => count(query).exact.numerator, { piece: "rook" })],
  ["--mod 998244353 --max-n 5 --max-k 1e18", true, plain((query) => survive(query).residue, { mod: 998244353 })],
  [
    "--board 6x9 --hole 2,3 --order geeksforgeeks --one-based",
    false,
    ([row, column, k]) => chance(walk([6, 9], k, row - 1n, column - 1n, { holes: [[2, 3]] })),
  ],
  ["--order n,width,k,row,column", false, ([n, m, k, row, column]) => chance(walk([n, m].map(Number), k, row, column))],
  ["--exercise 576 --max-n 12", false, small(paths)],
  ["--exercise 935 --max-k 300", false, small(dialled)],
  ["--exercise 1269 --max-k 100", false, small(returns)],
  ["--exercise 2400 --max-k 100", false, small(arrivals)],
  ...slow(
    ["--exercise 688", true, plain(chance)],
    ["--board 8 --max-k 1e18", false, ([k, row, column]) => chance(walk(8, k, row, column))],
    ["--question count --mod 1e9+7 --max-n 8 --max-k 1e18", true, plain((query) => count(query).residue, { mod: MOD })],
    [
      "--exercise 576 --max-n 9 --order maxMove,m,n,startRow,startColumn --one-based",
      false,
      small((k, m, n, row, column) => paths(m, n, k, row - 1, column - 1)),
    ],
  ),
];

test.each(SETS)("the set of cases %s", async (options, looksPlain, answerOf) => {
  const set = randomSet(options, 20);
  const cases = set.trim().split("\n").slice(1);
  const { status, stdout } = await answerBatch([set], `${options} --json`);
  const rows = stdout.trim().split("\n").map(JSON.parse);
  expect([status, rows.length]).toEqual([0, 20]);
  for (const [i, { residue, exact, value }] of rows.entries()) {
    const right = answerOf(cases[i].split(" ").map(BigInt));
    if ((residue ?? exact) !== undefined) expect(residue ?? exact, cases[i]).toBe(`${right}`);
    else expect(Math.abs(value - right), cases[i]).toBeLessThanOrEqual(1e-12 * right);
  }

  // Its own output, in every form, is judged right, and so are its answers as a block below the set.
  const answers = rows.map(({ residue, exact, value }) => residue ?? exact ?? value).join("\n");
  const outputs = [`${set}Output:\n${answers}`];
  if (!/--one-based|--mod/.test(options))
    outputs.push(
      stdout,
      (await answerBatch([set], options)).stdout,
      (await answerBatch([set], `${options} --csv`)).stdout,
    );
  if (!/1e18/.test(options))
    for (const output of outputs)
      expect(await answerBatch([output], options)).toMatchObject({
        status: 0,
        stderr: expect.stringMatching(/^(\d+) of \1 expected/m),
      });

  for (let length = 1; !looksPlain && length <= cases.length; length++) {
    const shorter = [length, ...cases.slice(0, length)].join("\n");
    expect(await answerBatch([shorter]), shorter).toMatchObject({ status: 2, stdout: "" });
  }
});

test.each([
  [(i) => [1 + ((i * 7919) % 5000)]],
  [(i) => [1 + (i % 500), 1 + ((i * 7919) % 400)]],
  [(i) => [i % 101, i % 8, i % 7]],
  [(i) => [9, 9, i % 9, i % 7, i % 2]],
])("a long set for another exercise is refused too, %#", async (numbersOf) => {
  const set = `30000\n${range(30_000)
    .map((i) => numbersOf(i).join(" "))
    .join("\n")}`;
  expect(await answerBatch([set])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/another exercise/),
  });
});

test("the command that cases prints answers its set", () => {
  const { stdout: set, stderr } = knightwalk("cases --exercise 1269 --count 5 --order arrLen,steps");
  const [, command] = /knightwalk (batch FILE.*)/.exec(stderr);
  const cases = set.trim().split("\n").slice(1);
  const right = cases.map((line) => `${small(returns)(line.split(" ").reverse())}`);
  expect(knightwalk(command.replace("FILE", "-"), set).stdout.match(/\d+$/gm)).toEqual(right);
});

test("the command names the walk that it assumed", () => {
  expect(knightwalk("batch", "3 2 0 0").stderr).toMatch(/Assuming a knight .* the chance of staying/);
  expect(knightwalk("batch --piece camel --board 6x9 --hole 2,3 --question count", "1 0 0")).toMatchObject({
    stdout: "n = 6, k = 1, row = 0, column = 0, width = 9, piece = camel, holes = 2,3: 2\n",
    stderr: expect.stringMatching(/a camel on the 6 × 9 board with holes at 2,3.* the number of walks/),
  });
});

test.each([
  ["--exercise 935", "Input: n = 2\nOutput: 20\nInput: n = 3\nOutput: 47", 1, /1 of 2 expected/],
  ["--exercise 935", "n,expected\n2,20.0\n3,46", 0, /2 of 2 expected/],
  ["--exercise 935", "2\n2\n3", 0, /Line 1 is taken for the number of cases.*2 of 2 cases/s],
  ["--exercise 935", "4\n2\n3", 0, /3 of 3 cases/],
  ["--exercise 1269", "3 2\n4\n2 4\n2", 0, /2 of 2 expected/],
  ["--exercise 2400", '{"startPos":1,"endPos":2,"k":3,"expected":3}\n[1,2,-1]', 2, /k must be at least 0.*1 of 1 exp/s],
  ["--exercise 576", "rows,cols,maxMove,startRow,startColumn\n2,2,2,0,0", 2, /no column for m or n/],
  ["--question count --tolerance 0.1", "8 16 0 0 880136072421", 1, /the right value is 880136072420/],
  ["--piece camel", "n,k,r,c,piece,p\n8,1,0,0,king,0.375\n4,1,1,1,,0", 0, /2 of 2 expected/],
])("with %s, %j gives status %i", async (options, text, status, notes) => {
  expect(await answerBatch([text], options)).toMatchObject({ status, stderr: expect.stringMatching(notes) });
});

test.each([
  ["--exercise 935 --piece king", /only exercise 688 can be varied/],
  ["--exercise 935 --method memo", /--method goes only with/],
  ["--exercise 1269 --order geeksforgeeks", /order must be leetcode, or steps, arrLen/],
  ["--order n,k,row,row", /order must be leetcode, geeksforgeeks, or n, k, row, column/],
])("%s is refused", async (options, cause) => {
  await expect(answerBatch([], options)).rejects.toThrow(cause);
});
