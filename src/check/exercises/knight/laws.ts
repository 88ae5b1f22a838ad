// What is true of the right answers to 688 and its variations, and so gives a clue where it is broken.
import type { Case, Law, Seen } from "../exercise.js";
import { type Walk, walks } from "./walk.js";

/** The first two answers of one kind that pass a test. A right answer of 1 shows nothing, and is left out. */
function pair<T extends Seen>(
  seen: readonly T[],
  kindOf: (problem: Case) => string,
  test: (earlier: T, later: T) => boolean,
): T[] {
  const kinds = new Map<string, T[]>();
  for (const one of seen.filter(({ isWrong, expected }) => isWrong || expected !== 1)) {
    const others = kinds.get(kindOf(one.problem)) ?? [];
    const earlier = others.findLast((other) => test(other, one));
    if (earlier) return [earlier, one];
    kinds.set(kindOf(one.problem), [...others, one]);
  }
  return [];
}

export function* lawsOf<T extends Seen>(
  walk: Walk,
  isSymmetric: boolean,
  seen: readonly T[],
  tolerance: number,
): Generator<Law<T>> {
  const wrong = seen.filter(({ isWrong, value }) => isWrong && Number.isFinite(value));
  const differ = (a: T, b: T): boolean => Math.abs(a.value - b.value) > 2 * tolerance;
  const mirrored = (problem: Case): string => {
    const size = walk.sizeOf(problem);
    const lines = [problem.row, problem.column].map((line, axis) => Math.min(line, size[axis] - 1 - line));
    return `${problem.k} ${size} ${size[0] === size[1] ? lines.sort() : lines}`;
  };
  const isOther = (a: T, b: T): boolean => a.problem.row !== b.problem.row || a.problem.column !== b.problem.column;
  yield [
    `With no move the ${walk.piece} is still on the board, but it does not give 1.`,
    [wrong.find(({ problem }) => problem.k === 0)],
  ];
  if (isSymmetric)
    yield [
      "It gives different answers from squares that are mirror images, though the board is symmetric.",
      pair(seen, mirrored, (a, b) => isOther(a, b) && differ(a, b)),
    ];
  const isStuck = ({ problem }: T): boolean => problem.k > 0 && walks(walk, { ...problem, k: 1 }) === 0;
  yield [
    "It gives more than 0 where every leap leaves the board.",
    [wrong.find((one) => one.value > 0 && isStuck(one))],
  ];
  if (walk.divisor === 1) return;
  yield [
    `Its answer rises with k, though a ${walk.piece} that has fallen never comes back.`,
    pair(
      seen,
      (problem) => `${[walk.sizeOf(problem), problem.row, problem.column]}`,
      (a, b) => a.problem.k < b.problem.k && b.value > a.value && differ(a, b),
    ),
  ];
  yield [
    "It gives less than 1 where the edge is too far away to reach.",
    [
      wrong.find(
        ({ problem, value }) =>
          problem.k > 0 && problem.k < 9 && value < 1 && walks(walk, problem) === walk.divisor ** problem.k,
      ),
    ],
  ];
}

/** A fraction with a larger denominator says nothing to a reader. */
const LARGEST_DENOMINATOR = 5000;

export function inCounts(walk: Walk, { problem, value }: Seen): string | undefined {
  const all = walk.divisor ** problem.k;
  if (problem.k === 0 || all === 1 || all > 1e6 || !(value >= 0)) return undefined;
  const fits = (under: number): boolean =>
    Math.abs(value * under - Math.round(value * under)) < 1e-9 * value * under + 1e-12;
  let under = fits(all) ? all : 1;
  while (under <= LARGEST_DENOMINATOR && !fits(under)) under++;
  const right = walks(walk, problem);
  const truth = `${right} of the ${all} walks of ${problem.k} move${problem.k > 1 ? "s" : ""} stay on the board, which is ${right}/${all}`;
  return fits(under) ? `Its answer is ${Math.round(value * under)}/${under}, but ${truth}.` : undefined;
}
