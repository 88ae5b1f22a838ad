// Which cases a solution is asked, and in what order. They depend on the exercise, the code and the seed, never on the clock.
import { LimitError } from "../../engine/index.js";
import { compareCases, distinct, everyCase, isSmall, mostOf, nearestCase, withValues } from "../exercises/case.js";
import { type Case, type Exercise, parametersOfKind, type Range } from "../exercises/exercise.js";
import { reachOf } from "../exercises/walk.js";
import { combinations, product, span, sum } from "../lists.js";
import { centredCase, drawCase, largestCase, longWalks } from "./draw.js";
import type { Subject } from "./host.js";
import { beyondDoubles, type Random, seeded } from "./random.js";
import { thresholdCases } from "./thresholds.js";

/** For marking. Each case belongs to just one. */
export const GROUPS = ["no moves", "small", "large", "in time"] as const;
export type Group = (typeof GROUPS)[number];

export function groupOf(exercise: Exercise, problem: Case): Group {
  if (problem.moves <= exercise.moves.least) return "no moves";
  if (isSmall(exercise, problem)) return "small";
  return problem.moves <= exercise.moves.small ? "large" : "in time";
}

export interface Stage {
  readonly cases: readonly Case[];
  /** One process takes them all in turn, which shows what a solution keeps between cases. */
  readonly isSerial: boolean;
}

/** A parameter with no more values than this is given each of them. */
const MOST_VALUES = 101;
/** The moves of a long walk where the board is what is being tried. */
const MODERATE_MOVES = 30;
/** How many short walks are drawn at random, besides all the others. */
const RANDOM_CASES = 40;

/** Every value, or else at most forty that grow by a steady factor. */
function valuesOf({ least, most }: Range): number[] {
  if (most - least < MOST_VALUES) return span(least, most);
  const factor = Math.max(1.4, most ** (1 / 40));
  const values = [least];
  for (let value = least + 1; value < most / factor; value = Math.ceil(value * factor)) values.push(value);
  return [...values, most];
}

/** Each value of each parameter. A size is tried with a short walk and with a long one. */
function eachValue(exercise: Exercise, random: Random): Case[] {
  const { moves, parameters } = exercise;
  const cases = valuesOf(moves).flatMap((value) => drawCase(exercise, random, beyondDoubles(random, value)));
  for (const parameter of parameters) {
    for (const value of valuesOf(parameter)) {
      const fixed = { [parameter.name]: value };
      cases.push(...drawCase(exercise, random, random(1, moves.small), fixed));
      // On a small board a chance fades after about n²/3 moves.
      const longest = exercise.isChance ? Math.min(MODERATE_MOVES, Math.floor(value ** 2 / 3)) : MODERATE_MOVES;
      if (parameter.kind === "size") cases.push(...drawCase(exercise, random, random(moves.small + 1, longest), fixed));
    }
  }
  return cases;
}

/** The parameters at the ends of their ranges, where a table's size or an offset falls short. */
export function extremeCases(exercise: Exercise): Case[] {
  const { moves, parameters } = exercise;
  const cases = [largestCase(exercise)];
  for (const ends of combinations(parameters.map(() => ["least", "most"] as const))) {
    const values = Object.fromEntries(parameters.map((one, i) => [one.name, one[ends[i]]]));
    for (const more of [0, 1, 2]) cases.push(...nearestCase(exercise, { moves: moves.least + more, values }));
    // The longest walk is costly, so it starts only from the first corner and from the last.
    const lineEnds = ends.filter((_, i) => parameters[i].kind === "line");
    if (new Set(lineEnds).size > 1) continue;
    const [longest] = nearestCase(exercise, { moves: moves.most, values });
    // A target is reached only by walks of one parity.
    const isMissed = longest && parametersOfKind(exercise, "target").length > 0 && exercise.answer(longest) === 0n;
    if (longest) cases.push(...nearestCase(exercise, isMissed ? { moves: moves.most - 1, values } : longest));
  }
  return cases;
}

