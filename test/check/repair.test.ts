// Slips planted in the model solutions, and the repairs that are found for them.
import fc from "fast-check";
import { expect, test } from "vitest";
import { reportInProcess } from "../support/in-process.js";
import { checkText, model } from "../support/solutions.js";
import { canCheck } from "../support/tools.js";

const firstChange = (a, b) => a.split("\n").findIndex((line, i) => line !== b.split("\n")[i]) + 1;
const repaired = (name, text) => reportInProcess(name, text, { repair: true });

test.each([
  ["table.ts", "[2, -1]", "[2, 1]"],
  ["table.ts", "0 <= x && x < n && 0 <= y", "0 < x && x < n && 0 < y"],
  ["table.ts", "0 <= x && x < n", "0 <= x < n"],
  ["forward.ts", " / 8", ""],
  ["forward.ts", "h <= k", "h < k"],
  ["rolling.ts", "return previous", "return current"],
  ["rolling.ts", "current[i][j] =", "current[i][j] +="],
  ["rolling.ts", "j + dj", "i + dj"],
  [
    "rolling.ts",
    "Array.from({ length: n }, () => Array<number>(n).fill(value))",
    "Array(n).fill(Array(n).fill(value))",
  ],
])("%s with %s as %s is mended on that line", async (name, ...edits) => {
  const text = model(name, ...edits);
  const { repair } = await repaired(name, text);
  expect(repair.line).toBe(firstChange(text, model(name)));
  expect((await reportInProcess(name, repair.mended)).verdict).toBe("right");
});

test.for([
  ["forward.py", "            previous = current", "                previous = current"],
  ["memo.py", "f(h - 1", "f(h"],
  ["forward.java", "previous[i][j] / 8", "previous[i][j] * (1 / 8)"],
  ["rolling.cpp", "double total", "int total"],
])("%s is mended by its own compiler or interpreter, %#", async ([name, ...edits], { skip }) => {
  skip(!canCheck(name.split(".")[1]));
  const { repair, cause } = JSON.parse((await checkText(name, model(name, ...edits), ["--json"])).stdout);
  expect(repair.line).toBe(firstChange(model(name, ...edits), model(name)));
  // Answers of 0 are put down to a division of integers only where the repair says so.
  expect(cause === "divisor").toBe(name === "forward.java");
});

test("two slips are mended together, and a wrong method gets clues but no repair", async () => {
  expect((await repaired("a.ts", model("rolling.ts", "[2, -1]", "[2, 1]", "h = 1", "h = 0"))).repair).not.toBeNull();
  const guess = await repaired("a.js", "function knightProbability(n, k, r, c) { return 0.5 ** k; }");
  expect([guess.repair, guess.cause, guess.clues.length > 0]).toEqual([null, null, true]);
});

test("edited copies of code that reaches outside are not run", async () => {
  const text = `const files = require("fs");\n${model("forward.ts", "h <= k", "h < k")}`;
  expect((await checkText("a.ts", text)).stdout).toMatch(/No repair was sought: the code may touch files/);
});

const WRONG = () => model("forward.ts", "h <= k", "h < k");
const STUB = "function knightProbability(n, k, r, c) { return 2; }\n";
const notebook = (code, indent) => {
  const cells = [code.split("\n").slice(0, 2).join("\n"), code.split("\n").slice(2).join("\n"), "plot(missing)"];
  const source = (text) => (indent ? text.split(/(?<=\n)/) : text);
  return JSON.stringify(
    {
      cells: cells.map((text) => ({ cell_type: "code", source: source(text) })),
      metadata: { kernelspec: { language: "typescript" } },
    },
    null,
    indent,
  );
};

test.each([
  ["a.ts", (code) => code.replaceAll("\n", "\r\n"), []],
  ["a.ts", (code) => `${STUB}\n${code}`, [1]],
  [
    "a.md",
    (code) => `# Try\n\`\`\`js\n${STUB}\`\`\`\n\n1. Then:\n${`~~~typescript\n${code}~~~`.replace(/^/gm, "   ")}\n`,
    [3],
  ],
  ["a.ipynb", (code) => notebook(code, 1), []],
  ["a.ipynb", (code) => notebook(code), []],
])("the repair is made in %s as it was saved, %#", async (name, save, unchecked) => {
  const [wrong, right] = [WRONG(), model("forward.ts")].map(save);
  expect(await repaired(name, wrong)).toMatchObject({
    unchecked,
    repair: { line: firstChange(wrong, right), mended: right },
  });
});

test("every clue's cases are the solution's own answers, and bear the clue out", async () => {
  const LAWS = {
    "more than 1": ([{ got }]) => got > 1,
    "less than 0": ([{ got }]) => got < 0,
    "no move": ([{ k, got }]) => k === 0 && got !== 1,
    "mirror images": ([a, b]) => a.n === b.n && a.k === b.k && a.got !== b.got,
    "rises with k": ([a, b]) =>
      a.k < b.k && a.got < b.got && `${[a.n, a.row, a.column]}` === `${[b.n, b.row, b.column]}`,
  };
  const term = fc.constantFrom("n", "k", "r", "c", "1", "0.5", "8");
  const formula = fc
    .tuple(term, fc.constantFrom("+", "-", "*"), term, term)
    .map(([a, sign, b, c]) => `(${a} ${sign} ${b}) / (1 + ${c})`);
  const property = fc.asyncProperty(formula, async (text) => {
    const { clues } = await reportInProcess("a.js", `function knightProbability(n, k, r, c) { return ${text}; }`);
    expect(clues.length).toBeGreaterThan(0);
    for (const { law, cases } of clues) {
      for (const { n, k, row, column, got } of cases)
        expect(got + 0).toBe(new Function("n", "k", "r", "c", `return ${text}`)(n, k, row, column) + 0);
      for (const [words, holds] of Object.entries(LAWS)) if (law.includes(words)) expect(holds(cases), law).toBe(true);
    }
  });
  await fc.assert(property, { numRuns: 25 });
});
