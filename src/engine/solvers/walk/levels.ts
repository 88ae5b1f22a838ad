import { type Scaled, scaled } from "../../numeric/scaled.js";

/** A mantissa lies within 2^±700. */
export const HALF_LEVEL = 700;
export const LEVEL_BITS = 2 * HALF_LEVEL;
/** The bits by which one may then grow or shrink; a sum over 2^40 such values is still a double. */
export const HEADROOM = 280;
const HIGH = 2 ** HALF_LEVEL;
const LOW = 2 ** -HALF_LEVEL;

/** A mantissa as it stands in a level that is higher by `gap`. Two levels up, it is below any number's last digit. */
function lowered(mantissa: number, gap: number): number {
  if (gap === 0) return mantissa;
  return gap === 1 ? mantissa * LOW * LOW : 0;
}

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
    if (Math.abs(value) < LOW) {
      value = value * HIGH * HIGH;
      level--;
    }
    if (old !== 0) {
      const top = Math.max(level, this.levels[index]);
      value = lowered(value, top - level) + lowered(old, top - this.levels[index]);
      level = top;
    }
    const carry = Math.abs(value) > HIGH;
    this.mantissas[index] = carry ? value * LOW * LOW : value;
    this.levels[index] = carry ? level + 1 : level;
  }

  at(index: number): Scaled {
    return scaled(this.mantissas[index], LEVEL_BITS * this.levels[index]);
  }
}
