// A solution's mistakes sit where its own code changes course: on either side of each number that it compares with.
import { workOf } from "../exercises/case.js";
import { type Case, type Exercise, parametersOfKind } from "../exercises/exercise.js";
import { sum } from "../lists.js";
import { COMPARISONS, descendants, inside, type Node, only, operation } from "../syntax/tree.js";
import { drawCase, largestCase } from "./draw.js";
import type { Subject } from "./host.js";
import type { Random } from "./random.js";

/** A whole number in the code, and the exercise's parameter that it is compared with, where that is known. */
interface Threshold {
  readonly value: number;
  readonly parameter?: string;
}

const MOST_COMBINATIONS = 2000;
/** Thresholds are combined until that has cost as much as so many of the largest case. */
const MOST_WORK = { known: 12, unknown: 1 };

function thresholdsIn({ source: { root, scopes }, entry }: Subject, names: readonly string[]): Threshold[] {
  const parameterOf = ({ text }: Node): string | undefined =>
    entry ? entry.order[entry.names.indexOf(text)] : names.find((name) => name === text);
  const thresholds: Threshold[] = [];
  for (const { left, operator, right } of only("binary", descendants(root))) {
    if (operator.text.endsWith("in"))
      thresholds.push(...inside("number", right).map(({ value }) => ({ value, parameter: parameterOf(left) })));
    if (!COMPARISONS.includes(operator.text)) continue;
    // In a < b < c, the second comparison is of b.
    const first = operation(left, ...COMPARISONS)?.right ?? left;
    thresholds.push({ value: scopes.constant(first) ?? Number.NaN, parameter: parameterOf(right) });
    thresholds.push({ value: scopes.constant(right) ?? Number.NaN, parameter: parameterOf(first) });
  }
  return thresholds.filter(({ value }) => Number.isSafeInteger(value));
}

/** Each value alone, and then in twos and threes as far as the work allows. */
function casesAt(exercise: Exercise, random: Random, valuesFor: (name: string) => number[], allowed: number): Case[] {
  const { moves, parameters } = exercise;
  let choices: Case["values"][] = [{}];
  for (const { name, least, most } of [moves, ...parameters]) {
    const around = new Set(valuesFor(name).flatMap((value) => [value - 1, value, value + 1]));
    const values = [...around].filter((value) => value >= least && value <= most);
    const earlier = choices.slice(0, MOST_COMBINATIONS / (values.length + 1));
    choices = [...choices, ...earlier.flatMap((fixed) => values.map((value) => ({ ...fixed, [name]: value })))];
  }
  const drawn = choices.slice(1).map((fixed) => {
    const hasSize = parametersOfKind(exercise, "size").some(({ name }) => name in fixed);
    const lengths = [random(1, moves.small), ...(hasSize ? [random(moves.small + 1, 3 * moves.small)] : [])];
    const cases = (moves.name in fixed ? [fixed[moves.name]] : lengths).flatMap((length) =>
      drawCase(exercise, random, length, fixed),
    );
    return { count: Object.keys(fixed).length, cases, work: sum(cases.map((problem) => workOf(exercise, problem))) };
  });
  const chosen: Case[] = [];
  let workLeft = allowed * workOf(exercise, largestCase(exercise));
  for (const { count, cases, work } of drawn.sort((a, b) => a.count - b.count || a.work - b.work)) {
    if (count > 1) workLeft -= work;
    if (count === 1 || workLeft >= 0) chosen.push(...cases);
  }
  return chosen;
}

export function thresholdCases(subject: Subject, exercise: Exercise, random: Random): Case[] {
  const names = [exercise.moves, ...exercise.parameters].map(({ name }) => name);
  const lines = parametersOfKind(exercise, "line").map(({ name }) => name);
  const thresholds = thresholdsIn(subject, names);
  const known = (name: string): number[] =>
    thresholds.filter(({ parameter }) => parameter === name).map(({ value }) => value);
  // A number that is compared with a copy of a parameter could be meant for any. The small cases cover 0, 1 and 2.
  const unknown = thresholds.filter(({ parameter, value }) => !parameter && value > 2).map(({ value }) => value);
  const either = (name: string): number[] => (lines.includes(name) ? known(name) : [...known(name), ...unknown]);
  return [
    ...casesAt(exercise, random, known, MOST_WORK.known),
    ...(unknown.length > 0 ? casesAt(exercise, random, either, MOST_WORK.unknown) : []),
  ];
}
