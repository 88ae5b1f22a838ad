// The move P on long vectors. It is symmetric in the inner product that weighs a cell by its choices.

import { type Field, isSliding } from "../../../model/field.js";
import { createWorkspace, type Workspace } from "../../../numeric/kernels/workspace.js";
import { listLength, slideRoom, slideSums } from "../offsets.js";

/** Zero outside [low, high). */
export interface Vector {
  readonly at: number;
  readonly values: Float64Array;
  part: number;
  low: number;
  high: number;
}

/** The kernels work on eight cells at a time, and so may pass a range's end. */
const MARGIN = 16;
const VECTORS = 10;

export class Stencil {
  /**
   * The stride is odd, so a cell's parity is its colour. Where every move changes colour, each colour
   * is stored by itself, cell c at place c >> 1 of part c & 1, and no work is spent on the other's zeros.
   */
  readonly parts: 1 | 2;
  /** Cells visited so far, which is the measure of work. */
  work = 0;
  private readonly field: Field;
  private readonly space: Workspace;
  private readonly length: number;
  private readonly reach: number;
  private readonly staying: boolean;
  private readonly weighted: boolean;
  private readonly knight: boolean;
  private readonly addSlides: (from: number) => void;
  private readonly spare: Vector[];

  /** P is the field's move divided by `gain`, on the cells that are `free`. */
  constructor(field: Field, free: Uint8Array, gain: number) {
    const { size, offsets, choices, stays } = field;
    this.field = field;
    this.staying = stays.some(Boolean);
    const usual = choices[free.indexOf(1)];
    this.weighted = choices.some((count) => count > 0 && count !== usual);
    this.parts = !this.staying && !isSliding(field) && offsets.every((offset) => offset % 2 !== 0) ? 2 : 1;
    this.knight =
      this.parts === 2 && `${offsets.map((offset, i) => (i % 2 ? offset - offsets[i - 1] : 0))}` === "0,2,0,4,0,4,0,2";
    this.length = Math.ceil(size / this.parts) + MARGIN;
    this.reach = isSliding(field) ? size : Math.ceil(Math.max(0, ...offsets) / this.parts);
    const end = this.place(3 * this.parts + VECTORS + 1);
    this.space = createWorkspace(end + slideRoom(field));
    this.addSlides = slideSums(field, this.space, end);
    const { doubles, integers } = this.space;
    for (let part = 0; part < this.parts; part++) {
      integers.set(
        offsets.map((offset) => Math.floor((offset + part) / this.parts)),
        part * offsets.length,
      );
      const [weight, stay, mass] = [0, 1, 2].map((array) => this.place(3 * part + array));
      for (let cell = part, i = 0; cell < size; cell += this.parts, i++) {
        if (!free[cell]) continue;
        doubles[weight + i] = 1 / (gain * choices[cell]);
        if (this.staying) doubles[stay + i] = stays[cell];
        if (this.weighted) doubles[mass + i] = choices[cell];
      }
    }
    this.spare = Array.from({ length: VECTORS }, (_, i) => {
      const at = this.place(3 * this.parts + i);
      return { at, values: doubles.subarray(at, at + this.length), part: 0, low: this.length, high: 0 };
    });
  }

  private place(array: number): number {
    return listLength(this.field) + MARGIN + array * this.length;
  }

  mass(cell: number): number {
    return this.weighted ? this.field.choices[cell] : 1;
  }

  index(cell: number): number {
    return cell >> (this.parts - 1);
  }

  /** Lends zero vectors for the length of a call. */
  borrow<Result>(count: number, use: (...vectors: Vector[]) => Result): Result {
    const vectors = this.spare.splice(-count);
    const result = use(...vectors);
    for (const vector of vectors) this.clear(vector);
    this.spare.push(...vectors);
    return result;
  }

  clear(vector: Vector): void {
    vector.values.fill(0, vector.low, vector.high + 8);
    [vector.low, vector.high] = [this.length, 0];
  }

  /** Adds a value on each of some cells, which are all of one part. */
  addCells(vector: Vector, cells: Int32Array, valueAt: (cell: number) => number): void {
    let { low, high } = vector;
    for (let i = 0; i < cells.length; i++) {
      const value = valueAt(cells[i]);
      if (value === 0) continue;
      const index = this.index(cells[i]);
      vector.values[index] += value;
      if (index < low) low = index;
      if (index >= high) high = index + 1;
    }
    Object.assign(vector, { low, high, part: cells[0] & (this.parts - 1) });
  }

  /** to += factor · from */
  add(to: Vector, factor: number, from: Vector): void {
    const { low, high, values } = from;
    const sums = to.values;
    for (let i = low; i < high; i++) sums[i] += factor * values[i];
    [to.part, to.low, to.high] = [from.part, Math.min(to.low, low), Math.max(to.high, high)];
    this.work += Math.max(0, high - low);
  }

  inner(x: Vector, y: Vector): number {
    const low = Math.max(x.low, y.low);
    const length = 8 * Math.ceil((Math.min(x.high, y.high) - low) / 8);
    if (length <= 0) return 0;
    this.work += length / 2;
    return this.space.kernels.inner(x.at, y.at, this.weighted ? this.place(3 * x.part + 2) : 0, low, length);
  }

  norm(x: Vector): number {
    return Math.sqrt(this.inner(x, x));
  }

  /** to = a · P·from, and with `other` also + b · other + c · to. Returns the square of its norm. `within` holds all that a walk can reach. */
  move(from: Vector, to: Vector, within: readonly [number, number], a = 1, other?: Vector, b = 0, c = 0): number {
    const part = (from.part + 1) % this.parts;
    to.part = part;
    to.low = Math.min(to.low, Math.max(this.index(within[0]), from.low - this.reach));
    to.high = Math.max(to.high, Math.min(this.index(within[1]) + 1, from.high + this.reach));
    const length = 8 * Math.ceil((to.high - to.low) / 8);
    if (length <= 0) return 0;
    this.work += length;
    const [weight, count] = [this.place(3 * part), listLength(this.field)];
    this.addSlides(from.at);
    const stay = this.staying ? weight + this.length : 0;
    const mass = this.weighted ? weight + 2 * this.length : 0;
    return this.space.kernels.mix(
      from.at,
      to.at,
      other?.at ?? 0,
      weight,
      stay,
      mass,
      part * count,
      count,
      this.knight,
      to.low,
      length,
      a,
      b,
      c,
    );
  }
}
