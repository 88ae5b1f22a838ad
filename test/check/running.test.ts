// Solutions that do not compile, crash or misbehave.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { knightwalk, PROGRAM } from "../support/command.js";
import { checkText, model, reportOn, scratchFolder } from "../support/solutions.js";
import { canCheck } from "../support/tools.js";

test.for([
  ["table.py", "total = 0.0", "total = = 0.0", /mine\.py", line 11/],
  ["table.py", "total = 0.0", "total = 1 / 0", /mine\.py", line 11[\s\S]*ZeroDivisionError/],
  ["table.py", "total = 0.0", "print 'hello'", /This is Python 2/],
  ["table.py", "in range(k + 1)", "in xrange(k + 1)", /This is Python 2/],
  ["table.ts", "let total = 0", "let total = = 0", /mine\.ts:10/],
  ["table.cpp", "double total = 0", "double total = nothing", /mine\.cpp:11/],
  ["table.cpp", "double total = 0", "double total = f.at(200)[0][0]", /mine\.cpp:11/],
  ["table.java", "double total = 0", "double total = nothing", /mine\.java:11/],
  ["table.java", "double total = 0", "double total = f[200][0][0]", /Index 200[\s\S]*mine\.java:11/],
  ["table.go", "total := 0.0", "total := nothing", /mine\.go:10/],
  ["table.go", "total := 0.0", "total := f[200][0][0]", /out of range[\s\S]*mine\.go:10/],
])("%s with %s as %s names the user's line", async ([name, old, broken, message], { skip }) => {
  const extension = name.split(".")[1];
  skip(!canCheck(extension));
  const report = await reportOn(`mine.${extension}`, model(name, old, broken));
  expect(report).toMatchObject({ verdict: "error", cause: null, message: expect.stringMatching(message) });
  expect(report.message).not.toMatch(/knightwalk-|driver/);
});

test("what cannot be run at all gives status 2, and says what to do", async () => {
  const refusal = (message) => ({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(knightwalk("check nothing.py")).toMatchObject(refusal(/no such file/));
  expect(knightwalk("check")).toMatchObject(refusal(/file or --run/));
  expect(knightwalk("check --run no-such-command-688")).toMatchObject(refusal(/no-such-command-688/));
  expect(await checkText("a.rb", "puts 1")).toMatchObject(refusal(/--run/));
  expect(await checkText("a.js", "// knightProbability(n, k, r, c) {}")).toMatchObject(
    refusal(/no function or program/),
  );
  for (const name of ["table.go", "table.py"]) {
    expect(await checkText(name, model(name), [], { PATH: scratchFolder() })).toMatchObject(refusal(/PATH: install/));
  }
});

/** Starts a child that never ends, notes both ids, and then misbehaves. */
const spawning = (notes, then) => `function knightProbability(n, k, r, c) {
  const fs = require("fs");
  const child = require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 9)"], { stdio: "inherit" });
  fs.appendFileSync(${JSON.stringify(notes)}, process.pid + " " + child.pid + " ");
  fs.writeFileSync("litter.txt", "");
  ${then}
}`;

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // An orphan stays in the table, dead, until the system collects it.
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
const survivors = (notes) => readFileSync(notes, "utf8").trim().split(" ").map(Number).filter(isRunning);

test.each([
  ["an endless loop", "for (;;);", "slow"],
  [
    "a flood",
    'for (const text = "x".repeat(1e4); ; ) try { fs.writeSync(1, text), fs.writeSync(2, text); } catch {}',
    "slow",
  ],
  ["a crash", 'process.kill(process.pid, "SIGKILL");', "error"],
  ["a child", "return 2;", "wrong"],
])("%s leaves no process and no file", async (_, then, verdict) => {
  const [notes, temporary] = [join(scratchFolder(), "ids"), scratchFolder()];
  const env = { TMPDIR: temporary, TEMP: temporary, NODE_OPTIONS: "--max-old-space-size=100" };
  const { stdout, folder } = await checkText("a.js", spawning(notes, then), ["--json", "--time-limit", "2"], env);
  expect(JSON.parse(stdout).verdict).toBe(verdict);
  await expect.poll(() => survivors(notes)).toEqual([]);
  expect([readdirSync(folder), readdirSync(temporary)]).toEqual([["a.js"], []]);
});

test.skipIf(process.platform === "win32")("Ctrl-C leaves no process and no file", async () => {
  const [folder, temporary] = [scratchFolder(), scratchFolder()];
  const notes = join(folder, "ids");
  writeFileSync(join(folder, "a.js"), spawning(notes, "for (;;);"));
  const env = { ...process.env, TMPDIR: temporary };
  const child = spawn(process.execPath, [PROGRAM, "check", "a.js", "--time-limit", "99"], { cwd: folder, env });
  await expect.poll(() => existsSync(notes) && survivors(notes).length).toBe(2);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  await expect.poll(() => survivors(notes)).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
});

test("npm start reads a file from the folder that the user is in", () => {
  const output = execSync("npm start -- check table.ts", { cwd: resolve("examples/solutions"), stdio: "pipe" });
  expect(`${output}`).toContain("Right on all");
});
