// A vector with no floor, for the moves that are stepped. The far end of a long passage may hold 1e-700 of the near
// end, and be all that a reading sees. So the cells are sorted into levels by size, as in ../stepping.ts.
import { shift } from "../../../numeric/scaled.js";
import { HALF_LEVEL, HEADROOM, LEVEL_BITS, Levels } from "../levels.js";
import type { Side } from "./bounds.js";
import type { Vector } from "./operator.js";

/** Sees one level before a move. Its true values are these times 2^exponent. */
type Visit = (layer: Vector, exponent: number, move: number) => void;

export class WideVector {
  private values: Levels;
  private spare: Levels;
  /** The start is lifted by this many bits, to the top of a level, since values only shrink. */
  private readonly lift: number;
  private moves = 0;
  private part: number;
  /** The stretch in which each level's cells lie. */
  private extents = new Map<number, [first: number, last: number]>();

  constructor(
    private readonly side: Side,
    start: Vector,
  ) {
    this.values = new Levels(start.values.length);
    this.spare = new Levels(start.values.length);
    this.lift = HALF_LEVEL - 1 - Math.ceil(Math.log2(side.operator.largest(start) || 1));
    this.part = start.part;
    for (let i = start.low; i < start.high; i++)
      if (start.values[i] !== 0) this.spare.add(i, shift(start.values[i], this.lift), 0);
    this.adopt(start.low, start.high);
  }

  /** The value at an index is its mantissa, of either sign, times 2 to its exponent. */
  mantissaAt(index: number): number {
    return this.values.mantissas[index];
  }

  exponentAt(index: number): number {
    return LEVEL_BITS * this.values.levels[index] - this.lift;
  }

  logAt(index: number): number {
    return Math.log(this.mantissaAt(index)) + Math.LN2 * this.exponentAt(index);
  }

  /** No value is above 2 to this power, and the largest is at least half that. */
  get topExponent(): number {
    const level = Math.max(...this.extents.keys());
    return this.side.operator.borrow(1, (layer) => {
      this.copy(level, layer);
      return Math.ceil(Math.log2(this.side.operator.largest(layer))) + LEVEL_BITS * level - this.lift;
    });
  }

  /** Steps on until so many moves have been made in all. False if the time runs out. */
  stepTo(moves: number, visit?: Visit): boolean {
    const { operator, component, hasTime } = this.side;
    // A move divides a value by at most the number of options.
    const round = Math.floor(HEADROOM / Math.log2(Math.max(2, component.mostOptions)));
    while (this.moves < moves) {
      if (!hasTime()) return false;
      const count = Math.min(round, moves - this.moves);
      let [low, high] = [Infinity, 0];
      let { part } = this;
      for (const level of this.extents.keys()) {
        operator.borrow(2, (...turns) => {
          this.copy(level, turns[0]);
          const stretches = operator.stretchesAround(turns[0], count);
          for (let move = 0; move < count; move++) {
            visit?.(turns[move % 2], LEVEL_BITS * level - this.lift, this.moves + move);
            operator.move(turns[move % 2], turns[1 - (move % 2)], 1, 0, stretches);
          }
          const last = turns[count % 2];
          for (let i = last.low; i < last.high; i++) if (last.values[i] !== 0) this.spare.add(i, last.values[i], level);
          low = Math.min(low, last.low);
          high = Math.max(high, last.high);
          part = last.part;
        });
      }
      this.part = part;
      this.moves += count;
      this.adopt(low, high);
    }
    return true;
  }

  private copy(level: number, to: Vector): void {
    const [first, last] = this.extents.get(level) ?? [0, -1];
    const { mantissas, levels } = this.values;
    for (let i = first; i <= last; i++) if (levels[i] === level) to.values[i] = mantissas[i];
    this.side.operator.occupy(to, this.part, first, last);
  }

  /** Takes the values that have been gathered in `spare`, which lie between two indices. */
  private adopt(low: number, high: number): void {
    for (const [first, last] of this.extents.values()) this.values.mantissas.fill(0, first, last + 1);
    const emptied = this.values;
    this.values = this.spare;
    this.spare = emptied;
    this.extents = new Map();
    const { mantissas, levels } = this.values;
    let extent: [number, number] = [0, 0];
    for (let i = low, level = Number.NaN; i < high; i++) {
      if (mantissas[i] === 0) continue;
      if (levels[i] !== level) {
        level = levels[i];
        extent = this.extents.get(level) ?? [i, i];
        this.extents.set(level, extent);
      }
      extent[1] = i;
    }
  }
}
