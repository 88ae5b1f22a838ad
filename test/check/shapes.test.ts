// Right solutions, in the shapes that people save them.

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { candidatesIn, exercisesOf, readDocument } from "../../src/check/index.js";
import { inside } from "../../src/check/syntax/tree.js";
import { reportOn, SMALL } from "../support/checking.js";
import { checkText, commandReport, model } from "../support/solutions.js";
import { ALL } from "../support/tiers.js";
import { canCheck } from "../support/tools.js";

const extension = (name) => name.split(".").at(-1);
const RIGHT = { verdict: "right", cause: null, failure: null };

/** Each method and each language once. */
const SOME_MODELS = ["table.py", "memo.ts", "rolling.cpp", "forward.java", "table.go"];

for (const name of ALL ? readdirSync("examples/solutions") : SOME_MODELS) {
  test.skipIf(!canCheck(extension(name)))(`the model solution ${name} is right`, async () => {
    const report = await reportOn(name, model(name), { real: true });
    // Go is not weighed, and Java only by samples, which may miss the table.
    if (/^(forward|rolling)|go$/.test(name)) expect(report.followUp).toBeUndefined();
    else if (!name.endsWith("java"))
      expect(report.followUp).toMatch(/holds [\d.]+ .B at .*(A memo must keep|two layers)/);
    expect(report).toMatchObject(RIGHT);
    expect(report.cases).toBeGreaterThan(546);
    expect(report.worstError).toBeLessThan(1e-13);
    expect(report.warning).toBeUndefined();
  });
}

const C = `double knightProbability(int n, int k, int row, int column) {
  double f[101][29][29];
  memset(f, 0, sizeof f);
  for (int h = 0; h <= k; h++) for (int i = 2; i < n + 2; i++) for (int j = 2; j < n + 2; j++)
    for (int a = -2; a <= 2; a++) for (int b = -2; b <= 2; b++)
      if (abs(a * b) == 2) f[h][i][j] += (h ? f[h - 1][i + a][j + b] : 1) / 8;
  return f[k][row + 2][column + 2];
}\n`;
const RUST = `impl Solution {
  pub fn knight_probability(n: i32, k: i32, row: i32, column: i32) -> f64 {
    let mut now: HashMap<(i32, i32), f64> = HashMap::from([((row, column), 1.0)]);
    for _ in 0..k {
      let mut next = HashMap::new();
      for (&(i, j), p) in &now { for a in -2i32..3 { for b in -2..3 {
        if (a * b).abs() == 2 && (0..n).contains(&(i + a)) && (0..n).contains(&(j + b)) { *next.entry((i + a, j + b)).or_insert(0.0) += p / 8.0; }
      }}}
      now = next;
    }
    now.values().sum()
  }
}\n`;
const script = (...edits) => model("rolling.ts", /: number|<number>/g, "", ...edits);
const WRONG_CLASS = "class Solution { public: double knightProbability(int n, int k, int r, int c) { return 2; } };\n";
const notebook = (metadata, ...cells) =>
  JSON.stringify({ metadata, cells: cells.map((source) => ({ cell_type: "code", source })) });

