import { spawnSync } from "node:child_process";
import { Bench } from "tinybench";

export const PROGRAM = "dist/cli/knightwalk.cjs";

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
export function reportedTime(command, args, ours, input) {
  const [answer, time] = spawnSync(command, args, { encoding: "utf8", input }).stdout.split(" ").map(Number);
  assertClose(answer, ours);
  return time;
}

export function assertClose(theirs, ours) {
  if (!(Math.abs(theirs / ours - 1) < 1e-11)) throw new Error(`a rival answers ${theirs}, not ${ours}`);
}

export const figure = (value) =>
  value === undefined ? "n/a" : Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
export const ratio = (slow, fast) => (slow === undefined ? "n/a" : `${figure(slow / fast)}×`);

export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rule = header.map((_, i) => (i === 0 ? "---" : "--:"));
  console.log([`\n${title}\n`, line(header), line(rule), ...rows.map(line)].join("\n"));
}
