// From a failing case to a smaller one.
import {
  casesWith,
  compareCases,
  isSmall,
  keyOfCase,
  mostOf,
  movesOf,
  nearestCase,
  withMoves,
  withValues,
  workOf,
} from "../exercises/case.js";
import { type Case, type Exercise, parametersOfKind } from "../exercises/exercise.js";
import { largestCase } from "./draw.js";
import type { Solution, Trial } from "./solution.js";

/** The speed of a language that is not known: that of the slowest. */
const UNKNOWN_SPEED = 4e5;
/** In seconds on a usual machine: sending a case to a running process, and starting one for it. */
const [ASKING, STARTING] = [3e-4, 2e-2];

/** About how many seconds a case takes on a usual machine. It is a count of work, and reads no clock. */
export function costOf({ terms: { exercise, language }, runner }: Solution, problem: Case): number {
  // A solution without a memo still passes the cases with few moves, by following every walk.
  const walks = exercise.piece.leaps.length ** Math.min(exercise.moves.small - 1, movesOf(problem));
  const work = Math.max(walks, workOf(exercise, problem));
  return work / (language?.speed ?? UNKNOWN_SPEED) + (runner.startsEachTime ? STARTING : ASKING);
}

/** Shrinking stops at this cost, with the smallest case found by then. */
const BUDGET = 1.5;

/** The smallest case that can be found to fail in the same way. */
export async function shrink(solution: Solution, failure: Trial): Promise<Trial> {
  const { exercise } = solution.terms;
  const tried = new Set(solution.trials.map(({ problem }) => keyOfCase(problem)));
  let budget = BUDGET + 4 * costOf(solution, failure.problem);
  let best = failure;
  async function improves(candidates: Iterable<Case>): Promise<boolean> {
    for (const wanted of candidates) {
      if (budget <= 0) return false;
      const [problem] = nearestCase(exercise, wanted);
      if (!problem || compareCases(exercise, problem, best.problem) >= 0 || isSmall(exercise, problem)) continue;
      if (tried.has(keyOfCase(problem))) continue;
      tried.add(keyOfCase(problem));
      budget -= costOf(solution, problem);
      const trial = await solution.ask(problem);
      if (trial.verdict === "slow") budget = 0;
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
  const { moves, parameters } = exercise;
  function centred(one: Case): Case {
    const middles = parametersOfKind(exercise, "line").map((line) => [line.name, (mostOf(line, one.values) + 1) >> 1]);
    return withValues(one, Object.fromEntries(middles));
  }
  yield { moves: problem.moves, values: {} };
  for (const base of [problem, centred(problem), largestCase(exercise)]) {
    for (const fewer of lower(movesOf(problem), moves.least)) {
      yield withMoves(base, fewer);
      // A target is reached only by walks of one parity.
      yield withMoves(base, fewer - 1);
    }
  }
  const ends = parameters.filter(({ kind }) => kind === "start" || kind === "target");
  const slack = Math.min(...ends.map(({ name, least }) => problem.values[name] - least));
  yield withValues(problem, Object.fromEntries(ends.map(({ name }) => [name, problem.values[name] - slack])));
  for (const { name, least, kind } of parameters) {
    for (const value of lower(problem.values[name], least)) {
      yield withValues(problem, { [name]: value });
      if (kind === "size") yield centred(withValues(problem, { [name]: value }));
    }
  }
}

/** One move fewer on the same board, then every board with these moves, then every board with one fewer. */
function* allBelow(exercise: Exercise, problem: Case): Generator<Case> {
  if (typeof problem.moves === "bigint") return;
  const sizes = parametersOfKind(exercise, "size").map(({ name }) => [name, problem.values[name]]);
  const fewer = problem.moves - 1;
  const hasFewer = fewer >= exercise.moves.least;
  if (hasFewer) yield* casesWith(exercise, { moves: fewer, values: Object.fromEntries(sizes) }, "most");
  for (const other of casesWith(exercise, { moves: problem.moves, values: {} }, "most")) {
    if (compareCases(exercise, other, problem) >= 0) break;
    yield other;
  }
  if (hasFewer) yield* casesWith(exercise, { moves: fewer, values: {} }, "most");
}
