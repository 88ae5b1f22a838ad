/** The non-negative number mantissa · 2^exponent: a double whose exponent cannot run out. */
export interface Scaled {
  readonly mantissa: number;
  readonly exponent: number;
}

export const ZERO: Scaled = { mantissa: 0, exponent: 0 };
export const ONE: Scaled = { mantissa: 1, exponent: 0 };

/** 2^-1074 to 2^1023 by doubling: exact, and a look-up is several times faster than `**`. */
const POWERS_OF_TWO = new Float64Array(2098);
for (let i = 0, power = Number.MIN_VALUE; i < POWERS_OF_TWO.length; i++, power *= 2) POWERS_OF_TWO[i] = power;

const powerOfTwo = (exponent: number): number => POWERS_OF_TWO[Math.max(-1074, Math.min(1023, exponent)) + 1074];

/** value · 2^exponent, in two factors because 2^exponent alone may not be a double. */
export function shift(value: number, exponent: number): number {
  const half = Math.trunc(exponent / 2);
  return value * powerOfTwo(half) * powerOfTwo(exponent - half);
}

/** value · 2^exponent with a mantissa near 1, so that products and sums stay in range. */
export function scaled(value: number, exponent = 0): Scaled {
  if (value === 0) return ZERO;
  const size = Math.floor(Math.log2(value));
  return { mantissa: shift(value, -size), exponent: exponent + size };
}

export function fromLog2(log2: number): Scaled {
  const exponent = Math.floor(log2);
  return { mantissa: 2 ** (log2 - exponent), exponent };
}

export function times(a: Scaled, b: Scaled): Scaled {
  return scaled(a.mantissa * b.mantissa, a.exponent + b.exponent);
}

export function plus(a: Scaled, b: Scaled): Scaled {
  if (a.mantissa === 0) return b;
  if (b.mantissa === 0) return a;
  const top = Math.max(a.exponent, b.exponent);
  return scaled(shift(a.mantissa, a.exponent - top) + shift(b.mantissa, b.exponent - top), top);
}

/** Below this a double starts to lose bits. */
export const SMALLEST_NORMAL = 2 ** -1022;
/** The smallest double that still has 30 significant bits; below it, digits would be invented. */
const SMALLEST_TRUSTED = 2 ** -1044;

/** The nearest double: 0 where it underflows, Infinity where it overflows. */
export function toNumber({ mantissa, exponent }: Scaled): number {
  const value = shift(mantissa, exponent);
  return value < SMALLEST_TRUSTED ? 0 : value;
}

export function toLog10(number: Scaled): number {
  const value = toNumber(number);
  if (value > 1e-300 && value < Infinity) return Math.log10(value);
  return Math.log10(number.mantissa) + number.exponent * Math.log10(2);
}

export const fromLog = (log: number): Scaled => fromLog2(log * Math.LOG2E);
export const toLog = (number: Scaled): number => toLog10(number) * Math.LN10;
