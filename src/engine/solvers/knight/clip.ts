/** A start on a square board, in the eighth where column ≤ row < n / 2. */
export interface Start {
  readonly n: number;
  readonly row: number;
  readonly column: number;
}

/**
 * How far along one axis k moves can matter. A move has variance 2.5 there and tails no heavier
 * than a Gaussian's, so 9 standard deviations are passed with chance below e^-40.5 = 3e-18.
 */
export function range(k: number): number {
  return Math.min(2 * k, Math.ceil(9 * Math.sqrt(2.5 * k)));
}

/** A line's distance from the nearer edge. */
export function depth(n: number, line: number): number {
  return Math.min(line, n - 1 - line);
}

/** The number of squares that mirror a square, itself included, given its two depths. */
export function imagesOf(n: number, a: number, b: number): number {
  return (2 * a === n - 1 ? 1 : 2) * (2 * b === n - 1 ? 1 : 2) * (a === b ? 1 : 2);
}

/**
 * The smallest square board on which the walk fares the same: an edge out of range is moved in
 * until it is just out of range. The side is kept odd where it is free, which halves the stepping.
 */
export function clip(n: number, k: number, row: number, column: number): Start {
  const reach = range(k);
  const a = Math.min(depth(n, row), reach);
  const b = Math.min(depth(n, column), reach);
  const deeper = Math.max(a, b);
  const side = deeper + reach + 1;
  return { n: Math.min(n, side + 1 - (side % 2)), row: deeper, column: Math.min(a, b) };
}
