interface Eigensystem {
  readonly values: Float64Array;
  /** vectors[j] is the unit eigenvector of values[j]. */
  readonly vectors: Float64Array[];
}

/** Shifted QR needs two or three sweeps for each eigenvalue; 30 is LAPACK's allowance. */
const SWEEPS_PER_VALUE = 30;

/** Diagonalises a symmetric tridiagonal matrix by implicit QR sweeps with Wilkinson's shift. */
export function tridiagonalEigensystem(diagonal: readonly number[], offDiagonal: readonly number[]): Eigensystem {
  const size = diagonal.length;
  const d = Float64Array.from(diagonal);
  const e = Float64Array.from(offDiagonal);
  const vectors = diagonal.map((_, j) => new Float64Array(size).fill(1, j, j + 1));
  const negligible = (i: number): boolean =>
    Math.abs(e[i]) <= (Number.EPSILON / 2) * (Math.abs(d[i]) + Math.abs(d[i + 1]));

  let sweeps = 0;
  for (let last = size - 1; last > 0; ) {
    if (negligible(last - 1)) {
      last--;
      continue;
    }
    if (sweeps++ > SWEEPS_PER_VALUE * size) throw new Error("the eigenvalue iteration did not converge");
    let first = last - 1;
    while (first > 0 && !negligible(first - 1)) first--;

    const gap = (d[last - 1] - d[last]) / 2;
    const shift = d[last] - e[last - 1] ** 2 / (gap + (gap < 0 ? -1 : 1) * Math.hypot(gap, e[last - 1]));
    // Each rotation pushes the bulge, the one entry outside the band, a row down.
    let lead = d[first] - shift;
    let bulge = e[first];
    for (let i = first; i < last; i++) {
      const length = Math.sqrt(lead * lead + bulge * bulge);
      const cos = lead / length;
      const sin = bulge / length;
      if (i > first) e[i - 1] = length;
      const mixed = sin * (d[i + 1] - d[i]) + 2 * cos * e[i];
      d[i] += sin * mixed;
      d[i + 1] -= sin * mixed;
      e[i] = cos * mixed - e[i];
      lead = e[i];
      if (i + 1 < last) {
        bulge = sin * e[i + 1];
        e[i + 1] *= cos;
      }
      rotate(vectors[i], vectors[i + 1], cos, sin);
    }
  }
  return { values: d, vectors };
}

function rotate(u: Float64Array, v: Float64Array, cos: number, sin: number): void {
  for (let i = 0; i < u.length; i++) {
    const old = u[i];
    u[i] = cos * old + sin * v[i];
    v[i] = cos * v[i] - sin * old;
  }
}
