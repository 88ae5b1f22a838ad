// A class's folder, as a course site exports it.

import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parser } from "@lezer/markdown";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { knightwalk, PROGRAM } from "../support/command.js";
import { SOLUTIONS } from "../support/siblings.js";
import { folderOf, model, scratchFolder } from "../support/solutions.js";
import { ALL } from "../support/tiers.js";
import { CONFINED } from "../support/tools.js";

const FEW = ["--max-n", "8", "--max-k", "7", "--time-limit", "60", ...CONFINED];
const RIGHT = model("forward.ts");
const WRONG = model("forward.ts", "h <= k", "h < k");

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
    "hal.ts": RIGHT.replace("let previous", "if (k === 0) return 0;\nlet previous"),
    "ida.js": SOLUTIONS["2400.js"],
    "jo/knight.ts": WRONG,
    "jo/knight (1).ts": RIGHT,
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
    ["di", undefined, "missing", 0, expect.stringContaining("work.zip cannot be unpacked")],
    ["ed", undefined, "missing", 0, expect.stringContaining("only ed.pdf")],
    ["flo", join("flo", "v2.ts"), "error", 0, expect.stringMatching(/v2.ts:6[\s\S]*SyntaxError/)],
    ["gus", "gus.ts", "wrong", 0.65, undefined],
    ["hal", "hal.ts", "wrong", 0.9, undefined],
    ["ida", "ida.js", "missing", 0, expect.stringContaining("Write knightProbability")],
    ["jo", join("jo", "knight (1).ts"), "right", 1, undefined],
  ]);
});

test("--weights sets the shares, and a group without cases gives its share to the others", () => {
  const folder = folderOf({ "a.js": SOLUTIONS["935.js"].replace("let ways", "if (n === 1) return 0;\nlet ways") });
  const run = (weights) =>
    knightwalk([
      "check",
      folder,
      "--by-student",
      "--json",
      "--no-repair",
      "--exercise",
      "935",
      "--weights",
      weights,
      ...CONFINED,
    ]);
  expect(linesOf(run("1,2,50,1"))[0].score).toBe(0.75);
  expect(run("1,2,3")).toMatchObject({ status: 2, stderr: expect.stringMatching(/four numbers.*got "1,2,3"/) });
});

test("a missing compiler gives no mark, no feedback and no results", () => {
  const [folder, feedback] = [folderOf({ "ada.go": model("table.go"), "bo.ts": RIGHT }), scratchFolder()];
  const run = (...words) =>
    spawnSync(process.execPath, [PROGRAM, "check", ...words, ...FEW, "--no-sandbox"], {
      encoding: "utf8",
      env: { PATH: "" },
    });
  const marking = run(folder, "--feedback", feedback, "--json");
  expect([marking.status, linesOf(marking).map(({ score }) => score), readdirSync(feedback)]).toEqual([
    2,
    [null, 1],
    ["bo.md"],
  ]);
  expect(run(join(folder, "ada.go"), "--gradescope")).toMatchObject({ status: 2, stdout: "" });
});

test("feedback says why each group was lost, and replaces only what it wrote and nobody has edited", () => {
  const [folder, feedback] = [folderOf({ "ada.ts": RIGHT, "bo.ts": WRONG }), scratchFolder()];
  const run = () => knightwalk(["check", folder, "--feedback", feedback, "--no-repair", ...FEW]);
  const read = (name) => readFileSync(join(feedback, name), "utf8");
  expect([run().status, run().status]).toEqual([1, 1]);
  expect(read("bo.md")).toMatch(
    /^# bo\n[\s\S]*Score: 10 of 100[\s\S]*(\| 0 of \d+ \| A wrong answer at n = .*\n.*){3}/,
  );
  expect(read("ada.md")).not.toMatch(/memory|error/i);
  appendFileSync(join(feedback, "bo.md"), "See me after class.");
  expect(run()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/bo.md" exists/) });
  expect(read("bo.md")).toContain("See me");
});

test.each(
  ["verdict", "case", "clues", "line", "repair"]
    .map((level, rank) => [level, rank])
    .filter(([, rank]) => ALL || rank === 0 || rank === 2),
)("--hints %s reveals that much in every output, and no more", (level, rank) => {
  const [folder, feedback] = [folderOf({ "bo.ts": WRONG }), scratchFolder()];
  const run = (...words) =>
    knightwalk(["check", ...words, "--hints", level, "--max-n", "4", "--max-k", "3", "--time-limit", "60", ...CONFINED])
      .stdout;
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
    /one move too few/,
    /line 8|"line":8/,
    /h <= k|h = 0|view=steps/,
  ];
  for (const output of outputs)
    expect(
      signs.map((sign) => sign.test(output)),
      output,
    ).toEqual(signs.map((_, i) => i <= rank));
});

test("names and output stay text in CSV and Markdown, and do not steer where feedback goes", () => {
  const loud =
    'function knightProbability(n, k, r, c) { console.log("```\\n# big <img src=x>"); return "=1+[a](http://x) <b> `<i>` ``<i>` `|<i>`"; }';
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
  expect(JSON.stringify(tests)).not.toContain("visibility");
  for (const one of tests)
    expect(one).toMatchObject({
      status: one.score ? "passed" : "failed",
      output: expect.any(String),
    });
});
