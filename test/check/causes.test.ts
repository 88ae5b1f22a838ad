// Faults planted in the model solutions, each in several spellings.

import { expect, test } from "vitest";
import { rolling } from "../../src/index.js";
import { reportOn, SMALL } from "../support/checking.js";
import { checkText, model } from "../support/solutions.js";
import { slow } from "../support/tiers.js";
import { canCheck } from "../support/tools.js";

const CACHE = /const cache = .*/;
const keyed = (key, place = "const cache = {};") => [CACHE, place, /cache\[h\]\[i\]\[j\]/g, `cache[${key}]`];
const SWAP = "[previous, current] = [current, previous];";

test.for([
  ["leaps", "table.ts", "[2, -1]", "[2, 1]"],
  ["leaps", "forward.ts", "[-1, 2], ", ""],
  ["leaps", "memo.ts", "[1, 2]", "[2, 2]"],
  ["leaps", "rolling.ts", "[-2, -1], ", "", "/ 8", "/ LEAPS.length"],
  ["leaps", "forward.py", "(1, -2)", "(0, -3)"],
  ["bounds", "table.ts", "0 <= x", "0 < x"],
  ["bounds", "forward.ts", "0 <= x && x < n && 0 <= y", "0 < x && x < n && 0 < y"],
  ["bounds", "rolling.ts", "y < n)", "y < n - 1)"],
  ["bounds", "memo.py", /< n/g, "<= n"],
  ...slow(["bounds", "memo.go", "x < n", "x <= n"]),
  ["moves", "rolling.ts", "h = 1", "h = 0"],
  ["moves", "forward.ts", "h <= k", "h < k"],
  ["moves", "rolling.ts", "return previous", "return current"],
  ["divisor", "table.ts", " / 8", ""],
  [null, "rolling.ts", "total / 8", "Math.floor(total / 8)"],
  [
    "divisor",
    "rolling.ts",
    "let total = 0",
    "let total = 0, legal = 0",
    "total +=",
    "legal++, total +=",
    "/ 8",
    "/ legal",
  ],
  ["divisor", "table.ts", " / 8", "", "[column];", "[column] / (8 ^ k);"],
  ["memo-key", "memo.ts", ...keyed("[i, j]")],
  [
    "memo-key",
    "memo.ts",
    ...keyed("i * n + j"),
    "of LEAPS",
    "of [3, 6, 0, 5, 7, 1, 4, 2].map((m) => LEAPS[m])",
    "if (cache",
    "if (!h) return 1;\nif (cache",
  ],
  ["overflow", "table.ts", "total / 8", "total | 0", "[column];", "[column] / 8 ** k;"],
  ["overflow", "forward.ts", " / 8", "", "a + b)", "a + b) / (1 << (3 * k))"],
  ...slow([
    "overflow",
    "rolling.cpp",
    /\b([01])\.0\b/g,
    "$1ULL",
    "double total",
    "unsigned long long total",
    " / 8",
    "",
    "[column];",
    "[column] / pow(8, k);",
  ]),
  ["state", "memo.ts", ...keyed("[h, i, j]", ""), "const LEAPS", "const cache = {};\nconst LEAPS"],
  ["state", "memo.py", "        cache = {}\n", "", "column: int)", "column: int, cache={})"],
  ...slow([
    "state",
    "memo.java",
    "private Double",
    "static Double",
    "cache = new Double[k + 1][n][n]",
    "if (cache == null) cache = new Double[101][25][25]",
  ]),
  ["in-place", "rolling.ts", SWAP, "previous = current;"],
  ["in-place", "rolling.ts", "current[i][j] =", "previous[i][j] =", SWAP, ""],
  ["not-cleared", "rolling.ts", "current[i][j] =", "current[i][j] +="],
  [
    "not-cleared",
    "forward.ts",
    "const current = layer(0);",
    "",
    "let previous",
    "let current = layer(0), previous",
    "previous = current;",
    SWAP,
  ],
  ["order", "table.ts", /\(n: .*\)/, "(n, a, b, c)", "const layer", "const [row, column, k] = [a, b, c], layer"],
  [null, "table.ts", "total / 8", "total / 8.5"],
  [null, "table.ts", "return f[k][row][column]", "return 1"],
  [null, "table.ts", "return f[k][row][column]", "return 0"],
  [null, "table.ts", "return f[k][row][column]", "return f[k][0][0]"],
  [null, "table.ts", "[2, -1]", "[2, 1]", "0 <= y", "0 < y"],
  [null, "table.ts", "return f[k]", "if (k === 1 && n === 5) return 0;\nreturn f[k]"],
  [null, "table.ts", "return f[k][row][column]", "return String(f[k][row][column])"],
  ["no-return", "table.py", "return f[k][row][column]", "f[k][row][column]"],
])("%s in %s, %#", async ([cause, name, ...edits], { skip }) => {
  skip(!canCheck(name.split(".")[1]));
  const report = await reportOn(name, model(name, ...edits));
  expect(report).toMatchObject({ verdict: "wrong", cause });
  const { n, k, row, column, got } = report.failure;
  expect(Math.abs(got - rolling(n, k, row, column)) <= 1e-5 && typeof got === "number").toBe(false);
  expect(report.clues.length).toBeGreaterThan(0);
});

