// True statements about a wrong solution's own answers, each with the cases that show it.
import { knightProbability } from "../index.js";
import { bySize, type Case } from "./cases/order.js";
import { centre, corners, span } from "./cases/sets.js";
import type { Solution, Trial } from "./solution.js";

export interface Clue {
  readonly law: string;
  readonly trials: readonly Trial[];
}

const PROBES: Case[] = [
  ...span(0, 2).map((k) => centre(9, k)),
  ...[1, 2].flatMap((k) => corners(5, k)),
  ...span(0, 4).flatMap((k) => [
    { n: 5, k, row: 1, column: 2 },
    { n: 5, k, row: 2, column: 1 },
    { n: 5, k, row: 3, column: 2 },
  ]),
  ...span(1, 4).map((k) => ({ n: 3, k, row: 0, column: 0 })),
];
const MOST_CLUES = 4;

const isWrong = ({ verdict }: Trial): boolean => verdict === "wrong";
/** The same for a square and its mirror images. */
const placeOf = ({ n, row, column }: Case): string =>
  `${n} ${[row, column].map((line) => Math.min(line, n - 1 - line)).sort()}`;

function* lawsOf(
  seen: Trial[],
  failure: Trial,
  tolerance: number,
): Generator<[law: string, trials: (Trial | undefined)[]]> {
  const wrong = seen.filter(isWrong);
  const differ = (a: number, b: number): boolean => Math.abs(a - b) > 2 * tolerance;
  /** The first two cases of one kind that pass a test. */
  const pair = (
    kindOf: (problem: Case) => string,
    test: (earlier: Trial, later: Trial) => boolean,
  ): (Trial | undefined)[] => {
    const kinds = new Map<string, Trial[]>();
    for (const trial of seen) {
      const others = kinds.get(kindOf(trial.problem)) ?? [];
      const earlier = others.findLast((other) => test(other, trial));
      if (earlier) return [earlier, trial];
      kinds.set(kindOf(trial.problem), [...others, trial]);
    }
    return [];
  };
  const ifAll = (trials: Trial[], test: (trial: Trial) => boolean): (Trial | undefined)[] =>
    trials.length >= 3 && trials.every(test) ? trials.filter(isWrong).slice(0, 2) : [];
  const moving = seen.filter(({ problem, expected }) => problem.k > 0 && expected > 0);

  yield ["It gives something that is not a number.", [wrong.find(({ value }) => !Number.isFinite(value))]];
  yield ["It gives more than 1, which no chance can be.", [wrong.find(({ value }) => value > 1 + tolerance)]];
  yield ["It gives less than 0, which no chance can be.", [wrong.find(({ value }) => value < -tolerance)]];
  yield [
    "With no move the knight is still on the board, but it does not give 1.",
    [wrong.find(({ problem }) => problem.k === 0)],
  ];
  yield ["It gives 0 after any move, in every case tried.", ifAll(moving, ({ value }) => value === 0)];
  yield ["It gives 1 however likely a fall is, in every case tried.", ifAll(moving, ({ value }) => !differ(value, 1))];
  for (const [more, words] of [
    [1, "one move more"],
    [-1, "one move fewer"],
  ] as const) {
    const shifted = ({ problem: { n, k, row, column }, value }: Trial): boolean =>
      !differ(value, knightProbability(n, k + more, row, column));
    yield [`It gives the right answer for ${words}, in every case tried.`, ifAll(moving, shifted)];
  }
  yield [
    "It gives different answers from squares that are mirror images, though the board is symmetric.",
    pair(
      (problem) => `${problem.k} ${placeOf(problem)}`,
      (a, b) => differ(a.value, b.value),
    ),
  ];
  yield [
    "Its answer rises with k, though a knight that has fallen never comes back.",
    pair(
      ({ n, row, column }) => `${[n, row, column]}`,
      (a, b) => b.value > a.value && differ(a.value, b.value),
    ),
  ];
  yield [
    "It gives more than 0 where every leap leaves the board.",
    [wrong.find(({ expected, value }) => expected === 0 && value > 0)],
  ];
  yield [
    "It gives less than 1 where the edge is too far away to reach.",
    [wrong.find(({ problem, expected, value }) => problem.k > 0 && expected === 1 && value < 1)],
  ];
  const { k } = wrong[0].problem;
  const before = seen.findLast(({ problem, expected }) => problem.k === k - 1 && expected > 0);
  if (k > 1)
    yield [`It is right in every case tried up to k = ${k - 1}, and first wrong at k = ${k}.`, [before, wrong[0]]];
  yield [
    "Where it is wrong it is too high, in every case tried.",
    ifAll(wrong, ({ value, expected }) => value > expected),
  ];
  yield [
    "Where it is wrong it is too low, in every case tried.",
    ifAll(wrong, ({ value, expected }) => value < expected),
  ];
  yield ["It differs from the right answer by more than the tolerance.", [failure]];
}

/** `history` is what must be asked first, where the failure shows only after other cases. */
export async function findClues(
  solution: Solution,
  failure: Trial,
  history: readonly Case[] | undefined,
): Promise<Clue[]> {
  const alone = await solution.askAfresh(failure.problem);
  if (history && alone.verdict === "right") {
    const later = await solution.askAfresh(...history, failure.problem);
    if (later.verdict === "wrong")
      return [{ law: "Its answer to one case changes with the cases that were asked before.", trials: [alone, later] }];
  }
  const again = await solution.ask(failure.problem);
  const other = [again, failure].find(({ value }) => Math.abs(value - alone.value) > solution.manner.tolerance);
  if (other) return [{ law: "Its answer changes when the same case is asked twice.", trials: [alone, other] }];

  for (const problem of PROBES) if ((await solution.ask(problem)).verdict === "slow") break;
  const answered = solution.trials.filter(({ verdict }) => verdict === "right" || verdict === "wrong");
  const seen = [failure, ...answered]
    .sort((a, b) => bySize(a.problem, b.problem))
    .filter((trial, i, all) => i === 0 || bySize(trial.problem, all[i - 1].problem) !== 0);
  const clues = [...lawsOf(seen, failure, solution.manner.tolerance)].flatMap(([law, trials]) =>
    trials.length > 0 && !trials.includes(undefined) ? [{ law, trials: trials as Trial[] }] : [],
  );
  // The last is true of any wrong answer, and is given only where nothing else is.
  return clues.slice(0, Math.max(1, Math.min(MOST_CLUES, clues.length - 1)));
}
