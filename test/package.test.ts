// The tarball, installed as a user would install it.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { publint } from "publint";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startExplorer } from "./support/command.js";

const folder = mkdtempSync(join(tmpdir(), "knightwalk-"));
const [source, user] = [join(folder, "source"), join(folder, "user")];
const shell = (command, cwd = user, input = "") => execSync(command, { cwd, input, encoding: "utf8", stdio: "pipe" });
const node = (...args) => execFileSync(process.execPath, args, { cwd: user, encoding: "utf8" });
let tarball;

beforeAll(() => {
  // Packed from a copy without scripts: `prepare` would rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of [...manifest.files, "README.md", "LICENSE"]) cpSync(name, join(source, name), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  tarball = join(source, shell("npm pack", source).trim().split("\n").at(-1));
  mkdirSync(user);
  writeFileSync(join(user, "package.json"), '{"type": "module"}');
  shell(`npm install --offline --no-audit "${tarball}"`);
});
afterAll(() => rmSync(folder, { recursive: true }));

test("publint finds nothing", async () => {
  const { messages } = await publint({
    pack: { tarball: Uint8Array.from(readFileSync(tarball)).buffer },
    strict: true,
  });
  expect(messages).toEqual([]);
});

test("the library exports what it promises, and no more", () => {
  const script =
    'import * as all from "knightwalk"; console.log(Object.keys(all).join(" "), all.knightProbability(3, 2, 0, 0));';
  expect(node("--input-type=module", "-e", script)).toBe(
    "count expect formatAnswer forward knightProbability matrix memo reach rolling survivalTable survive table toJson where 0.0625\n",
  );
  expect(readFileSync("dist/index.js", "utf8")).not.toMatch(/^import /m);
});

test("the types follow the query", () => {
  const program = `import { count, expect, reach, type SurviveQuery, survive, where } from "knightwalk";
    export function loose(query: SurviveQuery): number | undefined {
      const result = survive(query);
      return "value" in result ? result.value : undefined;
    }
    export const wrap = <Q extends SurviveQuery>(query: Q) => survive(query);
    interface Labelled extends SurviveQuery { label: string }
    class Ask { moves = 3; from = "a1"; note = "mine"; }
    export const wider = (query: Labelled, piece: string) => [survive(query), survive(new Ask()), survive({ moves: 1, piece })];
    export const mapped = (queries: SurviveQuery[]): ReturnType<typeof survive>[] => queries.map(survive);
    export const first: Parameters<typeof survive>[0] = { moves: 3 };
    // @ts-expect-error: a misspelt piece
    survive({ moves: 3, from: "a1", piece: "knigth" });
    // @ts-expect-error: a misspelt option
    survive({ moves: 3, from: "a1", egde: "stay" });
    // @ts-expect-error: a hole has no answer
    survive({ moves: 3, holes: ["a1"] }).grid[0][0].value;
    export const value: number = survive({ moves: 3, from: "a1" }).value;
    export const top: bigint = survive({ moves: 3, from: [0, 0], exact: true }).exact.numerator;
    export const corner: number | undefined = where({ moves: 3, from: "a1" }).grid[0][0]?.log10;
    export const residue: bigint = count({ moves: 3n, from: "all", mod: 7, each: true }).series[0].residue;
    export const ever: number = reach({ from: "a1", to: ["h8", [0, 0], "c3:d4"] }).value;
    export const order: number = count({ from: "a1", formula: true }).denominator.length;
    export const rate: number = survive({ rate: true }).value;
    export const low: number = expect({ from: "a1", simulate: 100 }).simulation.low;
    export const mean: number = expect({}).grid[0][0].value;
    export const walks: bigint = count({ moves: 3, from: "a1" }).exact.numerator;
    // @ts-expect-error: a residue has no value
    expect({ from: "a1", mod: 7 }).value;`;
  writeFileSync(join(user, "use.ts"), program);
  expect(
    node(resolve("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "use.ts"),
  ).toBe("");
});

const pages = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];

test("the docs' examples compile under strict, and run", () => {
  const blocks = pages.flatMap((page) => [...readFileSync(page, "utf8").matchAll(/```js\n(import [^`]+)```/g)]);
  expect(blocks.length).toBeGreaterThan(1);
  for (const [i, [, code]] of blocks.entries()) {
    writeFileSync(join(user, `example${i}.ts`), code);
    node("--input-type=module", "-e", code);
  }
  const files = blocks.map((_, i) => `example${i}.ts`);
  expect(
    node(resolve("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", ...files),
  ).toBe("");
});

test("no link of the docs is dead in the tarball", () => {
  const installed = join(user, "node_modules/knightwalk");
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) =>
      join(installed, page, "..", path),
    ),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("the command line runs", () => {
  expect(shell("npx --no knightwalk 8 30 6 4")).toBe("0.0001905256629833\n");
  expect(shell("npx --no -- knightwalk batch --exact", user, "n,k,r,c\n3,2,0,0")).toBe("1/16\n");
});

test("explore serves the page and its script", async () => {
  const { server, address } = await startExplorer(join(user, "node_modules/knightwalk/dist/cli/knightwalk.cjs"));
  onTestFinished(() => server.kill());
  const [, script] = /src="(\.\/[^"]+\.js)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toContain("javascript");
});

test("check finds its drivers", () => {
  const run = shell("npx --no -- knightwalk check node_modules/knightwalk/examples/solutions/table.ts");
  expect(run).toMatch(/^Right on all/);
});
