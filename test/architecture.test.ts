import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { taskOf } from "../src/api/ask.js";
import { readWalk } from "../src/api/input.js";
import { around } from "../src/model/box.js";
import { MOST_NANOSECONDS } from "../src/routes/limits.js";
import { ROUTES } from "../src/routes/planner.js";
import { Job } from "../src/routes/route.js";

const LAYERS = ["numeric", "model", "solvers", "routes", "api", "text", "index", "cli", "web"];
const layerOf = (path) =>
  relative("src", path)
    .split(sep)[0]
    .replace(/\.[jt]s$/, "");

test("imports flow one way, and the command line and the page know only the public API and text/", () => {
  const files = readdirSync("src", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const faults = files.flatMap((name) => {
    const path = join("src", name);
    const own = layerOf(path);
    const allowed = ["cli", "web"].includes(own) ? [own, "index", "text"] : LAYERS.slice(0, LAYERS.indexOf(own) + 1);
    const imports = [...readFileSync(path, "utf8").matchAll(/from "(\.[^"]+\.js)"/g)].map(([, to]) =>
      join(path, "..", to),
    );
    return imports.filter((to) => !allowed.includes(layerOf(to))).map((to) => `${path} imports ${to}`);
  });
  expect(faults).toEqual([]);
});

test.each(["run.mjs", "sweep.ts", "costs.ts"])("bench/%s builds", async (name) => {
  const { output } = await build({ input: `bench/${name}`, platform: "node", write: false });
  expect(output[0].code).toContain("console.log");
});

/** Whether some route offers the work within the limit. */
function isAdmitted({ moves = 0, goal = "last", from = [1, 2], to, exact = false, modulus, ...rules }) {
  const task = taskOf({ walk: readWalk(rules), read: from, targets: to && [around([to])], goal, moves: BigInt(moves) });
  const job = new Job(task, { exact: exact || modulus !== undefined, modulus });
  return ROUTES.some((route) => {
    try {
      return route(job)?.cost <= MOST_NANOSECONDS;
    } catch {
      return false;
    }
  });
}

const holes = [[5, 6]];

test.each([
  { board: 1000, holes, moves: 1e18 },
  { board: 1000, holes, piece: "wazir", edge: "legal", to: [9, 9], moves: 1e18 },
  { board: 1000, holes, from: "squares", moves: 1e18 },
  { board: [20, 10_000], moves: 1e18 },
  { board: 25, holes, to: [3, 4], moves: 1e18, modulus: 1_000_000_007n },
  { board: 12, holes, to: [3, 4], moves: 1e18, modulus: 15n },
  { board: 25, moves: 1e18, modulus: 15n },
  { board: 8, moves: 1e7, exact: true },
  { board: 25, moves: 1e5, exact: true },
  { board: 200, moves: 10_000, modulus: 15n },
  { board: 1000, holes, moves: 10_000, goal: "each" },
  { board: "infinite", piece: "giraffe", to: [1, 2], moves: 1000 },
  { board: "infinite", piece: "giraffe", to: [1, 2], moves: 100, exact: true },
  { board: 500, holes, goal: "mean" },
])("the documented limits admit %o", (work) => {
  expect(isAdmitted(work)).toBe(true);
});

test("exact work that takes a minute and a half is refused", () => {
  expect(isAdmitted({ board: 1000, from: [500, 500], moves: 1000, exact: true })).toBe(false);
});
