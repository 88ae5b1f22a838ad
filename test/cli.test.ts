import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drawBoard } from "../src/cli/board.js";
import { survive } from "../src/index.js";
import { knightwalk, PROGRAM } from "./support/command.js";

test.each([
  ["8 30 6 4", "0.0001905256629833"],
  ["--exact 3 2 0 0", "1/16"],
  ["survive --moves 30 --from e2 --method memo", "0.0001905256629833"],
  ["8 2603 0 0", "1.8751792e-324"],
  ["8 1_000_001 0 0", "3.7587e-124169"],
  ["8 10^18 0 0", "10^(-1.2416778258e17)"],
  ["3 2 0 0 --each --exact", "0 1\n1 1/4\n2 1/16"],
  ["3 3 0 0 --digits 5", "0.01562"],
  ["8 30 6 4 --digits 25", "0.0001905256629833364905726"],
  ["8 1e18 0 0 --digits 3", "0.000"],
  ["3 2 0 0 --mod 1e9+7", "562500004"],
  [
    "3 1 0 0 --each --exact --csv",
    `k,value,log10,exact,method,accuracy\n0,1,0,1,integer-stepping,${2 ** -52}\n1,0.25,${Math.log10(0.25)},1/4,integer-stepping,${2 ** -52}`,
  ],
  ["survive --board 3 --moves 1 --hole a1 --exact", "     0   1   2\n0  1/4 1/8 1/4\n1  1/4   0 1/8\n2    # 1/4 1/4"],
  ["survive --board 3 --moves 1 --hole a1 --digits 3", "0.250 0.125 0.250\n0.250 0.000 0.125\n# 0.250 0.250"],
  ["survive --board 2x3 --moves 1 --from all --digits 3", "0.125 0.000 0.125\n0.125 0.000 0.125"],
  ["where --board infinite --from -1,-1 --to 0,1 --moves 1", "0.125"],
  ["expect --from a1 --to h8", "Infinity"],
  ["where --board infinite --from -1 -1 --to=0 2 --hole 5 5 --piece king+1 3 --moves 1 --exact", "1/16"],
  [["where", "--from", "0 0", "--to", "1 3", "--piece", "1 3", "--moves", "1"], "0.125"],
  ["--version", JSON.parse(readFileSync("package.json", "utf8")).version],
])("knightwalk %s", (words, output) => {
  expect(knightwalk(words)).toMatchObject({ status: 0, stdout: `${output}\n` });
});

test("JSON has the fixed shapes", () => {
  const json = (words) => JSON.parse(knightwalk(`${words} --json`).stdout);
  expect(json("3 2 0 0")).toEqual({ value: 0.0625, log10: Math.log10(0.0625), method: "stencil", accuracy: 1e-13 });
  expect(json("3 2 1 1")).toMatchObject({ value: 0, log10: null });
  expect(json("3 2 0 0 --mod 7")).toMatchObject({ residue: "4" });
  expect(json("4 900 0 0 --method table")).toEqual({ value: 0, underflow: true, method: "table" });
  expect(json("3 1 0 0 --each")).toMatchObject({ series: [{ value: 1 }, { value: 0.25 }] });
  expect(json("survive --board 1x2 --moves 0 --hole 0,1")).toMatchObject({ grid: [[{ value: 1 }, null]] });
  expect(json("count --from a1 --moves 500")).toMatchObject({
    value: null,
    exact: expect.stringMatching(/^\d{300,}$/),
  });
  expect(json("expect --from a1 --edge stay --exact")).toMatchObject({ value: null, log10: null, exact: "Infinity" });
});

test("notes go to standard error", () => {
  expect(knightwalk("reach --from a1 --to b3 --moves 1 --edge legal").stderr).toMatch(
    /^A knight on the 8 × 8 board picks only among.*\n$/,
  );
  expect(knightwalk("4 900 0 0 --method rolling").stderr).toMatch(/underflowed/);
  expect(knightwalk("expect --from a1 --to h8").stderr).toMatch(/infinite: the piece may fall/);
});

