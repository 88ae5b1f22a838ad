import { addMultiple, dot } from "./vectors.js";

/** Factorises a square matrix in place, with partial pivoting, and returns a solver for A·x = b. */
export function factorise(rows: Float64Array[]): (b: Float64Array) => Float64Array {
  const size = rows.length;
  const order = rows.map((_, i) => i);
  for (let k = 0; k < size; k++) {
    let pivot = k;
    for (let i = k + 1; i < size; i++) if (Math.abs(rows[i][k]) > Math.abs(rows[pivot][k])) pivot = i;
    [rows[k], rows[pivot]] = [rows[pivot], rows[k]];
    [order[k], order[pivot]] = [order[pivot], order[k]];
    for (let i = k + 1; i < size; i++) {
      rows[i][k] /= rows[k][k];
      addMultiple(rows[i], -rows[i][k], rows[k], k + 1);
    }
  }
  return (b) => {
    const x = new Float64Array(size);
    for (let i = 0; i < size; i++) x[i] = b[order[i]] - dot(rows[i], x, 0, i);
    for (let i = size - 1; i >= 0; i--) x[i] = (x[i] - dot(rows[i], x, i + 1)) / rows[i][i];
    return x;
  };
}
