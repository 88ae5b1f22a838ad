// Long walks on boards with holes, each beside its yardstick.
import { execFileSync } from "node:child_process";
import { knightProbability, survive } from "knightwalk";
import { comparison, figure, findScipy, milliseconds, printTable, race, reportedTime, withRival } from "./measure.mjs";

/** Scattered with no symmetry, and clear of the corner. */
const scattered = (n, count) =>
  Array.from({ length: count }, (_, i) => [5 + ((i * 7919) % (n - 5)), 5 + ((i * i * 104_729 + 31 * i) % (n - 7))]);

/** Its time and memory in a process of its own, compiling included. */
function coldRun(question, query) {
  const script = `import { ${question} } from "knightwalk";
    const query = ${JSON.stringify(query)};
    const started = performance.now();
    ${question}({ ...query, board: 1000, from: [0, 0], moves: BigInt(query.moves) });
    console.log(performance.now() - started, process.memoryUsage.rss() / 1e6);`;
  return `${execFileSync(process.execPath, ["--input-type=module"], { input: script })}`.split(" ").map(Number);
}

const MILLIONS = [
  ...[20, 2000].map((count) => [`${count} holes, k = 1e18`, "survive", { holes: scattered(1000, count), moves: 1e18 }]),
  ["corner to corner, k = 1e4", "where", { to: [999, 999], moves: 1e4 }],
  ["the same for a wazir under `stay`, k = 1e5", "where", { to: [999, 999], piece: "wazir", edge: "stay", moves: 1e5 }],
];

function million([name, question, query], program) {
  let megabytes;
  const ours = () => {
    const [time, memory] = coldRun(question, query);
    megabytes = memory;
    return time;
  };
  const c = () => program && reportedTime(program, [1000, 1000, 5, 5, 0.1], knightProbability(1000, 1000, 5, 5)) / 1000;
  const times = race({ ours, c });
  const moves = program ? `${figure(times.ours / times.c)} moves` : "n/a";
  return [
    `1000 × 1000, ${name}`,
    figure(times.ours),
    "a move of C",
    figure(times.c),
    `${moves}, in ${figure(megabytes)} MB`,
  ];
}

function againstEigsh() {
  const problem = { board: 400, holes: scattered(400, 20), from: [0, 0], moves: 1e12 };
  const rate = 10 ** (survive(problem).log10 / problem.moves);
  const python = findScipy();
  const { ours, scipy } = race({
    ours: () => milliseconds(() => survive(problem), 500),
    scipy: () =>
      python && reportedTime(python, ["bench/rivals/top_eigenvalue.py"], rate, JSON.stringify(problem), 1e-10),
  });
  return comparison("400 × 400, 20 holes, k = 1e12", ours, "SciPy's `eigsh`", scipy);
}

function againstStepping() {
  const problem = { board: 60, holes: [[5, 5]], from: [0, 0] };
  const { ours, stepping } = race({
    ours: () => milliseconds(() => survive({ ...problem, moves: 1e7 })),
    // Only a series is stepped this far.
    stepping: () => 1000 * milliseconds(() => survive({ ...problem, moves: 1e4, each: true })),
  });
  return comparison("60 × 60, a hole, k = 1e7", ours, "1,000 × stepping 1e4 moves", stepping);
}

export function benchLong() {
  const rows = [
    ...withRival((program) => MILLIONS.map((work) => million(work, program))),
    againstEigsh(),
    againstStepping(),
  ];
  printTable("Long walks, in milliseconds", ["work", "time", "yardstick", "its time", "ratio"], rows);
}
