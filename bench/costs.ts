// Measures the constants of src/engine/routes/costs.ts. Each is tried on work that it dominates, and scaled
// by the time taken over the time estimated.

import { COST } from "../src/engine/routes/costs.js";
import { integerRecurrence, integerStepping } from "../src/engine/routes/integers.js";
import { krylov } from "../src/engine/routes/krylov.js";
import { linearSolve } from "../src/engine/routes/linear.js";
import { reduced, stencil } from "../src/engine/routes/plain.js";
import { squaring } from "../src/engine/routes/squaring.js";
import { stepping } from "../src/engine/routes/stepping.js";
import { textbook } from "../src/engine/routes/textbook.js";
import { jobOf, planOf, run } from "../test/support/routes.js";

const holes = [[3, 5]];
const PRIME = { mod: 1_000_000_007n };
const WORK = [
  ["move", stepping, { board: [3, 4], moves: 1e6 }],
  ["cell", stepping, { board: 400, holes, piece: "wazir", moves: 4000 }],
  ["leap", stepping, { board: 400, holes, piece: "king+knight+camel+zebra", moves: 1000 }],
  ["gradientCell", linearSolve, { board: 200, holes }],
  ["krylovCell", krylov, { board: 500, holes, moves: 1e9 }],
  ["krylovMove", krylov, { board: [3, 1000], moves: 1e9 }],
  ["krylovSetUp", krylov, { board: 1000, holes, edge: "legal", to: [9, 9], moves: 10n ** 18n }],
  ["reduced", reduced, { board: 1000, moves: 10_000 }],
  ["foldedCell", stencil, { board: 300, moves: 30_000, each: true }],
  ["matrixTerm", squaring, { board: 28, holes, piece: "king", moves: 1000 }],
  ["matrixEntry", squaring, { board: 9, holes, piece: "king", moves: 60 }],
  ["addition", integerStepping, { board: 50, holes, moves: 1000 }, PRIME],
  ["additionWord", integerStepping, { board: 8, moves: 40_000 }, { exact: true }],
  ["product", integerRecurrence, { board: 20, holes, moves: 10n ** 18n }, PRIME],
  ...["table", "rolling", "memo", "forward"].map((method) => [
    method,
    textbook,
    { board: 60, moves: 1000 },
    { method },
  ]),
];

/** How often a constant counts, where its plan's estimate does not show that. */
const TIMES = { krylovSetUp: 1000 ** 2, reduced: 1, table: 4.08e6, rolling: 4.08e6, memo: 4.08e6, forward: 4.08e6 };

console.log("| constant | now | measured | estimate, s | time, s |\n|---|--:|--:|--:|--:|");
for (const [name, route, query, arithmetic] of WORK) {
  const question = query.moves === undefined ? "expect" : query.to ? "where" : "survive";
  const [estimate, time] = [0, 1].map(() => {
    const plan = planOf(route, jobOf(question, { from: [1, 1], ...query, ...arithmetic }));
    const started = performance.now();
    run(plan);
    return [TIMES[name] * COST[name] || plan.cost, 1e6 * (performance.now() - started)];
  })[1];
  const cells = [COST[name], (COST[name] * time) / estimate, estimate / 1e9, time / 1e9].map((value) =>
    Number(value.toPrecision(2)),
  );
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}
