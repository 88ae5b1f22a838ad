// A problem setter's test set.
import type { Fault } from "../faults/fault.js";
import { knownFaults } from "../faults/index.js";
import type { Case } from "./order.js";
import { centre, LEETCODE_RANGE, type Range, randomCases } from "./sets.js";

/** Off every mirror line, and on two boards in turn, which shows what is kept between cases. */
const DESIGNED: Case[] = [
  { n: 5, k: 3, row: 1, column: 2 },
  { n: 8, k: 3, row: 1, column: 2 },
  { n: 3, k: 4, row: 0, column: 0 },
  { n: 7, k: 4, row: 5, column: 3 },
  { n: 6, k: 2, row: 0, column: 0 },
  { n: 6, k: 2, row: 5, column: 5 },
  { n: 1, k: 0, row: 0, column: 0 },
  { n: 3, k: 5, row: 0, column: 1 },
  { n: 12, k: 5, row: 3, column: 2 },
  centre(25, 23),
  centre(25, 100),
];

/** A case moved into a range. */
function within({ n, k, row, column }: Case, most: Range): Case {
  const side = Math.min(n, most.n);
  return { n: side, k: Math.min(k, most.k), row: Math.min(row, side - 1), column: Math.min(column, side - 1) };
}

/** At least one case is left to the seed. */
function fixedCases(count: number, most: Range): Case[] {
  const limits = [centre(most.n, most.k), { ...most, row: most.n - 1, column: most.n - 1 }, centre(1, most.k)];
  const all = [...DESIGNED.map((problem) => within(problem, most)), ...limits];
  return [
    ...new Map(all.map((problem) => [`${[problem.n, problem.k, problem.row, problem.column]}`, problem])).values(),
  ].slice(0, count - 1);
}

export function* testSet(count: number, most: Range, seed: number): Generator<Case> {
  const fixed = fixedCases(count, most);
  yield* fixed;
  const random = randomCases(seed);
  for (let i = fixed.length; i < count; i++) {
    const any = random({ n: 1, k: 0 }, most);
    // Past about n²/3 moves the answer is below a judge's tolerance, so three cases in four stay short of that.
    yield i % 4 === 0 ? any : random({ n: any.n, k: 0 }, { n: any.n, k: Math.min(most.k, Math.ceil(any.n ** 2 / 3)) });
  }
}

export function catches(
  cases: readonly Case[],
  fault: Pick<Fault, "predict">,
  truth: (problem: Case) => number,
): boolean {
  // LeetCode's tolerance.
  return cases.some((problem) => !(Math.abs((fault.predict(problem) ?? truth(problem)) - truth(problem)) <= 1e-5));
}

/** The causes of which some form would pass the set's fixed cases. */
export function causesMissed(count: number, most: Range, truth: (problem: Case) => number): string[] {
  const cases = fixedCases(count, most).filter(({ n, k }) => n <= LEETCODE_RANGE.n && k <= LEETCODE_RANGE.k);
  return [...new Set(knownFaults().flatMap((fault) => (catches(cases, fault, truth) ? [] : fault.cause)))];
}
