import fc from "fast-check";
import { expect, test } from "vitest";
import { overPower } from "../src/engine/numeric/fraction.js";
import { isPrime } from "../src/engine/numeric/integers.js";
import { factorise } from "../src/engine/numeric/lu.js";
import { gaussRule, sineWeights } from "../src/engine/numeric/quadrature.js";
import { tridiagonalEigensystem } from "../src/engine/numeric/tridiagonal.js";
import { dot } from "../src/engine/numeric/vectors.js";
import { applyFunction } from "../src/engine/solvers/knight/reduced/lanczos.js";
import { axisModes } from "../src/engine/solvers/knight/reduced/modes.js";
import { resolvent } from "../src/engine/solvers/knight/reduced/resolvent.js";
import { productWith, symmetricMatrix } from "../src/engine/solvers/knight/reduced/symmetric.js";
import { expectRelative, fraction, leapsOf, range, squaresOf } from "./support/oracles.js";

const sum = (values) => values.reduce((a, b) => a + b, 0);

test("the path graph's eigenvalues are 2 cos(πj/(n + 1))", () => {
  const { values, vectors } = tridiagonalEigensystem(Array(9).fill(0), Array(8).fill(1));
  for (const [j, value] of values.toSorted().reverse().entries())
    expect(value).toBeCloseTo(2 * Math.cos((Math.PI * (j + 1)) / 10), 14);
  for (const [j, vector] of vectors.entries()) expect(vector[3] + vector[5]).toBeCloseTo(values[j] * vector[4], 14);
});

test("LU pivots past a zero", () => {
  const solve = factorise(
    [
      [0, 2, 1],
      [1, 1, 0],
      [4, 0, 3],
    ].map((row) => Float64Array.from(row)),
  );
  for (const [i, x] of solve(Float64Array.of(7, 3, 13)).entries()) expect(x).toBeCloseTo(i + 1, 14);
});

test.each([5, 13, 1000, 12_345])("rules for a sum of %i terms are exact on polynomials", (count) => {
  const f = (j) => (j / count - 0.3) ** 7 + 1;
  const { nodes, weights } = gaussRule(count, 8);
  expectRelative(dot(weights, nodes.map(f)), sum(range(count).map(f)), 1e-13);
  for (const step of [1e-5, 0.01, 3]) {
    const direct = sum(range(count).map((j) => Math.sin(0.4 + step * j) * f(j)));
    expect(
      Math.abs(
        dot(
          sineWeights(nodes, count, 0.4, (j) => step * j),
          nodes.map(f),
        ) - direct,
      ),
    ).toBeLessThan(1e-13 * count);
  }
});

test("the resolvent inverts 8I − A + shift, square by square", () => {
  const [n, shift] = [11, 0.3];
  const modes = axisModes(n, 1, () => 11);
  const right = symmetricMatrix(6, (a, b) => 1 / (1 + a + b));
  const onBoard = (x) => (i, j) =>
    Math.min(i, j) < 0 || Math.max(i, j) >= n ? 0 : dot(productWith(x, modes.valuesAt(i)), modes.valuesAt(j));
  const [b, x] = [right, resolvent(modes, shift)(right)].map(onBoard);
  for (const [i, j] of squaresOf(n)) {
    expect((8 + shift) * x(i, j) - sum(leapsOf([[1, 2]]).map(([r, c]) => x(i + r, j + c)))).toBeCloseTo(b(i, j), 13);
  }
});

test("Lanczos gives a function of a matrix, and failing to converge is an error", () => {
  const diagonal = Float64Array.from(range(500), (i) => i / 500);
  const problem = {
    apply: (x) => x.map((value, i) => value * diagonal[i]),
    innerProduct: dot,
    start: new Float64Array(500).fill(1),
    logFunction: (value) => 3 * value,
    probe: (x) => x[100],
    tolerance: () => 1e-13,
  };
  const { logScale, vector } = applyFunction(problem);
  expectRelative(Math.exp(logScale) * vector[100], Math.exp(0.6), 1e-12);
  expect(() => applyFunction({ ...problem, logFunction: (value) => Math.sin(1e4 * value) })).toThrow(
    /did not converge/,
  );
});

test("primes, strong pseudoprimes and Carmichael numbers", () => {
  for (const n of range(2000)) expect(isPrime(BigInt(n))).toBe(n > 1 && range(n).every((d) => d < 2 || n % d !== 0));
  expect([2n ** 64n - 59n, 3215031751n, 3825123056546413051n].map(isPrime)).toEqual([true, false, false]);
});

test("lowest terms without a gcd", () => {
  const small = fc.bigInt(1n, 64n);
  fc.assert(
    fc.property(
      fc.bigInt(0n, 999n),
      small,
      fc.bigInt(0n, 40n),
      small,
      small,
      fc.bigInt(0n, 30n),
      (top, shared, power, factor, base, exponent) => {
        const numerator = top * shared ** power;
        expect(overPower(numerator, factor, base, exponent)).toEqual(fraction(numerator, factor * base ** exponent));
      },
    ),
  );
});
