// The error of Lanczos's approximation to f(S)·v, bounded square by square. docs/routes.md has the proofs.
//
// For f(x) = x^m the error is link · Σ_t (T^(m−1−t)·e₁)_n · S^t·q_n. S and T have no negative entry, so q_n may be
// replaced by its largest entry on every square. What is left is a multiple of Σ S^t·1/σ^t, which is at most the
// resolvent G = (σ − S)⁻¹·1 for any σ above the top eigenvalue. A run from all ones proves such a σ, and gives G.
import { type Component, isClosed, longestStay } from "../../../model/components.js";
import { type Column, powerColumn } from "../../../numeric/contour.js";
import { raised, resolventColumn, type Shifted, shiftedToTop } from "../../../numeric/shifted.js";
import { lengthOf, scale } from "../../../numeric/vectors.js";
import type { Lanczos, Setting } from "./lanczos.js";
import type { Vector } from "./operator.js";

/** (growth·S)^pairs or, if `summed`, the sum of the powers below that. */
export interface Power {
  readonly pairs: number;
  readonly logGrowth: number;
  readonly summed: boolean;
  /** No walk of fewer moves leads from the start to what is read. */
  readonly gap?: number;
}

/** One side of one component, on which S is irreducible. */
export interface Side extends Setting {
  readonly component: Component;
  readonly cells: Int32Array;
  /** 1 on each of the cells. */
  readonly ones: Vector;
  /** The promise: the error in ln p, over max(1, |ln p|). */
  readonly tolerance: number;
  /** Whether there is time to visit so many more cells. */
  affords(work: number): boolean;
  /** Called where an answer rests on an estimate, and not on the bound. */
  onEstimate(): void;
}

/** The share of the promise that a bound may use. The rest is for rounding the answer itself. */
const USABLE = 0.9;
/** σ is e^(SLACK/m) times the top Ritz value. Less takes longer to prove, and more weakens the bound. */
const SLACK = 2;
/** T's level is this close to its top eigenvalue, over m. */
const WIDTH = 0.05;
/**
 * Doubles cannot tell apart eigenvalues closer than SLACK over this, 5e-15. A longer walk's error is bounded for this
 * many pairs, and taken in proportion: the residual that is left then is of the size of a rounding.
 */
const RESOLVED_PAIRS = 4e14;
/** The allowance for rounding in an eigenvalue, before any averaging. */
const DRIFT = Number.EPSILON;
/** What underflow can take from a vector of norm 1 in a move, or from an entry of T's power. */
const UNDERFLOW = 1e-299;
/** A matrix T with no larger entry cannot be factored: products of three would underflow. */
const LEAST_SQUARE = 1e-70;
/** Working out a column of T takes as long, for each row, as moving this many cells. */
const WORK_PER_ROW = 2000;

export const allowedFor = ({ tolerance }: Side, log: number): number => USABLE * tolerance * Math.max(1, Math.abs(log));

/** The residual of a run's Galerkin solution of (level − S)·x = start, on its worst square. */
function residualAt(run: Lanczos, matrix: Shifted, column: Float64Array): number {
  return matrix.links[run.size - 1] * column[run.size - 1] * run.peak;
}

/** A proof that S's top eigenvalue λ has logRitz ≤ ln λ < logSigma. */
export interface Enclosure {
  readonly logRitz: number;
  readonly logSigma: number;
  /** G ≤ Σ resolvent[j]·q_j, over the vectors of the run from all ones. */
  readonly resolvent: Float64Array;
}

/**
 * Extends a run from all ones until it encloses λ within `widthAt` of the top Ritz value, as a share. If the Galerkin
 * solution x of (σ − S)·x = 1 has a residual below 1 on every square, then λ < σ: the top eigenvector has no negative
 * entry, so no room behind a corridor can hide from it. Undefined if the time runs out.
 */
export function enclose(run: Lanczos, widthAt: (logRitz: number) => number): Enclosure | undefined {
  for (let width = 0; run.extend(); ) {
    const top = shiftedToTop(run.squares, Math.max(1e-19, WIDTH * width));
    width = widthAt(top.logLevel);
    const matrix = raised(top, width);
    const column = resolventColumn(matrix, run.norm);
    const residual = residualAt(run, matrix, column);
    if (residual > 1 / 2) continue;
    const logRitz = shiftedToTop(run.squares, 1e-19).logLevel;
    return { logRitz, logSigma: matrix.logLevel, resolvent: column.map((entry) => entry / (1 - residual)) };
  }
  return undefined;
}

/** The error in ln λ from rounding. Unbiased errors average out over a slow mode's many squares and iterations. */
export function driftOf({ operator, stride }: Side, logRitz: number, pairs: number): number {
  const unbiased = Math.sqrt(Math.min(1, Math.abs(logRitz) + 1 / pairs));
  return DRIFT * (unbiased + (operator.biased ? stride.moves / 2 : 0));
}

/** The width at which the bound on a power is sharpest. */
export const widthFor = ({ pairs }: Power): number => SLACK / Math.min(pairs, RESOLVED_PAIRS);

