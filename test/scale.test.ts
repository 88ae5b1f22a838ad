import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createWorkspace } from "../src/engine/numeric/kernels/workspace.js";
import { toLog10, toNumber } from "../src/engine/numeric/scaled.js";
import { chebyshev } from "../src/engine/routes/plain.js";
import { leastAnswer } from "../src/engine/solvers/knight/chebyshev.js";
import { clip } from "../src/engine/solvers/knight/clip.js";
import { FoldedBoard } from "../src/engine/solvers/knight/folded-board.js";
import { reducedMeanTime, reducedSurface } from "../src/engine/solvers/knight/reduced/model.js";
import { stencilSurface, stencilSurvival } from "../src/engine/solvers/knight/stencil.js";
import { expect as meanTime, rolling, survive } from "../src/index.js";
import {
  expectLog10,
  expectRelative,
  expectResidue,
  fraction,
  knightCounts,
  range,
  squaresOf,
  switchBetween,
} from "./support/oracles.js";
import { by } from "./support/routes.js";
import { ALL, slow } from "./support/tiers.js";

const startsOf = (n) => [
  [0, 0],
  [0, 1],
  [1, n >> 1],
  [n - 1, n >> 2],
  [n >> 2, n - 1 - (n >> 3)],
  [n >> 1, n >> 1],
];

/** The whole board, unclipped, at each of a rising list of move counts. */
function* steppedThrough(n, stops) {
  const board = new FoldedBoard(n, createWorkspace);
  for (const [i, k] of stops.entries()) {
    board.advance(k - (stops[i - 1] ?? 0));
    yield [k, (row, column) => toLog10(board.survival(row, column))];
  }
}

const at = (n, moves, from) => survive({ board: n, moves, from });

describe("long walks", () => {
  test("agree with stepping at the switch and beyond, for odd and even n and k", () => {
    for (const n of [...range(24).map((i) => i + 3), 61, ...slow(100)]) {
      const last = switchBetween(100, 1e6, (k) => at(n, k, [0, 0]).method !== "stencil") - 1;
      for (const [k, stepped] of steppedThrough(n, [last, last + 1, last + 2, 3 * last, 3 * last + 1])) {
        const { grid } = survive({ board: n, moves: k });
        for (const [place, [i, j]] of startsOf(n).entries()) {
          expectLog10(grid[i][j].log10, stepped(i, j), 1e-12, `grid ${[n, k, i, j]}`);
          // The quick run takes each start at a third of the moves.
          if (ALL || (place + k) % 3 === 0)
            expectLog10(at(n, k, [i, j]).log10, stepped(i, j), 1e-12, `${[n, k, i, j]}`);
        }
      }
    }
  });

  test("find the reduced model's rate of decay, on the boards where both serve", () => {
    for (let n = 25; n <= 100; n += 5) {
      const start = clip(n, 1e18, 1, 0);
      expectLog10(at(n, 10n ** 18n, [1, 0]).log10, toLog10(reducedSurface(start, 1e18, 0)(1, 0)), 1e-12, `${n}`);
    }
  });

  test("tiny boards: true zeros, and 4^-k on the ring of 3 × 3", () => {
    const moves = 10n ** 18n;
    for (const [n, from] of [
      [1, [0, 0]],
      [2, [1, 0]],
      [3, [1, 1]],
    ])
      expect(at(n, moves, from)).toMatchObject({ value: 0, log10: -Infinity });
    for (const from of [
      [0, 0],
      [0, 1],
    ])
      expectLog10(at(3, moves - 1n, from).log10, -1e18 * Math.log10(4), 1e-13);
  });
});

