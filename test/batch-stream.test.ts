// Input that arrives in pieces gives what the same text gives at once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PAUSE } from "../src/batch/index.js";
import { answerBatch, readBatch } from "./support/batch.js";
import { PROGRAM } from "./support/command.js";

const each = (cases, write) => cases.map((one, i) => `${write(one, `0.${i}5`)}\n`).join("");
const bare = (cases) => each(cases, (one) => one.join(" "));
const block = (cases) => each(cases, (_, answer) => answer);
/** Each with the number of lines before its first case, the lines of a case, and whether it gives answers. */
const FORMATS = {
  bare: [bare, 0, 1, false],
  counted: [(cases) => `${cases.length}\n${bare(cases)}`, 1, 1, false],
  "answers beside": [(cases) => each(cases, (one, answer) => `${one.join(", ")}, ${answer}`), 0, 1, true],
  "answers below": [(cases) => each(cases, (one, answer) => `${one.join(" ")}\n${answer}`), 0, 2, true],
  "answers last": [(cases) => bare(cases) + block(cases), 0, 1, true],
  "answers under a label": [(cases) => `${cases.length}\n${bare(cases)}Output:\n${block(cases)}`, 1, 1, true],
  "two lines, answers last": [
    (cases) => each(cases, ([n, k, r, c]) => `${n} ${k}\n${r} ${c}`) + block(cases),
    0,
    2,
    true,
  ],
  "four lines, answers below": [(cases) => each(cases, (one, answer) => [...one, answer].join("\n")), 0, 5, true],
  "blank lines": [(cases) => each(cases, (one) => `${one.join(" ")}${"\n".repeat(9)}`), 0, 10, false],
  csv: [(cases) => `n,k,r,c,note,p\n${each(cases, (one, answer) => `${one},"é\n""",${answer}`)}`, 1, 2, true],
  tsv: [(cases) => `id\tn\tk\tr\tc\n${each(cases, (one) => `\t${one.join("\t")}`)}`, 1, 1, false],
  "JSON Lines": [(cases) => each(cases, ([n, k, r, c], p) => JSON.stringify({ n, k, r, c, p, id: "]" })), 0, 1, true],
  "plain JSON Lines": [(cases) => each(cases, ([n, k, r, c]) => JSON.stringify({ c, k, n, r })), 0, 1, false],
  JSON: [(cases) => `[\n${each(cases, (one) => `[${one}],`)}]\n`, 1, 1, false],
};
const oneCase = fc
  .integer({ min: 2, max: 140 })
  .chain((n) => fc.tuple(fc.constant(n), fc.nat(140), fc.nat(n - 1), fc.nat(n - 1)));

test.each(Object.keys(FORMATS))("%s: wherever the text is cut, short or long", (name) => {
  const [write, above, lines, answered] = FORMATS[name];
  const cases = fc.array(oneCase, { minLength: 2, maxLength: 8 });
  const check = (list, size, ending, pausing) => {
    const pieces = write(list)
      .replaceAll("\n", ending)
      .match(new RegExp(`[^]{1,${size}}`, "g"));
    expect(readBatch(pieces, pausing)).toMatchObject({
      lines: list.map((_, i) => 1 + above + i * lines),
      entries: list.map((one, i) => [...one, ...(answered ? [`0.${i}5`] : [])].join(" ")),
    });
  };
  const ending = fc.constantFrom("\n", "\r\n", "\r", "\r\r\n");
  fc.assert(fc.property(cases, fc.integer({ min: 1, max: 40 }), ending, fc.boolean(), check));
  // Cases that are spread over lines are grouped 10,000 lines at a time.
  for (const pausing of [false, true]) check(fc.sample(oneCase, lines > 1 ? 5200 : 1100), 5000, "\n", pausing);
});

test.each([
  ["3 2 0 0\n3 2 3 0\n3 2 1 0", ["3 2 0 0", /^line 2: row 3/, "3 2 1 0"]],
  ["3 2 0 0\n3 12345678901234567 0 0", ["3 2 0 0", "3 12345678901234567 0 0"]],
  ["3 2 0 0\n3 2 0 0.5\n3 2 0 0 1", ["3 2 0 0", /^line 2: column must be a whole/, "3 2 0 0 1"]],
  ["n,k,r,c\n3,1^5,0,0\n3,2^5,0,0", ["3 1 0 0", "3 32 0 0"]],
  ["n,k,r,c\n3,2,-0,0\n3,2,-1,0", ["3 2 0 0", /^line 3: row must be at least 0/]],
  ["n,k,r,c,piece\n3,2,0,0,\n3,2,0,0,king", ["3 2 0 0", "3 2 0 0 piece=king"]],
  [
    '{"piece":"king","cases":[[3,2,0,0]]}\n{"piece":"king","cases":[[4,2,0,0]]}',
    ["3 2 0 0 piece=king", "4 2 0 0 piece=king"],
  ],
])("a line that resembles the one before is still read for what it is: %j", (text, expected) => {
  expect(readBatch([`${text}\n`]).entries).toEqual(
    expected.map((line) => (typeof line === "string" ? line : expect.stringMatching(line))),
  );
});

