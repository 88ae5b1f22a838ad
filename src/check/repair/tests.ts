// The cheap cases on which edited versions are tried first, and what their results say.
import {
  compareCases,
  distinct,
  everyCase,
  isSmall,
  keyOfCase,
  nearestCase,
  withMoves,
  workOf,
} from "../exercises/case.js";
import type { Case, Exercise } from "../exercises/exercise.js";
import { longWalks, probesOf } from "../judging/draw.js";
import { fails } from "../judging/solution.js";
import type { CountedTrial } from "../judging/versions.js";
import { sum } from "../lists.js";
import { countedBlocks } from "../syntax/instrument.js";
import type { Source } from "../syntax/language.js";
import { holds, type Span } from "../syntax/patches.js";

export interface Test {
  readonly problem: Case;
  /** The cases that are asked before it, where it fails only after those. */
  readonly earlier: readonly Case[];
  /** It is cheap, so it is asked even of a version that has failed another. */
  readonly isTiny: boolean;
  mostSteps: number;
}

/** A version's results. A test that was not asked has none. */
export type Results = ReadonlyMap<Test, CountedTrial>;

/** A right solution takes about 30 steps for each square and move, and one that tries 25 offsets for its 8 leaps takes 60. */
const MOST_STEPS_PER_VALUE = 80;
/** So many moves are too many to follow one walk at a time, and are still cheap on a probe's board. */
const MODERATE_MOVES = 20;
/** How many further small cases a version must pass before it gets the full check. */
const SAMPLE = 50;

export function testOf(exercise: Exercise, problem: Case, earlier: readonly Case[] = []): Test {
  const work = sum([problem, ...earlier].map((one) => workOf(exercise, one)));
  const isTiny = problem.moves <= exercise.moves.small && (isSmall(exercise, problem) || work < 2000);
  return { problem, earlier, isTiny, mostSteps: MOST_STEPS_PER_VALUE * work };
}

/** From the smallest up. The failing case is among them. */
export function testsFor(exercise: Exercise, failing: Test): Test[] {
  const probes = probesOf(exercise);
  const moderate = [0, 1].flatMap((more) =>
    nearestCase(exercise, withMoves(probes[probes.length - 1], MODERATE_MOVES + more)),
  );
  const others = distinct([...probes, ...moderate, ...longWalks(exercise)]).filter(
    (one) => keyOfCase(one) !== keyOfCase(failing.problem),
  );
  return [failing, ...others.map((problem) => testOf(exercise, problem))].sort((a, b) =>
    compareCases(exercise, a.problem, b.problem),
  );
}

export function smallSample(exercise: Exercise): Case[] {
  const all = [...everyCase(exercise, "small")];
  // A stride that is prime falls in with no side of a board.
  return distinct(Array.from({ length: Math.min(SAMPLE, all.length) }, (_, i) => all[(i * 7919) % all.length]));
}

export const passes = (results: Results, test: Test): boolean => {
  const trial = results.get(test);
  return trial !== undefined && !fails(trial);
};

/** 1 for a right answer, and less the further off it is. An answer of 0 or 1 is right by luck too often to count in full. */
function closeness(trial: CountedTrial | undefined): number {
  if (!trial || Number.isNaN(trial.value)) return -0.5;
  const expected = Number(trial.expected);
  if (trial.verdict === "right") return expected === 0 || expected === 1 ? 0.5 : 1;
  return trial.value > 0 && expected > 0 ? 0.6 / (1 + Math.abs(Math.log(trial.value / expected))) : 0;
}

export const scoreOf = (tests: readonly Test[], results: Results): number =>
  sum(tests.map((test) => (test.isTiny ? closeness(results.get(test)) : Number(passes(results, test)))));

/**
 * How suspicious each place is, from 0 to 1, by Ochiai's measure: a block is suspicious if the failing tests run it and
 * the passing ones do not. Undefined for a place that no failing test runs, where an edit can mend nothing.
 */
export function suspicionIn(source: Source, results: Results): (place: Span) => number | undefined {
  const trials = [...results.values()];
  const failing = trials.filter(fails);
  if (failing.length === 0 || failing.some(({ counts }) => !counts)) return () => 1;
  const blocks = countedBlocks(source);
  const suspicions = blocks.map((_, i) => {
    const runs = (some: readonly CountedTrial[]): number => some.filter(({ counts }) => counts?.[i]).length;
    return runs(failing) === 0 ? undefined : runs(failing) / Math.sqrt(failing.length * runs(trials));
  });
  return (place) => {
    // A statement that is moved or deleted takes the line end before it along.
    const index = blocks.findLastIndex((block) => block.from < place.from && holds(block, place));
    return index < 0 ? Math.sqrt(failing.length / trials.length) : suspicions[index];
  };
}

/** Whether a block that used to run never does any more. Such an edit hides a mistake, where deleting it would mend it. */
export function switchesOff(before: Results, after: Results): boolean {
  const ranIn = (results: Results): Set<number> =>
    new Set(
      [...results.values()].flatMap(({ counts = [] }) => counts.flatMap((count, block) => (count > 0 ? block : []))),
    );
  const stillRun = ranIn(after);
  return stillRun.size > 0 && [...ranIn(before)].some((block) => !stillRun.has(block));
}
