// Any layout after k moves, at a cost that stops growing with k. Each component has a spectrum of its own and is
// solved alone, as is each side of it where every move changes side.
import { type Component, componentsOf, isClosed, longestStay } from "../../../model/components.js";
import { destinations } from "../../../model/field.js";
import { freeCells, type Layout, readingCount } from "../../../model/layout.js";
import { plus, type Scaled, scaled, ZERO } from "../../../numeric/scaled.js";
import { allowedFor, driftOf, enclose, type Side } from "./bounds.js";
import { Lanczos, startFrom } from "./lanczos.js";
import { Operator, type OperatorSettings, type Vector } from "./operator.js";
import { readPower, SINGLE, wholePower } from "./power.js";

export interface Settings extends OperatorSettings {
  readonly tolerance: number;
  /** Told the cells visited so far; false stops the work. */
  mayContinue(work: number): boolean;
  /** Whether it would allow so much work in all. */
  affords(work: number): boolean;
  /** Called where an answer rests on an estimate, and not on the bound. */
  onEstimate(): void;
}

/** By this many relaxation times, every mode that fades is below e^-100. */
const SETTLED = 100;

function withSide<Result>(
  operator: Operator,
  component: Component,
  cells: Int32Array,
  settings: Settings,
  use: (side: Side) => Result,
): Result {
  operator.confine(component.range);
  return operator.borrow(1, (ones) => {
    operator.addCells(ones, cells, () => 1);
    const { tolerance, onEstimate } = settings;
    const hasTime = (): boolean => settings.mayContinue(operator.work);
    const affords = (work: number): boolean => settings.affords(operator.work + work);
    return use({ operator, stride: SINGLE, component, cells, ones, tolerance, onEstimate, hasTime, affords });
  });
}

/** A lone cell with no move. */
const isStuck = ({ sides }: Component): boolean => sides.at(-1)?.length === 0;

/** The layout's readings, or undefined where they cannot be bounded closely enough in time. */
export function powerByKrylov(layout: Layout, k: bigint, settings: Settings): Scaled[] | undefined {
  const { field, first, fixed, watched, separate } = layout;
  const { gain } = settings;
  const free = freeCells(layout);
  const operator = new Operator(field, free, settings);

  // Fixed cells feed their neighbours at every move, so the free ones hold a sum of k powers.
  const feed = new Uint32Array(field.size);
  for (const cell of fixed) for (const next of destinations(field, cell)) feed[next]++;
  const sourceAt = (cell: number): number => (fixed.length > 0 ? feed[cell] / field.choices[cell] : first[cell]);
  const summed = fixed.length > 0 || layout.cumulative;
  const terms = layout.cumulative ? k + 1n : k;
  const odd = Number(terms % 2n);
  const power = { pairs: Number(terms / 2n), logGrowth: 2 * Math.log(gain), summed };

  // How often each cell is read or, where each is read by itself, its place among the results, from 1.
  const weights = new Uint32Array(field.size);
  for (let i = 0; i < watched.length; i++) weights[watched[i]] += separate ? i + 1 : 1;
  const results = new Array<Scaled>(readingCount(layout)).fill(ZERO);
  const record = (cell: number, value: Scaled): void => {
    const place = separate ? weights[cell] - 1 : 0;
    results[place] = plus(results[place], value);
  };
  const recordEach = (cells: Int32Array, valueAt: (cell: number) => number): void => {
    for (const cell of cells)
      if (weights[cell] > 0) record(cell, scaled((separate ? 1 : weights[cell]) * valueAt(cell)));
  };
  recordEach(fixed, () => 1);

  /** Adds some values on a side, after 0 or 1 moves. */
  const addMoved = (sum: Vector, cells: Int32Array, valueAt: (cell: number) => number, moves: number): void =>
    operator.borrow(2, (from, to) => {
      operator.addCells(from, cells, valueAt);
      if (moves > 0) operator.move(from, to, gain);
      operator.add(sum, 1, moves > 0 ? to : from);
    });

  for (const component of componentsOf(field, free, watched, gain, first)) {
    const { sides, falls, exits } = component;
    const settled = power.pairs > SETTLED * longestStay(component);
    // With no fall, every walk arrives in the end.
    if (settled && falls === 0 && exits > 0) {
      for (const cells of sides) recordEach(cells, () => 1);
      continue;
    }
    // Walks that never branch: a count stays as it is, which no rounded eigenvalue would tell.
    const few = sides.flatMap((cells) => [...cells.subarray(0, 3)]);
    if (gain > 1 && few.length <= 2 && few.every((cell) => destinations(field, cell).length === 1)) {
      const across = (cell: number): number => sourceAt(destinations(field, cell)[0]);
      const valueAt = (cell: number): number => {
        if (summed) return (power.pairs + odd) * sourceAt(cell) + power.pairs * across(cell);
        return odd ? across(cell) : sourceAt(cell);
      };
      recordEach(Int32Array.from(few), valueAt);
      continue;
    }
    // A sum goes by pairs of terms, after its first if their number is odd.
    if (summed && (odd || isStuck(component))) for (const cells of sides) recordEach(cells, sourceAt);
    if (isStuck(component)) continue;

    for (const [index, cells] of sides.entries()) {
      const other = sides[(index + 1) % sides.length];
      const read = odd ? other : cells;
      if (!read.some((cell) => weights[cell] > 0)) continue;
      const solved = withSide(operator, component, cells, settings, (side) =>
        operator.borrow(separate ? 1 : 2, (made, reader) => {
          const source = !summed && cells.every((cell) => first[cell] === 1) ? side.ones : made;
          if (source === made) addMoved(made, cells, sourceAt, 0);
          if (summed) addMoved(made, other, sourceAt, 1);
          // A walk of the wrong colour leaves a true zero.
          if (operator.square(source) === 0) return [];
          if (settled && isClosed(component) && !summed) {
            const steady = operator.mean(cells, sourceAt);
            recordEach(read, () => steady);
            return [];
          }
          if (separate) return wholePower(side, power, source, odd, read);
          addMoved(reader, read, (cell) => weights[cell] && weights[cell] / operator.mass(cell), odd);
          const gap = watched.length === 1 && !summed ? component.gap - odd : 0;
          return readPower(side, { ...power, gap }, source, reader);
        }),
      );
      if (!solved) return undefined;
      for (const [i, value] of solved.entries()) record(read[i], value);
    }
  }
  return results;
}

/** ln of the largest eigenvalue that the watched cells see, plus `offset`. Undefined where it cannot be enclosed in time. */
export function logRateByKrylov(layout: Layout, offset: number, settings: Settings): number | undefined {
  const free = freeCells(layout);
  const operator = new Operator(layout.field, free, settings);
  let best = -Infinity;
  for (const component of componentsOf(layout.field, free, layout.watched, settings.gain)) {
    if (isStuck(component)) continue;
    const enclosure = withSide(operator, component, component.sides[0], settings, (side) => {
      // A rate of exactly 1 leaves no room but that of its own rounding.
      const allowed = (logRitz: number): number => allowedFor(side, 0) * Math.abs(logRitz + 2 * offset);
      const widthAt = (logRitz: number): number =>
        Math.max(Number.EPSILON, allowed(logRitz) - driftOf(side, logRitz, Infinity));
      return Lanczos.run(side, startFrom(side, side.ones), undefined, (run) => enclose(run, widthAt));
    });
    if (!enclosure) return undefined;
    best = Math.max(best, enclosure.logRitz / 2 + offset);
  }
  return best;
}
