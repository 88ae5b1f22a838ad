import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answerBatch, randomSet } from "./support/batch.js";
import { knightwalk, PROGRAM } from "./support/command.js";
import { scratchFolder } from "./support/solutions.js";
import { slow } from "./support/tiers.js";

test("says which order it assumes, and takes another", () => {
  expect(knightwalk("batch --exact", "3 2 0 0")).toMatchObject({
    status: 0,
    stdout: "1/16\n",
    stderr: expect.stringMatching(/n, k, row, column.*from 0/),
  });
  expect(knightwalk("batch --digits 4 --order geeksforgeeks --one-based", "3 3 3 2").stdout).toBe("0.0625\n");
});

test("a mismatch gives status 1, unless the tolerance allows it", () => {
  expect(knightwalk("batch", "3 2 0 0 0.063")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /line 1: mismatch at n = 3, k = 2, row = 0, column = 0: theirs .* is 0.063, and the right value is 0.0625; --tolerance 1e-3/,
    ),
  });
  expect(knightwalk("batch --tolerance 1e-3", "3 2 0 0 0.063").status).toBe(0);
  expect(knightwalk("batch --mod 7", "3 2 0 0 4\n3 2 0 0 0.0625").status).toBe(0);
});

test("a bad case gives status 2, and the others their answers", () => {
  const { status, stdout } = knightwalk("batch --json", "3 2 3 0\n3 2 0 0 0.07\n8 999999999999999999 0 0");
  expect(status).toBe(2);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { line: 1, error: expect.stringMatching(/row 3/) },
    { line: 2, n: 3, k: 2, row: 0, column: 0, value: 0.0625, expected: 0.07, matches: false },
    { line: 3, k: "999999999999999999" },
  ]);
});

test("reads its own CSV", () => {
  const { stdout } = knightwalk("batch --csv", "3 2 0 0 0.0625\n8 30 6 4");
  expect(knightwalk("batch --digits 5", stdout)).toMatchObject({ status: 0, stdout: "0.06250\n0.00019\n" });
});

test("a row that fills only other columns is skipped, and says so", () => {
  const run = knightwalk("batch --exact", "```csv\nn,k,r,c,note\n,,,,easy ones\n3,2,0,0,\n```");
  expect(run).toMatchObject({ status: 0, stdout: "1/16\n", stderr: expect.stringMatching(/Passed over line 3/) });
});

test("empty input is refused", () => {
  expect(knightwalk("batch", "\n")).toMatchObject({ status: 2, stderr: expect.stringMatching(/no case found/) });
});

const RULED = 'n,m,k,x,y,piece,holes,id\n3,9,2,1,2,,,a\n8,8,1,0,0,king,"1,1 b8",b\n8,,1e18,0,0,,,c';

test("rules are answered and shown, and what is not used is named", () => {
  const { stdout, stderr } = knightwalk("batch", RULED);
  expect(stdout).toMatch(/width = 9: 0.1875\n.*piece = king, holes = 1,1 b8: 0.125\n/);
  expect(stderr).toMatch(
    /^Assuming a knight.*\nPassed over column "id".\n3 of 3 cases had no expected value to check.\n$/,
  );
  expect(knightwalk("batch --one-based --exact", 'n,k,r,c,piece,holes\n8,1,1,1,king,"2,2"').stdout).toBe("1/4\n");
});

test.each(["batch", "batch --csv", "batch --json"])("the output of %s is read back and judged", (command) => {
  const { stdout } = knightwalk(command, RULED);
  expect(knightwalk("batch", stdout)).toMatchObject({ status: 0, stderr: expect.stringContaining("3 of 3 expected") });
  expect(knightwalk("batch", stdout.replace("0.1875", "0.1876")).status).toBe(1);
});

test.each(["NaN", "-inf", "Infinity", "None"])("%s is a wrong answer", (word) => {
  expect(knightwalk("batch", `n,k,r,c,output,expected\n3,2,0,0,${word},0.0625`).status).toBe(1);
});

test("a cp1251 file is not taken for UTF-16", () => {
  const bytes = Buffer.concat([Buffer.from([0xff, 0xf9, 0xe8, 0xea]), Buffer.from("\nn,k,r,c\n3,2,0,0")]);
  expect(knightwalk("batch --exact", bytes)).toMatchObject({ status: 0, stdout: "1/16\n" });
});

test("quoted input stays text where a spreadsheet splits on semicolons", () => {
  const { stdout } = knightwalk("batch --csv", "n,k,r,c\n3,x;=1+1;@a,0,0");
  expect(stdout).toContain("x;'=1+1;'@a");
});

test("when the reader has gone it stops, and does not pass what it has not judged", async () => {
  const child = spawn(process.execPath, [PROGRAM, "batch"]);
  child.stdin.end(`${"3 2 0 0 0.0625\n".repeat(50_000)}3 2 0 0 0.5`);
  child.stdout.once("data", () => child.stdout.destroy());
  expect((await once(child, "close"))[0]).toBe(2);
});