test("the leaps are named, with the smallest case, which is printed once, and its link", async () => {
  const text = model("forward.ts", "[-2, 1]", "[2, 1]");
  expect((await reportOn("a.ts", text)).leaps).toEqual({ missing: [[-2, 1]], extra: [[2, 1]] });
  const { stdout } = await checkText("a.ts", text, ["--max-n", "7", "--max-k", "6", "--time-limit", "60"]);
  expect(stdout).toMatch(
    /n = 3, k = 1, row = 0, column = 0: yours 0.375, right 0.25.\nCause: .*made the move \(2, 1\) twice, and never made the move \(-2, 1\).*\nClue: .*mirror image[\s\S]*\nRepair at line 2\. The list of moves holds \(2, 1\) twice.*\n +1 {3}\/\/ A layer.*\n +2 - const.*\n +\+ const[\s\S]*\?n=3&k=1&row=0&column=0&view=steps\n$/,
  );
  expect(stdout.split("n = 3, k = 1, row = 0, column = 0")).toHaveLength(2);
});

test("state is shown as two calls", async () => {
  const text = model("memo.ts", ...keyed("[h, i, j]", ""), "const LEAPS", "const cache = {};\nconst LEAPS");
  expect((await reportOn("a.ts", text)).advice).toMatch(/Alone that case is right, but not after n = [12], k = 1/);
});

test.each([1, ...slow(2, 3)])("a key joined without a separator is caught and shrunk, with seed %s", async (seed) => {
  const { verdict, cause, failure } = await reportOn("a.ts", model("memo.ts", ...keyed('"" + i + j + h')), {
    seed,
  });
  expect([verdict, cause]).toEqual(["wrong", null]);
  expect(failure.k).toBeLessThanOrEqual(5);
});

test("a table one layer short fails at the edge of the range, on its own line", async () => {
  expect(await reportOn("short.ts", model("table.ts", "length: k + 1", "length: 100"), { real: true })).toMatchObject({
    verdict: "error",
    failure: { n: 1, k: 100, row: 0, column: 0, got: null },
    message: expect.stringMatching(/TypeError[\s\S]*short\.ts:15/),
  });
});

