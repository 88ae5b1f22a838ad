// How long a learner waits for a verdict.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { figure, PROGRAM, printTable } from "./measure.mjs";

const model = (name) => readFileSync(`examples/solutions/${name}`, "utf8");

export function benchCheck() {
  if (spawnSync("python3", ["--version"]).status !== 0)
    return console.log("No Python was found, so check is left out.");
  const folder = mkdtempSync(join(tmpdir(), "knightwalk-"));
  const rows = [
    ["a leap twice", model("forward.py").replace("(-2, 1)", "(2, 1)"), "leaps"],
    ["right, by a table", model("table.py"), null],
    ["right, by a memo", model("memo.py"), null],
    ["no memo", model("memo.py").replace("(h, i, j) in cache", "False"), "exponential"],
  ].map(([name, text, cause]) => {
    writeFileSync(join(folder, "a.py"), text);
    const started = performance.now();
    const report = JSON.parse(spawnSync(process.execPath, [PROGRAM, "check", join(folder, "a.py"), "--json"]).stdout);
    if (report.cause !== cause || (report.verdict === "right") !== !cause) throw new Error(`${name} is misjudged`);
    return [name, report.verdict, report.repair ? "found" : "none", figure((performance.now() - started) / 1000)];
  });
  rmSync(folder, { recursive: true });
  printTable("check, on Python solutions", ["solution", "verdict", "repair", "seconds"], rows);
}