test("after a bad line, the next case is still passed on at once", () => {
  const { entries, early } = readBatch(["3 2 0 0\n", "3 2 0\n", "8 2 0 0\n"], true);
  expect([early, entries[1]]).toEqual([3, expect.stringMatching(/^line 2: .*got 3/)]);
  expect(readBatch(['{"n":3,\n', "[3,2,0,0]\n", "[3,2,0,0]\n"], true).early).toBe(3);
});

test("cases inside a comment stay there", () => {
  expect(readBatch(["[3,2,0,0]\n// [4,2,0,0]\n# [5,2,0,0]\n[7,2,0,0] // [6,2,0,0]"]).entries).toEqual([
    "3 2 0 0",
    "7 2 0 0",
  ]);
});

test("a wrong count is reported in a long run too", () => {
  expect(readBatch([`7\n${"3 2 0 0\n".repeat(2000)}`]).entries[0]).toBe(
    "line 1: the count says 7 cases, but 2000 follow",
  );
});

test.each(["garbage", "this line is no case at all", "???", "note: later", "oops:"])(
  "the stray line %j is named",
  (stray) => {
    const { entries, passedOver } = readBatch([`${stray}\n3 2 0 0\n${stray}\n8 2 0 0\n${stray}\n`]);
    expect([entries.length, [...new Set(passedOver)]]).toEqual([2, [1, 3, 5]]);
  },
);

test("the command answers each line of an open pipe before the next is written", async () => {
  const child = spawn(process.execPath, [PROGRAM, "batch", "--exact"]);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [k, answer] of ["1", "1/4", "1/16"].entries()) {
    child.stdin.write(`3 ${k} 0 0\n`);
    expect((await answers.next()).value).toBe(answer);
  }
  child.stdin.end();
  expect((await once(child, "close"))[0]).toBe(0);
});

test.each(["3 2 0 0\n", "1\n3 2 0 0\n", "n,k,r,c\n3,2,0,0\n", 'n,k,r,c\n"3",2,0,0\n', "[3,2,0,0]\n"])(
  "%j is answered at a pause",
  (text) => {
    expect(readBatch([text], true).early).toBe(1);
  },
);

test("answers that come after their cases were printed are still judged", async () => {
  expect(await answerBatch(["3 2 0 0\n3 1 0 0\n", PAUSE, "0.0625\n0.5\n"], "--exact")).toEqual({
    status: 1,
    stdout: "1/16\n1/4\n",
    stderr: expect.stringMatching(/line 2: mismatch.*\n1 of 2 expected values match.\n$/),
  });
});

test("a long line of JSON that arrives in small pieces is not read again at each pause", () => {
  const pieces = ['{"note":"', ...Array(2e5).fill("x".repeat(100)), '","n":3,"k":2,"r":0,"c":0}\n'];
  expect(readBatch(pieces, true)).toMatchObject({ entries: ["3 2 0 0"], early: 1 });
});

test.each([
  ["an open quote", 'n,k,r,c\n3,2,0,0\n"', "3,2,0,0\n", 2e6, /line 3: a quotation mark .* within a million/],
  ["an endless row", "n,k,r,c\n3,2,0,0\n", "1,", 2e6, /line 3 is past the limit of 1000000/],
  ["one number a line", "", "12\n", 151e6, /past the limit of 150 MB/],
  ["an endless line of JSON", "[", "1,", 151e6, /line 1 is past the limit of 150000000/],
  ["endless labels", "3 2 0 0\n", "Output: 0.5\n", 2e6, /far more answers/],
  ["endless answers", "3 2 0 0\n", "0.5\n", 2e6, /far more answers/],
])("%s is refused as soon as it passes its limit", (_, head, each, length, cause) => {
  const piece = each.repeat(2 ** 14);
  function* pieces() {
    yield head;
    for (let given = 0; given < length; given += piece.length) yield piece;
    throw new Error("it read on");
  }
  expect(() => readBatch(pieces())).toThrow(cause);
});

test.each(["", "--exact", "--digits 20", "--mod 7"])(
  "with %j, kept phrases print what fresh ones do",
  async (flags) => {
    const cases = fc.sample(
      oneCase.map(([n, k, row, column]) => [2 + (n % 5), 1 + (row % 2), 1 + (column % 2), k % 103]),
      1500,
    );
    cases.push([25, 25, 1, 100], [26, 1, 1, 100]);
    const options = `--order geeksforgeeks --one-based ${flags}`;
    // A case with a claim never takes the short way.
    const judged = await answerBatch([each(cases, (one) => `${one.join(" ")} NaN`)], options);
    expect((await answerBatch([bare(cases)], options)).stdout).toBe(judged.stdout.replaceAll("  DIFFERS from NaN", ""));
    expect(judged.stdout.split("\n")).toHaveLength(cases.length + 1);
  },
);

test("CSV has the rules' columns if a case has a rule, or may yet have one", async () => {
  const headerOf = async (...pieces) => (await answerBatch(pieces, "--csv")).stdout.split("\n")[0];
  expect(await headerOf("[3,2,0,0]\n")).toMatch(/,error$/);
  expect(await headerOf("[3,2,0,0]\n", '{"n":3,"k":2,"r":0,"c":0,"piece":"king"}')).toMatch(/,holes$/);
  expect(await headerOf("[3,2,0,0]\n", PAUSE)).toMatch(/,holes$/);
  expect(await headerOf("3 2 0 0\n", PAUSE)).toMatch(/,error$/);
});