test.each([
  [
    "exponential",
    "memo.ts",
    [/if \(cache.*/, "", "cache[h][i][j] = h > 0", "return h > 0", /\n.*return cache.*/, ""],
    /far fewer pairs/,
  ],
  ["exponential", "memo.ts", [/if \(cache.*/, ""], /its memo, `cache`, is not saving/],
  ["endless-loop", "forward.ts", ["h <= k; h++", "h <= k; h"], /endless loop/],
  ["endless-recursion", "memo.ts", ["f(h - 1", "f(h"], /recursion does not end/],
])("%s in %s is told by counting steps, %#", async (cause, name, edits, advice) => {
  expect(await reportOn(name, model(name, ...edits))).toMatchObject({ cause, advice: expect.stringMatching(advice) });
});

test("a table that is slow only for its size is not called exponential", async () => {
  const text = model(
    "forward.ts",
    "const current",
    "for (let idle = 0; idle < h * h * k; idle++) n += 0;\nconst current",
  );
  expect(await reportOn("a.ts", text)).toMatchObject({ verdict: "slow", cause: null, hint: undefined });
});

const LEAPS = "const L = [[1,2],[2,1],[-1,2],[-2,1],[1,-2],[2,-1],[-1,-2],[-2,-1]];";
const solution = (body) =>
  `${LEAPS}\nfunction knightProbability(n, k, r, c) {\nconst on = ([i, j]) => i >= 0 && j >= 0 && i < n && j < n, from = ([i, j]) => L.map(([a, b]) => [i + a, j + b]);\n${body}\n}`;
const levels = (step, result) => `let at = [[r, c]], falls = 0, all = 0, p = 1; const seen = new Set([\`\${at[0]}\`]);
  const once = (list) => [...new Map(list.map((s) => [\`\${s}\`, s])).values()];
  for (let h = 0; h < k; h++) { const tried = at.flatMap(from), landed = tried.filter(on); falls += tried.length - landed.length; all += tried.length; ${step} }
  return ${result};`;
const search = (test, undo) => `const seen = new Set();
  const go = (s, h) => { if (!on(s) || ${test}) return 0; if (h === 0) return 1; seen.add(\`\${s}\`); const p = from(s).reduce((sum, t) => sum + go(t, h - 1) / 8, 0); ${undo} return p; };
  return go([r, c], k);`;

test.each([
  [
    "squares",
    levels("at = once(landed);", "at.length / 8 ** k"),
    "gives 3/64 for n = 3, k = 2, row = 0, column = 0. In truth 4 of the 64",
  ],
  [
    "visited",
    levels(
      "at = once(landed).filter((s) => !seen.has(`${s}`)); for (const s of at) seen.add(`${s}`);",
      "at.length / 8 ** k",
    ),
    "gives 2/64",
  ],
  ["visited", search("seen.has(`${s}`)", "seen.delete(`${s}`);"), "gives 2/64"],
  ["visited", search("seen.has(`${s}`)", ""), "gives 2/64"],
  [
    "late-edge",
    "const memo = {}, go = (s, h) => (h ? (memo[[s, h]] ??= from(s).reduce((sum, t) => sum + go(t, h - 1) / 8, 0)) : +on(s)); return go([r, c], k);",
    "gives 8/64",
  ],
  ["finished-walks", levels("at = landed;", "at.length / (at.length + falls)"), "gives 4/22"],
  ["early-falls", levels("at = landed;", "1 - falls / 8 ** k"), "gives 56/64"],
  ["pooled-moves", levels("at = landed;", "k ? (all - falls) / all : 1"), "gives 6/24"],
  ["last-move", levels("p = landed.length / tried.length || 0; at = landed;", "p"), "gives 4/16"],
  ["share-power", "return (from([r, c]).filter(on).length / 8) ** k;", "gives 4/64"],
  ["squares", levels("p *= landed.length / tried.length || 0; at = once(landed);", "p"), "multiplied the shares"],
  [
    "simulation",
    "let seed = 7, alive = 0; for (let t = 0; t < 2000; t++) { let s = [r, c], h = 0; for (; h < k && on(s); h++) s = from(s)[(seed = (seed * 48271) % 2147483647) >> 28]; alive += on(s); } return alive / 2000;",
    "random walks",
  ],
])("the idea %s is named and counted out, and no repair hides it, %#", async (cause, body, words) => {
  const report = await reportOn("a.js", solution(body), { repair: true, patience: 0.25 });
  expect(report).toMatchObject({ cause, advice: expect.stringContaining(words), repair: null });
  expect(report.unrepaired).toMatch(/Start from the cause above/);
});

test("a slip that acts like a wrong idea is named so, and gets the repair that agrees", async () => {
  const text = model("forward.ts", "if (0 <= x", "if (previous[i][j] > 0 && 0 <= x", "] += previous", "] = previous");
  expect(await reportOn("a.ts", text, { repair: true, setting: SMALL })).toMatchObject({
    cause: "squares",
    repair: { why: expect.stringContaining("+=") },
  });
});

test("a typo that acts like a wrong idea gets its one-line repair", async () => {
  const text = model("forward.ts", "current[x][y]", "current[i][j]");
  expect(await reportOn("a.ts", text, { repair: true, setting: SMALL })).toMatchObject({
    cause: "share-power",
    repair: { mended: model("forward.ts") },
  });
});

test("where no model fits, the answer is shown as a count of walks, beside the true one", async () => {
  const { cause, clues } = await reportOn(
    "a.ts",
    model(
      "table.ts",
      "return f[k]",
      "if (k === 1 && n === 3 && (row !== 1 || column !== 1)) return 0.125;\n  return f[k]",
    ),
  );
  expect([cause, clues[0].law]).toEqual([
    null,
    "Of the 8 walks in that case, 2 stay on the board. Its answer would be right for 1.",
  ]);
});

test.each([
  ["go(a, b, c, d)", "[k, n, row, column] = [a, b, c, d]", "--order k,n,row,column"],
  ["go(a, b, c, d)", "[n, k, row, column] = [a, b, c - 1, d - 1]", "--one-based"],
  ["go(a, b, c, d)", "[n, row, column, k] = [a, b - 1, c - 1, d]", "--order n,row,column,k and add --one-based"],
])("%s with %s would be right under %s, and is told so", async (heading, numbers, option) => {
  const text = model("memo.ts", /knightProbability\(.*\)/, heading, "const layer", `const ${numbers}, layer`);
  expect(await reportOn("a.ts", text, { functionName: "go", repair: true, setting: SMALL })).toMatchObject({
    cause: "order",
    advice: expect.stringContaining(`add ${option}.`),
    search: "not-sought",
  });
});
