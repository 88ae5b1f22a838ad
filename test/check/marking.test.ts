// A class's folder, as a course site exports it.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parser } from "@lezer/markdown";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scoreOf } from "../../src/check/report.js";
import { knightwalk, PROGRAM } from "../support/command.js";
import { model, scratchFolder } from "../support/solutions.js";
import { ALL } from "../support/tiers.js";

const FEW = ["--max-n", "8", "--max-k", "7", "--time-limit", "60"];
const RIGHT = model("forward.ts");
const WRONG = model("forward.ts", "h <= k", "h < k");

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), text);
  }
  return folder;
}
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each student gets one row, with the file that was judged or the reason that none was", () => {
  const folder = folderOf({
    "ada/solution.ts": RIGHT,
    "ada/helper.ts": "export const twice = (x: number) => 2 * x;",
    "ada/solution.test.ts": "test('it', () => knightProbability(3, 2, 0, 0));",
    "ada/old/solution.ts": WRONG,
    "bo.ts": WRONG,
    "cy/": "",
    "di/work.zip": "PK",
    "ed.pdf": "%PDF",
    "flo/v2.ts": RIGHT.replace("let previous =", "let previous = ="),
    "gus.ts": RIGHT.replace("let previous", "if (k === 7) return 0;\nlet previous"),
    "__MACOSX/._bo.ts": "",
  });
  const run = knightwalk(["check", folder, "--by-student", "--json", "--no-repair", ...FEW]);
  const rows = linesOf(run).map(({ student, file, verdict, score, message }) => [
    student,
    file?.slice(folder.length + 1),
    verdict,
    score,
    message,
  ]);
  expect([run.status, ...rows]).toEqual([
    1,
    ["ada", join("ada", "solution.ts"), "right", 1, undefined],
    ["bo", "bo.ts", "wrong", 0.1, undefined],
    ["cy", undefined, "missing", 0, "nothing was sent"],
    ["di", undefined, "missing", 0, expect.stringContaining("work.zip is an archive")],
    ["ed", undefined, "missing", 0, expect.stringContaining("only ed.pdf")],
    ["flo", join("flo", "v2.ts"), "error", 0, expect.stringMatching(/v2.ts:6[\s\S]*SyntaxError/)],
    ["gus", "gus.ts", "wrong", 0.65, undefined],
  ]);
});

test("an exercise without large cases shares their points out", () => {
  const groups = new Map([
    ["no moves", true],
    ["small", true],
    ["in time", false],
  ]);
  expect(scoreOf({ verdict: "slow", groups })).toBe(0.53);
});

test.each(
  ["verdict", "case", "clues", "line", "repair"]
    .map((level, rank) => [level, rank])
    .filter(([, rank]) => ALL || rank === 0 || rank === 2),
)("--hints %s reveals that much in every output, and no more", (level, rank) => {
  const [folder, feedback] = [folderOf({ "bo.ts": WRONG }), scratchFolder()];
  const run = (...words) =>
    knightwalk(["check", ...words, "--hints", level, "--max-n", "4", "--max-k", "3", "--time-limit", "60"]).stdout;
  const file = join(folder, "bo.ts");
  const json = run(folder, "--feedback", feedback, "--json");
  const outputs = [
    run(file),
    json,
    readFileSync(join(feedback, "bo.md"), "utf8").replaceAll("\\", ""),
    run(file, "--gradescope"),
  ];
  const signs = [
    /wrong/i,
    /n = 1, k = 1|"n":1,"k":1|n=1/,
    /one move fewer|checks only/,
    /line 8|"line":8/,
    /h <= k|h = 0|too few|view=steps/,
  ];
  for (const output of outputs)
    expect(
      signs.map((sign) => sign.test(output)),
      output,
    ).toEqual(signs.map((_, i) => i <= rank));
});

test("names and output stay text in CSV and Markdown, and do not steer where feedback goes", () => {
  const loud =
    'function knightProbability(n, k, r, c) { console.log("```\\n# big <img src=x>"); return "=1+[a](http://x) <b>"; }';
  const names = process.platform === "win32" ? ["=A1", "[x](y)"] : ["=A1", "[x](y)", "..\\..\\up", "a\nb", "a?b"];
  const [folder, feedback] = [
    folderOf(Object.fromEntries(names.map((name) => [`in/x${name}/a.js`.replace("x=", "="), loud]))),
    join(scratchFolder(), "out"),
  ];
  const rows = parse(
    knightwalk(["check", join(folder, "in"), "--feedback", feedback, "--csv", "--no-repair", ...FEW]).stdout,
    { columns: true },
  );
  expect([rows.length, rows[0].student, rows.flatMap(Object.values).filter((cell) => /^[=+@]/.test(cell))]).toEqual([
    names.length,
    "'=A1",
    [],
  ]);
  expect([readdirSync(dirname(feedback)), readdirSync(feedback).length]).toEqual([["out"], names.length]);
  for (const name of readdirSync(feedback)) {
    const kinds = [];
    parser.parse(readFileSync(join(feedback, name), "utf8")).iterate({ enter: (node) => void kinds.push(node.name) });
    expect(kinds.filter((kind) => /Link|HTML|Image|Emphasis|Heading/.test(kind))).toEqual(["ATXHeading1"]);
  }
});

test.skipIf(process.platform === "win32").each([
  [{ "submission/mine.ts": RIGHT }, 100],
  [{ "submission/mine.ts": WRONG }, 10],
  [{ "submission/mine.pdf": "" }, 0],
])("the manual's recipe for Gradescope writes its results, %#", (files, score) => {
  const recipe = /```sh\n(#!\/bin\/sh\n# run_autograder[^`]*)```/.exec(readFileSync("docs/teaching.md", "utf8"))[1];
  const root = folderOf({ ...files, "results/": "" });
  const script = recipe
    .replaceAll("/autograder/", `${root}/`)
    .replace(/^\S*knightwalk check/m, `"${process.execPath}" "${PROGRAM}" check ${FEW.join(" ")}`);
  execFileSync("sh", ["-c", script], { stdio: "ignore" });
  const { tests } = JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
  const total = (field) => tests.reduce((all, one) => all + one[field], 0);
  expect([total("score"), total("max_score"), tests.map(({ name }) => name)]).toEqual([
    score,
    100,
    ["no moves", "small", "large", "in time"],
  ]);
  for (const one of tests)
    expect(one).toMatchObject({
      status: one.score ? "passed" : "failed",
      visibility: "visible",
      output: expect.any(String),
    });
});
