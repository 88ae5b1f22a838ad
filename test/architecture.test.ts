import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { LimitError } from "../src/engine/model/checks.js";
import { MOST_NANOSECONDS } from "../src/engine/routes/limits.js";
import { ROUTES } from "../src/engine/routes/planner.js";
import { jobOf, planOf } from "./support/routes.js";

/** Each part of src/, with the entry files of other parts that it may import. */
const MAY_IMPORT = {
  engine: [],
  "index.ts": ["engine/index"],
  "files.ts": ["engine/index"],
  check: ["engine/index"],
  batch: ["engine/index"],
  cli: ["engine/index", "batch/index", "files"],
  web: ["engine/index"],
};
const ENGINE_LAYERS = ["numeric", "model", "solvers", "routes", "api", "text", "index"];

const inSource = (path) => relative("src", path).replaceAll(sep, "/");
const importsOf = (text) => [...text.matchAll(/(?:from |import\(?\s*)"([^"]+)"/g)].map(([, to]) => to);

/** The imports of one file that go against the shape. */
function faultsOf(path, text) {
  const [part, layer] = inSource(path)
    .replace(/^(engine\/index)\.ts/, "$1")
    .split("/");
  return importsOf(text).filter((to) => {
    if (to.startsWith("node:")) return part !== "cli" && part !== "files.ts";
    if (!to.startsWith(".") || !to.endsWith(".js")) return false;
    const target = inSource(join(path, "..", to)).replace(/\.js$/, "");
    const [toPart, toLayer] = target.split("/");
    if (toPart === "check" && (part === "cli" || part === "web")) return false;
    if (toPart !== part) return !MAY_IMPORT[part].includes(target);
    return part === "engine" && ENGINE_LAYERS.indexOf(toLayer) > ENGINE_LAYERS.indexOf(layer);
  });
}

test("imports flow one way, and only the command line uses Node", () => {
  const paths = readdirSync("src", { recursive: true }).flatMap((name) =>
    /\.tsx?$/.test(name) ? join("src", name) : [],
  );
  expect(paths.flatMap((path) => faultsOf(path, readFileSync(path, "utf8")).map((to) => `${path}: ${to}`))).toEqual([]);
  for (const planted of [
    'import "../engine/routes/a.js"',
    'await import("../cli/a.js")',
    'import { a } from "node:fs"',
  ])
    expect(faultsOf("src/check/b.ts", planted)).toHaveLength(1);
});

test("inside check/ they flow one way too, and only the adapters ask which language they have", () => {
  const order = ["languages", "source", "exercises", "judging", "diagnosis", "repair", "report", "check"];
  const rankOf = (path) =>
    order.indexOf(
      relative("src/check", path)
        .split(sep)[0]
        .replace(/\.[jt]s$/, ""),
    );
  for (const name of readdirSync("src/check", { recursive: true }).filter((one) => one.endsWith(".ts"))) {
    const path = join("src/check", name);
    const text = readFileSync(path, "utf8");
    const upward = [...text.matchAll(/"(\.[^"]+\.js)"/g)].filter(
      ([, to]) => rankOf(join(path, "..", to)) > rankOf(path),
    );
    expect(
      upward.map(([, to]) => to),
      name,
    ).toEqual([]);
    if (rankOf(path) > 0) expect(text, name).not.toMatch(/language\.id [!=]==/);
  }
});

test.each(["run.mjs", "sweep.ts", "costs.ts"])("every import of bench/%s exists", async (name) => {
  const warnings = [];
  await build({ input: `bench/${name}`, platform: "node", write: false, onwarn: ({ code }) => warnings.push(code) });
  expect(warnings.filter((code) => /IMPORT|EXPORT/.test(code))).toEqual([]);
});

/** Whether some route offers the work within the limit. */
function isAdmitted({ question, ...query }) {
  const job = jobOf(question ?? (query.to ? "where" : "survive"), { from: [1, 2], ...query });
  return ROUTES[job.task.goal].some((route) => {
    try {
      return planOf(route, job)?.cost <= MOST_NANOSECONDS;
    } catch (error) {
      if (error instanceof LimitError) return false;
      throw error;
    }
  });
}

const holes = [[5, 6]];

test.each([
  { board: 1000, holes, moves: 10n ** 18n },
  { board: 1000, holes, piece: "wazir", edge: "legal", to: [9, 9], moves: 10n ** 18n },
  { board: 1000, holes, from: undefined, moves: 10n ** 18n },
  { board: [20, 10_000], moves: 10n ** 18n },
  { board: 25, holes, to: [3, 4], moves: 10n ** 18n, mod: 1_000_000_007n },
  { board: 12, holes, to: [3, 4], moves: 10n ** 18n, mod: 15n },
  { board: 25, moves: 10n ** 18n, mod: 15n },
  { board: 8, moves: 1e7, exact: true },
  { board: 25, moves: 1e5, exact: true },
  { board: 200, moves: 10_000, mod: 15n },
  { board: 1000, holes, moves: 10_000, each: true },
  { board: "infinite", piece: "giraffe", to: [1, 2], moves: 1000 },
  { board: "infinite", piece: "giraffe", to: [1, 2], moves: 100, exact: true },
  { board: 500, holes, question: "expect" },
])("the documented limits admit %o", (work) => {
  expect(isAdmitted(work)).toBe(true);
});

test("exact work that would take many minutes is refused", () => {
  expect(isAdmitted({ board: 1000, from: [500, 500], moves: 3000, exact: true })).toBe(false);
});
