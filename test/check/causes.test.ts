// Faults planted in the model solutions, each in several spellings.
import { expect, test } from "vitest";
import { rolling } from "../../src/index.js";
import { reportInProcess } from "../support/in-process.js";
import { checkText, model, reportOn } from "../support/solutions.js";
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
  ["bounds", "memo.go", "x < n", "x <= n"],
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
  [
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
  ],
  ["state", "memo.ts", ...keyed("[h, i, j]", ""), "const LEAPS", "const cache = {};\nconst LEAPS"],
  ["state", "memo.py", "        cache = {}\n", "", "column: int)", "column: int, cache={})"],
  [
    "state",
    "memo.java",
    "private Double",
    "static Double",
    "cache = new Double[k + 1][n][n]",
    "if (cache == null) cache = new Double[101][25][25]",
  ],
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
  const report = await (name.endsWith(".ts") ? reportInProcess : reportOn)(name, model(name, ...edits));
  expect(report).toMatchObject({ verdict: "wrong", cause });
  const { n, k, row, column, got } = report.failure;
  expect(Math.abs(got - rolling(n, k, row, column)) <= 1e-5 && typeof got === "number").toBe(false);
  expect(report.clues.length).toBeGreaterThan(0);
});

test("the leaps are named, with the smallest case and its link", async () => {
  const text = model("forward.ts", "[-2, 1]", "[2, 1]");
  expect((await reportOn("a.ts", text)).leaps).toEqual({ missing: [[-2, 1]], extra: [[2, 1]] });
  expect((await checkText("a.ts", text)).stdout).toMatch(
    /n = 3, k = 1, row = 0, column = 0: yours 0.375, right 0.25.\n(Clue: .*\n( {2}.*\n)+)+Cause: your knight makes the leap \(2, 1\) twice, and never \(-2, 1\).*\n.*\?n=3&k=1&row=0&column=0&view=steps\nRepair at line 2\./,
  );
});

test("state is shown as two calls", async () => {
  const text = model("memo.ts", ...keyed("[h, i, j]", ""), "const LEAPS", "const cache = {};\nconst LEAPS");
  expect((await checkText("a.ts", text)).stdout).toMatch(
    /first +n = [12], k = 1.*\n +second +n = 3, k = 1.*yours 0, right 0.25/,
  );
});

test.each([1, 2, 3])("a key joined without a separator is caught and shrunk, with seed %s", async (seed) => {
  const { verdict, cause, failure } = await reportInProcess("a.ts", model("memo.ts", ...keyed('"" + i + j + h')), {
    seed,
  });
  expect([verdict, cause]).toEqual(["wrong", null]);
  expect(failure.k).toBeLessThanOrEqual(5);
});

test("a table one layer short fails at the edge of the range, on its own line", async () => {
  expect(await reportOn("short.ts", model("table.ts", "length: k + 1", "length: 100"))).toMatchObject({
    verdict: "error",
    failure: { n: 1, k: 100, row: 0, column: 0, got: null },
    message: expect.stringMatching(/TypeError[\s\S]*short\.ts:15/),
  });
});

test("a search with no cache is exponential, and an endless loop is not", async () => {
  // The waiting makes each call take the same time on any machine.
  const slowly = "if (h === 3) for (const end = performance.now() + 3; performance.now() < end; );";
  const growing = await reportOn("a.ts", model("memo.ts", /if \(cache.*/, slowly), "--time-limit", "3");
  expect(growing).toMatchObject({
    verdict: "slow",
    cause: "exponential",
    advice: expect.stringMatching(/at k = \d.*at k = \d/),
  });
  // One pause just before the loop is no growth. The process that follows the loop's has had too few calls to pause.
  const pause = `globalThis.calls = (globalThis.calls ?? 0) + 1;
    if (k === 6 && calls > 100) for (const end = performance.now() + 150; performance.now() < end; );`;
  const endless = await reportOn(
    "a.ts",
    model("memo.ts", "return f(k", `${pause}\nwhile (k === 7);\nreturn f(k`),
    "--time-limit",
    "2",
  );
  expect(endless).toMatchObject({ verdict: "slow", cause: null, failure: { k: 7 } });
});