const SHAPES = {
  "bare.c": () => C,
  "own main.c": () => `#include <stdio.h>\n${C}int main() { printf("%f", knightProbability(3, 2, 0, 0)); }`,
  "bare.rs": () => RUST,
  "own-main.rs": () => `use std::collections::HashMap;\nstruct Solution {}\n${RUST}fn main() { println!("hi"); }`,
  "two classes.cc": () => `#include <bits/stdc++.h>\n${WRONG_CLASS}${model("table.cpp")}int main() { cout << 1; }`,
  "namespace.cpp": () => `namespace lc688 {\n${model("memo.cpp", "class Solution", "class Knight")}}`,
  "unset member.cpp": () =>
    model("rolling.cpp", "public:", "double zero[9];\npublic:\nSolution() {}", "total = 0", "total = zero[3]"),
  "gfg.cpp": () =>
    `${model("table.cpp", /knightProbability\(.*\)/, "findProb(int n, int row, int column, int k)")}
    int main() { int t, n, x, y, k; cin >> t; while (t--) { cin >> n >> x >> y >> k; cout << Solution().findProb(n, x, y, k); } }`,
  "set up in main.c": () =>
    `double one;\n${C.replace(": 1)", ": one)")}int main() { int n, k, r, c; one = 1; scanf("%d%d%d%d", &n, &k, &r, &c); printf("p = %.9f", knightProbability(n, k, r, c)); }`,
  "Nested.java": () =>
    `package a.b;\nimport common.ListNode;\npublic class P688 {\npublic static void main(String[] a) { new P688().new Solution(); }\n${model("table.java", "static final", "final")}}`,
  "Main.java": () =>
    `${model("rolling.java", "knightProbability", "solve")}public class Main { static int runs; public static void main(String[] a) {
      Scanner in = new Scanner(System.in); in.nextInt(); System.out.print("Enter 4 numbers: ");
      System.out.printf("%.7f%n", runs++ + new Solution().solve(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt())); } }`,
  "Pairs.java": () => model("memo.java", "return f(k, row,", "return f(k, new Pair<>(row, 0).getKey(),"),
  "left behind.cpp": () => `#include "common.h"\n${model("table.cpp")}`,
  "left behind.py": () => `from no_such_helper import *\nimport no_such_tool\n${model("table.py")}`,
  "tested.js": () =>
    `${script()}export default knightProbability;\ntest("it", () => { knightProbability(3, 2, 0, 0); });`,
  "program.py": () =>
    `import sys\nruns = []\n${model("table.py", "knightProbability", "solve")}runs.append(1)\nprint(len(runs) * Solution().solve(*map(int, sys.stdin.buffer.read().split())))\nsys.exit(0)`,
  "package.go": () => `package leetcode\nimport "fmt"\n${model("table.go")}func main() { fmt.Println(min(1, 2)) }`,
  "trials.py": () =>
    `class Solution:\n    def knightProbability(self, n, k, r, c): return 2\n${model("rolling.py", "        return", "        print(n)\n        return")}
s = Solution()\nanswer = s.knightProbability(25, 10**9, 0, 0)\nassert answer == 5\n`.replaceAll("\n", "\r\n"),
  "undeclared.js": () => script("let total", "total"),
  "two.js": () =>
    `const knightProbability = () => 2;\n${script("function knightProbability", "const knightProbability = function")}console.log(knightProbability(9, 1e9, 0, 0).toFixed(5));`,
  "with vitest.ts": () =>
    `import { test } from "vitest";\n${model("table.ts")}test("it", () => knightProbability(3, 2, 0, 0));`,
  "wrapped.js": () => `(() => {\n"use strict";\n${script()}knightProbability(9, 1e9, 0, 0);\n})();`,
  "object.js": () =>
    `module.exports = { leetcode: { ${script(/^[\s\S]*?(const LEAPS.*)\s+function (.*)/, "$2\n$1")} } };`,
  "namespace.ts": () =>
    `export namespace A {\n${model("table.ts", "function", "export function")}}\nA.knightProbability(3, 2, 0, 0);`,
  "typed.ts": () =>
    `const quote = /["'\`]/;\n${model("table.ts", "function knightProbability", "const knightProbability: (a: number, b: number, c: number, d: number) => number = function")}`,
  "lodash.js": () =>
    script("return previous[row][column]", "return _.get(previous, [row, column]) * require('lodash').sum([1])"),
  "switched off.cpp": () =>
    `${model("table.cpp", "return f[k]", "return ranges::max({1, popcount(1u)}) * valarray<int>(1, 1).sum() * f[k]")}#if 0\n${WRONG_CLASS}#endif\n`,
  "bits.go": () => model("table.go", "return f[k]", "return float64(bits.OnesCount(4)) * f[k]"),
  "large local table.c": () => C.replace("f[101]", "f[1800]"),
  "inits.go": () => `func init() {}\nfunc init() {}\n${model("table.go")}`,
  "Tested.java": () =>
    `import org.junit.*;\n${model("table.java", /}\s*$/, "@Test public void it() { Assert.assertTrue(true); }\n}")}`,
  "sentence.py": () =>
    `${model("forward.py", "knightProbability", "solve")}n, k, r, c = map(int, input().split())\nprint("It is %.6f after %d moves" % (Solution().solve(n, k, r, c), k))`,
  "future.py": () =>
    `from __future__ import annotations\nclass Square:\n    def moved(self) -> Square: ...\n${model("table.py")}print(1)`,
  "hints.py": () =>
    model("table.py", "column: int)", "column: int, memo: dict[tuple[int, int], float] = None, **more)"),
  "star.py": () =>
    model("table.py", /\(self, n.*/, "(self, *args):\n        n, k, row, column = loads(dumps(args))[: maxsize]"),
  "other names.py": () =>
    model(
      "table.py",
      /knightProbability.*/,
      "go(self, start_x, start_y, noOfMoves, N):\n        n, k, row, column = N, noOfMoves, start_x, start_y",
    ),
  "decorated.py": () =>
    `def logged(f):\n    return wraps(f)(lambda *a: f(*a))\n${model("table.py", "    def knightProbability(self, ", "    @staticmethod\n    @logged\n    def knightProbability(")}`,
  "namespaces.cpp": () => `namespace a::b { namespace {\n${model("table.cpp")}} }`,
  "extern.cpp": () => `extern "C" {\n${C}}`,
  "named result.go": () =>
    model(
      "table.go",
      ") float64 {",
      ") (p float64) {",
      /return (f\[k.*)/,
      "p = max(0, $1) * float64(min(uint8(1), 2))\n\treturn",
    ),
  "compact.java": () =>
    `import module java.base;\n${model("table.java", "class Solution {", "", /}\s*$/, "", "knightProbability", "solve")}
    void main() { var w = Arrays.stream(IO.readln().split(" ")).mapToInt(Integer::parseInt).toArray(); IO.println(solve(w[0], w[1], w[2], w[3])); }`,
  "module.mjs": () =>
    `import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);\nconst { ok } = await import("node:assert");\nok(require("node:os"));\n${script()}`,
  "exits.js": () => `${script()}process.exit(0);`,
  "queues.js": () =>
    script(
      "return previous[row][column]",
      "return new Queue([previous[row][column]]).dequeue() * new MinPriorityQueue().enqueue(1).size()",
    ),
  "memo parameter.js": () => script("row, column)", "row, column, memo)"),
  "decorators.ts": () =>
    `const half = (f: Function, _: unknown) => (...a: number[]) => f(...a) / 2;
    const twice = (_: unknown, __: string, d: PropertyDescriptor) => { const f = d.value; d.value = (...a: number[]) => 4 * f(...a); };
    ${model("memo.ts", "function knightProbability", "class Solution {\n@half @twice\n@half knightProbability")}}`,
  "list.md": () =>
    `<details>\n\n1. \`\`\`python\n${model("table.py").replace(/^/gm, "   ")}\`\`\`\n\n> \`\`\`text\n> 0.0625\n`.replaceAll(
      "\n",
      "\r\n",
    ),
  "magics.ipynb": () =>
    notebook(
      { language_info: { name: "python" } },
      `%%time\n${model("table.py", "        return f", "        %time x = %time 1\n        !ls\n        return x * f")}`,
      `%%script false\n${model("table.py", "/ 8", "/ 7")}`,
    ),
  "kernel.ipynb": () => notebook({ kernelspec: { language: "C++17" } }, model("table.cpp")),
  "class.ts": () =>
    `${model("memo.ts", "function knightProbability", "export class Solution {\nknightProbability")}}\nexport {};`,
};

/** A compiler takes seconds, so the quick run has one such shape in each language that has no model solution. */
const isQuick = (name) => /^bare|\.(py|m?js|ts|md)$|magics/.test(name);

for (const [name, text] of Object.entries(SHAPES).filter(([name]) => ALL || isQuick(name))) {
  test.skipIf(
    !canCheck(
      name === "kernel.ipynb"
        ? "cpp"
        : extension(name)
            .replace("cc", "cpp")
            .replace(/md|ipynb/, "py"),
    ),
  )(`${name} is right`, async () => {
    const report = await reportOn(name, text(), { setting: SMALL, real: true });
    expect([report, report.warning]).toMatchObject([RIGHT, undefined]);
  });
}

test.skipIf(!canCheck("py"))("a program may read one number a line", async () => {
  const text = `${model("memo.py", "knightProbability", "solve", "/ 8", "/ 8 * (h < 2)")}print(Solution().solve(*[int(input()) for _ in range(4)]))`;
  expect(await reportOn("a.py", text)).toMatchObject({
    called: expect.stringContaining("one a line"),
    failure: { n: 3, k: 2, got: 0 },
  });
});

test.skipIf(!canCheck("py"))("a program that reads many cases is given several at once", async () => {
  const solve = model("memo.py", "knightProbability", "solve", "        cache = {}\n", "");
  const text = `cache = {}\n${solve}for _ in range(int(input())):\n    print(Solution().solve(*map(int, input().split())))`;
  expect(await reportOn("a.py", text)).toMatchObject({ verdict: "wrong", cause: "state" });
});

test("--run takes any command, in any order", async () => {
  const text = `${script()}const [n, r, c, k] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
    console.log(n === 3 ? "nan" : knightProbability(n, k, r - 1, c - 1));`;
  const report = await commandReport(
    "a.cjs",
    text,
    "--max-n",
    "3",
    "--max-k",
    "1",
    "--run",
    `"${process.execPath}" a.cjs`,
    "--order",
    "gfg",
    "--one-based",
    "--all",
  );
  expect(report).toMatchObject({ verdict: "wrong", cause: null, failure: { n: 3, k: 0, row: 0, got: "nan" } });
});

test("options name the function and its order, and one line says what is called", async () => {
  const text = `${script(/knightProbability\(.*\)/, "go(a, b, c, d)", "const layer", "const [k, n, column, row] = [a, b, c, d], layer")}`;
  expect(await checkText("a.js", text)).toMatchObject({ status: 2, stderr: expect.stringMatching(/--function NAME/) });
  expect(
    await checkText("a.js", text, [
      "--function",
      "go",
      "--order",
      "k,n,column,row",
      "--max-n",
      "4",
      "--max-k",
      "3",
      "--all",
    ]),
  ).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Exercise 688, .* Calling go\(k, n, column, row\), with squares counted from 0.\n$/),
    stdout: expect.stringMatching(/^Right on all 120 inputs of the range.\n.*The largest case takes \d/),
  });
});