/** A shortcut for a start that is far from the edge goes wrong where the walk just reaches that edge. */
function nearEachEdge(exercise: Exercise): Case[] {
  const reach = reachOf(exercise.piece.leaps);
  const cases: Case[] = [];
  for (const moves of span(1, 6)) {
    const furthest = reach * moves;
    // On this board the other three edges are out of reach, with room to spare.
    const centred = centredCase(exercise, moves, 2 * furthest + moves + 6);
    for (const line of parametersOfKind(exercise, "line"))
      for (const gap of span(moves > 3 ? furthest - 1 : Math.max(0, furthest - 6), furthest))
        for (const value of [gap, mostOf(line, centred.values) - gap])
          cases.push(...nearestCase(exercise, withValues(centred, { [line.name]: value })));
  }
  return cases;
}

/** The longest walk, to a target that is a third of the way off or two thirds. */
function wideGaps(exercise: Exercise): Case[] {
  const [[start], [target]] = [parametersOfKind(exercise, "start"), parametersOfKind(exercise, "target")];
  if (!start || !target) return [];
  const { most } = exercise.moves;
  const gap = (share: number): number => (most % 2) + 2 * Math.floor((share * Math.min(most, target.most)) / 2);
  return [
    { [start.name]: start.most, [target.name]: start.most - gap(1 / 3) },
    { [start.name]: start.least, [target.name]: start.least + gap(2 / 3) },
  ].flatMap((values) => nearestCase(exercise, { moves: most, values }));
}

/** Pairs of cases whose numbers read alike when they are joined, as 1, 12 and 11, 2 do in a memo's key. */
function collidingCases(exercise: Exercise): Case[] {
  const { moves, parameters } = exercise;
  const names = [moves, ...parameters].map(({ name }) => name);
  const roomy = Object.fromEntries(parametersOfKind(exercise, "size").map(({ name }) => [name, 14]));
  const pairs = combinations([names, names]).filter(([first, second]) => first !== second);
  return pairs.flatMap(([first, second]) =>
    [
      { [first]: 1, [second]: 12 },
      { [first]: 11, [second]: 2 },
    ].flatMap((values) => nearestCase(exercise, { moves: values[moves.name] ?? 3, values: { ...roomy, ...values } })),
  );
}

/** `subject` is left out for a program that has no source. */
export function planOf(exercise: Exercise, subject: Subject | undefined, seed: number): Stage[] {
  const random = seeded(seed);
  const { small } = exercise.moves;
  const larger = distinct([
    ...extremeCases(exercise),
    ...nearEachEdge(exercise),
    ...wideGaps(exercise),
    ...eachValue(exercise, random),
    ...span(1, RANDOM_CASES).flatMap(() => drawCase(exercise, random, random(2, small + 2))),
    // These come last, so that the code's own numbers do not change the other cases.
    ...(subject ? thresholdCases(subject, exercise, random) : []),
  ])
    .filter((problem) => !isSmall(exercise, problem))
    .sort((a, b) => compareCases(exercise, a, b));
  return [
    { cases: [...everyCase(exercise, "small")], isSerial: true },
    { cases: larger.filter(({ moves }) => moves <= small), isSerial: false },
    { cases: [...longWalks(exercise), ...collidingCases(exercise)], isSerial: true },
    { cases: larger.filter(({ moves }) => moves > small), isSerial: false },
  ];
}

/** The groups in which the exercise has cases. */
export function groupsOf(exercise: Exercise): Group[] {
  const planned = new Set(
    planOf(exercise, undefined, 1).flatMap(({ cases }) => cases.map((problem) => groupOf(exercise, problem))),
  );
  return GROUPS.filter((name) => planned.has(name));
}

/** The most inputs that are tried one by one. */
const MOST_INPUTS = 2e6;

/** How many inputs the range holds, holes aside; Infinity where they are too many to try. */
export function countInputs(exercise: Exercise): number {
  const lines = parametersOfKind(exercise, "line");
  const factors = [exercise.moves, ...exercise.parameters].map(({ name, least, most }) => {
    if (most - least >= MOST_INPUTS) return Infinity;
    // The lines of a size are counted with that size.
    if (lines.some((line) => line.name === name && typeof line.below === "string")) return 1;
    const linesOnIt = lines.filter(({ below }) => below === name).length;
    return sum(span(least, most).map((size) => size ** linesOnIt));
  });
  return product(factors) > MOST_INPUTS ? Infinity : product(factors);
}

export function wholeRange(exercise: Exercise): Generator<Case> {
  if (countInputs(exercise) < Infinity) return everyCase(exercise, "most");
  throw new LimitError(
    `this range holds over ${MOST_INPUTS / 1e6} million inputs, too many to try each: lower --max-n or --max-k`,
  );
}
