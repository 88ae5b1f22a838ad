// The accuracy sweep, too slow for CI. Each part sets the public call against a reference that is
// reached another way, and reports the worst error in ln p / max(1, |ln p|).

import { ask } from "../src/engine/api/ask.js";
import { createWorkspace } from "../src/engine/numeric/kernels/workspace.js";
import { toLog10 } from "../src/engine/numeric/scaled.js";
import { linearSolve } from "../src/engine/routes/linear.js";
import { clip } from "../src/engine/solvers/knight/clip.js";
import { FoldedBoard } from "../src/engine/solvers/knight/folded-board.js";
import { reducedSurface } from "../src/engine/solvers/knight/reduced/model.js";
import { expect, reach, survive, where } from "../src/index.js";
import { krylovErrors, longWalks, PASSAGES, passageErrors, SHAPES } from "../test/support/long-walks.js";
import { by } from "../test/support/routes.js";

function startsOf(n, k) {
  const middle = n >> 1;
  const inward = (deviations) => Math.min(middle, Math.round(deviations * Math.sqrt(2.5 * k)));
  return [
    [0, 0],
    [0, 1],
    [Math.min(3, middle), n - 2],
    [0, middle],
    [1, inward(1)],
    [inward(0.1), inward(0.2)],
    [inward(2), inward(3)],
    [middle, middle],
  ];
}

function part(title, promise, run) {
  let count = 0;
  let worst = { error: 0, label: "" };
  const record = (error, label) => {
    count++;
    // NaN is worse than any number.
    if (error > worst.error || Number.isNaN(error)) worst = { error, label };
  };
  const compare = (n, k, from, log10) => {
    const answer = survive({ board: n, moves: BigInt(k), from });
    const error = answer.log10 === log10 ? 0 : Math.abs(answer.log10 - log10) / Math.max(Math.LOG10E, Math.abs(log10));
    record(error, `${n} ${BigInt(k)} ${from.join(" ")}`);
  };
  run(compare, record);
  console.log(
    `| ${title} | ${count} | ${worst.error.toExponential(1)} | ${worst.label} | ${promise.toExponential()} |`,
  );
  if (!(worst.error <= promise)) process.exitCode = 1;
}

/** Steps the whole board, unclipped, through a rising list of move counts. */
function againstStepping(n, stops, compare) {
  const board = new FoldedBoard(n, createWorkspace);
  for (const [i, k] of stops.entries()) {
    board.advance(k - (stops[i - 1] ?? 0));
    for (const from of startsOf(n, k)) compare(n, k, from, toLog10(board.survival(...from)));
  }
}

const geometric = (first, last, ratio) => {
  const values = [];
  for (let value = first; value <= last; value *= ratio) values.push(Math.round(value));
  return values;
};

console.log("| cases and reference | cases | worst error | at | promise |\n|---|--:|--:|---|--:|");

part("n ≤ 25, k ≤ 100, exact fractions (relative error)", 1e-13, (_, record) => {
  for (let n = 4; n <= 25; n++) {
    for (const from of startsOf(n, 1)) {
      for (const [k, { value }] of survive({ board: n, moves: 100, from, each: true, exact: true }).series.entries()) {
        record(Math.abs(survive({ board: n, moves: k, from }).value / value - 1), `${n} ${k} ${from.join(" ")}`);
      }
    }
  }
});

part("every n ≤ 100, k ≤ 2e5, stepping every move", 1e-11, (compare) => {
  for (let n = 3; n <= 100; n++) againstStepping(n, geometric(101, 2e5, 1.9), compare);
});

part("every n from 101 to 160, k ≤ 5e4, stepping every move", 1e-9, (compare) => {
  for (let n = 101; n <= 160; n++) againstStepping(n, geometric(301, 5e4, 2.3), compare);
});

part("n from 150 to 5,000, k from 300 to 1e7 with k·n² ≤ 1e11, stepping every move", 1e-9, (compare) => {
  for (const n of [150, 201, 300, 451, 700, 1001, 2000, 5000])
    againstStepping(n, geometric(300, Math.min(1e7, 1e11 / n ** 2), 1.7), compare);
});

part("n from 1,500 to 5,000, k from 1e5 to 1e7, every sine mode and no clipping", 1e-9, (compare) => {
  for (const n of [1500, 3001, 5000]) {
    for (const k of [100_001, 1e6, 1e7]) {
      const surface = reducedSurface({ n, row: 0, column: 0 }, k, k % 2, Infinity);
      for (const from of startsOf(n, k)) compare(n, k, from, toLog10(surface(...from)));
    }
  }
});

