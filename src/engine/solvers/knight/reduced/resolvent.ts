// H = 8I − A in the sine modes, and a direct solver for (H + shift)·X = B.
//
// A = T₁⊗T₂ + T₂⊗T₁, where T_d moves one axis by ±d. The modes diagonalise T₁, to t = 2 cos θ, and
// T₂ = T₁² − 2I + (one entry at each end) is diagonal but for one term g·gᵀ. So H is a diagonal h
// less an edge term that sees X only through z = X·g:
//     (H·X)[a][b] = h[a][b]·X[a][b] − t[a]·z[a]·g[b] − g[a]·t[b]·z[b].
// Solving for z first leaves one system with an unknown per mode, not per pair of modes.
import { factorise } from "../../../numeric/lu.js";
import type { Modes } from "./modes.js";
import { productWith, type Symmetric, symmetricMatrix } from "./symmetric.js";

/** Written in sines, as 8 − (…) would cancel every digit of the smallest values, near 1e-16. */
export function diagonalOfH({ angles }: Modes): (a: number, b: number) => number {
  const one = angles.map((angle) => 4 * Math.sin(angle / 2) ** 2);
  const two = angles.map((angle) => 4 * Math.sin(angle) ** 2);
  return (a, b) => 2 * (one[a] + two[a] + one[b] + two[b]) - one[a] * two[b] - two[a] * one[b];
}

/** The function B ↦ (H + shift)⁻¹·B. For m modes it costs m³ to set up and m² to call. */
export function resolvent(modes: Modes, shift: number): (b: Symmetric) => Symmetric {
  const size = modes.angles.length;
  const t = modes.angles.map((angle) => 2 * Math.cos(angle));
  const g = modes.angles.map((angle, a) => Math.SQRT2 * modes.amplitudes[a] * Math.sin(angle));
  const h = diagonalOfH(modes);
  const inverse = symmetricMatrix(size, (a, b) => 1 / (h(a, b) + shift));

  const edgeSystem = Array.from(g, (_, a) => {
    const row = new Float64Array(size);
    let own = 0;
    for (let b = 0; b < size; b++) {
      const coupling = g[b] / (h(a, b) + shift);
      row[b] = -g[a] * coupling * t[b];
      own += g[b] * coupling;
    }
    row[a] += 1 - own * t[a];
    return row;
  });
  const solveEdge = factorise(edgeSystem);

  return (right) => {
    const x = new Float64Array(right.length);
    for (let i = 0; i < x.length; i++) x[i] = right[i] * inverse[i];
    const y = solveEdge(productWith(x, g)).map((z, a) => t[a] * z);
    for (let a = 0, i = 0; a < size; a++) {
      for (let b = 0; b <= a; b++, i++) x[i] += inverse[i] * (y[a] * g[b] + g[a] * y[b]);
    }
    return x;
  };
}
