// The reading end of a power. It makes the last moves by stepping, which only adds, and reads what Lanczos's method gives.
import { fromLog, ONE, plus, type Scaled, scaled, shift, times, ZERO } from "../../../numeric/scaled.js";
import { dot } from "../../../numeric/vectors.js";
import type { Power, Side } from "./bounds.js";
import type { Lanczos } from "./lanczos.js";
import type { Vector } from "./operator.js";
import { WideVector } from "./wide.js";

/** Numbers of either sign and any size: mantissas[i] · 2^exponents[i]. */
export interface Readings {
  readonly mantissas: Float64Array;
  readonly exponents: Float64Array;
}

export interface Reader {
  /** How many readings it gives. */
  readonly count: number;
  /** What a run must multiply its vectors by. With none, reading takes a second run, and is put off as long as can be. */
  readonly probe?: Vector;
  /** The terms of a sum that the stepped moves have passed. */
  readonly head: Scaled;
  /** What the readings are still to be multiplied by. */
  readonly growth: Scaled;
  /** No vector of norm 1 has a larger reading. `logRate` is that of S, as far as it is known. */
  total(logRate: number): Scaled;
  /** The readings of Σ weights[j]·q_j. Undefined if the time runs out. */
  read(run: Lanczos, weights: Float64Array): Readings | undefined;
}

export interface End {
  /** Lends a reader that steps so many pairs, which never fall from call to call. Undefined if the time runs out. */
  lend<Result>(stepped: number, use: (reader: Reader) => Result): Result | undefined;
}

export interface SteppedEnd extends End {
  /** The logarithm of each cell's value, as far as it has been stepped. */
  logs(): Float64Array;
  /** Adds the end, as far as it has been stepped, to a vector, in the unit that it returns. */
  addTo(vector: Vector): Scaled;
}

/** The inner product with `end`. */
export function oneReading(side: Side, { summed, logGrowth }: Power, start: Vector, end: Vector): SteppedEnd {
  const { operator, cells, ones } = side;
  const weigh = (to: Vector, valueAt: (index: number) => number): void =>
    operator.addCells(to, cells, (cell) => {
      const value = valueAt(operator.index(cell));
      return value && operator.mass(cell) * value;
    });
  let moved: WideVector | undefined;
  let head = ZERO;
  // What this loses to underflow is within the allowance that `approximate` makes.
  const flattened = (wide: WideVector, top: number) => (index: number) =>
    wide.mantissaAt(index) && shift(wide.mantissaAt(index), wide.exponentAt(index) - top);
  const lend: End["lend"] = (stepped, use) =>
    operator.borrow(1, (probe) => {
      moved ??= new WideVector(side, end);
      const wide = moved;
      if (summed) weigh(probe, (index) => start.values[index]);
      const addTerm = (layer: Vector, exponent: number, move: number): void => {
        const term = move % 2 === 0 && operator.dot(probe, layer);
        if (term) head = plus(head, times(scaled(term, exponent), fromLog((move / 2) * logGrowth)));
      };
      if (!wide.stepTo(2 * stepped, summed ? addTerm : undefined)) return undefined;

      const top = wide.topExponent;
      operator.clear(probe);
      weigh(probe, flattened(wide, top));
      const total = scaled(operator.dot(probe, ones), top);
      return use({
        count: 1,
        probe,
        head,
        growth: fromLog(stepped * logGrowth),
        total: () => total,
        read: (run, weights) => ({
          mantissas: Float64Array.of(dot(weights, Float64Array.from(run.readings))),
          exponents: Float64Array.of(top),
        }),
      });
    });
  return {
    lend,
    logs: () => Float64Array.from(cells, (cell) => moved?.logAt(operator.index(cell)) ?? 0),
    addTo(vector) {
      moved ??= new WideVector(side, end);
      const top = moved.topExponent;
      const valueAt = flattened(moved, top);
      operator.addCells(vector, cells, (cell) => valueAt(operator.index(cell)));
      return scaled(1, top);
    },
  };
}

/** The value on each of some cells, after `odd` more moves. It serves powers that neither grow nor are summed. */
export function everyReading(side: Side, odd: number, cells: Int32Array): End {
  const { operator } = side;
  const lend: End["lend"] = (stepped, use) =>
    use({
      count: cells.length,
      head: ZERO,
      growth: ONE,
      total: (logRate) => fromLog(stepped * logRate),
      read(run, weights) {
        const sum = operator.borrow(1, (to) => (run.gather(to, weights) ? new WideVector(side, to) : undefined));
        if (!sum?.stepTo(2 * stepped + odd)) return undefined;
        const readings = { mantissas: new Float64Array(cells.length), exponents: new Float64Array(cells.length) };
        for (let i = 0; i < cells.length; i++) {
          readings.mantissas[i] = sum.mantissaAt(operator.index(cells[i]));
          readings.exponents[i] = sum.exponentAt(operator.index(cells[i]));
        }
        return readings;
      },
    });
  return { lend };
}
