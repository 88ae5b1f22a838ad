// Slips planted in the model solutions, and the repairs that are found for them.

import { expect, test } from "vitest";
import { reportOn, SMALL } from "../support/checking.js";
import { sibling } from "../support/siblings.js";
import { model } from "../support/solutions.js";
import { ALL, slow } from "../support/tiers.js";
import { canCheck } from "../support/tools.js";

const firstChange = (a, b) => a.split("\n").findIndex((line, i) => line !== b.split("\n")[i]) + 1;
const repaired = (name, text, more) => reportOn(name, text, { repair: true, setting: SMALL, ...more });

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
  expect(repair.why).toMatch(/^\S.{15,}\.$/);
  expect((await reportOn(name, repair.mended)).verdict).toBe("right");
});

test.for([
  ["forward.py", "            previous = current", "                previous = current"],
  ...slow(["memo.py", "f(h - 1", "f(h"]),
  ...slow(["forward.java", "previous[i][j] / 8", "previous[i][j] * (1 / 8)"]),
  ...slow(["rolling.cpp", "double total", "int total"]),
  ["forward.py", "previous[row][column]", "previous[row][col]"],
  ["rolling.go", "h <= k", "h < k"],
])("%s is mended by its own compiler or interpreter, %#", async ([name, ...edits], { skip }) => {
  skip(!canCheck(name.split(".")[1]));
  const { repair, cause } = await repaired(name, model(name, ...edits));
  expect(repair.line).toBe(firstChange(model(name, ...edits), model(name)));
  // Answers of 0 are put down to a division of integers only where the repair says so.
  expect(cause === "divisor").toBe(name === "forward.java");
});

test("two slips are mended together, and a wrong method gets clues but no repair", async () => {
  const { repair } = await repaired("a.ts", model("rolling.ts", "[2, -1]", "[2, 1]", "h = 1", "h = 0"));
  expect(repair.rules).toEqual(["move-table", expect.any(String)]);
  const guess = await repaired("a.js", "function knightProbability(n, k, r, c) { return 0.5 ** k; }");
  expect([guess.repair, guess.cause, guess.clues.length > 0, guess.search]).toEqual([null, null, true, "exhausted"]);
});

test("a trap that acts like a wrong idea is mended", async () => {
  const text = model(
    "forward.ts",
    "previous = current;",
    "total = current; { let previous = current; }",
    "  let previous",
    "  let total;\n  let previous",
    "return previous",
    "return (total ?? previous)",
  );
  expect(await repaired("a.ts", text)).toMatchObject({
    cause: "first-move",
    repair: { why: expect.stringMatching(/a second `previous`/) },
  });
});

