// Time and memory over the whole range of the plain problem.
import { execFileSync } from "node:child_process";
import { knightProbability } from "knightwalk";
import { figure, median, milliseconds, printTable } from "./measure.mjs";

const SIDES = [8, 25, 100, 150, 200, 500, 1000, 5000, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
const MOVES = [100n, 300n, 500n, ...Array.from({ length: 16 }, (_, i) => 10n ** BigInt(i + 3))];

function once(problem) {
  const started = performance.now();
  knightProbability(...problem);
  return performance.now() - started;
}

/** A corner, the middle of an edge, two standard deviations in, and the centre. */
function startsOf(n, k) {
  const middle = n >> 1;
  const inward = Math.min(middle, Math.round(2 * Math.sqrt(2.5 * Number(k))));
  return [
    [0, 0],
    [0, middle],
    [inward, inward >> 1],
    [middle, middle],
  ];
}

export function benchScale(unit) {
  const shown = [100n, 1000n, 10n ** 6n, 10n ** 12n, 10n ** 18n];
  printTable(
    "Against n and k, in milliseconds",
    ["n", "k = 100", "1e3", "1e6", "1e12", "1e18"],
    [8, 100, 1000, 1e6, 1e9].map((n) => [
      n < 1e4 ? n : n.toExponential().replace("+", ""),
      ...shown.map((k) => figure(milliseconds(() => knightProbability(n, k, 0, n >> 1), 100))),
    ]),
  );

  const problems = SIDES.flatMap((n) => MOVES.flatMap((k) => startsOf(n, k).map((start) => [n, k, ...start])));
  // The slowest few are timed again, so that one pause of the machine is not taken for the worst case.
  const [worst] = problems
    .map((problem) => ({ problem, time: once(problem) }))
    .sort((a, b) => b.time - a.time)
    .slice(0, 20)
    .map(({ problem }) => ({ problem, time: median([0, 1, 2].map(() => once(problem))) }))
    .sort((a, b) => b.time - a.time);
  const [n, k, row, column] = worst.problem;
  const script = `import { knightProbability } from "knightwalk";
    const started = performance.now();
    knightProbability(${n}, ${k}n, ${row}, ${column});
    console.log(performance.now() - started, process.memoryUsage.rss() / 1e6);`;
  const [cold, megabytes] = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })
    .split(" ")
    .map(Number);
  printTable(
    `The slowest of ${figure(problems.length)} queries`,
    ["n k row column", "ms", "share of the tutorials' 200, 1000", "ms, as a first call", "share", "MB, whole process"],
    [
      [
        worst.problem.join(" "),
        figure(worst.time),
        `1/${Math.round(unit / worst.time)}`,
        figure(cold),
        `1/${Math.round(unit / cold)}`,
        figure(megabytes),
      ],
    ],
  );
}
