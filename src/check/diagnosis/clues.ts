// True statements about a wrong solution's own answers, each with the cases that show it.
import { type Case, compareCases, type Law, movesOf, within, withMoves } from "../exercises/exercise.js";
import type { Solution, Terms, Trial } from "../judging/solution.js";
import { LONG_SECONDS } from "./causes.js";

export interface Clue {
  readonly law: string;
  readonly trials: readonly Trial[];
}

const MOST_CLUES = 4;

/** `seen` is every trial, from the smallest up. */
function* lawsOf(seen: Trial[], { exercise, tolerance: allowed }: Terms): Generator<Law<Trial>> {
  const {
    isChance,
    parameters: [{ name: moves, least }],
  } = exercise;
  const tolerance = isChance ? allowed : 0;
  const answered = seen.filter(({ verdict }) => verdict === "right" || verdict === "wrong");
  const wrong = answered.filter(({ isWrong }) => isWrong);
  const always = answered.length === seen.length ? "in every case tried" : "wherever it answered";
  const ifAll = (trials: Trial[], test: (trial: Trial) => boolean): Trial[] =>
    trials.length >= 3 && trials.every(test) ? trials.filter(({ isWrong }) => isWrong).slice(0, 2) : [];
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= tolerance;
  const moving = answered.filter(({ problem }) => movesOf(exercise, problem) > least);
  const kind = isChance ? "chance" : "count";

  yield ["It gives something that is not a number.", [wrong.find(({ value }) => Number.isNaN(value))]];
  if (isChance)
    yield ["It gives more than 1, which no chance can be.", [wrong.find(({ value }) => value > 1 + tolerance)]];
  else
    yield [
      "It gives a fraction, which no count can be.",
      [wrong.find(({ value }) => Number.isFinite(value) && !Number.isInteger(value))],
    ];
  yield [`It gives less than 0, which no ${kind} can be.`, [wrong.find(({ value }) => value < -tolerance)]];
  yield [`It gives 0 for any ${moves} above ${least}, ${always}.`, ifAll(moving, ({ value }) => value === 0)];
  if (isChance) yield [`It gives 1 however likely a fall is, ${always}.`, ifAll(moving, ({ value }) => near(value, 1))];
  for (const [more, words] of [
    [1, "one move more"],
    [-1, "one move fewer"],
  ] as const) {
    const isShifted = ({ problem, value }: Trial): boolean =>
      near(value, Number(exercise.answer(withMoves(exercise, problem, movesOf(exercise, problem) + more))));
    yield [`It gives the right answer for ${words}, ${always} with ${moves} above ${least}.`, ifAll(moving, isShifted)];
  }
  yield* exercise.laws?.(answered, tolerance) ?? [];
  const first = seen.find(({ verdict }) => verdict !== "right") as Trial;
  const count = movesOf(exercise, first.problem);
  if (count > least + 1 && first.isWrong)
    yield [
      `It is right in every case tried with ${moves} below ${count}, and first wrong at ${moves} = ${count}.`,
      [first],
    ];
  // A remainder that is higher is no nearer or further.
  if (exercise.modulus && wrong.some(({ problem }) => exercise.work(problem) > 200)) return;
  yield [`Where it is wrong it is too high, ${always}.`, ifAll(wrong, ({ value, expected }) => value > expected)];
  yield [`Where it is wrong it is too low, ${always}.`, ifAll(wrong, ({ value, expected }) => value < expected)];
}

/** `history` is what must be asked first, where the failure shows only after other cases. */
export async function findClues(
  solution: Solution,
  failure: Trial,
  history: readonly Case[] | undefined,
  isNamed: boolean,
): Promise<Clue[]> {
  const { exercise, tolerance } = solution.terms;
  const alone = await solution.askAfresh(failure.problem);
  if (history && alone.verdict === "right") {
    const later = await solution.askAfresh(...history, failure.problem);
    if (later.isWrong)
      return [{ law: "Its answer to one case changes with the cases that were asked before.", trials: [alone, later] }];
  }
  const again = await solution.ask(failure.problem);
  const other = [again, failure].find(
    ({ value }) => Math.abs(value - alone.value) > (exercise.isChance ? tolerance : 0),
  );
  if (other) return [{ law: "Its answer changes when the same case is asked twice.", trials: [alone, other] }];

  let seconds = 0;
  for (const problem of (exercise.evidence ?? exercise.probes).flatMap((one) => within(exercise, one))) {
    if (seconds > LONG_SECONDS) break;
    const known = solution.trials.find((trial) => compareCases(exercise, trial.problem, problem) === 0);
    ({ seconds } = known ?? (await solution.ask(problem)));
  }
  const seen = solution.trials
    .toSorted((a, b) => compareCases(exercise, a.problem, b.problem))
    .filter(
      (trial, i, all) =>
        i === 0 || compareCases(exercise, trial.problem, all[i - 1].problem) !== 0 || trial.text !== all[i - 1].text,
    );
  const clues = [...lawsOf(seen, solution.terms)].flatMap(([law, trials]) =>
    trials.length > 0 && !trials.includes(undefined) ? [{ law, trials: trials as Trial[] }] : [],
  );
  const counts = isNamed ? undefined : exercise.inCounts?.(failure);
  const chosen = [...(counts ? [{ law: counts, trials: [failure] }] : []), ...clues].slice(0, MOST_CLUES);
  const plain = exercise.isChance
    ? "It differs from the right answer by more than the tolerance."
    : "It differs from the right answer.";
  return chosen.length > 0 ? chosen : [{ law: plain, trials: [failure] }];
}