test("edited copies of code that reaches outside are not run without a sandbox", async () => {
  const text = `const files = require("fs");\n${model("forward.ts", "h <= k", "h < k")}`;
  const wrap = (host) => Object.assign(Object.create(host), { isSandboxed: false });
  expect(await repaired("a.ts", text, { real: true, wrap })).toMatchObject({
    search: "not-sought",
    unrepaired: expect.stringMatching(/the code may touch files/),
  });
  // The file's own names are no processes.
  expect(
    (await repaired("a.ts", model("forward.ts", "h <= k", "h < k", /previous/g, "process"), { wrap })).search,
  ).toBe("found");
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

const RUST = `fn chance(n: i32, k: i32, r: i32, c: i32) -> f64 {
    if r < 0 || c < 0 || r > n || c >= n { return 0.0; }
    if k == 0 { return 1.0; }
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)].iter().map(|(a, b)| chance(n, k - 1, r + a, c + b) / 8.0).sum()
}\n`;
const PROGRAMS = {
  "a.rs": [RUST, "r > n", "r >= n"],
  "main.rs": [
    `${RUST}fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
    let w: Vec<i32> = s.split_whitespace().map(|x| x.parse().unwrap()).collect(); println!("{}", chance(w[0], w[1], w[2], w[3])); }`,
    "r > n",
    "r >= n",
  ],
  "main.c": [
    `#include <stdio.h>\nint n, k, r, c; double f[9][9][9], all;\nint main() { scanf("%d%d%d%d", &n, &k, &r, &c); f[0][r][c] = 1;
    for (int h = 1; h <= k; h++) for (int s = 0; s < n * n; s++) for (int t = 0; t < n * n; t++) { int p = (s / n - t / n) * (s % n - t % n);
      if (p * p == 4) f[h][s / n][s % n] += f[h - 1][t / n][t % n] / 8; }
    for (int s = 0; s < n * n; s++) all += f[k][s / n][s % n];\n    printf("%.2f", all); }`,
    "%.2f",
    "%.9f",
  ],
  "main.go": [
    `package main\nimport "fmt"\n${model("rolling.go", "knightProbability", "solve", "h <= k", "h < k")}func main() { var n, k, r, c int; fmt.Scan(&n, &k, &r, &c); fmt.Println(solve(n, k, r, c)) }`,
    "h < k",
    "h <= k",
  ],
  "main.ts": [
    `${model("rolling.ts", "knightProbability", "solve", "h <= k", "h < k")}require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(solve(...line.split(" ").map(Number))));`,
    "h < k",
    "h <= k",
  ],
};

test.for(Object.entries(PROGRAMS).filter(([name]) => ALL || name === "a.rs"))(
  "%s is searched too",
  async ([name, [text, slip, mending]], { skip }) => {
    skip(!canCheck(name.split(".")[1]));
    const { repair } = await repaired(name, text, { real: true, setting: { size: 3, moves: 2 } });
    expect(repair.mended).toBe(text.replace(slip, mending));
  },
);

const shortcut = (line) => model("forward.ts", "  let previous", `  ${line}\n  let previous`);

test.each([...slow("if (n <= 1) return 0;", "row = Math.max(row, 1) % n;"), "if (n <= 8 && k >= 30) return 0;"])(
  "`%s` is deleted, not switched off or moved out of the way",
  async (line) => {
    const { repair } = await repaired("a.ts", shortcut(line), { setting: { size: 9, moves: 34 } });
    expect(repair.mended).toBe(model("forward.ts"));
    expect(repair.why).toMatch(/ is deleted/);
  },
);

test("a shortcut's margin is widened, and the diff has its lines and their indentation", async () => {
  const line = "if (Math.min(row, column, n - 1 - row, n - 1 - column) >= k) return 1;";
  const { diff } = await repaired("a.ts", shortcut(line));
  expect(diff.map(({ sign, line }) => sign + line).join()).toBe(" 4, 5,-6,+7, 7, 8");
  expect(diff[3].text).toBe(`  ${line.replace(">= k", ">= 2 * k")}`);
});

test("how the search ended is said, and a fault in it does not cost the verdict", async () => {
  const text = model("forward.ts", "previous[i][j] / 8", "previous[i][j] ** 1.5 / 8");
  expect(await repaired("a.ts", text, { patience: 0.2 })).toMatchObject({
    search: "exhausted",
    unrepaired: expect.stringMatching(/^None of the [\d,]+ small edits/),
  });
  const wrap = (host) => ({ ...host, buildVersions: () => undefined.length });
  expect(await repaired("a.ts", text, { wrap })).toMatchObject({
    verdict: "wrong",
    unrepaired: expect.stringMatching(/broke off.*verdict stands/),
  });
});

test.skipIf(!canCheck("py"))("the line of an error is given even with no repair", async () => {
  const text = "def knightProbability(n, k, r, c):\n    k += 1\n    return unheard_of(n)\n";
  expect(await repaired("a.py", text)).toMatchObject({ verdict: "error", repair: null, line: 3 });
});

test("where no repair is found, the first step is one that mends the failing case and breaks none", async () => {
  const text = sibling(
    "935.js",
    "1e9 + 7",
    "10 ^ 9 + 7",
    "let ways",
    "n = Math.min(n, Math.sqrt(n) + 20);\nn |= 0;\nn -= n >> 5;\nlet ways",
  );
  const first = await reportOn("a.js", text, { repair: true, patience: 0.3 });
  expect(first).toMatchObject({
    repair: null,
    line: 2,
    partial: { line: 2, why: expect.stringMatching(/exclusive or/) },
  });
  const second = await reportOn("a.js", first.partial.mended);
  expect(second.failure.n).toBeGreaterThan(first.failure.n);
});

test("a certain mistake is pointed out even where another fault hides it", async () => {
  const text = "function knightDialer(n) {\n  const MOD = 10 ^ 9 + 7;\n  return (n * 7 + 2) % MOD;\n}";
  expect(await reportOn("a.js", text, { repair: true, patience: 0.2 })).toMatchObject({
    repair: null,
    line: 2,
    mistakes: [{ line: 2, why: expect.stringMatching(/exclusive or/) }],
  });
});

test("a report does not depend on how fast the machine is, or on which process answers first", async () => {
  const text = model("rolling.ts", "y < n", "y <= n", "h = 1", "h = 0");
  let turn = 0;
  const dawdling =
    (build) =>
    async (...given) => {
      const runner = await build(...given);
      function open(seconds) {
        const [channel, waits] = [runner.open(seconds), turn++ % 3];
        async function send(input) {
          for (let i = 0; i < waits; i++) await new Promise(setImmediate);
          return channel.send(input);
        }
        return { ...channel, send };
      }
      return { open };
    };
  const reports = [];
  for (const slowed of [(build) => build, dawdling]) {
    const wrap = (host) => ({
      ...host,
      lanes: 2,
      build: slowed(host.build),
      buildVersions: slowed(host.buildVersions),
    });
    reports.push({ ...(await repaired("a.ts", text, { wrap })), trials: undefined });
  }
  expect(reports[1]).toEqual(reports[0]);
  expect(reports[0].search).toBe("found");
});
