// The cases command.

import { numbersOf } from "../check/cases/order.js";
import { LEETCODE_RANGE } from "../check/cases/sets.js";
import { causesMissed, testSet } from "../check/cases/test-set.js";
import { knightProbability } from "../index.js";
import { parseBounded, parseSeed } from "../text/parse.js";
import { LARGEST_SIDE } from "../text/terms.js";
import type { Flags } from "./options.js";
import { parseOrder } from "./order.js";
import { note, print } from "./terminal.js";

/** As many as a batch is sure to read. */
const MOST_CASES = 1e6;
/** Random numbers are drawn as doubles. */
const MOST_MOVES = 1e15;

export function writeCases(flags: Flags): void {
  const count = parseBounded("count", flags.count ?? "100", 1, MOST_CASES);
  const most = {
    n: parseBounded("max n", flags.maxN ?? `${LEETCODE_RANGE.n}`, 1, LARGEST_SIDE),
    k: parseBounded("max k", flags.maxK ?? `${LEETCODE_RANGE.k}`, 0, MOST_MOVES),
  };
  const [order, oneBased, seed] = [parseOrder(flags.order), flags.oneBased ?? false, parseSeed(flags.seed)];
  note(`The number of cases, then ${order.join(", ")} a line, with squares counted from ${Number(oneBased)}.`);
  const missed = causesMissed(count, most, ({ n, k, row, column }) => knightProbability(n, k, row, column));
  if (missed.length > 0) note(`warning: so few or such small cases may let these faults pass: ${missed.join(", ")}`);
  print([`${count}`]);
  print(
    (function* lines(): Generator<string> {
      for (const problem of testSet(count, most, seed)) yield numbersOf(problem, order, oneBased).join(" ");
    })(),
  );
}
