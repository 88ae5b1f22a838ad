// From a failing case to a smaller one.
import {
  type Case,
  compareCases,
  describeCase,
  type Exercise,
  everyCase,
  isSmall,
  movesOf,
  within,
  withMoves,
} from "../exercises/exercise.js";
import type { Host } from "./host.js";
import type { Solution, Trial } from "./solution.js";

/** Shrinking stops after this long, with the smallest case found by then. */
const SECONDS = 1.5;
const MOST_CASES = 5000;

/** The smallest case that can be found to fail in the same way. */
export async function shrink({ now }: Pick<Host, "now">, solution: Solution, failure: Trial): Promise<Trial> {
  const { exercise } = solution.terms;
  const deadline = now() + SECONDS;
  const tried = new Set<string>();
  let best = failure;
  async function improves(candidates: Iterable<Case>): Promise<boolean> {
    for (const wanted of candidates) {
      if (now() > deadline || tried.size > MOST_CASES) return false;
      const [problem] = within(exercise, wanted);
      if (!problem || compareCases(exercise, problem, best.problem) >= 0 || isSmall(exercise, problem)) continue;
      if (tried.size === tried.add(describeCase(exercise, problem)).size) continue;
      const trial = await solution.ask(problem);
      if (trial.verdict !== failure.verdict) continue;
      best = trial;
      return true;
    }
    return false;
  }
  while ((await improves(nearby(exercise, best.problem))) || (await improves(allBelow(exercise, best.problem))));
  return best;
}

/** Bold steps first: down to the least value, then by half the way, and so on. */
function* lower(value: number, least: number): Generator<number> {
  for (let step = value - least; step > 0; step = Math.floor(step / 2)) yield value - step;
}

function* nearby(exercise: Exercise, problem: Case): Generator<Case> {
  const [moves, ...others] = exercise.parameters;
  const centred = (one: Case): Case => ({
    ...one,
    ...Object.fromEntries(others.flatMap(({ name, below }) => (below ? [[name, (one[below] ?? below) >> 1]] : []))),
  });
  yield { ...problem, ...Object.fromEntries(others.map(({ name, least }) => [name, least])) };
  for (const base of [problem, centred(problem), exercise.largest])
    for (const fewer of lower(problem[moves.name], moves.least)) yield withMoves(exercise, base, fewer);
  for (const { name, least, below } of others) {
    for (const value of lower(problem[name], least)) {
      yield { ...problem, [name]: value };
      if (!below) yield centred({ ...problem, [name]: value });
    }
  }
}

/** One move fewer on the same board, then every board with these moves, then every board with one fewer. */
function* allBelow(exercise: Exercise, problem: Case): Generator<Case> {
  const [{ name, least }, ...others] = exercise.parameters;
  const moves = movesOf(exercise, problem);
  const board = Object.fromEntries(others.flatMap((one) => (one.below ? [] : [[one.name, problem[one.name]]])));
  if (moves > Number.MAX_SAFE_INTEGER) return;
  if (moves > least) yield* everyCase(exercise, "most", { ...board, [name]: moves - 1 });
  for (const other of everyCase(exercise, "most", { [name]: moves })) {
    if (compareCases(exercise, other, problem) >= 0) break;
    yield other;
  }
  if (moves > least) yield* everyCase(exercise, "most", { [name]: moves - 1 });
}
