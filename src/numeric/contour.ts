// A high power of a symmetric tridiagonal matrix T, in time linear in its size.
//
// f(T)·e₁ is the integral of f(s)·(s − T)⁻¹·e₁ around the spectrum. For f(s) = s^K only a width of
// about 1/K at the top matters, where s^K is e^ζ, and the trapezoidal rule on a parabola then gains a
// factor of 2.85 for each node (Weideman and Trefethen, Math. Comp. 76, 2007). No eigenvector is
// needed, so Lanczos's repeated copies of an eigenvalue do no harm.

export interface Tridiagonal {
  readonly diagonal: readonly number[];
  /** links[j] joins rows j and j + 1. The last leads out of the matrix. */
  readonly links: readonly number[];
}

/** Nodes on the whole parabola: 2.85^-32 is 3e-15, and more would only magnify rounding. */
const NODES = 32;
/** The parabola's shape, from the same paper. */
const [APEX, BEND, SLOPE] = [0.1309, 0.1194, 0.25];
/** Below this power, (1 + ζ/K)^K strays too far from e^ζ for that parabola. */
export const LEAST_POWER = 128;

/** The pivots of base·I − T, or undefined if that is not positive definite. */
export function pivotsOf(
  { diagonal, links }: Tridiagonal,
  base: number,
  pivots: Float64Array = new Float64Array(diagonal.length),
): Float64Array | undefined {
  for (let j = 0; j < diagonal.length; j++) {
    pivots[j] = base - diagonal[j] - (j > 0 ? (links[j - 1] * links[j - 1]) / pivots[j - 1] : 0);
    if (!(pivots[j] > 0)) return undefined;
  }
  return pivots;
}

/** The least double in (low, high] that passes a test which only larger ones pass too. */
function bisect(low: number, high: number, passes: (x: number) => boolean): number {
  for (let middle = (low + high) / 2; middle > low && middle < high; middle = (low + high) / 2) {
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** Just above the largest eigenvalue, for a T whose spectrum is in [0, 1] but for rounding. */
export function topOf(matrix: Tridiagonal): number {
  const scratch = new Float64Array(matrix.diagonal.length);
  return bisect(matrix.diagonal[0] / 2, 2, (base) => pivotsOf(matrix, base, scratch) !== undefined);
}

/** The least eigenvalue above `floor` of the matrix with these pivots, to full relative accuracy. */
export function gapAbove({ links }: Tridiagonal, pivots: Float64Array, floor: number): number {
  const below = (x: number): number => {
    let [count, carry] = [0, -x];
    for (let j = 0; j < pivots.length; j++) {
      const shifted = pivots[j] + carry;
      if (shifted < 0) count++;
      carry = (carry * links[j] * links[j]) / (pivots[j] * shifted) - x;
    }
    return count;
  };
  const known = floor > 0 ? below(floor) : 0;
  return bisect(floor, 2, (x) => below(x) > known);
}

export interface Power {
  /** At least T's largest eigenvalue. */
  readonly base: number;
  readonly pivots: Float64Array;
  /** T is taken as lower by this much. It stays out of `base`, where it would be rounded away. */
  readonly shift: number;
  readonly exponent: number;
  /** With a ratio, the function is divided by ratio·s/base − 1: that sums the powers below the exponent. */
  readonly ratio?: number;
  /** The distance below `base` at which to judge what Lanczos has left out. */
  readonly probe: number;
}

/**
 * (T/base)^exponent · e₁, and the last entry of the divided difference f[T, probe]·e₁. That entry,
 * times the next link, is the error that stopping Lanczos here makes in an eigenvector at the probe.
 */
export function powerColumn(
  { links }: Tridiagonal,
  { base, pivots, shift, exponent, ratio, probe }: Power,
): { column: Float64Array; tail: number } {
  const size = pivots.length;
  const [column, inverseRe, inverseIm, forwardRe, forwardIm] = [0, 1, 2, 3, 4].map(() => new Float64Array(size));
  let tail = 0;
  // The lower half of the parabola gives the conjugates.
  for (let node = 0.5; node < NODES / 2; node++) {
    const t = (2 * Math.PI * node) / NODES;
    const [a, b] = [(NODES * (APEX - BEND * t * t)) / exponent, (NODES * SLOPE * t) / exponent];
    const [zRe, zIm] = [base * a + shift, base * b];
    const modulus = Math.exp((exponent / 2) * Math.log1p(a * (2 + a) + b * b));
    const angle = exponent * Math.atan2(b, 1 + a);
    let weight = times(
      [modulus * Math.cos(angle), modulus * Math.sin(angle)],
      [(2 * SLOPE * base) / exponent, (4 * BEND * t * base) / exponent],
    );
    if (ratio !== undefined) weight = times(weight, reciprocal(ratio - 1 + ratio * a, ratio * b));

    // Rutishauser's differential shift of the pivots: every node then sees the same rounded T.
    let [carryRe, carryIm, uRe, uIm] = [zRe, zIm, weight[0], weight[1]];
    for (let j = 0; j < size; j++) {
      const re = pivots[j] + carryRe;
      const scale = 1 / (re * re + carryIm * carryIm);
      const [iRe, iIm] = [re * scale, -carryIm * scale];
      inverseRe[j] = iRe;
      inverseIm[j] = iIm;
      forwardRe[j] = uRe * iRe - uIm * iIm;
      forwardIm[j] = uRe * iIm + uIm * iRe;
      uRe = links[j] * forwardRe[j];
      uIm = links[j] * forwardIm[j];
      const factor = (links[j] * links[j]) / pivots[j];
      const nextRe = factor * (carryRe * iRe - carryIm * iIm) + zRe;
      carryIm = factor * (carryRe * iIm + carryIm * iRe) + zIm;
      carryRe = nextRe;
    }
    tail += times([forwardRe[size - 1], forwardIm[size - 1]], reciprocal(base * a + probe, zIm))[0];
    for (let j = size - 1, xRe = 0, xIm = 0; j >= 0; j--) {
      const nextRe = forwardRe[j] + links[j] * (inverseRe[j] * xRe - inverseIm[j] * xIm);
      xIm = forwardIm[j] + links[j] * (inverseRe[j] * xIm + inverseIm[j] * xRe);
      xRe = nextRe;
      column[j] += xRe;
    }
  }
  return { column, tail };
}

type Complex = readonly [re: number, im: number];

const times = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];
const reciprocal = (re: number, im: number): Complex => [re / (re * re + im * im), -im / (re * re + im * im)];
