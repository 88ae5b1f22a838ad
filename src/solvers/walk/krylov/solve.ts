// Any layout after k moves, at a cost that stops growing with k: split into sides, each solved alone.

import { componentsOf } from "../../../model/components.js";
import { destinations } from "../../../model/field.js";
import { freeCells, type Layout } from "../../../model/layout.js";
import { plus, type Scaled, scaled, ZERO } from "../../../numeric/scaled.js";
import { solveSide } from "./escalate.js";
import { Stencil, type Vector } from "./stencil.js";

export interface Terms {
  readonly tolerance: number;
  /** A cell's options for each of its choices: all its leaps where walks are counted, and else 1. */
  readonly gain: number;
  /** Told the cells visited so far; false stops the work. */
  mayContinue(work: number): boolean;
}

/** The layout's readings, or undefined where their digits cannot be earned in time. */
export function powerByKrylov(
  layout: Layout,
  k: bigint,
  { tolerance, gain, mayContinue }: Terms,
): Scaled[] | undefined {
  const { field, first, fixed, watched, separate } = layout;
  const free = freeCells(layout);
  const stencil = new Stencil(field, free, gain);

  // Fixed cells feed their neighbours at every move, so the free ones hold a sum of k powers.
  const feed = new Uint32Array(field.size);
  for (const cell of fixed) for (const next of destinations(field, cell)) feed[next]++;
  const source =
    fixed.length > 0
      ? (cell: number): number => feed[cell] / field.choices[cell]
      : (cell: number): number => first[cell];
  const summed = fixed.length > 0 || layout.cumulative;
  const terms = layout.cumulative ? k + 1n : k;
  const odd = Number(terms % 2n);
  const course = { pairs: Number(terms / 2n), growth: gain ** 2, summed };

  const weights = new Uint32Array(field.size);
  for (let i = 0; i < watched.length; i++) weights[watched[i]] += separate ? i + 1 : 1;
  const results = new Array<Scaled>(separate ? watched.length : 1).fill(ZERO);
  // What the readings hold apart from the powers: the fixed cells, and a sum's odd first term.
  if (summed) results[0] = scaled(watched.reduce((sum, cell) => sum + (free[cell] ? odd * source(cell) : 1), 0));

  for (const component of componentsOf(field, free, watched, gain)) {
    const { sides, range } = component;
    // A lone cell with no move is empty after one.
    if (sides.at(-1)?.length === 0 && !summed) continue;
    for (const [index, cells] of sides.entries()) {
      if (!cells.some((cell) => weights[cell] > 0)) continue;
      if (sides.at(-1)?.length === 0) {
        results[0] = plus(results[0], scaled((1 - odd) * weights[cells[0]] * source(cells[0])));
        continue;
      }
      /** Adds the source as it is on this side after some moves. */
      const addSource = (sum: Vector, moves: number): void =>
        stencil.borrow(2, (from, to) => {
          stencil.addCells(from, sides[(index + moves) % sides.length], source);
          for (let move = 0; move < moves; move++, [from, to] = [to, from]) stencil.move(from, to, range, gain);
          stencil.add(sum, 1, from);
        });

      const solved = stencil.borrow(separate ? 1 : 2, (start, reader?: Vector) => {
        // A sum goes by pairs of terms. A walk of the wrong colour leaves this vector a true zero.
        for (const moves of summed ? [odd, odd + 1] : [odd]) addSource(start, moves);
        if (stencil.norm(start) === 0) return [];
        if (reader) stencil.addCells(reader, cells, (cell) => weights[cell] / stencil.mass(cell));
        const broad = fixed.length === 0 && sides.every((side) => side.every((cell) => first[cell] === 1));
        const hasTime = (): boolean => mayContinue(stencil.work);
        return solveSide({
          stencil,
          field,
          free,
          component,
          cells,
          course,
          start,
          broad,
          reader,
          tolerance,
          hasTime,
        });
      });
      if (!solved) return undefined;
      for (const [i, value] of solved.entries()) {
        const place = separate ? weights[cells[i]] - 1 : 0;
        results[place] = plus(results[place], value);
      }
    }
  }
  return results;
}
