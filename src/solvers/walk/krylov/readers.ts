// The reading end of a power. It makes the last moves by stepping, which only adds, and reads what Lanczos's method gives.
import { fromLog, plus, type Scaled, scaled, times, ZERO } from "../../../numeric/scaled.js";
import { dot } from "../../../numeric/vectors.js";
import type { Power, Side } from "./bounds.js";
import type { Lanczos } from "./lanczos.js";
import type { Vector } from "./operator.js";

export interface Reader {
  /** How many readings it gives. */
  readonly count: number;
  /** What a run must multiply its vectors by. With none, reading takes a second run, and is put off as long as can be. */
  readonly probe?: Vector;
  /** A reading of all ones, before the stepped moves lose any of it. */
  readonly total: number;
  /** The terms of a sum that the stepped moves have passed. */
  readonly head: Scaled;
  /** The readings of Σ weights[j]·q_j are in this unit. `logRate` is that of S, as far as it is known. */
  unit(logRate: number): Scaled;
  /** Undefined if the time runs out. */
  read(run: Lanczos, weights: Float64Array, logRate: number): Float64Array | undefined;
}

/** Lends a reader that steps so many pairs. Undefined if the time runs out. */
export type End = <Result>(stepped: number, use: (reader: Reader) => Result) => Result | undefined;

/** The inner product with `end`. */
export function oneReading(side: Side, { summed, logGrowth }: Power, start: Vector, end: Vector): End {
  const { operator, cells, ones } = side;
  const weigh = (to: Vector, { values }: Vector): void =>
    operator.addCells(
      to,
      cells,
      (cell) => values[operator.index(cell)] && operator.mass(cell) * values[operator.index(cell)],
    );
  return (stepped, use) =>
    operator.borrow(3, (moved, between, probe) => {
      if (summed) weigh(probe, start);
      operator.add(moved, 1, end);
      let [exponent, head, shrink] = [0, ZERO, 0];
      const unitAfter = (pairs: number): Scaled => times(scaled(1, exponent), fromLog(pairs * logGrowth));
      for (let pair = 0; pair < stepped; pair++) {
        if (!side.hasTime()) return undefined;
        if (summed) head = plus(head, times(scaled(operator.dot(probe, moved)), unitAfter(pair)));
        operator.move(moved, between);
        exponent += shrink;
        shrink = Math.round(Math.log2(operator.move(between, moved, 2 ** -shrink)) / 2);
      }
      operator.clear(probe);
      weigh(probe, moved);
      return use({
        count: 1,
        probe,
        total: operator.dot(probe, ones),
        head,
        unit: () => unitAfter(stepped),
        read: (run, weights) => Float64Array.of(dot(weights, Float64Array.from(run.readings))),
      });
    });
}

/** The value on each of some cells, after `odd` more moves. It serves powers that neither grow nor are summed. */
export function everyReading({ operator, hasTime }: Side, odd: number, cells: Int32Array): End {
  return (stepped, use) =>
    use({
      count: cells.length,
      total: 1,
      head: ZERO,
      unit: (logRate) => fromLog(stepped * logRate),
      read: (run, weights, logRate) =>
        operator.borrow(2, (sum, between) => {
          if (!run.gather(sum, weights)) return undefined;
          for (let pair = 0; pair < stepped; pair++) {
            if (!hasTime()) return undefined;
            operator.move(sum, between);
            operator.move(between, sum, Math.exp(-logRate));
          }
          if (odd) operator.move(sum, between);
          const [{ values }, readings] = [odd ? between : sum, new Float64Array(cells.length)];
          for (let i = 0; i < cells.length; i++) readings[i] = values[operator.index(cells[i])];
          return readings;
        }),
    });
}
