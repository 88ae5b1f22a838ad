// True statements about a wrong solution's own answers, each with the cases that show it.
import { compareCases, keyOfCase, movesOf, withMoves } from "../exercises/case.js";
import { type Case, type Exercise, parametersOfKind } from "../exercises/exercise.js";
import { landingsFrom, play } from "../exercises/walk.js";
import type { Solution, Trial } from "../judging/solution.js";
import { counted, plural } from "../judging/words.js";
import { uniqueBy } from "../lists.js";

export interface Clue {
  readonly law: string;
  readonly trials: readonly Trial[];
}

/** What is known of a solution. The trials go from the smallest up. */
interface Evidence {
  readonly exercise: Exercise;
  readonly tolerance: number;
  readonly failure: Trial;
  readonly answered: readonly Trial[];
  readonly wrong: readonly Trial[];
}

/** A clue holds only if it has a trial. */
const clue = (law: string, ...trials: (Trial | undefined)[]): Clue[] =>
  trials.length > 0 && trials.every((trial) => trial !== undefined) ? [{ law, trials }] : [];

function impossibleValues({ exercise: { isChance, modulus }, tolerance, wrong }: Evidence): Clue[] {
  const first = (test: (value: number) => boolean): Trial | undefined => wrong.find(({ value }) => test(value));
  const common = [
    ...clue("It gives something that is not a number.", first(Number.isNaN)),
    ...clue(
      `It gives less than 0, which no ${isChance ? "chance" : "count"} can be.`,
      first((value) => value < -tolerance),
    ),
  ];
  if (isChance)
    return [
      ...common,
      ...clue(
        "It gives more than 1, which no chance can be.",
        first((value) => value > 1 + tolerance),
      ),
    ];
  return [
    ...common,
    ...clue(
      "It gives a fraction, which no count can be.",
      first((value) => value % 1 > 0),
    ),
    ...clue(
      `It gives ${modulus} or more, which no remainder modulo that can be.`,
      first((value) => value >= (modulus ?? Infinity)),
    ),
  ];
}

/** What holds for every answer with a move in it. */
function patterns({ exercise, tolerance, answered }: Evidence): Clue[] {
  const { name, least } = exercise.moves;
  const moving = answered.filter(({ problem }) => problem.moves > least && typeof problem.moves === "number");
  const always = (law: string, valueFor: (problem: Case) => number): Clue[] =>
    moving.length >= 3 && moving.every(({ problem, value }) => Math.abs(value - valueFor(problem)) <= tolerance)
      ? clue(
          `In every case that it answered with ${name} above ${least}, it gives ${law}.`,
          moving.find(({ verdict }) => verdict === "wrong"),
        )
      : [];
  const shifted = (more: number) => (problem: Case) =>
    Number(exercise.answer(withMoves(problem, movesOf(problem) + more)));
  return [
    ...always("0", () => 0),
    ...always("1", () => 1),
    ...always(`the right answer for ${name} + 1`, shifted(1)),
    ...always(`the right answer for ${name} - 1`, shifted(-1)),
  ];
}

/** The first two answers of one kind that pass a test. Right answers of 1 show nothing, and are left out. */
function pair(
  trials: readonly Trial[],
  kindOf: (problem: Case) => string,
  test: (earlier: Trial, later: Trial) => boolean,
): Trial[] {
  const kinds = new Map<string, Trial[]>();
  for (const trial of trials.filter(({ verdict, expected }) => verdict === "wrong" || expected !== 1)) {
    const others = kinds.get(kindOf(trial.problem)) ?? [];
    const earlier = others.findLast((other) => test(other, trial));
    if (earlier) return [earlier, trial];
    kinds.set(kindOf(trial.problem), [...others, trial]);
  }
  return [];
}