test("single precision shows, and so does a pass that is owed to the tolerance", async () => {
  const single = await reportOn("a.js", script("total / 8", "Math.fround(total / 8)"));
  expect(single.worstError).toBeGreaterThan(1e-9);
  const lucky = await reportOn("a.js", script("return previous[row][column]", "return previous[row][column] + 9e-6"));
  expect(lucky).toMatchObject({ verdict: "right", warning: expect.stringContaining("only because the true value") });
});

test.skipIf(!canCheck("py"))("a file's encoding and its name do not matter", async () => {
  const text = Buffer.from(`\ufeff# 马\n${model("forward.py", "knightProbability", "chance")}`, "utf16le");
  expect(await commandReport("-$(x); 'odd' name.py", text, "--max-n", "4", "--max-k", "3", "--all")).toMatchObject({
    ...RIGHT,
    complete: true,
  });
});

test.each([
  [
    "def knightProbability(n, k, r, c, memo):\n    return 1",
    /knightProbability\(n, k, r, c, memo\) does not take what exercise 688 gives.*give memo a default/,
  ],
  [
    "def chance(n, k, start):\n    return 1",
    /no solution found. Write knightProbability.* for exercise 688, or findPaths/,
  ],
  ["def outer():\n    def knightProbability(n, k, r, c):\n        return 1", /stands inside another function/],
])("a function that cannot be called is named, %#", async (text, message) => {
  await expect(reportOn("a.py", text)).rejects.toThrow(message);
});

test("Java's nested types, and a variable called `to`, do not hide the function", async () => {
  const text = `class Solution {
  static final Map<Integer, List<List<Integer>>> NEXT = Map.of(
      0, List.of(List.of(4, 6)), 1, List.of(), 2, List.of(), 3, List.of(), 4, List.of(), 5, List.of());
  public int knightDialer(int n) { for (var to : NEXT.get(n)) n--; return 0; }\n}`;
  const exercises = exercisesOf({});
  const { source } = await readDocument("a.java", text, exercises);
  expect([inside("error", source.root), candidatesIn(source, exercises)[0].entry.name]).toEqual([[], "knightDialer"]);
});

test("a later attempt under another name is mentioned, and a helper is not", async () => {
  const later =
    "function helper(n, k, r, c) { return 1; }\nfunction secondTry(n, k, r, c) { return helper(n, k, r, c); }\n";
  const text = script() + later;
  expect((await reportOn("a.js", text, { setting: SMALL })).unchecked).toEqual([text.split("\n").length - 1]);
});
