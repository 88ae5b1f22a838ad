import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bench } from "tinybench";

export const PROGRAM = "dist/cli/knightwalk.cjs";

/** A Python that has SciPy, if there is one. */
export const findScipy = () =>
  ["python3", "/usr/bin/python3"].find((name) => spawnSync(name, ["-c", "import scipy"]).status === 0);

/** Builds a C rival for the length of a call, which gets undefined if there is no compiler. */
export function withRival(use, name = "padded") {
  const folder = mkdtempSync(join(tmpdir(), "knightwalk-"));
  const program = join(folder, name);
  const compiled = spawnSync("cc", ["-O3", "-march=native", `bench/rivals/${name}.c`, "-o", program]).status === 0;
  if (!compiled) console.log("No C compiler was found, so C is left out.");
  const result = use(compiled ? program : undefined);
  rmSync(folder, { recursive: true });
  return result;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The mean milliseconds of one call. Fast ones are timed in batches, to hide the clock's own cost. */
export function milliseconds(task, time = 150) {
  const started = performance.now();
  task();
  const first = performance.now() - started;
  if (first > time) return first;
  const batch = first < 1 ? 50 : 1;
  const bench = new Bench({ time, iterations: 1, warmupTime: time / 3, warmupIterations: 1, throws: true });
  bench.add("task", () => {
    for (let i = 0; i < batch; i++) task();
  });
  return bench.runSync()[0].result.latency.mean / batch;
}

/** Runs the contenders in turn, several times over, so that a slow spell falls on all alike. */
export function race(contenders, rounds = 3) {
  const results = Array.from({ length: rounds }, () => Object.values(contenders).map((measure) => measure()));
  return Object.fromEntries(Object.keys(contenders).map((name, i) => [name, median(results.map((round) => round[i]))]));
}

/** The time that an outside program reports, once its answer has been checked against ours. */
export function reportedTime(command, args, ours, input, tolerance) {
  // Those two settings would hold OpenBLAS to an old processor's code.
  const env = {
    ...process.env,
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
    PYTHONDONTWRITEBYTECODE: "1",
  };
  const [answer, time] = spawnSync(command, args, { encoding: "utf8", input, env }).stdout.split(" ").map(Number);
  assertClose(answer, ours, tolerance);
  return time;
}

export function assertClose(theirs, ours, tolerance = 1e-11) {
  if (!(Math.abs(theirs / ours - 1) < tolerance)) throw new Error(`a rival answers ${theirs}, not ${ours}`);
}

export const figure = (value) =>
  value === undefined ? "n/a" : Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
export const ratio = (slow, fast) => (slow === undefined ? "n/a" : `${figure(slow / fast)}×`);

/** Our time beside a yardstick's, as a row of a table. */
export function comparison(work, ours, yardstick, theirs) {
  if (theirs === undefined) return [work, figure(ours), yardstick, "n/a", "n/a"];
  const verdict = ours < theirs ? `${ratio(theirs, ours)} faster` : `${ratio(ours, theirs)} as long`;
  return [work, figure(ours), yardstick, figure(theirs), verdict];
}

export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rule = header.map((_, i) => (i === 0 ? "---" : "--:"));
  console.log([`\n${title}\n`, line(header), line(rule), ...rows.map(line)].join("\n"));
}
