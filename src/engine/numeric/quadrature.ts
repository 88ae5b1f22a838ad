// Long sums over j = 0 .. count − 1 of a smooth function, from a few of its values.
import { tridiagonalEigensystem } from "./tridiagonal.js";

/** Σ f(j) ≈ Σ weights[i] · f(nodes[i]). */
export interface Quadrature {
  readonly nodes: Float64Array;
  readonly weights: Float64Array;
}

/** Gauss's rule for a sum: exact for polynomials of degree below 2 · order. */
export function gaussRule(count: number, order: number): Quadrature {
  if (count <= order) {
    return { nodes: Float64Array.from({ length: count }, (_, j) => j), weights: new Float64Array(count).fill(1) };
  }
  // Golub–Welsch, on the recurrence of the polynomials orthogonal on 0 .. count − 1 (Gram's).
  const links = Array.from({ length: order - 1 }, (_, i) => {
    const j = i + 1;
    return (j / 2) * Math.sqrt(((count - j) * (count + j)) / (4 * j * j - 1));
  });
  const { values, vectors } = tridiagonalEigensystem(new Array<number>(order).fill((count - 1) / 2), links);
  return { nodes: values, weights: Float64Array.from(vectors, (vector) => count * vector[0] ** 2) };
}

/**
 * Weights w with Σ sin(phase(j)) · f(j) = Σ w[i] · f(nodes[i]) for every polynomial f of degree
 * below the number of nodes, where phase(j) = start + advance(j) and `advance` is linear in j.
 *
 * The sine may swing a billion times, so it is never sampled. The second half of the range is the
 * first half turned by one angle: weights for a range give those for twice the range, and
 * interpolation brings their number back down.
 */
export function sineWeights(
  nodes: Float64Array,
  count: number,
  start: number,
  advance: (j: number) => number,
): Float64Array {
  if (count === nodes.length) return nodes.map((j) => Math.sin(start + advance(j)));
  const order = nodes.length;
  const places = nodes.map((node) => (node + 0.5) / count);
  const barycentric = places.map(
    (x, i) => 1 / places.reduce((product, y, j) => (i === j ? product : product * (x - y)), 1),
  );
  const terms = new Float64Array(order);

  /** Weights for Σ e^(i · advance(j)) · f(j) over `length` points, on the nodes shrunk to fit them. */
  function weightsFor(length: number): [Float64Array, Float64Array] {
    const real = new Float64Array(order);
    const imaginary = new Float64Array(order);
    const spread = (j: number, re: number, im: number): void => {
      const x = (j + 0.5) / length;
      let total = 0;
      for (let i = 0; i < order; i++) {
        // A point that falls on a node must give that node all its weight, not 0/0.
        terms[i] = barycentric[i] / (x - places[i] || 1e-100);
        total += terms[i];
      }
      for (let i = 0; i < order; i++) {
        real[i] += terms[i] * (re / total);
        imaginary[i] += terms[i] * (im / total);
      }
    };
    const half = length <= 2 * order ? 0 : Math.floor(length / 2);
    if (half > 0) {
      const [re, im] = weightsFor(half);
      const cos = Math.cos(advance(half));
      const sin = Math.sin(advance(half));
      for (let i = 0; i < order; i++) {
        const j = places[i] * half - 0.5;
        spread(j, re[i], im[i]);
        spread(j + half, cos * re[i] - sin * im[i], sin * re[i] + cos * im[i]);
      }
    }
    for (let j = 2 * half; j < length; j++) spread(j, Math.cos(advance(j)), Math.sin(advance(j)));
    return [real, imaginary];
  }

  const [real, imaginary] = weightsFor(count);
  return real.map((re, i) => Math.sin(start) * re + Math.cos(start) * imaginary[i]);
}
