// A mean time to any number of bits, from a solver that works in doubles. Each round solves for
// the residual, keeps some 24 bits of the solution as integers, and works out the new residual
// exactly. The system's inverse has no negative entry, so a residual that stays small proves the bits.
import { destinations } from "../../model/field.js";
import { type Fraction, recognise } from "../../numeric/fraction.js";
import type { Progress } from "../../numeric/progress.js";
import { largestMagnitude } from "../../numeric/vectors.js";
import { type MeanSystem, meanSolver } from "./mean-system.js";

export const BITS_PER_ROUND = 24;
/** Integers up to here can be added 128 at a time without rounding. */
const LARGEST_INTEGER_BITS = 44;
/** Rounding to integers leaves a residual below 128; one far above means that the solve failed. */
const LARGEST_RESIDUAL = 2 ** 12;
/** The residual is about 1 for each choice, so this is the relative error: 2^-44 = 6e-14. */
export const DOUBLE_BITS = 44;

export function meanInDoubles(system: MeanSystem, mostIterations: number, progress: Progress): number {
  const { numerator, denominator } = approximate(system, DOUBLE_BITS, mostIterations, progress);
  return Number(numerator) / Number(denominator);
}

/** The true fraction is recognised among all with small enough a denominator. */
export function meanExactly(system: MeanSystem, mostIterations: number, progress: Progress): Fraction {
  const bound = denominatorBits(system);
  // Telling two such fractions apart takes twice the bits; 64 more cover the mean and the residual.
  const { numerator, denominator } = approximate(system, 2 * bound + 64, mostIterations, progress);
  return recognise(numerator, denominator, 1n << BigInt(bound));
}

/** The denominator divides the determinant, which is at most the diagonal's product (Hadamard). */
export function denominatorBits({ field, start, cells }: MeanSystem): number {
  const diagonal = cells.reduce((bits, cell) => bits + Math.log2(field.choices[cell] - field.stays[cell]), 0);
  return Math.ceil(diagonal + Math.log2(field.choices[start])) + 1;
}

function approximate(system: MeanSystem, wantedBits: number, mostIterations: number, progress: Progress): Fraction {
  const { field, start, cells } = system;
  const solver = meanSolver(system, mostIterations);
  const firstMoves = destinations(field, start);
  const residual = new Float64Array(field.size);
  for (const cell of cells) residual[cell] = field.choices[cell];

  let total = 0n;
  let bits = 0;
  while (bits < wantedBits) {
    const asked = Math.min(BITS_PER_ROUND, wantedBits - bits);
    const x = solver.solve(residual, 2 ** -asked, () => progress(bits / wantedBits));
    const gained = Math.min(asked, LARGEST_INTEGER_BITS - Math.ceil(Math.log2(largestMagnitude(x) + 1)));
    const factor = 2 ** gained;
    for (const cell of cells) x[cell] = Math.round(x[cell] * factor);
    const explained = solver.multiply(x);
    for (const cell of cells) residual[cell] = residual[cell] * factor - explained[cell];
    if (!(gained > 0 && largestMagnitude(residual) <= LARGEST_RESIDUAL))
      throw new Error("the mean time did not converge");
    total = (total << BigInt(gained)) + BigInt(firstMoves.reduce((sum, cell) => sum + x[cell], 0));
    bits += gained;
  }
  // The first move, and the mean of what is left from where it ends.
  const denominator = BigInt(field.choices[start]) << BigInt(bits);
  return { numerator: denominator + total, denominator };
}
