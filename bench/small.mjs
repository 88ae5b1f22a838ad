// The tuned path beside the textbook methods, the tutorials' table and C.
import { forward, knightProbability, memo, rolling, table } from "knightwalk";
import { assertClose, figure, milliseconds, printTable, race, ratio, reportedTime, withRival } from "./measure.mjs";
import { nestedTable } from "./rivals/nested-table.mjs";

// Starts near the centre, where confining the work to the start's surroundings saves nothing.
const CASES = [
  [8, 30, 6, 4],
  [25, 100, 12, 12],
  [200, 1000, 100, 100],
];
const SOLVERS = { nested: nestedTable, table, rolling, memo, forward, tuned: knightProbability };

/** Returns the unit: the nested-array table's time for the last case. */
export function benchSmall() {
  const results = withRival((program) =>
    CASES.map((problem) => {
      const ours = knightProbability(...problem);
      const [n, k, row, column] = problem;
      const contenders = Object.entries(SOLVERS).map(([name, solve]) => [
        name,
        () => milliseconds(() => assertClose(solve(n, k, row, column), ours)),
      ]);
      if (program) contenders.push(["c", () => reportedTime(program, [...problem, 0.2], ours)]);
      return race(Object.fromEntries(contenders));
    }),
  );

  const names = ["nested", "table", "rolling", "memo", "forward", "c", "tuned"];
  printTable(
    "One answer, in milliseconds",
    ["n, k", "nested arrays", "table", "rolling", "memo", "forward", "C", "tuned", "against nested", "against C"],
    results.map((times, i) => [
      CASES[i].slice(0, 2).join(", "),
      ...names.map((name) => figure(times[name])),
      ratio(times.nested, times.tuned),
      ratio(times.c, times.tuned),
    ]),
  );
  return results.at(-1).nested;
}