test("answers are out before a long case begins", async () => {
  const printedAtStart = [];
  await answerBatch(["3 2 0 0\n3 3 0 0\n3 200 0 0"], "--exact", (printed) => printedAtStart.push(printed));
  expect(printedAtStart).toEqual(["1/16\n1/64\n"]);
});

test.each(["--digits 2", "--exact", "--mod 7"])("with %s a refused case keeps its line", async (option) => {
  const { stdout } = await answerBatch(["5\n3 0 0 0\n3 2 9 0\n1 1 0 0\n"], option);
  expect(stdout).toMatch(/^1[.0]*\nerror\n0[.0]*\n$/);
});

test("with --answers, words are one wrong answer, and the mismatches come last", () => {
  const answers = join(scratchFolder(), "answers.txt");
  writeFileSync(answers, "Time Limit Exceeded\n0\nCase #3: 0.25\n");
  const { stderr } = knightwalk(["batch", "--answers", answers], "3 2 0 0\n3 2 9 0\nstray\n3 1 0 0\n");
  expect(stderr).toMatch(/line 2: row 9.*\nPassed over line 3.\nline 1: mismatch.*\n1 of 2 expected/);
});

test("words are a wrong output, but no expected value", async () => {
  const statusOf = async (label) => (await answerBatch([`3 2 0 0\n${label}: Time Limit Exceeded`])).status;
  expect([await statusOf("Output"), await statusOf("Expected")]).toEqual([1, 2]);
});

test("two million bare cases fit a small heap", () => {
  const { status, stderr } = knightwalk("batch --exact", "3 2 0 0\n".repeat(2e6), ["--max-old-space-size=30"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("2000000 of 2000000")]);
});

const SMALL_HEAP = ["--max-old-space-size=400"];

test.each([
  ["CSV", "n,k,row,column,expected\n", "12,1,10,11,0.375\n", ""],
  ["minified JSON", '{"cases":[', '{"n":12,"k":1,"row":10,"column":11,"expected":0.375},', "]}"],
  ...slow(["a statement", "", "输入: n = 12, k = 1, row = 10, column = 11\n输出: 0.375\n", ""]),
  ...slow(["bare numbers", "", "12\n1\n10\n11\n0.375\n", ""]),
])("10^5 cases of %s fit a tenth of the heap that a million may take", (_, head, each, tail) => {
  const { status, stderr } = knightwalk("batch --digits 3", head + each.repeat(1e5) + tail, [
    "--max-old-space-size=40",
  ]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("100000 of 100000 expected")]);
});

test.each([["", "1 "], ["", ","], ...slow(["[", "1,"]), ["[", "["], ["n,k,r,c\n", "1,"]])(
  "a 20 MB line of %j %j is refused",
  (head, each) => {
    const { status, stderr } = knightwalk("batch", head + each.repeat(2e7 / each.length), SMALL_HEAP);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/line \d/)]);
  },
);

test("JSON that is nested too deeply is refused for that cause", async () => {
  expect((await answerBatch(["[".repeat(3000) + "]".repeat(3000)])).stderr).toMatch(/nested past the limit/);
});

test("a string with millions of escapes is read", async () => {
  const text = `{"note":"${"a\\n".repeat(3e6)}","n":3,"k":2,"r":0,"c":0}`;
  expect((await answerBatch([text], "--exact")).stdout).toBe("1/16\n");
});

test("even one case follows the seed", () => {
  const caseOf = (seed) => knightwalk(`cases --exercise 2400 --count 1 --seed ${seed}`).stdout;
  expect(caseOf(2)).not.toBe(caseOf(3));
});

test("a file of answers is judged against a setter's set", () => {
  const [input, output] = ["input.txt", "output.txt"].map((name) => join(scratchFolder(), name));
  const manner = ["--order", "geeksforgeeks", "--one-based", "--max-n", "8"];
  writeFileSync(input, randomSet(manner.join(" "), 30));
  const right = knightwalk(["batch", input, "--digits", "6", ...manner]).stdout;
  const judged = (answers) => {
    writeFileSync(output, answers);
    const { status, stderr } = knightwalk(["batch", input, "--answers", output, ...manner]);
    return `${status} ${stderr}`;
  };
  expect(judged(right.replaceAll("\n", "\r\n"))).toMatch(/^0 [\s\S]*30 of 30/);
  expect(judged(right.replace(/^.*/, "oops"))).toMatch(/^1 [\s\S]*line 1 of the answers\) is oops/);
  expect(judged(`${right}0.5\n`)).toMatch(/^1 [\s\S]*Too many answers: 31 for 30/);
  expect(judged(right.replace(/.*\n$/, ""))).toMatch(/^1 [\s\S]*Too few answers: 29 for 30/);
  expect(judged("")).toMatch(/^1 /);
});
