import { dot } from "../../../numeric/vectors.js";

/** A symmetric matrix, as the rows of its lower triangle. The board's two axes are alike. */
export type Symmetric = Float64Array;

export function symmetricMatrix(size: number, entry: (a: number, b: number) => number): Symmetric {
  const matrix = new Float64Array((size * (size + 1)) / 2);
  for (let a = 0, i = 0; a < size; a++) for (let b = 0; b <= a; b++) matrix[i++] = entry(a, b);
  return matrix;
}

export function productWith(matrix: Symmetric, vector: Float64Array): Float64Array {
  const product = new Float64Array(vector.length);
  for (let a = 0, i = 0; a < vector.length; a++) {
    let sum = 0;
    for (let b = 0; b < a; b++, i++) {
      sum += matrix[i] * vector[b];
      product[b] += matrix[i] * vector[a];
    }
    product[a] = sum + matrix[i++] * vector[a];
  }
  return product;
}

/** The sum of x[a][b] · y[a][b] over the whole matrices. */
export function innerProduct(x: Symmetric, y: Symmetric): number {
  let diagonal = 0;
  for (let i = 0, row = 0; i < x.length; i += ++row + 1) diagonal += x[i] * y[i];
  return 2 * dot(x, y) - diagonal;
}