describe("the reduced model", () => {
  test.each([150, 151, 420, 701])("agrees with stepping on side %i", (n) => {
    for (const [k, stepped] of steppedThrough(n, [300, 301, 2000, ...(n < 500 || ALL ? [5001] : [])])) {
      for (const [i, j] of startsOf(n)) {
        const start = clip(n, k, i, j);
        const log10 = toLog10(reducedSurface(start, k, k % 2)(start.row, start.column));
        expectLog10(log10, stepped(i, j), 1e-11, `${[n, k, i, j]}`);
      }
    }
  });

  test.each([
    [180, 0],
    [200, 100],
    [301, 7],
    [5000, 0],
    [5000, 150],
  ])("takes over without a step on side %i, row %i", (n, row) => {
    const methodAt = (k) => at(n, k, [row, 2]).method;
    const first = switchBetween(2, 400, (k) => methodAt(k) === "chebyshev");
    const last = switchBetween(first, 32_000, (k) => methodAt(k) === "reduced");
    // Where the answer is too small for the series, stepping may come back before the reduced model.
    const end =
      methodAt(last - 1) === "chebyshev" ? last : switchBetween(first, last, (k) => methodAt(k) !== "chebyshev");
    expect([first - 1, first, end - 1, last].map(methodAt)).toEqual(["stencil", "chebyshev", "chebyshev", "reduced"]);
    const stops = new Set([first, end, last].flatMap((k) => [k - 1, k, k + 1]));
    for (const [k, stepped] of steppedThrough(Math.min(n, 701), [...stops]))
      expectLog10(at(n, k, [row, 2]).log10, stepped(row, 2), 1e-11);
  });

  test.each([[260, 1501], [301, 800], ...slow([1100, 330])])("gives every square of side %i", (n, k) => {
    const { grid } = survive({ board: n, moves: k });
    const stepped = stencilSurface(n, k);
    expect(grid[0][0].method).toBe("reduced");
    for (const [i, j] of squaresOf(n)) expectLog10(grid[i][j].log10, toLog10(stepped(i, j)), 1e-10);
  });

  test("matches the diffusion limit at n = 1e9", () => {
    // Brownian motion of variance 2.5 a move, on an interval. The edge's own width is 1e-9 of the board.
    const axis = (x, time) =>
      range(200).reduce(
        (sum, i) =>
          sum +
          (4 / (Math.PI * (2 * i + 1))) *
            Math.sin((2 * i + 1) * Math.PI * x) *
            Math.exp(-1.25 * ((2 * i + 1) * Math.PI) ** 2 * time),
        0,
      );
    for (const k of [10n ** 15n, 10n ** 16n + 1n, 10n ** 18n]) {
      for (const [x, y] of [
        [0.5, 0.5],
        [0.3, 0.8],
      ]) {
        const time = Number(k) / 1e18;
        expectLog10(at(1e9, k, [x * 1e9, y * 1e9]).log10, Math.log10(axis(x, time) * axis(y, time)), 5e-9);
      }
    }
  });

  test.each([[[0, 0]], [[3, 4]]])("keeps its digits near a corner, at %j", (from) => {
    // In a quadrant k·p tends to a constant, as a series in 1/k. Extrapolate it from stepping alone.
    const ks = [250, 354, 500, 708, 1000, 1414];
    const scaled = ks.map((k) => k * 10 ** toLog10(stencilSurvival(clip(1e9, k, ...from), k)));
    const law = (k) =>
      ks.reduce(
        (sum, a, i) =>
          sum +
          scaled[i] * ks.reduce((weight, b) => (a === b ? weight : (weight * (1 / k - 1 / b)) / (1 / a - 1 / b)), 1),
        0,
      );
    for (const k of [1e6, 1e9 + 1, 1e12, 1e15]) expectLog10(at(1e9, k, from).log10, Math.log10(law(k) / k), 1e-10);
    // Once the far edges matter, the same constant weighs the slowest mode.
    const slowest = Math.log10((20 * Math.PI * law(Infinity)) / 1e18) - 2.5 * Math.PI ** 2 * Math.LOG10E;
    expectLog10(at(1e9, 10n ** 18n, from).log10, slowest, 2e-9);
  });

  test("gives mean times", () => {
    expectRelative(reducedMeanTime(8, 0, 0), 101338 / 51901, 1e-13);
    for (const n of [63, 64, 65]) {
      const { value, method } = meanTime({ board: n, from: [n - 2, 20] });
      expect(method).toBe(n < 64 ? "linear-solve" : "reduced");
      expectRelative(
        value,
        survive({ board: n, from: [n - 2, 20], moves: 8000, each: true }).series.reduce((sum, p) => sum + p.value, 0),
        1e-11,
      );
    }
    // The torsion function of a square at its centre is 0.0736713532815 (Fourier series).
    expectRelative(meanTime({ board: 1e9, from: [5e8, 5e8] }).value, (0.0736713532815 * 1e18) / 1.25, 1e-8);
  });

  test("any query gives a chance, and more moves give less", () => {
    const power = (most) => fc.double({ min: 0, max: most, noNaN: true }).map((x) => Math.round(10 ** x));
    const property = fc.property(
      fc.integer({ min: 1, max: 90 }),
      fc.nat(179),
      power(9),
      power(9),
      (size, length, r, c) => {
        const n = Math.round(10 ** (size / 10));
        const k = BigInt(Math.round(10 ** (length / 10)));
        const [first, second] = [k, k + k / 4n].map((moves) => at(n, moves, [(r - 1) % n, (c - 1) % n]));
        expect(first.value >= 0 && first.value <= 1).toBe(true);
        expect(second.log10).toBeLessThanOrEqual(first.log10 + 1e-11);
      },
    );
    fc.assert(property, { numRuns: ALL ? 150 : 50 });
  });
});

