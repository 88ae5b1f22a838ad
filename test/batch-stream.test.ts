// Input that arrives in pieces gives what the same text gives at once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { expect, test } from "vitest";
import { EntryReader } from "../src/cli/batch/read.js";
import { parseOrder } from "../src/cli/order.js";
import { knightwalk, PROGRAM } from "./support/command.js";
import { scratchFolder } from "./support/solutions.js";

/** Each case's line, numbers and claims, with claims that came late put back beside their case. */
function read(pieces, pausing = false) {
  const entries = [];
  const passedOver = [];
  const take = ({ line, fields: f, claims, error, given }) => {
    const texts = claims?.map(({ text }) => text) ?? [];
    if (given) entries.findLast((entry) => entry[0] === line).push(...texts);
    else entries.push(error ? [line, error] : [line, f.n, f.k, f.row, f.column, ...texts]);
  };
  const passOver = (_, name) => passedOver.push(name);
  const reader = new EntryReader({ order: parseOrder(), take, relyOnOrder() {}, passOver });
  for (const piece of pieces) {
    reader.add(piece);
    if (pausing) reader.pause();
  }
  const early = entries.length;
  reader.finish();
  return { entries, early, passedOver };
}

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
  "blank lines": [(cases) => each(cases, (one) => `${one.join(" ")}${"\n".repeat(9)}`), 0, 10, false],
  csv: [(cases) => `n,k,r,c,note,p\n${each(cases, (one, answer) => `${one},"é\n""",${answer}`)}`, 1, 2, true],
  tsv: [(cases) => `id\tn\tk\tr\tc\n${each(cases, (one) => `\t${one.join("\t")}`)}`, 1, 1, false],
  "JSON Lines": [(cases) => each(cases, ([n, k, r, c], p) => JSON.stringify({ n, k, r, c, p, id: "]" })), 0, 1, true],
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
    const expected = list.map((one, i) => [
      1 + above + i * lines,
      ...one.map(String),
      ...(answered ? [`0.${i}5`] : []),
    ]);
    expect(read(pieces, pausing).entries).toEqual(expected);
  };
  const ending = fc.constantFrom("\n", "\r\n", "\r");
  fc.assert(fc.property(cases, fc.integer({ min: 1, max: 40 }), ending, fc.boolean(), check));
  // Either side of the thousand lines that are read as a whole.
  for (const count of [999, 1000, 1001, 1002, 2500])
    for (const pausing of [false, true]) check(fc.sample(oneCase, count), 5000, "\n", pausing);
});

test("after a bad line, the next case is still passed on at once", () => {
  const { entries, early } = read(["3 2 0 0\n", "3 2 0\n", "8 2 0 0\n"], true);
  expect([early, entries[1]]).toEqual([3, [2, expect.stringMatching(/got 3/)]]);
  expect(read(['{"n":3,\n', "[3,2,0,0]\n", "[3,2,0,0]\n"], true).early).toBe(3);
});

test("cases inside a comment stay there", () => {
  const lines = ["[3,2,0,0]", "/*", "[4,2,0,0]", "[5,2,0,0]", "[6,2,0,0]", "*/", "[7,2,0,0]"];
  expect(
    read(
      lines.map((line) => `${line}\n`),
      true,
    ).entries.map(([, n]) => n),
  ).toEqual(["3", "7"]);
});

test("a wrong count is reported in a long run too", () => {
  expect(read([`7\n${"3 2 0 0\n".repeat(2000)}`]).entries[0]).toEqual([1, "the count says 7 cases, but 2000 follow"]);
});

test.each(["garbage", "this line is no case at all", "???", "note: later", "oops:"])(
  "the stray line %j is named",
  (stray) => {
    const { entries, passedOver } = read([`${stray}\n3 2 0 0\n${stray}\n8 2 0 0\n${stray}\n`]);
    expect([entries.length, [...new Set(passedOver)]]).toEqual([2, [1, 3, 5]]);
  },
);

test.each([
  ["", (k) => `3 ${k} 0 0`],
  ["n,k,row,column\n", (k) => `3,${k},0,0`],
  ["", (k) => `{"n":3,"k":${k},"row":0,"column":0}`],
])("it answers each line of an open pipe before the next is written, %#", async (head, write) => {
  const child = spawn(process.execPath, [PROGRAM, "batch", "--exact"]);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stdin.write(head);
  for (const [k, answer] of ["1", "1/4", "1/16"].entries()) {
    child.stdin.write(`${write(k)}\n`);
    expect((await answers.next()).value).toBe(answer);
  }
  child.stdin.end();
  expect((await once(child, "close"))[0]).toBe(0);
});

test("answers that come after their cases were printed are still judged", async () => {
  const child = spawn(process.execPath, [PROGRAM, "batch"]);
  child.stdin.write("3 2 0 0\n3 1 0 0\n");
  await once(child.stdout, "data");
  child.stdin.end("0.0625\n0.5\n");
  const [notes, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect([status, notes.join("")]).toEqual([
    1,
    expect.stringMatching(/line 2: mismatch.*\n1 of 2 expected values match.\n$/),
  ]);
});

test("the short way for a long run prints what the long way prints, in a small heap", () => {
  const cases = fc.sample(
    oneCase.map(([n, k, row, column]) => [n % 27, row % 26, column % 26, k % 103]),
    3000,
  );
  const options = ["--order", "geeksforgeeks", "--one-based"];
  const table = knightwalk(["batch", "--one-based"], `n,r,c,k\n${each(cases, String)}`).stdout;
  expect(knightwalk(["batch", ...options], bare(cases)).stdout).toBe(table);
  const { status, stderr } = knightwalk("batch --exact", "3 2 0 0\n".repeat(2e6), ["--max-old-space-size=30"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("2000000 of 2000000")]);
});

test.each(["--digits 2", "--exact", "--mod 7"])("with %s a refused case keeps its line", (option) => {
  const { stdout } = knightwalk(`batch ${option}`, "5\n3 0 0 0\n3 2 9 0\n1 1 0 0\n");
  expect(stdout).toMatch(/^1[.0]*\nerror\n0[.0]*\n$/);
});

test("with --answers, the mismatches come last", () => {
  const answers = join(scratchFolder(), "answers.txt");
  writeFileSync(answers, "0.5\n0\n0.25\n");
  const { stderr } = knightwalk(["batch", "--answers", answers], "3 2 0 0\n3 2 9 0\nstray\n3 1 0 0\n");
  expect(stderr).toMatch(/line 2: row 9.*\nPassed over line 3.\nline 1: mismatch/);
});
