import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { LimitError } from "../src/engine/model/checks.js";
import { MOST_NANOSECONDS } from "../src/engine/routes/limits.js";
import { ROUTES } from "../src/engine/routes/planner.js";
import { jobOf, planOf } from "./support/routes.js";

/** Each part of src/, with the entry files of other parts that it may import. */
const MAY_IMPORT = {
  engine: [],
  index: ["engine/index"],
  files: ["engine/index"],
  check: ["engine/index", "files"],
  batch: ["engine/index"],
  marking: ["engine/index", "check/index", "check/node", "files"],
  cli: ["engine/index", "check/index", "check/node", "batch/index", "marking/index", "files"],
  web: ["engine/index", "check/index"],
};
/** From the lowest up. */
const LAYERS = {
  engine: ["numeric", "model", "solvers", "routes", "api", "text", "index"],
  check: ["syntax", "exercises", "source", "judging", "diagnosis", "repair", "report"],
};

/** For each file of src/, without its ending: the files and packages that it imports. Types count too. */
const IMPORTS = new Map(
  readdirSync("src", { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => {
      const path = name.replaceAll(sep, "/");
      const text = readFileSync(join("src", name), "utf8");
      const targets = [...text.matchAll(/^(?:import|export|\})[^"\n]*from "(.+)";$|import\("(.+?)"\)/gm)].map(
        ([, plain, lazy]) => plain ?? lazy,
      );
      const resolved = targets.map((to) => (to.startsWith(".") ? posix.join(path, "..", to) : to));
      return [path.replace(/\.tsx?$/, ""), resolved.map((to) => to.replace(/\.js$/, ""))];
    }),
);

function isAllowed(from, to) {
  const [[part, layer], [toPart, toLayer]] = [from.split("/"), to.split("/")];
  if (toPart !== part) return MAY_IMPORT[part].includes(to);
  const [rank, toRank] = [layer, toLayer].map((name) => LAYERS[part]?.indexOf(name) ?? -1);
  return rank < 0 || toRank <= rank;
}

/** All that a file imports, directly or not. */
function reachedFrom(file) {
  const reached = new Set(IMPORTS.get(file));
  for (const one of reached) for (const next of IMPORTS.get(one) ?? []) reached.add(next);
  return reached;
}

test("imports point down, and enter a part by its entry file", () => {
  const faults = [...IMPORTS].flatMap(([from, targets]) =>
    targets.filter((to) => IMPORTS.has(to) && !isAllowed(from, to)).map((to) => `${from}: ${to}`),
  );
  expect(faults).toEqual([]);
  for (const planted of ["engine/routes/planner", "cli/main", "check/repair/rule"])
    expect(isAllowed("check/judging/run", planted)).toBe(false);
});

test("no files import each other in a circle", () => {
  expect([...IMPORTS.keys()].filter((file) => reachedFrom(file).has(file))).toEqual([]);
  expect(reachedFrom("cli/main")).toContain("engine/numeric/lu");
});

test("neither the library nor the page needs Node", () => {
  const nodeIn = (file) => [...reachedFrom(file)].filter((to) => to.startsWith("node:"));
  expect(["index", "web/main", "web/work/worker", "check/index"].flatMap(nodeIn)).toEqual([]);
  expect(nodeIn("check/node")).toContain("node:child_process");
});

test("only a language's own folder asks which language it has", () => {
  const asking = readdirSync("src/check", { recursive: true })
    .filter((name) => name.endsWith(".ts") && !name.startsWith("languages"))
    .filter((name) => /language\.id [!=]==/.test(readFileSync(join("src/check", name), "utf8")));
  expect(asking).toEqual([]);
});

test.each(["run.mjs", "help.mjs", "sweep.ts", "costs.ts"])("every import of bench/%s exists", async (name) => {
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
