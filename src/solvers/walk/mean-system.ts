// Mean times solve one linear system. With f = 0 where the walk is over,
//     (choices − stays)·f[c] − Σ f[c + offset] = choices
// on every cell c that the piece can get to. Its matrix is symmetric and positive definite.
import { LimitError } from "../../model/checks.js";
import { destinations, type Field } from "../../model/field.js";
import { dot, largestMagnitude } from "../../numeric/vectors.js";
import { fieldOperator } from "./field-operator.js";

export interface MeanSystem {
  readonly field: Field;
  readonly start: number;
  /** The cells that the piece can be on after a move, before it meets the target. */
  readonly cells: readonly number[];
  readonly meetsTarget: boolean;
}

export function meanSystem(field: Field, start: number, isTarget: Uint8Array): MeanSystem {
  const seen = new Uint8Array(field.size);
  const cells: number[] = [];
  for (let next = -1; next < cells.length; next++) {
    for (const cell of destinations(field, next < 0 ? start : cells[next])) {
      if (!seen[cell] && !isTarget[cell]) cells.push(cell);
      seen[cell] = 1;
    }
  }
  return { field, start, cells, meetsTarget: seen.some((met, cell) => met && isTarget[cell]) };
}

interface MeanSolver {
  /** The matrix times x; exact if x holds integers below 2^45. The next call overwrites it. */
  multiply(x: Float64Array): Float64Array;
  /** An x whose residual is nowhere above `tolerance`, rounding apart. */
  solve(right: Float64Array, tolerance: number, onIteration: () => void): Float64Array;
}

/** Conjugate gradients, which may take `mostIterations` over all calls. */
export function meanSolver({ field, cells }: MeanSystem, mostIterations: number): MeanSolver {
  const { layers, set, apply } = fieldOperator(field, true);
  const [direction, image] = layers;
  for (const cell of cells) set(cell, field.stays[cell] - field.choices[cell], -1);
  let iterations = 0;

  return {
    multiply(x: Float64Array): Float64Array {
      direction.set(x);
      apply(0, field.window);
      return image;
    },
    solve(right: Float64Array, tolerance: number, onIteration: () => void): Float64Array {
      const x = new Float64Array(field.size);
      const residual = right.slice();
      direction.set(residual);
      let square = dot(residual, residual);
      // The largest entry is at least the root mean square, which is known already.
      while (square > cells.length * tolerance ** 2 || largestMagnitude(residual) > tolerance) {
        if (++iterations > mostIterations) {
          throw new LimitError(`did not converge within the limit of ${mostIterations} iterations`);
        }
        apply(0, field.window);
        square = iterate(x, residual, direction, image, square);
        onIteration();
      }
      return x;
    },
  };
}

/** One step along `direction`, whose product with the matrix is `image`. Returns |residual|². */
function iterate(
  x: Float64Array,
  residual: Float64Array,
  direction: Float64Array,
  image: Float64Array,
  square: number,
): number {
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
