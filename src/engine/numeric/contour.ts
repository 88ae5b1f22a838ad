// A high power of a tridiagonal matrix T, in time linear in its size.
//
// f(T)·e₁ is the integral of f(z)·(z − T)⁻¹·e₁ around the spectrum. With z = level·e^(ζ/m), z^m is a multiple of e^ζ,
// and the trapezoidal rule on a parabola ζ = (u + iy)² converges geometrically (Weideman and Trefethen, Math. Comp.
// 76, 2007). No eigenvector is needed, so Lanczos's repeated copies of an eigenvalue do no harm.
//
// Entry j falls like e^(−j²/m), and a far target's chance rests on entries as small as 1e-200. So each entry is
// taken from the parabola that passes nearest its saddle point, where its terms do not cancel.
import { raised, resolve, type Shifted } from "./shifted.js";
import { addMultiple, lengthOf, scale } from "./vectors.js";

/** Below this power the parabola would wind around the origin. */
export const LEAST_POWER = 128;
/** The trapezoidal rule's error is e^(−2πu/STEP), 1e-20 for the least u. */
const STEP = 0.27;
/** Most entries need 24 nodes, where e^ζ has fallen by e^-40. */
const MOST_NODES = 64;
/** An entry is within 1.5 of some u, which costs it one digit. Beyond the last, e^(u²) would overflow. */
const APEXES = [2, 5, 8, 11, 14, 17, 20, 23, 26];
/** The parabola ends where every entry's term is this small beside its largest. */
const TAIL = 1e-16;

/** Rounding, as a share of an entry's largest term. */
const NOISE = 1e-15;
/** Terms are up to e^4 times their sum in any case. Far more shows that e₁ lies mostly in modes which die out. */
const MOST_CANCELLED = 1e3;
/** Each stage shrinks those modes by at least 1e-15, so this many reach the end of a double's range. */
const MOST_STAGES = 32;

export interface Column {
  /** NaN where the rule does not converge. */
  readonly values: Float64Array;
  /** The allowance for each entry's rounding. */
  readonly noise: Float64Array;
}

/**
 * (T/level)^m·e₁. With `logRatio`, which is ln r ≥ 0, it is Σ (r·T/level)^t·e₁ over t < m instead, divided by r^m.
 * A `fineness` a little below 1 moves the nodes, and so gives other rounding errors.
 */
export function powerColumn(matrix: Shifted, m: number, logRatio?: number, fineness = 1): Column {
  const unit = new Float64Array(matrix.pivots.length).fill(1, 0, 1);
  for (let stages = 1; ; stages *= 2) {
    const integral = { matrix, m: m / stages, step: STEP * fineness };
    const first = applyPower({ ...integral, right: unit, logRatio });
    let { values, largest } = first;
    for (let stage = 1; stage < stages; stage++) {
      ({ values, largest } = applyPower({ ...integral, right: values }));
      if (logRatio !== undefined) addMultiple(values, Math.exp(-stage * integral.m * logRatio), first.values);
    }
    const cancels = lengthOf(largest) > MOST_CANCELLED * lengthOf(values);
    if (!cancels || stages === MOST_STAGES || integral.m < 2 * LEAST_POWER)
      return { values, noise: scale(largest, NOISE) };
  }
}

/** The power or the sum of `powerColumn` applied to `right`, with nodes `step` apart. */
interface Integral {
  readonly matrix: Shifted;
  readonly m: number;
  readonly step: number;
  readonly right: Float64Array;
  readonly logRatio?: number;
}

/** Each entry, and its largest term. */
interface Sums {
  readonly values: Float64Array;
  readonly largest: Float64Array;
}

function applyPower(integral: Integral): Sums {
  const { matrix, m, right } = integral;
  const size = right.length;
  const least = new Float64Array(size).fill(Infinity);
  const chosen = new Uint8Array(size).fill(APEXES[0]);
  for (const u of APEXES) {
    if (u * u > m) break;
    const weight = (u * Math.exp(u * u)) / m;
    const weighted = right.map((entry) => weight * Math.abs(entry));
    const atApex = resolve(raised(matrix, (u * u) / m), weighted);
    for (let j = 0; j < size; j++) {
      if (!(atApex[j] < least[j])) continue;
      least[j] = atApex[j];
      chosen[j] = u;
    }
    if (chosen[size - 1] !== u) break;
  }
  const sums = { values: new Float64Array(size), largest: new Float64Array(size) };
  for (const u of new Set(chosen)) integrate(integral, u, chosen, sums);
  return sums;
}

