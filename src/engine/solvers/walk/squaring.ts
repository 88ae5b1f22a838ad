// Any task in floating point for huge k, by squaring the chain's matrix. Its entries are never
// negative, so each keeps its relative accuracy, even where an eigenvalue method would miss a
// narrow passage between two rooms. Each row carries its own power of two.
import type { Chain } from "../../model/chain.js";
import { createWorkspace } from "../../numeric/kernels/workspace.js";
import type { Progress } from "../../numeric/progress.js";
import { fromLog2, type Scaled, scaled, shift, times, ZERO } from "../../numeric/scaled.js";
import { largestMagnitude, scale } from "../../numeric/vectors.js";

/** Rows this close to their squares are settled: the next squaring would square the difference. */
const SETTLED = 1e-9;

/** A matrix whose row i is rows[i] · 2^exponents[i], at position `at` of the workspace. */
interface Power {
  readonly at: number;
  readonly rows: Float64Array[];
  readonly exponents: Float64Array;
}

/** The values of all states after k moves. */
export function squareInDoubles(chain: Chain, k: bigint, progress: Progress): Scaled[] {
  const size = 4 * Math.ceil(chain.size / 4);
  const { doubles, kernels } = createWorkspace(3 * size * size);
  let [power, square, weighted] = [0, 1, 2].map((index): Power => {
    const at = index * size * size;
    const rows = Array.from(chain.choices, (_, i) => doubles.subarray(at + i * size, at + i * size + chain.size));
    return { at, rows, exponents: new Float64Array(chain.size) };
  });
  for (const [i, row] of power.rows.entries()) {
    for (const j of chain.next.subarray(chain.starts[i], chain.starts[i + 1])) row[j] += 1 / chain.choices[i];
  }
  const conservative = chain.choices.every((choices, i) => chain.starts[i + 1] - chain.starts[i] === choices);

  let values = Array.from(chain.initial, (value) => scaled(value));
  let settled = false;
  const bits = k.toString(2).length;
  for (let left = k, done = 0; ; left /= 2n) {
    // `power` is the matrix for 2^done moves, and is still to be applied `left` times.
    if (left % 2n === 1n) values = applyTo(values, power);
    if (left <= 1n) return values;
    foldExponents(power, weighted);
    kernels.multiply(weighted.at, power.at, square.at, size);
    normalise(square, weighted.exponents, conservative);
    if (settled) {
      // Each further application only multiplies a row by its own factor.
      const repeats = Number(left / 2n - 1n) * 2;
      return applyTo(values, square).map((value, i) =>
        conservative || value.mantissa === 0 ? value : times(value, fromLog2(repeats * log2Growth(power, square, i))),
      );
    }
    // From two moves on, so that a change of colour is not mistaken for unrest.
    settled = done > 0 && power.rows.every((row, i) => proportional(row, square.rows[i]));
    [power, square] = [square, power];
    progress(++done / bits);
  }
}

function applyTo(values: readonly Scaled[], { rows, exponents }: Power): Scaled[] {
  const valueExponents = Float64Array.from(values, ({ mantissa, exponent }) => (mantissa > 0 ? exponent : -Infinity));
  return rows.map((row, i) => {
    const top = topExponent(row, valueExponents);
    if (top === -Infinity) return ZERO;
    const terms = row.map((entry, j) => shift(entry * values[j].mantissa, values[j].exponent - top));
    return scaled(sum(terms), top + exponents[i]);
  });
}

/** The exponent of the largest entry · 2^exponents[j] of a row. */
function topExponent(row: Float64Array, exponents: Float64Array): number {
  let top = -Infinity;
  for (let j = 0; j < row.length; j++) {
    if (row[j] > 0 && exponents[j] + 1 > top) top = Math.max(top, exponents[j] + Math.floor(Math.log2(row[j])));
  }
  return top;
}

/** Moves the right factor's row exponents into the columns of the left factor. */
function foldExponents(power: Power, weighted: Power): void {
  for (const [i, row] of power.rows.entries()) {
    const top = topExponent(row, power.exponents);
    for (let j = 0; j < row.length; j++) weighted.rows[i][j] = row[j] > 0 ? shift(row[j], power.exponents[j] - top) : 0;
    weighted.exponents[i] = top === -Infinity ? 0 : power.exponents[i] + top;
  }
}

/** Where no piece is ever lost a row sums to 1, and is held to it: (1 + ε)^1e18 would be anything. */
function normalise({ rows, exponents }: Power, rowExponents: Float64Array, conservative: boolean): void {
  for (const [i, row] of rows.entries()) {
    const peak = scaled(largestMagnitude(row)).exponent;
    scale(row, conservative ? 1 / sum(row) : shift(1, -peak));
    exponents[i] = conservative ? 0 : rowExponents[i] + peak;
  }
}

function sum(row: Float64Array): number {
  return row.reduce((total, entry) => total + entry, 0);
}

function proportional(before: Float64Array, after: Float64Array): boolean {
  const ratio = sum(after) / sum(before) || 0;
  return after.every((entry, j) => Math.abs(entry - ratio * before[j]) <= SETTLED * entry);
}

function log2Growth(power: Power, square: Power, i: number): number {
  return Math.log2(sum(square.rows[i]) / sum(power.rows[i])) + (square.exponents[i] - power.exponents[i]);
}
