// Mean times and the chance of ever arriving each solve one linear system. With f = 0 where the walk is over,
//     choices · f[c] − Σ f[destination] = right[c]
// on every cell c of some components. Its matrix is symmetric and positive definite, and its inverse has
// no negative entry. So a residual that is worked out exactly, and stays small, proves the solution's bits.
import { LimitError } from "../../model/checks.js";
import type { Field } from "../../model/field.js";
import type { Progress } from "../../numeric/progress.js";
import { dot, largestMagnitude } from "../../numeric/vectors.js";
import { fieldOperator } from "./field-operator.js";

export interface LinearSystem {
  readonly field: Field;
  readonly cells: Int32Array;
  /** Whole numbers. */
  readonly right: Float64Array;
  /** No cell has more choices. */
  readonly mostChoices: number;
}

/** The solution on some cells, as integers over 2^bits. */
export interface Approximation {
  readonly numerators: bigint[];
  readonly bits: number;
}

export const BITS_PER_ROUND = 24;

/** The residual is kept below this. Rounding to integers leaves one choice's worth; far more means that a solve failed. */
export const largestResidual = ({ mostChoices }: LinearSystem): number => 64 * mostChoices;

/** The solution's denominator divides the determinant, which is at most the diagonal's product (Hadamard). */
export function denominatorBits({ field, cells }: LinearSystem): number {
  return Math.ceil(cells.reduce((bits, cell) => bits + Math.log2(field.choices[cell] - field.stays[cell]), 0)) + 1;
}

/**
 * Any number of bits from a solver that works in doubles. Each round solves for the residual by conjugate
 * gradients, keeps some 24 bits of the solution as integers, and works out the new residual exactly.
 * `wanted` gives the bits that are needed, as far as the approximation so far tells.
 */
export function approximate(
  system: LinearSystem,
  read: Int32Array,
  wanted: (soFar: Approximation) => number,
  mostIterations: number,
  progress: Progress,
): Approximation {
  const { field, cells, right, mostChoices } = system;
  const { layers, set, apply } = fieldOperator(field, true);
  const [direction, image] = layers;
  for (const cell of cells) set(cell, field.stays[cell] - field.choices[cell], -1);
  // Integers up to this size can be added, one for each choice and as many for the diagonal, without rounding.
  const integerBits = 51 - Math.ceil(Math.log2(2 * mostChoices));
  let iterations = 0;

  /** An x whose residual is nowhere above `tolerance`, rounding apart. */
  function solve(start: Float64Array, tolerance: number, share: number): Float64Array {
    const x = new Float64Array(field.size);
    const residual = start.slice();
    direction.set(residual);
    let square = dot(residual, residual);
    // The largest entry is at least the root mean square, which is known already.
    while (square > cells.length * tolerance ** 2 || largestMagnitude(residual) > tolerance) {
      if (++iterations > mostIterations)
        throw new LimitError(`did not converge within the limit of ${mostIterations} iterations`);
      apply(0, field.window);
      square = iterate(x, residual, layers, square);
      progress(share);
    }
    return x;
  }

  const residual = right.slice();
  let found: Approximation = { numerators: Array.from(read, () => 0n), bits: 0 };
  for (let goal = wanted(found); found.bits < goal; goal = wanted(found)) {
    const asked = Math.min(BITS_PER_ROUND, goal - found.bits);
    const x = solve(residual, 2 ** -asked, found.bits / goal);
    const gained = Math.min(asked, integerBits - Math.ceil(Math.log2(largestMagnitude(x) + 1)));
    const factor = 2 ** gained;
    for (const cell of cells) x[cell] = Math.round(x[cell] * factor);
    direction.set(x);
    apply(0, field.window);
    for (const cell of cells) residual[cell] = residual[cell] * factor - image[cell];
    if (!(gained > 0 && largestMagnitude(residual) <= largestResidual(system)))
      throw new Error("the linear solve did not converge");
    found = {
      numerators: found.numerators.map((total, i) => (total << BigInt(gained)) + BigInt(x[read[i]])),
      bits: found.bits + gained,
    };
  }
  return found;
}

/** One step along `direction`, whose product with the matrix is `image`. Returns |residual|². */
function iterate(x: Float64Array, residual: Float64Array, layers: readonly Float64Array[], square: number): number {
  const [direction, image] = layers;
  const step = square / dot(direction, image);
  let nextSquare = 0;
  for (let i = 0; i < x.length; i++) {
    residual[i] -= step * image[i];
    nextSquare += residual[i] * residual[i];
  }
  const turn = nextSquare / square;
  for (let i = 0; i < x.length; i++) {
    x[i] += step * direction[i];
    direction[i] = residual[i] + turn * direction[i];
  }
  return nextSquare;
}
