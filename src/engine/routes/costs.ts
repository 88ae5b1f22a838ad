// Estimates, in nanoseconds. The same ones choose a route and refuse a question.
import { area, type Box, height, hull, overlap, width } from "../model/box.js";
import type { Chain } from "../model/chain.js";
import { relevantSquares, type Task } from "../model/task.js";
import { longestMove, mostMoves, spread, type Walk } from "../model/walk.js";

/**
 * Nanoseconds for one of each, on the machine that docs/speed.md names for them; `npm run costs` measures them.
 * Raising one would refuse work that a release has answered.
 */
export const COST = {
  /** Calling a kernel. */
  move: 150,
  /** A square of a move in floating point, and each of its leaps. */
  cell: 0.5,
  leap: 0.1,
  /** A cell of an iteration of conjugate gradients, apart from its leaps. */
  gradientCell: 2.5,
  /** For Lanczos's method: a cell of a move and each of its leaps, a cell's set-up, and a move's share of the checks. */
  krylovCell: 0.4,
  krylovLeap: 0.08,
  krylovSetUp: 150,
  krylovMove: 2500,
  /** A cell of the knight's folded board, a move's mirror cells, and the reduced model on the boards where stepping can compete. */
  foldedCell: 1.1,
  foldedMove: 40,
  reduced: 8e6,
  /** A multiply-add of a product of matrices, and an entry's share of the work around it. */
  matrixTerm: 0.15,
  matrixEntry: 60,
  /** Listing a square's moves in a chain. */
  chainCell: 1500,
  /** A sum of bigints, and each of its 64-bit words. */
  addition: 15,
  additionWord: 0.7,
  /** A product of short bigints. */
  product: 40,
  /** Finding a fraction from its expansion, for each square of its number of bits. */
  continuedFraction: 0.15,
  /** A move of a simulated walk. */
  simulatedMove: 10,
  /** A square of a layer, by each textbook method. */
  table: 50,
  rolling: 40,
  memo: 200,
  forward: 40,
};

/** Below this many nanoseconds, planning a further route would cost more than it can save. */
export const CHEAP = 2e5;

const SAMPLES = 16;
const BITS_PER_WORD = 64;

/** The work of a move on one square, in leaps. Measured: the running sums along a line cost as much as ten. */
export const moveTerms = ({ leaps, slides }: Walk): number => leaps.length + 5 * slides.length;

/** The mean number of squares that a move has to work on, sampled over the walk. */
function activeSquares(task: Task, window: Box): number {
  const k = Number(task.moves);
  const targets = task.targets && hull(task.targets);
  let total = 0;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const move = (sample / SAMPLES) * k;
    total += area(
      overlap(overlap(window, targets ? spread(task.walk, targets, move) : window), relevantSquares(task, k - move)),
    );
  }
  return total / SAMPLES;
}

export function steppingCost(task: Task, window: Box, cells: number): number {
  const k = Number(task.moves);
  const leaps = moveTerms(task.walk);
  // Values that spread from one square span several levels of 1,400 bits, each stepped alone.
  const distance = task.targets
    ? Math.min(k, (height(window) + width(window)) / Math.max(1, longestMove(task.walk)))
    : 0;
  const levels = 1 + (distance * Math.log2(leaps)) / 2800;
  // Short rows get no help from SIMD.
  const perSquare = (COST.cell + COST.leap * leaps) * (1 + 8 / width(window));
  const reading = task.read === "total" && (task.each || task.cumulative) ? cells : 0;
  return k * levels * (perSquare * activeSquares(task, window) + 0.1 * area(window) + reading + COST.move);
}

export function squaringCost(states: number, k: number): number {
  return Math.log2(k + 2) * (COST.matrixTerm * states ** 3 + COST.matrixEntry * states ** 2);
}

const additionCost = (bits: number): number => COST.addition + (COST.additionWord * bits) / BITS_PER_WORD;

/** Stepping in integers, from the window alone. Symmetry saves up to 8-fold; with a target, seldom over 2-fold. */
export function roughIntegerCost(task: Task, window: Box, exact: boolean): number {
  const k = Number(task.moves);
  const leaps = mostMoves(task.walk);
  return (
    (k * activeSquares(task, window) * (leaps + 2) * additionCost(exact ? (k * Math.log2(leaps)) / 2 : 0)) /
    (task.targets ? 2 : 8)
  );
}

/** One move of the whole chain on integers of this size. */
function integerMoveCost({ size, next }: Chain, bits: number): number {
  return (next.length + 2 * size) * additionCost(bits);
}

/** Schoolbook for short integers, then Karatsuba, then FFT. */
export function productCost(bits: number): number {
  const words = bits / BITS_PER_WORD + 1;
  return COST.product + Math.min(words ** 2, 4 * words ** 1.585, 30 * words * Math.log2(words + 1));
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
    ? 4 * size * integerMoveCost(chain, 0) + 3.75 * COST.product * size ** 2
    : (size ** 2 / 3) * integerMoveCost(chain, bits === undefined ? 0 : 2 * size) + COST.addition * size ** 3;
  if (bits === undefined) return finding + (1.5 * size ** 2 * Math.log2(k + 2) + size * results) * productCost(0);
  // The integers double at each squaring, so the last one is over half the work.
  const shortByLong = COST.product + (bits / BITS_PER_WORD) * (1 + size / 20);
  const powering = size ** 2 * (productCost(bits / 2) + 2 * shortByLong + 60 * Math.log2(k + 2));
  return finding + powering + size * results * shortByLong;
}
