// Mean times and the chance of ever arriving, by one linear system.
import { type Box, height, width } from "../model/box.js";
import { type Component, componentsOf, longestStay } from "../model/components.js";
import { destinations, maskOf } from "../model/field.js";
import { freeCells } from "../model/layout.js";
import { fencedBox } from "../model/task.js";
import { isInfinite, longestMove, side, type Walk } from "../model/walk.js";
import { fractionToScaled, recognise } from "../numeric/fraction.js";
import { bitLength } from "../numeric/integers.js";
import type { Progress } from "../numeric/progress.js";
import { toNumber } from "../numeric/scaled.js";
import { largestMagnitude } from "../numeric/vectors.js";
import {
  type Approximation,
  approximate,
  BITS_PER_ROUND,
  denominatorBits,
  type LinearSystem,
  largestResidual,
} from "../solvers/walk/linear-system.js";
import {
  type Answer,
  asChance,
  floatAnswer,
  floatMean,
  fractionAnswer,
  infiniteMean,
  type Residue,
} from "./answers.js";
import { COST, moveTerms } from "./costs.js";
import { checkTime, MOST_NANOSECONDS } from "./limits.js";
import { checkFinite, type Job, type Route } from "./route.js";
import { FALLS_FIRST, WANDERS } from "./rule.js";

/** The relative error in floating point is 2^-44 = 6e-14 times the residual for each choice, which is about 1. */
const DOUBLE_BITS = 44;
const METHOD = "linear-solve";
const UNREACHED = "no walk leads from the start to the target";

/** The goals "mean" and "ever". */
export const linearSolve: Route = (job) => {
  const isMean = job.task.goal === "mean";
  if (!isMean) checkFinite(job, "a walk without end");
  return { cost: costOf(job, isMean ? DOUBLE_BITS : 2 * DOUBLE_BITS), run: (progress) => solve(job, progress) };
};

const iterationCost = ({ cells, task }: Job): number =>
  cells * (COST.gradientCell + COST.leap * moveTerms(task.walk)) + COST.move;

const costOf = (job: Job, bits: number): number =>
  Math.ceil(bits / BITS_PER_ROUND) * iterationsPerRound(job.task.walk, job.window) * iterationCost(job);

/** Measured: conjugate gradients cross the board a few times, or its narrow way if pieces fall. */
function iterationsPerRound(walk: Walk, window: Box): number {
  const sides = [height(window), width(window)];
  const across = walk.edge === "fall" ? Math.min(Math.max(...sides), 2 * Math.min(...sides)) : Math.max(...sides);
  return 20 + (4 * across) / Math.max(1, longestMove(walk));
}

/** A chance of 0 or 1, or the reason why a mean is infinite. */
type Evident = 0 | 1 | string;

/** A component's value, where it needs no solving. */
function evident({ task, layout }: Job, { falls, exits, sides }: Component): Evident | undefined {
  if (task.goal === "ever") {
    if (exits === 0) return 0;
    return falls === 0 ? 1 : undefined;
  }
  const fenced = isInfinite(task.walk) && maskOf(layout.field, [fencedBox(task)]);
  if (fenced && sides.some((cells) => cells.some((cell) => !fenced[cell]))) return WANDERS;
  if (!task.targets) return falls === 0 ? "the piece has no move that leaves the board" : undefined;
  if (falls > 0) return FALLS_FIRST;
  return exits === 0 ? UNREACHED : undefined;
}

function solve(job: Job, progress: Progress): (Answer | Residue)[] {
  const { task, arithmetic, layout } = job;
  const isMean = task.goal === "mean";
  const { field, fixed, watched } = layout;
  const free = freeCells(layout);
  const starts = typeof task.read === "string" ? watched : Int32Array.of(field.cell(...task.read));
  // A start that is a target is left first, so its value is the mean of those after one move.
  const readsOf = (start: number): number[] => (free[start] ? [start] : destinations(field, start));
  const needed = typeof task.read === "string" ? watched : Int32Array.from(readsOf(starts[0]));

  const known = new Map<number, Evident>();
  const unknown = new Int32Array(field.size);
  let length = 0;
  let mostChoices = 1;
  let longestMean = 1;
  for (const component of componentsOf(field, free, needed, 1)) {
    const value = evident(job, component);
    for (const cells of component.sides) {
      if (value === undefined) for (const cell of cells) unknown[length++] = cell;
      else for (const cell of cells) known.set(cell, value);
    }
    mostChoices = Math.max(mostChoices, component.mostOptions);
    longestMean = Math.max(longestMean, longestStay(component));
  }
  const cells = unknown.subarray(0, length);
  const right = new Float64Array(field.size);
  const arrivals = new Uint32Array(field.size);
  if (!isMean) for (const target of fixed) for (const cell of destinations(field, target)) arrivals[cell]++;
  for (const cell of cells) right[cell] = isMean ? field.choices[cell] : arrivals[cell];
  const system: LinearSystem = { field, cells, right, mostChoices };

  const read = Int32Array.from(new Set(needed)).filter((cell) => free[cell] && !known.has(cell));
  const bound = arithmetic.exact ? denominatorBits(system) + Math.ceil(Math.log2(largestMagnitude(field.choices))) : 0;
  // The error is at most the residual times the mean time.
  const slack = Math.ceil(Math.log2(largestResidual(system) * longestMean));
  const wanted = ({ numerators, bits }: Approximation): number => {
    // Telling apart two fractions with such denominators takes twice their bits.
    if (arithmetic.exact) return 2 * bound + slack + 1;
    if (isMean) return DOUBLE_BITS;
    // A chance may be tiny, so the bits are counted from its first.
    const total = numerators.reduce((sum, value) => sum + value, 0n);
    return bits + Math.max(0, DOUBLE_BITS + slack - (total > 0n ? bitLength(total) : 0));
  };
  if (arithmetic.exact) checkTime(costOf(job, 2 * bound) + starts.length * COST.continuedFraction * bound ** 2);
  // Holes can make a maze that the estimate does not see; it is stopped at twice the limit.
  const mostIterations = Math.ceil((2 * MOST_NANOSECONDS) / iterationCost(job));
  const { numerators, bits } =
    read.length > 0 ? approximate(system, read, wanted, mostIterations, progress) : { numerators: [], bits: 0 };
  const solved = new Map(numerators.map((numerator, i) => [read[i], numerator]));
  const one = 1n << BigInt(bits);

  return Array.from(starts, (start) => {
    const ends = readsOf(start);
    const count = free[start] ? 1 : field.choices[start];
    if (isMean && ends.length < count) return infiniteMean(FALLS_FIRST, arithmetic);
    const reason = ends.map((end) => known.get(end)).find((value) => typeof value === "string");
    if (typeof reason === "string") return infiniteMean(reason, arithmetic);
    const numeratorAt = (end: number): bigint => solved.get(end) ?? (isMean || known.get(end) === 0 ? 0n : one);
    const denominator = BigInt(count) * one;
    const numerator = ends.reduce((sum, end) => sum + numeratorAt(end), isMean && !free[start] ? denominator : 0n);
    if (arithmetic.exact)
      return fractionAnswer(recognise(numerator, denominator, 1n << BigInt(bound)), METHOD, arithmetic);
    const number = fractionToScaled({ numerator, denominator });
    if (isMean) return floatMean(toNumber(number), METHOD, task.walk);
    return floatAnswer(asChance(number), METHOD, side(task.walk), Infinity);
  });
}
