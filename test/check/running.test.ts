// Solutions that do not compile, crash or misbehave.

import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { isNotFound } from "../../src/check/processes/channel.js";
import { reportOn } from "../support/checking.js";
import { knightwalk, PROGRAM } from "../support/command.js";
import { checkText, commandReport, model, scratchFolder } from "../support/solutions.js";
import { ALL, slow } from "../support/tiers.js";
import { CONFINED, canCheck } from "../support/tools.js";

const FEW = ["--max-n", "4", "--max-k", "3", "--all"];

test.for([
  ["table.py", "total = 0.0", "total = = 0.0", /mine\.py", line 11/],
  ["table.py", "total = 0.0", "total = 1 / 0", /mine\.py", line 11[\s\S]*ZeroDivisionError/],
  ["table.py", "total = 0.0", "print 'hello'", /This is Python 2/],
  ["table.py", "in range(k + 1)", "in xrange(k + 1)", /This is Python 2/],
  ["table.py", "        return f[k]", "       return f[k]", /mine\.py", line 16[\s\S]*IndentationError/],
  ["table.py", "n: int, k: int", "n: int k: int", /mine\.py", line 6[\s\S]*SyntaxError/],
  ["table.ts", "let total = 0", "let total = = 0", /mine\.ts:10[\s\S]*at "="/],
  ["table.ts", "let total = 0;", "const add = (a: number, b: number) => a + ;", /mine\.ts:10[\s\S]*at ";"/],
  ["table.ts", "n: number, k", "n: number k", /mine\.ts:4[\s\S]*at "k"/],
  ["table.ts", "  return f[k]", "  }\n  return f[k]", /mine\.ts:21[\s\S]*at "}"/],
  ...slow(["table.java", /return f.*/, "", /mine\.java:\d+: error: missing return/]),
  ...slow(["table.cpp", "int n, int k", "int n int k", /mine\.cpp:\d+/]),
  ...slow(["table.cpp", "double total = 0", "double total = nothing", /mine\.cpp:11/]),
  ["table.cpp", "double total = 0", "double total = f.at(200)[0][0]", /mine\.cpp:11/],
  ["table.java", "double total = 0", "double total = nothing", /mine\.java:11/],
  ["table.java", "double total = 0", "double total = f[200][0][0]", /Index 200[\s\S]*mine\.java:11/],
  ...slow(["table.go", "total := 0.0", "total := nothing", /mine\.go:10/]),
  ["table.go", "total := 0.0", "total := f[200][0][0]", /out of range[\s\S]*mine\.go:10/],
])("%s with %s as %s names the user's line", async ([name, old, broken, message], { skip }) => {
  const extension = name.split(".")[1];
  skip(!canCheck(extension));
  const report = await reportOn(`mine.${extension}`, model(name, old, broken), { real: true });
  expect(report).toMatchObject({ verdict: "error", message: expect.stringMatching(message) });
  expect(report.cause).toBe(/200/.test(broken) && !/\.at\(/.test(broken) ? "overrun" : null);
  expect([report.clues, report.repair, report.line]).toEqual([[], null, expect.any(Number)]);
  expect(report.message).not.toMatch(/knightwalk-|driver/);
});

test("what cannot be run at all gives status 2, and says what to do", async () => {
  const refusal = (message) => ({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(knightwalk("check nothing.py")).toMatchObject(refusal(/no such file/));
  expect(knightwalk("check")).toMatchObject(refusal(/file or --run/));
  expect(knightwalk("check --run no-such-command-688")).toMatchObject(refusal(/no-such-command-688/));
  expect(await checkText("a.rb", "puts 1")).toMatchObject(refusal(/--run/));
  expect(await checkText("a.js", "// knightProbability(n, k, r, c) {}")).toMatchObject(refusal(/no code yet/));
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
  ["an endless loop", "for (;;) {}", "slow"],
  [
    "a flood",
    // The inner loop soon uses up the steps of the run that looks for the cause.
    'for (let i = 0; ; i++) if (i % 1e5 === 0) try { for (const to of [1, 2]) fs.writeSync(to, "x".repeat(6e4)); } catch {}',
    "slow",
  ],
  ["a crash", 'process.kill(process.pid, "SIGKILL");', "error"],
  ["a child", "return 2;", "wrong"],
])("%s leaves no process and no file", async (_, then, verdict) => {
  const [notes, temporary] = [join(scratchFolder(), "ids"), scratchFolder()];
  const env = { TMPDIR: temporary, TEMP: temporary, NODE_OPTIONS: "--max-old-space-size=100" };
  const { stdout, folder } = await checkText(
    "a.js",
    spawning(notes, then),
    ["--json", "--no-sandbox", ...FEW, "--time-limit", verdict === "slow" ? "0.5" : "60"],
    env,
  );
  expect(JSON.parse(stdout).verdict).toBe(verdict);
  await expect.poll(() => survivors(notes)).toEqual([]);
  expect([readdirSync(folder), readdirSync(temporary)]).toEqual([["a.js"], []]);
});

test.skipIf(process.platform === "win32").each([
  ["SIGINT", 130],
  ["SIGQUIT", 131],
  ["SIGKILL", null],
])("%s leaves no process and no file", async (signal, status) => {
  const [folder, temporary] = [scratchFolder(), scratchFolder()];
  const notes = join(folder, "ids");
  writeFileSync(join(folder, "a.js"), spawning(notes, "for (;;);"));
  const env = { ...process.env, TMPDIR: temporary };
  const child = spawn(process.execPath, [PROGRAM, "check", "a.js", "--no-sandbox", "--time-limit", "99"], {
    cwd: folder,
    env,
  });
  await expect.poll(() => existsSync(notes) && survivors(notes).length).toBe(2);
  child.kill(signal);
  expect((await once(child, "exit"))[0]).toBe(status);
  await expect.poll(() => survivors(notes)).toEqual([]);
  await expect.poll(() => readdirSync(temporary)).toEqual([]);
});

test("npm start reads a file from the folder that the user is in", () => {
  const output = execSync("npm start -- check table.ts --max-n 3 --max-k 3 --all", {
    cwd: resolve("examples/solutions"),
    stdio: "pipe",
  });
  expect(`${output}`).toContain("Right on all");
});

test.runIf(ALL && process.platform === "linux")("a solution that sleeps for ever is slow", async () => {
  const text = model(
    "forward.ts",
    "let previous",
    "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);\nlet previous",
  );
  expect((await commandReport("a.ts", text, "--time-limit", "0.5")).verdict).toBe("slow");
});

test.skipIf(process.platform !== "linux")("too much memory is reported as that", async () => {
  const text = model(
    "forward.ts",
    "let previous",
    "for (const kept = []; ; ) kept.push(Buffer.alloc(2e7, 1));\nlet previous",
  );
  expect(await commandReport("a.ts", text)).toMatchObject({
    verdict: "error",
    message: expect.stringMatching(/512 MB/),
  });
});

test.skipIf(!canCheck("cpp"))("a signed overflow fails, even where it does no harm", async () => {
  const text = model("table.cpp", "return f[k]", "volatile int big = 2147483647 - 2;\nbig = big + k;\nreturn f[k]");
  expect(await reportOn("a.cpp", text)).toMatchObject({ verdict: "error", cause: "overflow", failure: { k: 3 } });
});

test("the command refuses a Node that is too old for it", () => {
  const old = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "18.19.0" })`;
  expect(knightwalk("check a.py", "", ["--import", old])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^knightwalk needs Node .*20\.19.*this is 18\.19\.0/),
  });
});

test.for([
  [
    "table.py",
    "        return f[k]",
    "        print('side', n)\n        return 2 + f[k]",
    "LEAPS =",
    "print('loaded')\nLEAPS =",
  ],
  [
    "table.ts",
    "return f[k]",
    'console.log("side", n);\nreturn 2 + f[k]',
    "const LEAPS",
    'console.log("loaded");\nconst LEAPS',
  ],
  ...slow(["table.java", "return f[k]", 'System.out.println("side " + n);\nreturn 2 + f[k]']),
])("%s: what it printed on the failing case is shown", async ([name, ...edits], { skip }) => {
  skip(!canCheck(name.split(".")[1]));
  expect((await reportOn(name, model(name, ...edits), { real: true })).printed).toBe("side 1");
});

test.runIf(ALL && canCheck("cpp"))("an overrun that gives the right answer is an error, with its line", async () => {
  const text = model("table.cpp", "public:", "int seen[2][100];\npublic:", "return f[k]", "seen[0][k]++;\nreturn f[k]");
  expect(await reportOn("a.cpp", text)).toMatchObject({
    verdict: "error",
    cause: "overrun",
    failure: { k: 100 },
    message: expect.stringMatching(/a\.cpp:\d+/),
  });
});

test
  .skipIf(!canCheck("c") || process.platform === "win32")
  .each([
    ["cannot link", 'echo "cannot find -lasan" >&2; exit 1'],
    ["ends before main", "printf '#!/bin/sh\\nexit 1\\n' > program; chmod +x program; exit 0"],
    ...slow(["hangs before main", "printf '#!/bin/sh\\nsleep 999\\n' > program; chmod +x program; exit 0"]),
  ])("a sanitizer that %s is named in a warning, and not blamed on the solution", async (_, sanitizing) => {
  const tools = scratchFolder();
  const real = `${execSync("command -v gcc || command -v clang")}`.trim();
  const script = `#!/bin/sh\ncase "$*" in *-fsanitize*) ${sanitizing};; esac\nexec ${real} "$@"\n`;
  writeFileSync(join(tools, "gcc"), script, { mode: 0o755 });
  const text = `double f[101][29][29];
  double knightProbability(int n, int k, int r, int c) { memset(f, 0, sizeof f);
    for (int h = 0; h <= k; h++) for (int i = 2; i < n + 2; i++) for (int j = 2; j < n + 2; j++) for (int m = 0; m < 25; m++)
      if (abs((m / 5 - 2) * (m % 5 - 2)) == 2) f[h][i][j] += (h ? f[h - 1][i + m / 5 - 2][j + m % 5 - 2] : 1) / 8;
    return f[k][r + 2][c + 2]; }`;
  const { stdout } = await checkText("a.c", text, [...FEW, "--no-sandbox"], { PATH: `${tools}:${process.env.PATH}` });
  expect(stdout).toMatch(/^Right[\s\S]*no working AddressSanitizer/);
});

test.runIf(ALL && canCheck("java") && process.platform !== "win32")(
  "Java runs under LC_ALL=C in any folder, whatever java is on the PATH",
  async () => {
    const [tools, temporary] = [scratchFolder(), join(scratchFolder(), "größe")];
    mkdirSync(temporary);
    writeFileSync(join(tools, "java"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    const env = { LC_ALL: "C", TMPDIR: temporary, PATH: `${tools}:${process.env.PATH}` };
    expect((await checkText("a.java", model("table.java"), FEW, env)).stdout).toMatch(/^Right/);
  },
);

test("cmd.exe's status 1 is a missing program only where it quotes the name", () => {
  const ended = (stderr) => ({ status: 1, stdout: "", stderr });
  expect(isNotFound("ruby a.rb", ended("'ruby' is not recognized as an internal or external command,"), true)).toBe(
    true,
  );
  expect(isNotFound("ruby a.rb", ended('Der Befehl "ruby" ist entweder falsch geschrieben'), true)).toBe(true);
  expect(isNotFound("ruby a.rb", ended("a.rb:1: divided by 0"), true)).toBe(false);
});

test.skipIf(!canCheck("py"))(
  "a class is judged file by file, and nothing beside a solution is run in Python's place",
  () => {
    const folder = scratchFolder();
    const files = {
      "=sum.ts": model("table.ts"),
      "README.md": "# Our class",
      "b.js": "function knightProbability(n, k, r, c) { throw 1; }",
      "c.ts": "\0",
      "d.py": `import random\n${model("forward.py", "k + 1", "k")}`,
      "random.py": 'raise SystemExit("run")',
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const check = (...words) =>
      spawnSync(process.execPath, [PROGRAM, "check", "--time-limit", "60", ...CONFINED, ...FEW, ...words], {
        cwd: folder,
        encoding: "utf8",
      });
    const { status, stdout } = check(".", "--json", "--no-repair");
    const rows = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect([status, rows.map(({ file, verdict }) => `${file} ${verdict}`)]).toEqual([
      1,
      ["=sum.ts right", "b.js error", "c.ts error", "d.py wrong", "random.py error"],
    ]);
    expect(check("=sum.ts", "=sum.ts", "--csv")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^file,verdict.*\n('=sum.ts,right.*\n){2}$/),
    });
  },
);
