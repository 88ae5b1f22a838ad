import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forward, knightProbability, memo, rolling, survivalTable, survive, table } from "../src/index.js";
import { expectRelative, fraction, knightCounts, range, squaresOf } from "./support/oracles.js";
import { ALL } from "./support/tiers.js";

const SOLVERS = { knightProbability, table, rolling, memo, forward };
const METHODS = ["auto", "table", "rolling", "memo", "forward"];
const problems = (largest = 25, longest = 100) =>
  fc
    .integer({ min: 1, max: largest })
    .chain((n) => fc.tuple(fc.constant(n), fc.nat(longest), fc.nat(n - 1), fc.nat(n - 1)));

function checkAll([n, k, row, column], solvers = SOLVERS) {
  const count = knightCounts(n, k)[k][row][column];
  for (const [name, solve] of Object.entries(solvers)) {
    expectRelative(solve(n, k, row, column), Number(count) / 8 ** k, 1e-13, `${name} ${[n, k, row, column]}`);
  }
  expect(survive({ board: n, moves: k, from: [row, column], exact: true }).exact).toEqual(
    fraction(count, 8n ** BigInt(k)),
  );
}

describe("against exact arithmetic", () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])("every start and k ≤ 12 on side %i", (n) => {
    for (const k of range(13)) for (const square of squaresOf(n)) checkAll([n, k, ...square]);
  });

  // Only the tuned solvers change their way with the size.
  test("seeded cases up to n = 25, k = 100", () => {
    fc.assert(fc.property(problems(), (problem) => checkAll(problem, ALL ? SOLVERS : { knightProbability })));
  });

  test("the largest cases", () => {
    checkAll([25, 100, 0, 0]);
    checkAll([24, 99, 11, 12]);
  });

  test.each(METHODS)("grids and series by %s", (method) => {
    for (const [n, k] of [
      [1, 0],
      [2, 3],
      [3, 4],
      [6, 9],
      [9, 2],
      [12, 1],
    ]) {
      const counts = knightCounts(n, k);
      const { grid } = survive({ board: n, moves: k, method });
      for (const [i, j] of squaresOf(n)) expect(grid[i][j].value).toBe(Number(counts[k][i][j]) / 8 ** k);
      const { series } = survive({ board: n, moves: k, from: [0, n >> 1], method, each: true });
      expect(series.map(({ value }) => value)).toEqual(counts.map((layer, h) => Number(layer[0][n >> 1]) / 8 ** h));
    }
  });

  test("the worked 3 × 3 table", () => {
    const ring = (value, centre) => [
      [value, value, value],
      [value, centre, value],
      [value, value, value],
    ];
    expect(survivalTable(3, 2)).toEqual([ring(1, 1), ring(1 / 4, 0), ring(1 / 16, 0)]);
  });

  test("a huge board is confined to the squares in reach", () => {
    const counts = knightCounts(90, 20)[20];
    for (const [row, column] of [
      [0, 0],
      [3, 39],
      [39, 39],
      [40, 40],
      [5, 44],
    ]) {
      const from = [1e9 - 1 - row, column];
      expectRelative(knightProbability(1e9, 20, ...from), Number(counts[row][column]) / 8 ** 20, 1e-13);
      expect(survive({ board: 1e9, moves: 20, from, exact: true }).exact).toEqual(
        fraction(counts[row][column], 8n ** 20n),
      );
    }
  });
});

describe("properties", () => {
  const wide = problems(70, 400);
  const slack = 1 + 1e-13;

  test("the board's eight symmetries", () => {
    fc.assert(
      fc.property(problems(14, 30), ([n, k, r, c]) => {
        const images = [r, n - 1 - r].flatMap((i) =>
          [c, n - 1 - c].flatMap((j) => [
            [i, j],
            [j, i],
          ]),
        );
        const truth = rolling(n, k, r, c);
        for (const image of images)
          for (const solve of [knightProbability, forward]) expectRelative(solve(n, k, ...image), truth, 1e-13);
      }),
    );
  });

  test("p falls as k grows", () => {
    fc.assert(
      fc.property(wide, ([n, k, r, c]) => knightProbability(n, k + 1, r, c) <= knightProbability(n, k, r, c) * slack),
    );
  });

  test("p rises with n", () => {
    fc.assert(
      fc.property(wide, ([n, k, r, c]) => knightProbability(n + 1, k, r, c) * slack >= knightProbability(n, k, r, c)),
    );
  });
});

describe("past a double's range", () => {
  test("the logarithm goes on where the value stops", () => {
    const answer = survive({ moves: 2603, from: [0, 0] });
    expect(answer.value).toBe(0);
    expect(answer.log10).toBeCloseTo(survive({ moves: 2603, from: [0, 0], exact: true }).log10, 10);
  });

  test("memo survives 50,000 moves, and visits each state once though all underflow", () => {
    let misses = 0;
    expect(
      memo(4, 50_000, 0, 0, ({ kind }) => {
        misses += Number(kind === "miss");
      }),
    ).toBe(0);
    expect(misses).toBeLessThanOrEqual(8 * 50_001);
  });

  test.each(METHODS.slice(1))("%s owns up to underflow, but not for a true zero", (method) => {
    expect(survive({ board: 4, moves: 800, from: [0, 0], method })).toMatchObject({ value: 0, underflow: true });
    expect(survive({ board: 3, moves: 800, from: [1, 1], method })).toMatchObject({ value: 0, log10: -Infinity });
  });
});

describe("bad input", () => {
  test.each([
    [[8.5, 1, 0, 0], RangeError, /n must be a whole number; got 8.5/],
    [[0, 1, 0, 0], RangeError, /at least 1; got 0/],
    [[1e9 + 1, 1, 0, 0], RangeError, /limit/],
    [["8", 1, 0, 0], TypeError, /got "8"/],
    [[8, Number.NaN, 0, 0], RangeError, /moves k.*NaN/],
    [[8, Infinity, 0, 0], RangeError, /moves k.*Infinity/],
    [[8, -1, 0, 0], RangeError, /moves k.*-1/],
    [[8, 1e18, 0, 0], RangeError, /bigint/],
    [[8, 10n ** 18n + 1n, 0, 0], RangeError, /limit/],
    [[8, 1, 8, 0], RangeError, /row 8.*count from 0/],
    [[8, 1, 0, -1], RangeError, /column -1/],
    [[8, 1, 0], TypeError, /column/],
  ])("%s", (args, kind, message) => {
    for (const solve of Object.values(SOLVERS)) {
      expect(() => solve(...args)).toThrow(kind);
      expect(() => solve(...args)).toThrow(message);
    }
  });

  test("textbook methods refuse what they cannot hold or finish", () => {
    for (const solve of [table, rolling, memo, forward]) {
      for (const [n, k] of [
        [1e5, 1],
        [8, 1e12],
      ])
        expect(() => solve(n, k, 0, 0)).toThrow(/limit.*auto/);
    }
  });
});

test("a progress callback may use the library", () => {
  const query = { board: 9, moves: 40, from: [1, 2], each: true };
  const shares = [];
  const onProgress = (share) => {
    shares.push(share);
    knightProbability(25, 100, 0, 0);
  };
  expect(survive({ ...query, onProgress })).toEqual(survive(query));
  expect(shares).toEqual(range(40).map((move) => (move + 1) / 40));
});
