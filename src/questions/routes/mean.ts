// Picks the route for a mean time, or says why it is infinite.
import { around, type Box, contains, forEachSquare, grow, height, type Square, width } from "../../model/box.js";
import { buildField, cellOf, paddingOf } from "../../model/field.js";
import { isInfinite, isPlain, longestLeap, side, type Walk } from "../../model/walk.js";
import { reducedMeanTime } from "../../solvers/knight/reduced/model.js";
import { type MeanSystem, meanSystem } from "../../solvers/walk/mean-system.js";
import {
  BITS_PER_ROUND,
  DOUBLE_BITS,
  denominatorBits,
  meanExactly,
  meanInDoubles,
} from "../../solvers/walk/mean-time.js";
import { BY_RULE, fractionAnswer } from "../answers.js";
import type { Working } from "../input.js";
import type { Answer, Residue } from "../types.js";
import { checkAmount, checkTime, MOST_CELLS, MOST_NANOSECONDS } from "./limits.js";

/** From this side on, the plain problem is cheaper in the reduced model. */
const SMALLEST_REDUCED = 64;
const WANDERS = "on the infinite board the piece can wander so far that the mean has no bound";

export function solveMean(walk: Walk, from: Square, to: Square | undefined, working: Working): Answer | Residue {
  const evident = evidentlyInfinite(walk, from, to);
  if (evident) return infinite(evident, working);
  if (isPlain(walk) && !working.exact && side(walk) >= SMALLEST_REDUCED) {
    return floatMean(reducedMeanTime(side(walk), ...from), "reduced", walk);
  }

  // On the infinite board only a pen of holes can keep the mean finite.
  const window = isInfinite(walk) ? grow(around(walk.holes), longestLeap(walk)) : walk.board;
  const what = `${working.exact ? "an exact" : "a"} mean time on the board ${height(window)} × ${width(window)}`;
  const advice = working.exact ? "ask for floating point, or try a smaller board" : "try a smaller board";
  const { size } = paddingOf(walk, window);
  const iterationCost = size * (2.5 + 0.1 * walk.leaps.length) + 200;
  const checkRounds = (bits: number): void =>
    checkTime(what, Math.ceil(bits / BITS_PER_ROUND) * iterationsPerRound(walk, window) * iterationCost, advice);
  checkAmount(what, size, "squares", MOST_CELLS, advice);
  checkRounds(DOUBLE_BITS);

  const field = buildField(walk, window, false);
  const target = to && contains(window, ...to) ? cellOf(field, to) : -1;
  const system = meanSystem(field, cellOf(field, from), target);
  if (isInfinite(walk) && escapes(system, around(walk.holes))) return infinite(WANDERS, working);
  if (to && !system.meetsTarget) return infinite("no walk leads from the start to the target", working);

  // Holes can make a maze that the estimate does not see; it is stopped at twice the limit.
  const mostIterations = Math.ceil((2 * MOST_NANOSECONDS) / iterationCost);
  if (!working.exact) return floatMean(meanInDoubles(system, mostIterations, working.progress), "linear-solve", walk);
  checkRounds(2 * denominatorBits(system));
  return fractionAnswer(meanExactly(system, mostIterations, working.progress), "linear-solve", working);
}

function evidentlyInfinite(walk: Walk, from: Square, to: Square | undefined): string | undefined {
  if (!to && walk.edge !== "fall") return `under the edge rule ${walk.edge} the piece never leaves the board`;
  if (!to && isInfinite(walk) && walk.holes.length === 0) return "the infinite board has no edge to fall from";
  if (isInfinite(walk) && !contains(around(walk.holes), ...from)) return WANDERS;
  // Repeating a leap, or else its opposite, misses the target: the piece falls or runs off for good.
  if (to && walk.edge === "fall")
    return "the piece may fall off before it reaches the target; the edge rules stay and legal keep it on";
  return undefined;
}

/** Measured: conjugate gradients cross the board a few times, or its narrow way if pieces fall. */
function iterationsPerRound(walk: Walk, window: Box): number {
  const sides = [height(window), width(window)];
  const across = walk.edge === "fall" ? Math.min(Math.max(...sides), 2 * Math.min(...sides)) : Math.max(...sides);
  return 20 + (4 * across) / longestLeap(walk);
}

function escapes({ field, cells }: MeanSystem, pen: Box): boolean {
  const inside = new Uint8Array(field.size);
  forEachSquare(pen, (row, column) => {
    inside[field.cell(row, column)] = 1;
  });
  return cells.some((cell) => !inside[cell]);
}

function floatMean(value: number, method: string, walk: Walk): Answer {
  return { value, log10: Math.log10(value), accuracy: side(walk) <= 25 ? 1e-11 : 1e-9, method };
}

function infinite(reason: string, { exact, modulus }: Working): Answer {
  if (modulus) throw new RangeError(`the mean is infinite, so it has no residue mod ${modulus}: ${reason}`);
  const answer = { value: Infinity, log10: Infinity, accuracy: 0, method: BY_RULE, reason };
  return exact ? { ...answer, exact: { numerator: 1n, denominator: 0n } } : answer;
}
