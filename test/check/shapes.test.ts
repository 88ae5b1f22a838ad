// Right solutions, in the shapes that people save them.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { checkText, model, reportOn } from "../support/solutions.js";
import { canCheck } from "../support/tools.js";

const extension = (name) => name.split(".").at(-1);
const RIGHT = { verdict: "right", cause: null, failure: null };

for (const name of readdirSync("examples/solutions")) {
  test.skipIf(!canCheck(extension(name)))(`the model solution ${name} is right`, async () => {
    const report = await reportOn(name, model(name));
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
    `\ufeffclass Solution:\n    def knightProbability(self, n, k, r, c): return 2\n${model("rolling.py", "        return", "        print(n)\n        return")}
s = Solution()\nanswer = s.knightProbability(25, 10**9, 0, 0)\nassert answer == 5\n`.replaceAll("\n", "\r\n"),
  "utf-16.py": () => Buffer.from(`\ufeff# 马\n${model("forward.py", "knightProbability", "chance")}`, "utf16le"),
  "-$(x); 'odd' name.js": () => script("let total", "total"),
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
  "inits.go": () => `func init() {}\nfunc init() {}\n${model("table.go")}`,
  "Tested.java": () =>
    `import org.junit.*;\n${model("table.java", /}\s*$/, "@Test public void it() { Assert.assertTrue(true); }\n}")}`,
  "sentence.py": () =>
    `${model("forward.py", "knightProbability", "solve")}n, k, r, c = map(int, input().split())\nprint("It is %.6f after %d moves" % (Solution().solve(n, k, r, c), k))`,
  "class.ts": () =>
    `${model("memo.ts", "function knightProbability", "export class Solution {\nknightProbability")}}\nexport {};`,
};

for (const [name, text] of Object.entries(SHAPES)) {
  test.skipIf(!canCheck(extension(name).replace("cc", "cpp")))(`${name} is right`, async () => {
    const report = await reportOn(name, text());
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
  const report = await reportOn("a.cjs", text, "--run", `"${process.execPath}" a.cjs`, "--order", "gfg", "--one-based");
  expect(report).toMatchObject({ verdict: "wrong", cause: null, failure: { n: 3, k: 0, row: 0, got: "nan" } });
});

test("options name the function and its order, and one line says what is called", async () => {
  const text = `${script(/knightProbability\(.*\)/, "go(a, b, c, d)", "const layer", "const [k, n, column, row] = [a, b, c, d], layer")}`;
  expect(await checkText("a.js", text)).toMatchObject({ status: 2, stderr: expect.stringMatching(/--function.* go/) });
  expect(await checkText("a.js", text, ["--function", "go", "--order", "k,n,column,row"])).toMatchObject({
    status: 0,
    stderr: "Calling go(k, n, column, row), with squares counted from 0.\n",
    stdout: expect.stringMatching(/^Right on all \d+ cases.*\nThe worst error is .*n = 25, k = 100 takes \d/),
  });
});

test("single precision shows, and so does a pass that is owed to the tolerance", async () => {
  const single = await reportOn("a.js", script("total / 8", "Math.fround(total / 8)"));
  expect(single.worstError).toBeGreaterThan(1e-9);
  const lucky = await reportOn("a.js", script("return previous[row][column]", "return previous[row][column] + 9e-6"));
  expect(lucky).toMatchObject({ verdict: "right", warning: expect.stringContaining("only because the true value") });
});