/** What is true of the right answers, and so gives a clue where it is broken. */
function brokenLaws({ exercise, tolerance, answered, wrong }: Evidence): Clue[] {
  const { piece, isChance, teaching } = exercise;
  const { board, square, move } = teaching.words;
  const differ = (a: Trial, b: Trial): boolean => Math.abs(a.value - b.value) > 2 * tolerance;
  function mirrored(problem: Case): string {
    const { board: edges, starts, target } = exercise.walkOf(problem);
    const [[row, column]] = starts;
    if (edges.left === -Infinity && target) return `${problem.moves} ${Math.abs(target[1] - column)}`;
    if (parametersOfKind(exercise, "line").length === 0 || edges.holes.size > 0) return keyOfCase(problem);
    const gaps = [Math.min(row, edges.bottom - row), Math.min(column, edges.right - column)];
    return `${problem.moves} ${edges.bottom} ${edges.right} ${edges.bottom === edges.right ? gaps.sort() : gaps}`;
  }
  const clues = clue(
    `It gives different answers to two cases that are the same but for a shift or a mirror image of the ${board}.`,
    ...pair(answered, mirrored, differ),
  );
  if (!isChance) return clues;
  const short = wrong.filter(({ problem }) => problem.moves > 0 && problem.moves < 9);
  const isStuck = ({ problem }: Trial): boolean =>
    landingsFrom(exercise.walkOf(problem), exercise.walkOf(problem).starts[0]).length === 0;
  return [
    ...clue(
      `With no ${move} the ${piece.name} is still on the ${board}, but it does not give 1.`,
      wrong.find(({ problem }) => problem.moves === 0),
    ),
    ...clues,
    ...clue(
      `It gives more than 0 on a ${square} from which every leap leaves the ${board}.`,
      short.find((one) => one.value > 0 && isStuck(one)),
    ),
    ...clue(
      `Its answer rises with k, though a ${piece.name} that has fallen never comes back.`,
      ...pair(
        answered,
        (problem) => keyOfCase(withMoves(problem, 0)),
        (a, b) => a.problem.moves < b.problem.moves && b.value > a.value && differ(a, b),
      ),
    ),
    ...clue(
      "It gives less than 1 where the edge is too far away to reach.",
      short.find(({ value, expected }) => value < 1 && expected === 1),
    ),
  ];
}

/** A chance of a short walk is a count of walks, which can be checked by hand. */
function inWalks({ exercise, failure }: Evidence): Clue[] {
  const walk = exercise.walkOf(failure.problem);
  const all = walk.divisor ** walk.moves;
  const yours = failure.value * all;
  if (!exercise.isChance || all === 1 || all > 1e6 || !(yours >= 0) || Math.abs(yours - Math.round(yours)) > 1e-6)
    return [];
  const staying = play({ ...walk, divisor: 1 });
  return clue(
    `Of the ${plural(all, "walk")} in that case, ${counted(staying)} stay on the board. Its answer would be right for ${counted(Math.round(yours))}.`,
    failure,
  );
}

/** Where it goes wrong, and in which direction. The last of these always holds. */
function extent({ exercise, failure, answered, wrong }: Evidence): Clue[] {
  const { name, least } = exercise.moves;
  const [first] = wrong;
  // Of two remainders, the higher is no nearer or further.
  const isOrdered = !exercise.modulus || wrong.every(({ problem }) => problem.moves <= exercise.moves.small);
  const isAlways = (sign: number): boolean =>
    isOrdered && wrong.length >= 3 && wrong.every(({ value, expected }) => sign * (value - Number(expected)) > 0);
  return [
    ...(first.problem.moves > least + 1
      ? clue(`No case that was tried with ${name} below ${first.problem.moves} gave a wrong answer.`, first)
      : []),
    ...(isAlways(1) ? clue("Wherever it was wrong, it was too high.", failure) : []),
    ...(isAlways(-1) ? clue("Wherever it was wrong, it was too low.", failure) : []),
    ...clue(
      `It was wrong in ${counted(wrong.length)} of the ${plural(answered.length, "case")} that it answered.`,
      failure,
    ),
  ];
}

/** `earlier` is what must be asked first, where the failure shows only after other cases. The most telling clue is first. */
export async function findClues(solution: Solution, failure: Trial, earlier: readonly Case[]): Promise<Clue[]> {
  const { exercise } = solution.terms;
  const tolerance = exercise.isChance ? solution.terms.tolerance : 0;
  const alone = await solution.askAfresh(failure.problem);
  if (earlier.length > 0 && alone.verdict === "right")
    return clue("Its answer to one case changes with the cases that were asked before.", alone, failure);
  const again = await solution.ask(failure.problem);
  const other = [again, failure].find(({ value }) => Math.abs(value - alone.value) > tolerance);
  if (other) return clue("Its answer changes when the same case is asked twice.", alone, other);

  const answered = uniqueBy([failure, ...solution.trials], ({ problem, text }) => `${keyOfCase(problem)} ${text}`)
    .filter(({ verdict }) => verdict === "right" || verdict === "wrong")
    .sort((a, b) => compareCases(exercise, a.problem, b.problem));
  const evidence = {
    exercise,
    tolerance,
    failure,
    answered,
    wrong: answered.filter(({ verdict }) => verdict === "wrong"),
  };
  return [impossibleValues, patterns, brokenLaws, inWalks, extent].flatMap((find) => find(evidence));
}
