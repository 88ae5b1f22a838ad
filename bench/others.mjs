// Exact answers, boards with holes and start-up, each beside its yardstick.
import { spawnSync } from "node:child_process";
import { survive, where } from "knightwalk";
import { comparison, findScipy, milliseconds, PROGRAM, printTable, race, reportedTime } from "./measure.mjs";
import { bigintStepping } from "./rivals/bigint-stepping.mjs";
import { randomWalks } from "./rivals/random-walks.mjs";

function exact() {
  const ask = () => survive({ board: 8, moves: 100_000, from: [0, 0], exact: true }).exact;
  const { numerator, denominator } = ask();
  const theirs = milliseconds(() => {
    if (bigintStepping(8, 100_000, 0, 0) * denominator !== numerator << 300_000n)
      throw new Error("the fractions differ");
  });
  return ["8 100000 0 0, exact", milliseconds(ask, 500), "stepping in BigInt", theirs];
}

function holes() {
  const squares = Array.from({ length: 400 }, (_, i) => [(i * 37 + 11) % 200, (i * i * 7 + 3 * i) % 199]);
  const problem = { board: 200, holes: squares, from: [100, 100], moves: 3000 };
  const { value } = survive(problem);
  const contenders = { ours: () => milliseconds(() => survive(problem)) };
  const python = findScipy();
  if (python) {
    contenders.scipy = () => reportedTime(python, ["bench/rivals/sparse_loop.py"], value, JSON.stringify(problem));
  }
  const { ours, scipy } = race(contenders);
  return ["200 × 200 with holes, 3,000 moves", ours, "SciPy's sparse loop", scipy];
}

/** A whole series, so that every move is stepped on both sides. */
function slider(piece) {
  const problem = { board: 200, holes: [[7, 30]], from: [100, 90], moves: 1000, each: true };
  const { ours, knight } = race({
    ours: () => milliseconds(() => where({ ...problem, piece, to: [3, 4] })),
    knight: () => milliseconds(() => survive(problem)),
  });
  return [`a ${piece} on 200 × 200, each of 1,000 moves`, ours, "a knight, with no symmetry", knight];
}

function simulation() {
  const trials = 1e6;
  const { ours, loop } = race({
    ours: () => milliseconds(() => survive({ moves: 30, from: [6, 4], simulate: trials })),
    loop: () => milliseconds(() => randomWalks(8, 30, 6, 4, trials)),
  });
  return ["a million simulated walks, 8 30 6 4", ours, "a loop over `Math.random`", loop];
}

function wholeRun(args, input) {
  // Extra certificates slow every start of Node, and would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args, { env, input, maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${args.join(" ")} failed`);
  return performance.now() - started;
}

function startUp() {
  const { ours, bare } = race(
    { ours: () => wholeRun([PROGRAM, "8", "30", "6", "4"]), bare: () => wholeRun(["-e", "0"]) },
    41,
  );
  return ["command line, one answer", ours, "`node -e 0`", bare];
}

export function benchOthers() {
  printTable(
    "Other work, in milliseconds",
    ["work", "time", "yardstick", "its time", "ratio"],
    [exact(), holes(), slider("rook"), slider("queen"), simulation(), startUp()].map((row) => comparison(...row)),
  );
}
