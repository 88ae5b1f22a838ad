// The move P on long vectors. It is symmetric in the inner product that weighs a cell by its choices.
import { height, width } from "../../../model/box.js";
import { type Field, isSliding } from "../../../model/field.js";
import { KING_PATTERN, KNIGHT_PATTERN } from "../../../numeric/kernels/kernels.js";
import { createTwoCoreWorkspace, LONG_CALL } from "../../../numeric/kernels/second-core.js";
import { createWorkspace, type Workspace } from "../../../numeric/kernels/workspace.js";
import { largestMagnitude } from "../../../numeric/vectors.js";
import { listLength, slideRoom, slideSums } from "../offsets.js";

/** Zero outside [low, high), which are whole blocks. */
export interface Vector {
  readonly at: number;
  readonly values: Float64Array;
  part: number;
  low: number;
  high: number;
}

export interface OperatorSettings {
  /** A cell's options for each of its choices: all its leaps where walks are counted, and else 1. */
  readonly gain: number;
  /** No piece falls, so no decay hides a bias in the rounding. */
  readonly lossless: boolean;
  /** A second core may be used. */
  readonly mayShare: boolean;
}

/** The kernels work on blocks of this many cells. */
const BLOCK = 8;
const VECTORS = 16;
const blockStart = (index: number): number => BLOCK * Math.floor(index / BLOCK);

/** From one index up to another. */
type Stretch = [low: number, high: number];

/** Adds a stretch that starts no earlier than the last, and joins the two if they meet. */
function append(stretches: Stretch[], low: number, high: number): void {
  const last = stretches.at(-1);
  if (last && low <= last[1]) last[1] = high;
  else stretches.push([low, high]);
}

/** Which of the kernel's loops fits the piece. */
function patternOf({ offsets, slides }: Field, parts: number): number {
  if (offsets.length !== 8 || slides.length > 0) return 0;
  // A knight's leaps come in pairs, two or four columns apart.
  if (parts === 2 && [2, 4, 4, 2].every((gap, i) => offsets[2 * i + 1] - offsets[2 * i] === gap)) return KNIGHT_PATTERN;
  const row = offsets[6];
  const king = [-row - 1, -row, 1 - row, -1, 1, row - 1, row, row + 1];
  return king.every((offset, i) => offset === offsets[i]) ? KING_PATTERN : 0;
}

export class Operator {
  /** Cells visited so far, which is the measure of work. */
  work = 0;
  readonly gain: number;
  private readonly field: Field;
  /** P's entries are rounded, which shifts all eigenvalues one way. */
  readonly biased: boolean;
  /**
   * The stride is odd, so a cell's parity is its colour. Where every move changes colour, each colour
   * is stored by itself, cell c at place c >> 1 of part c & 1, and no work is spent on the other's zeros.
   */
  private readonly parts: 1 | 2;
  private readonly space: Workspace;
  private readonly length: number;
  private readonly reach: number;
  private readonly usual: number;
  private readonly staying: boolean;
  private readonly pattern: number;
  private readonly addSlides: (from: number) => void;
  private readonly spare: Vector[];
  private within: Stretch = [0, 0];

  /** P is the field's move divided by `gain`, on the cells that are `free`. */
  constructor(field: Field, free: Uint8Array, { gain, lossless, mayShare }: OperatorSettings) {
    this.field = field;
    this.gain = gain;
    const { size, offsets, choices, stays } = field;
    const most = largestMagnitude(choices);
    this.usual = gain * most;
    this.staying = largestMagnitude(stays) > 0;
    const rounded = !Number.isInteger(Math.log2(this.usual));
    this.biased = rounded && !lossless;
    const parts = !this.staying && !isSliding(field) && offsets.every((offset) => offset % 2 !== 0) ? 2 : 1;
    this.parts = parts;
    this.pattern = patternOf(field, parts);
    this.length = blockStart(size / parts) + 3 * BLOCK;
    this.reach = isSliding(field) ? size : Math.ceil(Math.max(0, ...offsets) / parts);
    const end = this.place(3 * parts + VECTORS + 1);
    const room = end + slideRoom(field);
    this.space = this.length < LONG_CALL ? createWorkspace(room) : createTwoCoreWorkspace(room, mayShare);
    this.addSlides = slideSums(field, this.space, end);

    const { doubles, integers } = this.space;
    for (let part = 0; part < parts; part++) {
      for (const [i, offset] of offsets.entries())
        integers[part * offsets.length + i] = Math.floor((offset + part) / parts);
      const [divisors, stayed, flags] = [0, 1, 2].map((array) => this.place(3 * part + array));
      // The irregular blocks' numbers are packed, since each would else miss the cache.
      for (let block = 0, packed = 0; block < this.length; block += BLOCK) {
        let regular = !(rounded && lossless) && (block + BLOCK) * parts <= size;
        for (let i = 0, cell = block * parts + part; regular && i < BLOCK; i++, cell += parts)
          regular = free[cell] === 1 && choices[cell] === most && stays[cell] === 0;
        if (regular) continue;
        integers[2 * flags + block / BLOCK] = 1 + packed;
        for (let i = 0, cell = block * parts + part; i < BLOCK; i++, packed++, cell += parts) {
          const isFree = cell < size && free[cell] === 1;
          doubles[divisors + packed] = isFree ? gain * choices[cell] : Infinity;
          if (isFree && this.staying) doubles[stayed + packed] = stays[cell];
        }
      }
    }
    this.spare = Array.from({ length: VECTORS }, (_, i) => {
      const at = this.place(3 * parts + i);
      return { at, values: doubles.subarray(at, at + this.length), part: 0, low: this.length, high: 0 };
    });
  }