test.each([
  ["8 -1 0 0", /moves k must be 0 or more; got -1/],
  ["8 2.5 0 0", /moves k.*"2.5"/],
  ["NaN 2 0 0", /board size n.*"NaN"/],
  ["8 2 8 0", /row 8.*count from 0/],
  ["8 2 0", /four numbers/],
  ["8 2 0 0 --moves 3", /does not go with/],
  ["8 2 0 0 --json --csv", /cannot be used with/],
  ["8 2 0 0 --method fast", /table, rolling, memo, forward; got "fast"/],
  ["8 1e18 0 0 --exact", /limit/],
  ["1e6 1e12 5e5 5e5 --digits 30", /digits 30.*limit/],
  ["count --from a1 --moves 2 --edge stay", /--edge does not go with count/],
  ["survive --from a1", /needs --moves/],
  ["surviv", /Did you mean survive/],
  ["batch no-such-file.csv", /no such file/],
])("knightwalk %s is refused in one line", (words, message) => {
  const { status, stdout, stderr } = knightwalk(words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^knightwalk: .*\n$/);
  expect(stderr).toMatch(message);
});

test("the line on standard error repeats what was read, and a repeated option says so", () => {
  const { stderr } = knightwalk("where --moves 3 --moves 1018 --from 0 0 --to b3");
  expect(stderr).toMatch(/--moves is repeated.*"1018"\n.*k = 1018, from 0,0, to b3/);
  expect(knightwalk("survive --moves 1 --from a1 --piece king --piece camel").stderr).toMatch(/repeated.*king\+camel/);
  expect(knightwalk("batch --order n row column k --exact", "3 0 0 2").stdout).toBe("1/16\n");
});

test("messages do not contradict themselves", () => {
  expect(() => survive({ moves: 1.5e6, from: "a1", each: true })).toThrow(/1500001 answers, past the limit of 1.5e6/);
  expect(() => survive({ board: [8n, 8], moves: 1 })).toThrow(/not a bigint; got 8n/);
  expect(() => survive({ moves: 1, from: "0,0" })).toThrow(/is text: pass the numbers, as \[0,0\]/);
});

test("help into a closed pipe is quiet", async () => {
  const child = spawn(process.execPath, [PROGRAM, "--help"]);
  child.stdout.destroy();
  expect((await child.stderr.toArray()).join("")).toBe("");
});

test("npm start prints the answer alone, and a Node that cannot build is refused first", () => {
  expect(`${execSync("npm start --silent -- 3 2 0 0", { stdio: "pipe" })}`).toBe("0.0625\n");
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"22.11.0"})';
  const { status, stderr } = spawnSync(process.execPath, ["--import", pretend, "scripts/start.mjs"]);
  expect([status, `${stderr}`]).toEqual([2, expect.stringMatching(/needs Node .*22.12.*this is 22.11.0/)]);
});

test("help has examples", () => {
  for (const words of ["--help", "where --help"])
    expect(knightwalk(words).stdout).toMatch(/Examples:\n {2}knightwalk /);
});

test("it runs where there is no WebAssembly", () => {
  expect(knightwalk("8 30 6 4", "", ["--jitless"]).stdout).toBe("0.0001905256629833\n");
});

test("a board is shaded only when colour is wanted", () => {
  const draw = (colour) => [...drawBoard(survive({ moves: 3 }), colour)].join("\n");
  expect(draw(true)).toContain("\x1b[48;5;229;");
  expect(draw(false)).not.toContain("\x1b");
});

test("a closed pipe ends it quietly", async () => {
  const child = spawn(process.execPath, [PROGRAM, ..."8 100000 0 0 --each --csv".split(" ")]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  child.stdout.once("data", () => child.stdout.destroy());
  const [status] = await once(child, "close");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
