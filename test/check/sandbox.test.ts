// What a submission can reach, and that its own files are built together.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { knightwalk, PROGRAM } from "../support/command.js";
import { checkText, folderOf, model } from "../support/solutions.js";
import { ALL } from "../support/tiers.js";
import { CONFINED, canCheck, HAS_SANDBOX } from "../support/tools.js";

const FEW = ["--max-n", "3", "--max-k", "2", "--time-limit", "60", "--no-repair"];

test.runIf(HAS_SANDBOX && canCheck("py"))(
  "a solution reaches no other file, no port and no secret, unless --no-sandbox is given",
  async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const marks = JSON.stringify(join(folderOf({ "marks.csv": "kept" }), "marks.csv"));
    const text = `import os, socket
def knightProbability(n, k, row, column):
    reached = []
    for name, act in dict(
        read=lambda: open(${marks}).read(),
        write=lambda: open(${marks}, "w").write("lost"),
        port=lambda: socket.create_connection(("127.0.0.1", ${server.address().port})),
        secret=lambda: os.environ["MARKER_TOKEN"],
        own=lambda: open("scratch.txt", "w").write("1"),
    ).items():
        try: reached.append(act() and name)
        except (OSError, KeyError): pass
    return " ".join(reached)`;
    const reached = async (...options) =>
      JSON.parse((await checkText("a.py", text, ["--json", ...FEW, ...options], { MARKER_TOKEN: "1" })).stdout).failure
        .got;
    expect([await reached(), readFileSync(JSON.parse(marks), "utf8")]).toEqual(["'own'", "kept"]);
    expect(await reached("--no-sandbox")).toBe("'read write port secret own'");
  },
);

test.runIf(process.platform === "linux")("where the sandbox does not work, only one named file runs", () => {
  const tools = folderOf({ bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n" });
  spawnSync("chmod", ["+x", join(tools, "bwrap")]);
  const folder = folderOf({ "a.ts": model("table.ts") });
  const run = (...words) =>
    spawnSync(process.execPath, [PROGRAM, "check", ...words, ...FEW], { encoding: "utf8", env: { PATH: tools } });
  expect(run(folder)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/uid map.*Ubuntu 24.04.*--no-sandbox/),
  });
  expect([run(join(folder, "a.ts")).status, run(folder, "--no-sandbox").status]).toEqual([0, 0]);
});

test.runIf(process.platform === "linux" && process.getuid() === 0 && process.execPath.startsWith("/usr/"))(
  "on Gradescope, where root has no sandbox, a submission cannot write the results",
  () => {
    const results = join(folderOf({ "results.json": "kept" }), "results.json");
    const text = `function knightProbability(n, k, r, c) {
      try { require("fs").writeFileSync(${JSON.stringify(results)}, "lost"); } catch {}
      return \`user \${process.getuid()}\`; }`;
    const words = [PROGRAM, "check", folderOf({ "a.js": text }), "--gradescope", ...FEW];
    const { stdout } = spawnSync(process.execPath, words, { encoding: "utf8", env: { PATH: "" } });
    expect([stdout, readFileSync(results, "utf8")]).toEqual([expect.stringContaining("user 65534"), "kept"]);
  },
);

const IN_TWO_FILES = {
  py: {
    "work/main.py": `from parts.half import half\nfrom .two import TWO\nfrom solution import FOUR\n${model("table.py", "/ 8", "* half() * TWO / 2 / FOUR")}`,
    "work/two.py": "TWO = 2",
    "work/solution.py": "FOUR = 4",
    "parts/half.py": "def half(): return 0.5",
  },
  ts: {
    "main.ts": `import { half } from "./half.js";\n${model("table.ts", "/ 8", "* half() / 4")}`,
    "half.ts": "export const half = (): number => 0.5;",
  },
  java: {
    "Solution.java": `package work;\n${model("table.java", "/ 8", "* Half.get() / 4")}`,
    "Half.java": "package work;\npublic class Half { static double get() { return 0.5; } }",
  },
  cpp: {
    "main.cpp": `#include "half.h"\n${model("table.cpp", "/ 8", "* half() / 4")}`,
    "include/half.h": "double half();",
    "half.cpp": '#include "half.h"\ndouble half() { return 0.5; }',
  },
  c: {
    "main.c":
      "double chance(int, int, int, int);\ndouble knightProbability(int n, int k, int r, int c) { return chance(n, k, r, c); }",
    "chance.c": `double chance(int n, int k, int r, int c) { double all = 0; if (r < 0 || c < 0 || r >= n || c >= n) return 0;
      for (int m = 0; k && m < 25; m++) if (abs((m / 5 - 2) * (m % 5 - 2)) == 2) all += chance(n, k - 1, r + m / 5 - 2, c + m % 5 - 2) / 8;
      return k ? all : 1; }`,
  },
  go: {
    "main.go": `package main\nimport "work/parts"\n${model("table.go", "/ 8", "* half() / parts.Four")}`,
    "half.go": "package main\nfunc half() float64 { return 0.5 }",
    "parts/four.go": "package parts\nconst Four = 4",
    "go.mod": "module work\ngo 1.18\n",
  },
  rs: {
    "main.rs": "mod knight;\nmod walk;\nfn main() {}",
    "knight.rs": "pub fn knight_probability(n: i32, k: i32, r: i32, c: i32) -> f64 { crate::walk::chance(n, k, r, c) }",
    "walk.rs": `pub fn chance(n: i32, k: i32, r: i32, c: i32) -> f64 { if r.min(c) < 0 || r.max(c) >= n { 0.0 } else if k == 0 { 1.0 } else {
      (0..25).map(|m| (m / 5 - 2, m % 5 - 2)).filter(|(a, b): &(i32, i32)| (a * b).abs() == 2).map(|(a, b)| chance(n, k - 1, r + a, c + b) / 8.0).sum() } }`,
  },
};

test.for(Object.keys(IN_TWO_FILES).filter((ending) => ALL || /py|ts|java/.test(ending)))(
  "a submission in several files of %s is right",
  (ending, { skip }) => {
    skip(!canCheck(ending));
    const { stdout } = knightwalk(["check", folderOf(IN_TWO_FILES[ending]), "--gradescope", ...FEW, ...CONFINED]);
    expect(JSON.parse(stdout).tests.filter(({ status }) => status !== "passed")).toEqual([]);
  },
);