  private place(array: number): number {
    return blockStart(listLength(this.field)) + 2 * BLOCK + array * this.length;
  }

  /** Keeps later moves between these two cells. */
  confine([first, last]: readonly [number, number]): void {
    this.within = [blockStart(this.index(first)), blockStart(this.index(last)) + BLOCK];
  }

  /** The work of a move of a vector that fills its component. */
  get fullMove(): number {
    return this.within[1] - this.within[0];
  }

  /** A cell's weight in the inner product. */
  mass(cell: number): number {
    return this.gain * this.field.choices[cell];
  }

  /** The weighted mean of some values. */
  mean(cells: Int32Array, valueAt: (cell: number) => number): number {
    const total = (weight: (cell: number) => number): number =>
      cells.reduce((sum, cell) => sum + weight(cell) * this.mass(cell), 0);
    return total(valueAt) / total(() => 1);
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
    vector.values.fill(0, vector.low, vector.high);
    vector.low = this.length;
    vector.high = 0;
  }

  /** Adds a value on each of some cells, which are all of one part. */
  addCells(vector: Vector, cells: Int32Array, valueAt: (cell: number) => number): void {
    let { low, high } = vector;
    for (let i = 0; i < cells.length; i++) {
      const value = valueAt(cells[i]);
      if (value === 0) continue;
      const index = this.index(cells[i]);
      vector.values[index] += value;
      if (index < low) low = blockStart(index);
      if (index >= high) high = blockStart(index) + BLOCK;
    }
    Object.assign(vector, { low, high, part: cells[0] & (this.parts - 1) });
    this.work += 8 * cells.length;
  }

  /** Declares that a zero vector has been given values between two indices. */
  occupy(vector: Vector, part: number, first: number, last: number): void {
    Object.assign(vector, { part, low: blockStart(first), high: blockStart(last) + BLOCK });
    this.work += 4 * (last - first);
  }

  /** to += factor · from */
  add(to: Vector, factor: number, from: Vector): void {
    const { low, high, values } = from;
    const sums = to.values;
    for (let i = low; i < high; i++) sums[i] += factor * values[i];
    to.part = from.part;
    to.low = Math.min(to.low, low);
    to.high = Math.max(to.high, high);
    this.work += Math.max(0, high - low);
  }

  /** Σ x · y, with no weights. */
  dot(x: Vector, y: Vector): number {
    const [low, high] = [Math.max(x.low, y.low), Math.min(x.high, y.high)];
    if (low >= high) return 0;
    this.work += (high - low) / 2;
    return this.space.kernels.dot(x.at, y.at, low, high);
  }

  largest({ at, low, high }: Vector): number {
    return this.space.kernels.largest(at, low, high);
  }

  /** The square of a vector's norm. */
  square(vector: Vector): number {
    // A move with a = 0 and c = −1 changes nothing, and adds up the squares.
    return this.borrow(1, (zero) =>
      this.move(Object.assign(zero, { part: (vector.part + 1) % this.parts }), vector, 0, -1),
    );
  }

  /**
   * The stretches that hold all that some moves can bring from a vector's cells. On a long strip a level
   * fills a few columns, which in memory are a short piece of every row.
   */
  stretchesAround({ values, part, low, high }: Vector, moves: number): Stretch[] {
    const { field, parts } = this;
    const { stride, window } = field;
    const origin = field.cell(window.top, window.left);
    const columns = width(window);
    // A row's padding is as wide as the longest leap.
    const margin = moves * (stride - columns);
    if (isSliding(field) || 2 * margin >= columns) return [this.within];
    const used = new Uint8Array(stride);
    for (let i = low, column = (low * parts + part + stride - (origin % stride)) % stride; i < high; i++) {
      if (values[i] !== 0) used[column] = 1;
      column += column + parts < stride ? parts : parts - stride;
    }
    const bands: Stretch[] = [];
    for (let column = 0; column < columns; column++)
      if (used[column]) append(bands, Math.max(0, column - margin), Math.min(columns, column + margin + 1));
    const stretches: Stretch[] = [];
    for (let row = origin; row < origin + height(window) * stride; row += stride)
      for (const [left, right] of bands)
        append(stretches, blockStart(this.index(row + left)), blockStart(this.index(row + right)) + BLOCK);
    return stretches;
  }

  /** to = a · P·from − c · to, on some stretches if the rest is known to be 0. Returns the square of its norm. */
  move(from: Vector, to: Vector, a = 1, c = 0, stretches: readonly Stretch[] = [this.within]): number {
    const part = (from.part + 1) % this.parts;
    to.part = part;
    if (from.low < from.high) {
      to.low = Math.min(to.low, Math.max(this.within[0], blockStart(from.low - this.reach)));
      to.high = Math.max(to.high, Math.min(this.within[1], blockStart(from.high + this.reach) + BLOCK));
    }
    if (to.low >= to.high) return 0;
    const { kernels } = this.space;
    const divisors = this.place(3 * part);
    const count = listLength(this.field);
    this.addSlides(from.at);
    kernels.describeMove(divisors, this.staying ? divisors + this.length : 0, divisors + 2 * this.length, this.usual);
    let square = 0;
    for (const [first, last] of stretches) {
      const [low, high] = [Math.max(first, to.low), Math.min(last, to.high)];
      if (low >= high) continue;
      this.work += high - low;
      square += kernels.recur(from.at, to.at, part * count, count, this.pattern, low, high, a, c);
    }
    return square;
  }
}
