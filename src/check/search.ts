// Looks for a failing case, and then for a smaller one.
import { bySize, type Case } from "./cases/order.js";
import {
  centre,
  corners,
  everyCase,
  everyStart,
  LEETCODE_RANGE,
  randomCases,
  SMALL_RANGE,
  span,
} from "./cases/sets.js";
import type { Solution, Trial } from "./solution.js";

const { n: MOST_N, k: MOST_K } = LEETCODE_RANGE;
export const SMALL_CASES: readonly Case[] = everyCase(SMALL_RANGE);
export const LARGEST_CASE: Case = centre(MOST_N, MOST_K);
/** Runs of several cases, in which the board grows, shrinks and stays. Only the last answer of each is read. */
export const SEQUENCES: readonly Case[][] = [
  [3, 8, 5],
  [8, 5],
  [5, 5],
  [6, 4, 7],
  [7, 3, 3, 6],
].map((sides) => sides.map((n, i) => ({ n, k: 3 + (i % 2), row: 1, column: 2 - (i % 2) })));
/** Shrinking stops after this long, with the smallest case found by then. */
const SHRINK_MILLISECONDS = 3000;

/** Together about 15 times the work of the largest case, which takes Python a third of a second. */
export function largerCases(seed: number): Case[] {
  const random = randomCases(seed);
  const draw = (count: number, ...ranges: Parameters<typeof random>): Case[] =>
    Array.from({ length: count }, () => random(...ranges)).sort(bySize);
  return [
    ...[0, 1, 2].flatMap((k) => corners(MOST_N, k)),
    // One move at a time, so that an exponential solution is stopped after one wait.
    ...span(3, 14).map((k) => centre(MOST_N, k)),
    // Two-digit squares and few moves: here a badly joined key shows, and the answer is still large.
    ...draw(60, { n: 7, k: 3 }, { n: MOST_N, k: 12 }),
    { n: 8, k: 30, row: 6, column: 4 },
    ...[1, 2, 3, 4, 8].map((n) => ({ n, k: MOST_K, row: 0, column: n - 1 })),
    ...[22, 40].map((k) => centre(MOST_N, k)),
    LARGEST_CASE,
    ...corners(MOST_N, MOST_K).filter(({ row, column }) => row === column),
    ...draw(20, { n: 4, k: 13 }, LEETCODE_RANGE),
  ];
}

export async function firstFailure(solution: Solution, cases: readonly Case[], width = 1): Promise<Trial | undefined> {
  for (let at = 0; at < cases.length; at += width) {
    const trials = await Promise.all(cases.slice(at, at + width).map((problem) => solution.ask(problem)));
    const failure = trials.find(({ verdict }) => verdict !== "right");
    if (failure) return failure;
  }
  return undefined;
}

export const isSmall = ({ n, k }: Case): boolean => n <= SMALL_RANGE.n && k <= SMALL_RANGE.k;

/** The smallest case that can be found to fail in the same way. */
export async function shrink(solution: Solution, failure: Trial): Promise<Trial> {
  const deadline = performance.now() + SHRINK_MILLISECONDS;
  const tried = new Set<string>();
  let best = failure;
  async function improves(candidates: Iterable<Case>): Promise<boolean> {
    for (const problem of candidates) {
      if (performance.now() > deadline) return false;
      const key = Object.values(problem).join();
      if (bySize(problem, best.problem) >= 0 || isSmall(problem) || tried.has(key)) continue;
      tried.add(key);
      const trial = await solution.ask(problem);
      if (trial.verdict !== failure.verdict) continue;
      best = trial;
      return true;
    }
    return false;
  }
  while ((await improves(nearby(best.problem))) || (await improves(allBelow(best.problem))));
  return best;
}

/** Bold steps first: down to the least value, then by half the way, and so on. */
function* lower(value: number, least: number): Generator<number> {
  for (let step = value - least; step > 0; step >>= 1) yield value - step;
}

function* nearby(problem: Case): Generator<Case> {
  const { n, k, row, column } = problem;
  yield { n: 1, k, row: 0, column: 0 };
  for (const fewer of lower(k, 0)) yield { n, k: fewer, row, column };
  for (const side of [n, MOST_N]) for (const fewer of lower(k, 0)) yield centre(side, fewer);
  for (const side of lower(n, 1)) {
    yield { n: side, k, row: Math.min(row, side - 1), column: Math.min(column, side - 1) };
    yield centre(side, k);
  }
  for (const line of lower(row, 0)) yield { n, k, row: line, column };
  for (const line of lower(column, 0)) yield { n, k, row, column: line };
}

/** One move fewer on the same board, then every board with these moves, then every board with one fewer. */
function* allBelow({ n, k }: Case): Generator<Case> {
  if (k > 0) yield* everyStart(n, k - 1);
  for (const side of span(1, n)) yield* everyStart(side, k);
  if (k > 0) for (const side of span(n + 1, MOST_N)) yield* everyStart(side, k - 1);
}