test("the Chebyshev series agrees with stepping, for both parities of n and k", () => {
  for (const [n, k] of [
    [101, 700],
    [102, 701],
    [200, 1000],
    [201, 1001],
    [160, 2002],
  ]) {
    const stepped = stencilSurface(n, k);
    for (const from of startsOf(n)) {
      const answer = at(n, k, from);
      expect(answer.method).toBe("chebyshev");
      expectLog10(answer.log10, toLog10(stepped(...from)), 1e-11, `${[n, k, from]}`);
    }
  }
});

test("the Chebyshev series agrees with stepping, whether it is cut short or not", () => {
  const cases = fc.tuple(fc.integer({ min: 101, max: 140 }), fc.integer({ min: 0, max: 3000 }), fc.nat(), fc.nat());
  const property = fc.property(cases, ([n, moves, r, c]) => {
    const from = [r % n, c % n];
    fc.pre(leastAnswer(clip(n, moves, ...from), moves) >= 1e-5);
    const [{ log10 }] = by(chebyshev, "survive", { board: n, moves, from });
    const truth = moves < 20 ? Math.log10(rolling(n, moves, ...from)) : toLog10(stencilSurface(n, moves)(...from));
    expectLog10(log10, truth, 1e-11, `${[n, moves, from]}`);
  });
  fc.assert(property, { numRuns: 40, examples: [1, 2, 3].map((k) => [[100 + k, k, 0, 1]]) });
});

test("clipping to 9 standard deviations changes no digit", () => {
  const whole = stencilSurface(260, 60);
  for (const from of [
    [0, 0],
    [2, 100],
    [110, 112],
  ]) {
    expect(clip(260, 60, ...from).n).toBeLessThan(260);
    expectRelative(toNumber(stencilSurvival(clip(260, 60, ...from), 60)), toNumber(whole(...from)), 1e-14);
  }
});

describe("exact, modular and floating point", () => {
  const MODULI = [1n, 3n, 3n ** 20n, 1_000_000_007n, 2n ** 64n - 1n, 2n ** 64n - 59n];

  test.each([
    [4, 3001],
    [8, 20_000],
    [11, 2501],
    [25, 3000],
  ])("agree on side %i after %i moves", (board, moves) => {
    const query = { board, moves, from: [1, 2] };
    const answer = survive({ ...query, exact: true });
    expect(answer.method).toBe("recurrence");
    expectLog10(survive(query).log10, answer.log10, 1e-12);
    for (const mod of MODULI) expectResidue(survive({ ...query, mod }), answer.exact, mod);
  });

  test("the recurrence takes over from stepping without a step", () => {
    const methods = new Set();
    for (const [k, layer] of knightCounts(8, 400).entries()) {
      const query = { moves: k, from: [6, 4] };
      const answers = [{ exact: true }, { mod: 15 }, { mod: 101 }].map((working) => survive({ ...query, ...working }));
      const truth = fraction(layer[6][4], 8n ** BigInt(k));
      expect(answers[0].exact).toEqual(truth);
      expectResidue(answers[1], truth, 15n);
      expectResidue(answers[2], truth, 101n);
      for (const [i, { method }] of answers.entries()) methods.add(`${i} ${method}`);
    }
    const routes = ["rule", "integer-stepping", "recurrence"];
    expect(methods).toEqual(new Set(routes.flatMap((route) => range(3).map((i) => `${i} ${route}`))));
  });

  test("a composite modulus agrees with its prime factors at k = 1e18", () => {
    const residue = (mod) => survive({ board: 25, moves: 10n ** 18n, from: [3, 12], mod }).residue;
    const both = residue(998_244_353n * 1_000_000_007n);
    expect([both % 998_244_353n, both % 1_000_000_007n]).toEqual([residue(998_244_353), residue(1_000_000_007)]);
  });

  test("out of reach of every edge, the answer is 1 at any size", () => {
    expect(survive({ board: 1e9, moves: 1e8, from: [2e8, 7e8], exact: true }).exact).toEqual(fraction(1n));
  });

  test("refusals name the cause", () => {
    const from = [0, 0];
    expect(() => survive({ from, moves: 5, mod: 2 ** 32 })).toThrow(/even.*8 has no inverse/);
    expect(() => survive({ from, moves: 5, mod: 2n ** 64n + 1n })).toThrow(/limit/);
    expect(() => survive({ from, moves: 10n ** 18n, exact: true })).toThrow(/limit.*floating point/);
    expect(() => survive({ board: 1e9, from, moves: 1e6, mod: 7 })).toThrow(/limit/);
    expect(() => survive({ board: 1e9, moves: 1 })).toThrow(/limit.*one square/);
    expect(() => survive({ from, moves: 1e9, each: true })).toThrow(/limit/);
  });
});

test("tiny boards agree with the textbook on both sides of their limits", () => {
  for (const n of [3, 9, 10, 11])
    for (const k of [255, 256, 257])
      for (const from of startsOf(n)) expectLog10(at(n, k, from).log10, Math.log10(rolling(n, k, ...from)), 1e-13);
});