part("n from 150 to 1e9, k from 300 to 1e18, the reduced model with half as many modes again", 1e-9, (compare) => {
  for (const n of [...geometric(150, 5000, 1.79), ...geometric(10_001, 1e9, 9.9), 1e9]) {
    for (const k of [...geometric(301, 1e7, 4.42), ...geometric(1e8 + 1, 1e18, 46), 1e18]) {
      for (const from of startsOf(n, k)) {
        const start = clip(n, k, ...from);
        compare(n, k, from, toLog10(reducedSurface(start, k, k % 2, 16)(start.row, start.column)));
      }
    }
  }
});

part("mean times, n from 64 to 300, the linear solve (relative error)", 1e-9, (_, record) => {
  for (const n of [64, 65, 111, 200, 300]) {
    for (const from of startsOf(n, 100)) {
      const [{ value: solved }] = by(linearSolve, "expect", { board: n, from });
      record(Math.abs(expect({ board: n, from }).value / solved - 1), `${n} – ${from.join(" ")}`);
    }
  }
});

const SEED = Number(process.env.SEED ?? 1);
for (const options of [
  { rows: [6, 14], columns: [12, 40], longest: 1e18, count: 400 },
  { rows: [6, 9], columns: [101, 130], longest: 1e18, count: 40 },
  { rows: [60, 100], columns: [60, 100], longest: 1e5, count: 40 },
  { rows: [30, 200], columns: [101, 260], longest: 3e4, count: 40 },
  // Large enough to be shared with a second core.
  { rows: [380, 560], columns: [380, 560], shortest: 3000, longest: 2e4, count: 8, seconds: 6 },
]) {
  const boards = `up to ${options.rows[1]} × ${options.columns[1]}, k ≤ ${options.longest.toExponential()}`;
  part(`Krylov, ${boards}, stepping or squaring (share of the promise)`, 1, (_, record) => {
    for (const shape of Object.keys(SHAPES))
      for (const { question, query, share } of krylovErrors({ ...options, seed: SEED, shape }))
        if (share !== undefined) record(share, `${question}, ${shape}, ${query.board.join(" × ")}, k = ${query.moves}`);
  });
}

part("long passages up to 9 × 3,000, k ≤ 3e4, stepping with no floor (share of the promise)", 1, (_, record) => {
  const options = { seed: SEED, rows: [3, 9], columns: [900, 3000], shortest: 3000, longest: 3e4, count: 20 };
  for (const shape of Object.keys(PASSAGES))
    for (const { question, query, share } of passageErrors({ ...options, shape }))
      record(share, `${question}, ${shape}, ${query.board.join(" × ")}, k = ${query.moves}`);
});

const refusals = Object.keys(SHAPES).flatMap((shape) => {
  const walks = longWalks({ seed: SEED, shape, rows: [30, 150], columns: [30, 150], longest: 1e18 });
  return Array.from({ length: 100 }, () => {
    const [question, query] = walks.next().value;
    const label = `${question}, ${shape}, ${query.board.join(" × ")}, k = ${query.moves}`;
    // The exception that docs/reference.md makes.
    const excepted = shape === "rooms and corridors" && question === "survive" && !query.from;
    try {
      ask(question, query);
      return { label, excepted, refused: 0 };
    } catch {
      return { label, excepted, refused: 1 };
    }
  });
});
part("refusals inside the documented limits, up to 150 × 150, k ≤ 1e18", 0, (_, record) => {
  for (const { refused, label } of refusals.filter(({ excepted }) => !excepted)) record(refused, label);
});
const excepted = refusals.filter(({ excepted }) => excepted);
console.log(
  `| every square of rooms and corridors, which may be refused | ${excepted.length} | ${excepted.filter(({ refused }) => refused).length} refused | | none |`,
);

part("any walk, on both sides of the switch from stepping to Krylov, stepping", 1e-11, (_, record) => {
  for (const [question, to] of [[survive], [where, [41, 50]], [reach, [58, 2]]]) {
    for (const edge of to ? ["fall", "stay", "legal"] : ["fall"]) {
      const query = { board: [60, 71], holes: [[7, 9]], edge, from: [0, 1], to };
      const { series } = question({ ...query, moves: 20_000, each: true });
      const first = series.findIndex(
        (_, moves) => moves % 50 === 0 && question({ ...query, moves }).method === "krylov",
      );
      for (let moves = first - 60; moves < first + 10; moves++) {
        const [{ log10 }, truth] = [question({ ...query, moves }), series[moves].log10];
        record(
          log10 === truth ? 0 : Math.abs(log10 - truth) / Math.max(Math.LOG10E, -truth),
          `${question.name}, ${edge}, k = ${moves}`,
        );
      }
    }
  }
});
