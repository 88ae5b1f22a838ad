// Which cases a solution is asked, and in what order.
import { LimitError } from "../../engine/index.js";
import {
  type Case,
  compareCases,
  distinct,
  type Exercise,
  everyCase,
  isSmall,
  movesOf,
  type Parameter,
  type Random,
  span,
  sum,
  within,
  withMoves,
} from "../exercises/exercise.js";
import type { Subject } from "./host.js";
import { markedCases } from "./marks.js";
import { roughened, seeded } from "./random.js";

/** Each group's share of the score. */
export const GROUPS = { "no moves": 0.1, small: 0.3, large: 0.25, "in time": 0.35 } as const;
export type Group = keyof typeof GROUPS;

export interface Stage {
  readonly group: Group;
  readonly cases: readonly Case[];
  /** One process takes them all, in turn. */
  readonly isSerial: boolean;
}

export interface Plan {
  readonly stages: readonly Stage[];
  /** Without end, for the time that is left. */
  more(): Generator<Case>;
}

/** Each value of a parameter is met, if it has no more than these; else a ladder of them. */
const [MOST_VALUES, LADDER_STEP] = [101, 1.3];
/** The most inputs that are tried one by one. */
const MOST_INPUTS = 2e6;

function valuesOf({ least, most }: Parameter): number[] {
  if (most - least < MOST_VALUES) return span(least, most);
  const ladder = [least];
  const step = Math.max(LADDER_STEP, most ** (1 / 40));
  for (let value = least + 1; value < most / step; value = Math.ceil(value * step)) ladder.push(value);
  return [...ladder, most];
}

/** A brief plan meets only every fourth number of moves past this, where each case takes long. */
const BRIEF_MOVES = 30;

/** `subject` is left out for a program that has no source. */
export function planOf(exercise: Exercise, subject: Subject | undefined, seed: number, isBrief = false): Plan {
  const random = seeded(seed);
  const [moves, ...others] = exercise.parameters;
  const draw = (fixed: Case, isLong: boolean): Case[] =>
    within(exercise, roughened(random, exercise.draw(random, fixed, isLong)));
  // A value is tried with few moves and with many, unless it is a number of moves itself.
  const both = (fixed: Case): Case[] => [...draw(fixed, false), ...(moves.name in fixed ? [] : draw(fixed, true))];
  const sizes = others.filter(({ below }) => !below);
  const larger = distinct(exercise, [
    ...[exercise.largest, ...exercise.designed].flatMap((problem) => within(exercise, problem)),
    ...valuesOf(moves).flatMap((value, i) =>
      isBrief && value > BRIEF_MOVES && (i + seed) % 4 ? [] : both({ [moves.name]: value }),
    ),
    ...sizes.flatMap((one) => valuesOf(one).flatMap((value) => both({ [one.name]: value }))),
    ...others
      .filter(({ below }) => below)
      .flatMap((one) => valuesOf(one).flatMap((value) => draw({ [one.name]: value }, false))),
    ...(subject
      ? markedCases(subject, exercise, (fixed) =>
          sizes.some(({ name }) => name in fixed) ? both(fixed) : draw(fixed, false),
        )
      : []),
    // Two-digit squares and few moves: here a badly joined key shows, and the answer is still large.
    ...span(1, 40).flatMap((i) =>
      draw(i % 2 ? {} : { ...exercise.largest, ...anyLines(exercise, random), [moves.name]: random(3, 8) }, false),
    ),
  ])
    .filter((problem) => !isSmall(exercise, problem))
    .sort((a, b) => compareCases(exercise, a, b));
  // One move more each time, so that an exponential solution is stopped after one wait.
  const climb = span(moves.small + 1, Math.min(moves.most, Math.ceil(Math.log(4e5) / Math.log(exercise.growth))));
  const ramp = climb.flatMap((count) =>
    within(exercise, withMoves(exercise, exercise.ramp ?? exercise.largest, count)),
  );
  const small = [...everyCase(exercise, "small")];
  const stage = (group: Group, cases: Case[], isSerial: boolean): Stage => ({ group, cases, isSerial });
  return {
    stages: [
      stage(
        "no moves",
        small.filter((problem) => movesOf(exercise, problem) === moves.least),
        true,
      ),
      stage(
        "small",
        small.filter((problem) => movesOf(exercise, problem) > moves.least),
        true,
      ),
      stage(
        "large",
        larger.filter((problem) => movesOf(exercise, problem) <= moves.small),
        false,
      ),
      stage("in time", ramp, true),
      stage(
        "in time",
        larger.filter((problem) => movesOf(exercise, problem) > moves.small),
        false,
      ),
    ].filter(({ cases }) => cases.length > 0),
    *more() {
      for (let i = 0; ; i++) {
        const fixed = Object.fromEntries(
          (i % 2 ? sizes : []).map(({ name, least, most }) => [name, random(least, most)]),
        );
        yield* draw(i % 32 === 31 ? { ...fixed, [moves.name]: random(moves.least, moves.most) } : fixed, i % 8 > 5);
      }
    },
  };
}

const anyLines = ({ parameters }: Exercise, random: Random): Case =>
  Object.fromEntries(parameters.filter(({ below }) => below).map(({ name, most }) => [name, random(0, most)]));

/** How many inputs the range holds, holes aside; Infinity where they are too many to try. */
export function countInputs({ parameters: [moves, ...others] }: Exercise): number {
  const count = ({ least, most }: Parameter): number => most - least + 1;
  const factors = others
    .filter(({ below }) => typeof below !== "string")
    .map((one) => {
      const lines = others.filter(({ below }) => below === one.name).length;
      return count(one) > MOST_INPUTS ? Infinity : sum(span(one.least, one.most).map((size) => size ** lines));
    });
  const all = factors.reduce((a, b) => a * b, count(moves));
  return all > MOST_INPUTS ? Infinity : all;
}

export function wholeRange(exercise: Exercise): Generator<Case> {
  if (countInputs(exercise) < Infinity) return everyCase(exercise, "most");
  throw new LimitError(
    `this range holds over ${MOST_INPUTS / 1e6} million inputs, too many to try each: lower --max-n or --max-k`,
  );
}
