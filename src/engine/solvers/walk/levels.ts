import { type Scaled, scaled } from "../../numeric/scaled.js";

/** A mantissa lies within 2^±700. */
export const HALF_LEVEL = 700;
export const LEVEL_BITS = 2 * HALF_LEVEL;
/** The bits by which one may then grow or shrink; a sum over 2^40 such values is still a double. */
export const HEADROOM = 280;
const HIGH = 2 ** HALF_LEVEL;
const LOW = 2 ** -HALF_LEVEL;

/** Numbers of any size, each mantissa · 2^(1400 · level). */
export class Levels {
  readonly mantissas: Float64Array;
  readonly levels: Int32Array;

  constructor(size: number) {
    this.mantissas = new Float64Array(size);
    this.levels = new Int32Array(size);
  }

  /** Adds a value of the given level, which is not 0, to an entry. */
  add(index: number, value: number, level: number): void {
    const old = this.mantissas[index];
    if (Math.abs(value) < LOW) [value, level] = [value * HIGH * HIGH, level - 1];
    if (old !== 0) {
      const gap = this.levels[index] - level;
      // Two levels apart, the smaller number is below the larger one's last digit.
      if (gap > 0) value = old + (gap === 1 ? value * LOW * LOW : 0);
      else value += gap === 0 ? old : gap === -1 ? old * LOW * LOW : 0;
      level = Math.max(level, this.levels[index]);
    }
    const carry = Math.abs(value) > HIGH;
    this.mantissas[index] = carry ? value * LOW * LOW : value;
    this.levels[index] = carry ? level + 1 : level;
  }

  at(index: number): Scaled {
    return scaled(this.mantissas[index], LEVEL_BITS * this.levels[index]);
  }
}
