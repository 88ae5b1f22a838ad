// Survival on large boards, at a cost that depends on neither k nor, but for log n, the board.
// p = (1 − H/8)^k·1 is worked out in a few hundred sine modes an axis; docs/routes.md derives it.
import { fromLog2, scaled, times } from "../../../numeric/scaled.js";
import { dot, scale } from "../../../numeric/vectors.js";
import { depth, type Start } from "../clip.js";
import type { Surface } from "../stencil.js";
import { applyFunction } from "./lanczos.js";
import { axisModes, type Modes, type Resolution } from "./modes.js";
import { diagonalOfH, resolvent } from "./resolvent.js";
import { innerProduct, productWith, type Symmetric, symmetricMatrix } from "./symmetric.js";

/** The error in ln p / max(1, |ln p|) that Lanczos may leave: a hundredth of the promise, and well above rounding. */
const TOLERANCE = 1e-11;
/** Measured: the sweep's worst error stops falling at this many digits. */
const DIGITS = 10;

/** One end of the spectrum of A. Its value on a square is e^logScale · at(row, column). */
interface Part {
  readonly logScale: number;
  at(row: number, column: number): number;
}

/** Survival from every square, converged as judged at `start`. The sweep raises `digits` to check it. */
export function reducedSurface(start: Start, k: number, parity: number, digits = DIGITS): Surface {
  const { n, row, column } = start;
  // Lumped modes near θ move survival by a share of about θ, so slow ones need fewer digits.
  const resolution: Resolution = (angle) => Math.max(3, digits + Math.log10(Math.min(1, angle)));
  const modes = axisModes(n, 1, resolution);
  const main = evolve(modes, allOnes(modes), k, start, (log) => TOLERANCE * Math.max(1, -log));
  const factor = fromLog2(main.logScale * Math.LOG2E);
  const logMain = main.logScale + Math.log(main.at(row, column));
  const allowed = TOLERANCE * Math.max(1, -logMain);
  if (twinShare(n, k) < allowed) return (i, j) => times(scaled(main.at(i, j)), factor);

  // A leap changes colour, so each eigenvalue λ has a twin −λ, whose mode is λ's times the
  // checkerboard. The twins' part is the same problem started from the checkerboard.
  const twinModes = n % 2 === 1 ? modes : axisModes(n, 2, resolution);
  const twin = evolve(twinModes, checkerboard(twinModes), k, start, (log) => allowed * Math.exp(logMain - log));
  const weight = Math.exp(twin.logScale - main.logScale);
  // On an even board the twin is odd under each mirror, and so is the sign: fold both alike.
  const sign = (i: number, j: number): number => ((depth(n, i) + depth(n, j) + parity) % 2 === 0 ? 1 : -1);
  return (i, j) => times(scaled(main.at(i, j) + sign(i, j) * weight * twin.at(i, j)), factor);
}

/** The mean number of moves until the knight falls: 8·H⁻¹·1. It draws on all scales alike. */
export function reducedMeanTime(n: number, row: number, column: number): number {
  const modes = axisModes(n, 1, () => DIGITS);
  const means = resolvent(modes, 0)(allOnes(modes));
  return 8 * dot(productWith(means, modes.valuesAt(depth(n, row))), modes.valuesAt(depth(n, column)));
}

/** ln of the rate of decay, from the least eigenvalue of H by inverse iteration. */
export function reducedLogRate(n: number): number {
  const modes = axisModes(n, 1, () => DIGITS);
  const solve = resolvent(modes, 0);
  let x = allOnes(modes);
  let least = 0;
  // The next symmetric mode's eigenvalue is 5 times as large, so each step gains a factor of 25.
  for (let step = 0; step < 12; step++) {
    const next = solve(x);
    least = innerProduct(next, x) / innerProduct(next, next);
    x = scale(next, least);
  }
  return Math.log1p(-least / 8);
}

/** A bound, measured, on the twins' share of the answer. */
function twinShare(n: number, k: number): number {
  return 1 / k ** 2 + 100 / n ** 4;
}

const outerSquare = (sums: Float64Array): Symmetric => symmetricMatrix(sums.length, (a, b) => sums[a] * sums[b]);

/** Σ sin(iθ) over the lines is cot(θ/2) for a symmetric mode. */
const allOnes = ({ angles, amplitudes }: Modes): Symmetric =>
  outerSquare(angles.map((angle, a) => amplitudes[a] / Math.tan(angle / 2)));

/** Σ ±sin(iθ) is tan(θ/2) for a mode with the checkerboard's symmetry. */
const checkerboard = ({ angles, amplitudes }: Modes): Symmetric =>
  outerSquare(angles.map((angle, a) => amplitudes[a] * Math.tan(angle / 2)));

/** (1 − H/8)^k·initial over the eigenvalues of H below 8, as a function of S = shift/(H + shift). */
function evolve(modes: Modes, initial: Symmetric, k: number, start: Start, tolerance: (log: number) => number): Part {
  const { n, row, column } = start;
  // S spreads out the eigenvalues that outlast the walk, up to about 80/k. In a long walk only the
  // smallest lasts, and a shift far below it would cost its digits.
  const shift = Math.max(80 / k, diagonalOfH(modes)(0, 0) / 10);
  const solve = resolvent(modes, shift);
  const apply = (x: Symmetric): Symmetric => scale(solve(x), shift);
  const valuesAt = byDepth(n, (line) => modes.valuesAt(line));

  const { logScale, vector } = applyFunction({
    apply,
    innerProduct,
    // Near a corner p is as little as 1e-18 of its peak. Smoothing the start twice, and dividing
    // by S² below, keeps errors in the fast modes from swamping it.
    start: apply(apply(initial)),
    logFunction(s: number): number {
      const eigenvalue = shift * (1 / s - 1);
      return s > 0 && eigenvalue < 8 ? k * Math.log1p(-eigenvalue / 8) - 2 * Math.log(s) : -Infinity;
    },
    probe: (x) => dot(productWith(x, valuesAt(row)), valuesAt(column)),
    tolerance,
  });
  const alongRow = byDepth(n, (line) => productWith(vector, valuesAt(line)));
  return { logScale, at: (i, j) => dot(alongRow(i), valuesAt(j)) };
}

/** Works out a line's vector once, for the line and its mirror image. */
function byDepth(n: number, compute: (line: number) => Float64Array): (line: number) => Float64Array {
  const known = new Map<number, Float64Array>();
  return (line) => {
    const key = depth(n, line);
    const vector = known.get(key) ?? compute(key);
    known.set(key, vector);
    return vector;
  };
}
