// Estimates, in nanoseconds, for the solvers of general walks. The constants are measured.
import { area, around, type Box, grow, height, overlap, width } from "../../model/box.js";
import type { Chain } from "../../model/chain.js";
import { audible, type Task } from "../../model/task.js";
import { longestLeap } from "../../model/walk.js";

const SAMPLES = 16;
const BITS_PER_WORD = 64;

/** The mean number of squares that a move has to work on, sampled over the walk. */
function activeSquares(task: Task, window: Box): number {
  const k = Number(task.moves);
  let total = 0;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const move = (sample / SAMPLES) * k;
    const spread = task.seed ? grow(around([task.seed]), move * longestLeap(task.walk)) : window;
    total += area(overlap(overlap(window, spread), audible(task, k - move)));
  }
  return total / SAMPLES;
}

export function steppingCost(task: Task, window: Box): number {
  const k = Number(task.moves);
  const leaps = task.walk.leaps.length;
  // Values that spread from one square span several levels of 1,400 bits, each stepped alone.
  const distance = task.seed ? Math.min(k, (height(window) + width(window)) / longestLeap(task.walk)) : 0;
  const levels = 1 + (distance * Math.log2(leaps)) / 2800;
  // Short rows get no help from SIMD.
  const perSquare = (0.5 + 0.1 * leaps) * (1 + 8 / width(window));
  const reading = task.read === "total" && (task.each || task.cumulative) ? area(window) : 0;
  return k * levels * (perSquare * activeSquares(task, window) + 0.1 * area(window) + reading + 150);
}

export function squaringCost(states: number, k: number): number {
  return Math.log2(k + 2) * (0.15 * states ** 3 + 60 * states ** 2);
}

const additionCost = (bits: number): number => 15 + (0.7 * bits) / BITS_PER_WORD;

/** Stepping in integers, from the window alone. Symmetry saves up to 8-fold; with a seed, seldom over 2-fold. */
export function roughIntegerCost(task: Task, window: Box, exact: boolean): number {
  const k = Number(task.moves);
  const leaps = task.walk.leaps.length;
  return (
    (k * activeSquares(task, window) * (leaps + 2) * additionCost(exact ? (k * Math.log2(leaps)) / 2 : 0)) /
    (task.seed ? 2 : 8)
  );
}

/** One move of the whole chain on integers of this size. */
function integerMoveCost({ size, next }: Chain, bits: number): number {
  return (next.length + 2 * size) * additionCost(bits);
}

/** Schoolbook for short integers, then Karatsuba, then FFT. */
export function productCost(bits: number): number {
  const words = bits / BITS_PER_WORD + 1;
  return 40 + Math.min(words ** 2, 4 * words ** 1.585, 30 * words * Math.log2(words + 1));
}

/** `bits` is the size of the final integers, or undefined where they are residues. */
export function integerSteppingCost(chain: Chain, k: number, bits: number | undefined): number {
  const { size, within } = chain;
  const early = within.slice(0, k).reduce((sum, states) => sum + states / size, 0);
  return (early + Math.max(0, k - within.length)) * integerMoveCost(chain, (bits ?? 0) / 2) + k * (size + 100);
}

export function recurrenceCost(
  chain: Chain,
  k: number,
  bits: number | undefined,
  prime: boolean,
  results: number,
): number {
  const { size } = chain;
  const finding = prime
    ? 4 * size * integerMoveCost(chain, 0) + 150 * size ** 2
    : (size ** 2 / 3) * integerMoveCost(chain, bits === undefined ? 0 : 2 * size) + 15 * size ** 3;
  if (bits === undefined) return finding + (1.5 * size ** 2 * Math.log2(k + 2) + size * results) * productCost(0);
  // The integers double at each squaring, so the last one is over half the work.
  const shortByLong = 40 + (bits / BITS_PER_WORD) * (1 + size / 20);
  const powering = size ** 2 * (productCost(bits / 2) + 2 * shortByLong + 60 * Math.log2(k + 2));
  return finding + powering + size * results * shortByLong;
}