/** f(S)·start, in units of e^logScale. Its errors are multiples of G on each square or, with no enclosure, of 1. */
export interface Approximation {
  /** On the run's vectors. */
  readonly weights: Float64Array;
  readonly logScale: number;
  /** The bound on the error from stopping here. */
  readonly truncation: number;
  /** The same bound for the residual that rounding leaves. It is far too large where the answer is a small entry. */
  readonly rounding: number;
  /** The same bound for what underflows. A start that cannot see the top mode for that reason has no bound at all. */
  readonly underflow: number;
  /** The rounding in the weights, in norm. */
  readonly noise: number;
  /** The share by which rounded eigenvalues move the result. */
  readonly drift: number;
  /** The error in the logarithm, from the sum of those errors as a share of the value. */
  logError(share: number): number;
}

/**
 * The allowance for rounding where the reading is `gap` moves away, on a closed component. An error must cross what
 * is left of the gap, and t pairs carry at most 2·exp(−x²/4t) ≤ 2·exp(θ²t − θx) across x moves (Carne, Bull. Sci. Math.
 * 109, 1985). The sum over t is then a resolvent of T.
 */
function roundingAcross(side: Side, run: Lanczos, top: Shifted, pairs: number, gap: number): number {
  const theta = gap / (2 * pairs);
  if (!(theta * gap > 1)) return Infinity;
  const above = raised(top, Math.max(0, -top.logLevel) + theta ** 2);
  const sums = resolventColumn(above, run.norm).map(
    (sum, j) => sum * Math.exp(pairs * above.logLevel - theta * Math.max(0, gap - 2 * j - 2)),
  );
  return 2 * driftOf(side, theta ** 2, pairs) * lengthOf(sums) || Infinity;
}

const nothing = (error: number): Approximation => ({
  weights: new Float64Array(0),
  logScale: 0,
  truncation: error,
  rounding: 0,
  underflow: error,
  noise: 0,
  drift: 0,
  logError: (share) => share,
});

/** `enclosure` may be left out where the power is of a closed component, or is a sum that does not grow. */
export function approximate(
  side: Side,
  run: Lanczos,
  power: Power,
  enclosure?: Enclosure,
  fineness = 1,
): Approximation {
  const { pairs, logGrowth, summed, gap = 0 } = power;
  side.operator.work += WORK_PER_ROW * run.size;
  // A start that one move wipes out leaves nothing. One that a stride all but wipes out has yet to find the top mode.
  if (!run.squares.slice(0, -1).some((square) => square > LEAST_SQUARE)) return nothing(enclosure ? Infinity : 0);
  const top = shiftedToTop(run.squares, WIDTH / pairs);
  // A sum is a power of T with one more eigenvalue, 1/growth.
  const matrix = summed && top.logLevel < -logGrowth ? raised(top, -logGrowth - top.logLevel) : top;
  const logRate = matrix === top ? logGrowth + top.logLevel : 0;
  // With no enclosure the unit is 1, since e^(m·logRate) may be far below the steady state.
  const unit = enclosure ? run.norm : run.norm * Math.exp(pairs * logRate);
  const columnFor = (m: number): Column => powerColumn(matrix, m, summed ? logRate : undefined, fineness);
  const { values, noise } = columnFor(pairs);
  const weights = scale(values, unit);
  const resolved = enclosure ? Math.min(pairs, RESOLVED_PAIRS) : pairs;
  const bounded = resolved < pairs ? scale(columnFor(resolved).values, unit) : weights;

  /** The bound for a unit of residual that enters with this weight at the end, and with less before. */
  const spread = enclosure
    ? Math.exp(resolved * Math.max(0, enclosure.logSigma - matrix.logLevel) + WIDTH)
    : Math.min(pairs, isClosed(side.component) ? pairs : longestStay(side.component));
  const drift = driftOf(side, top.logLevel, pairs);
  // Rounding enters at every move. A start with little of the top mode has a far larger norm at first than at the end.
  const earlyNorm =
    enclosure && !summed
      ? lengthOf(resolventColumn(raised(matrix, 1 / resolved), (unit * Math.exp(matrix.logLevel)) / resolved))
      : 0;
  let truncation = top.links[run.size - 1] * run.peak * Math.abs(bounded[run.size - 1]) * spread;
  let rounding = drift * Math.max(lengthOf(bounded), earlyNorm) * spread;
  if (!enclosure && !summed) {
    // Here T's powers may fall faster than S's, so their sum is bounded by T's resolvent.
    const above = raised(top, Math.max(0, -top.logLevel) + 1 / pairs);
    const sums = resolventColumn(above, run.norm * Math.exp(pairs * above.logLevel));
    const growth = Math.exp(WIDTH - pairs * Math.min(0, logRate));
    truncation = Math.min(truncation * growth || Infinity, residualAt(run, above, sums));
    rounding = Math.min(drift * lengthOf(sums), roundingAcross(side, run, top, pairs, gap));
  }
  // A run that has not found the top eigenvalue, or has found it again a rounding away, is that far off at every move.
  const beyond = enclosure ? (pairs - resolved) * (DRIFT + Math.max(0, enclosure.logRitz - matrix.logLevel)) : 0;
  return {
    weights,
    logScale: enclosure ? pairs * logRate : 0,
    truncation,
    rounding,
    underflow: UNDERFLOW * Math.max(run.norm, lengthOf(bounded)) * spread,
    // The vectors that have not crossed the gap are read as 0, whatever their weights.
    noise: unit * lengthOf(noise.subarray(Math.max(0, Math.floor(gap / 2)))),
    drift: drift * (matrix === top ? resolved : Math.min(resolved, 1 / (matrix.logLevel - top.logLevel))),
    logError: (share) => (share >= 0 && share < 1 ? beyond - (pairs / resolved) * Math.log1p(-share) : Infinity),
  };
}