type Complex = readonly [re: number, im: number];

const times = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];
const reciprocal = ([re, im]: Complex): Complex => [re / (re * re + im * im), -im / (re * re + im * im)];
const expm1 = ([re, im]: Complex): Complex => [
  Math.expm1(re) * Math.cos(im) - 2 * Math.sin(im / 2) ** 2,
  Math.exp(re) * Math.sin(im),
];

/** Fills the entries that have chosen the parabola through ζ = u². */
function integrate(integral: Integral, u: number, chosen: Uint8Array, { values, largest }: Sums): void {
  const { matrix, m, step, right, logRatio } = integral;
  const { pivots, links } = matrix;
  const size = pivots.length;
  const level = Math.exp(matrix.logLevel);
  const [inverseRe, inverseIm, forwardRe, forwardIm] = [0, 1, 2, 3].map(() => new Float64Array(size));
  // The lower half of the parabola gives the conjugates.
  for (let node = 0, ended = false; !ended; node++) {
    const y = (node + 0.5) * step;
    const [re, im] = [u * u - y * y, 2 * u * y];
    const [zRe, zIm] = times([level, 0], expm1([re / m, im / m]));
    const modulus = ((2 * step) / (Math.PI * m)) * Math.exp(re);
    let weight = times(times([modulus * Math.cos(im), modulus * Math.sin(im)], [u, y]), [level + zRe, zIm]);
    // A sum has a factor of up to m more, which is put in last so that e^(u²) does not overflow.
    const [aRe, aIm] = logRatio === undefined ? [1, 0] : reciprocal(expm1([logRatio + re / m, im / m]));
    const last = Math.hypot(aRe, aIm);
    weight = times(weight, [aRe / last, aIm / last]);

    // The pivots are shifted in the differential form of shifted.ts, so that every node sees the same rounded T.
    let [carryRe, carryIm] = [zRe, zIm];
    let [rightRe, rightIm] = [0, 0];
    for (let j = 0; j < size; j++) {
      rightRe += weight[0] * right[j];
      rightIm += weight[1] * right[j];
      const pivot = pivots[j] + carryRe;
      const inverse = 1 / (pivot * pivot + carryIm * carryIm);
      const iRe = pivot * inverse;
      const iIm = -carryIm * inverse;
      inverseRe[j] = iRe;
      inverseIm[j] = iIm;
      forwardRe[j] = rightRe * iRe - rightIm * iIm;
      forwardIm[j] = rightRe * iIm + rightIm * iRe;
      rightRe = links[j] * forwardRe[j];
      rightIm = links[j] * forwardIm[j];
      const factor = (links[j] * links[j]) / pivots[j];
      const nextRe = factor * (carryRe * iRe - carryIm * iIm) + zRe;
      carryIm = factor * (carryRe * iIm + carryIm * iRe) + zIm;
      carryRe = nextRe;
    }
    const isLast = node === MOST_NODES || im > 2 * m;
    ended = true;
    for (let j = size - 1, xRe = 0, xIm = 0; j >= 0; j--) {
      const nextRe = forwardRe[j] + links[j] * (inverseRe[j] * xRe - inverseIm[j] * xIm);
      xIm = forwardIm[j] + links[j] * (inverseRe[j] * xIm + inverseIm[j] * xRe);
      xRe = nextRe;
      if (chosen[j] !== u) continue;
      values[j] += last * xRe;
      const term = last * (Math.abs(xRe) + Math.abs(xIm));
      if (term > largest[j]) largest[j] = term;
      if (term <= TAIL * largest[j] + 1e-300) continue;
      if (isLast) values[j] = Number.NaN;
      else ended = false;
    }
  }
}
