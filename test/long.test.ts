// Long walks on any board.
import { describe, expect, test } from "vitest";
import { krylov } from "../src/engine/routes/krylov.js";
import { squaring } from "../src/engine/routes/squaring.js";
import { stepping } from "../src/engine/routes/stepping.js";
import { count, reach, survive, toJson, where } from "../src/index.js";
import { krylovErrors, SHAPES, shareOfPromise } from "./support/long-walks.js";
import { expectLog10, expectRelative, range, switchBetween } from "./support/oracles.js";
import { by } from "./support/routes.js";
import { ALL } from "./support/tiers.js";

const FOREVER = 10n ** 18n;

describe.each(Object.keys(SHAPES))("Krylov against routes that only add, with %s", (shape) => {
  test.each([
    { rows: [6, 10], columns: [12, 24], longest: 1e18, count: ALL ? 80 : 40 },
    { rows: [20, 40], columns: [101, 110], longest: 1e4, count: ALL ? 10 : 6 },
  ])("%j", (options) => {
    const results = [...krylovErrors({ ...options, seed: Number(process.env.SEED ?? 688), shape, seconds: 0.3 })];
    const answered = results.filter(({ share }) => share !== undefined);
    expect(answered.length).toBeGreaterThan(0.7 * options.count);
    expect(answered.filter(({ share }) => !(share <= 1))).toEqual([]);
  });
});

test.each([
  { board: 40, piece: "wazir", from: [3, 20], to: { from: [3, 0], to: [3, 39] } },
  { board: [24, 10], piece: "2,2+0,3", holes: [{ from: [0, 6], to: [19, 7] }], from: [12, 9], to: [12, 9] },
])("a start on targets that cut the board, for both parities: %j", (rules) => {
  const query = { ...rules, edge: "legal" };
  for (const moves of [900, 901]) {
    const [{ value }] = by(krylov, "reach", { ...query, moves });
    expectRelative(value, reach({ ...query, moves, exact: true }).value, 1e-11);
  }
});

test("two rooms whose top eigenvalues nearly tie", () => {
  const holes = [
    { from: [1, 8], to: [7, 27] },
    { from: [1, 36], to: [7, 41] },
  ];
  const query = { board: [8, 42], piece: "king", holes, from: [0, 0], moves: 300_000_000_001 };
  expect(shareOfPromise(query, [survive(query)], by(squaring, "survive", query))).toBeLessThan(1);
});

test.each([
  [survive, "fall"],
  ...[where, reach].flatMap((ask) => ["fall", "stay", "legal"].map((edge) => [ask, edge])),
])("%o under %s takes over from stepping without a step", (ask, edge) => {
  const query = { board: [50, 61], holes: [[7, 9]], edge, from: [0, 1], to: ask === survive ? undefined : [41, 50] };
  const first = switchBetween(100, 20_000, (moves) => ask({ ...query, moves }).method === "krylov");
  expect([first - 1, first].map((moves) => ask({ ...query, moves }).method)).toEqual(["stepping", "krylov"]);
  const { series } = ask({ ...query, moves: first + 1, each: true });
  for (const moves of [first - 1, first, first + 1])
    expectLog10(ask({ ...query, moves }).log10, series[moves].log10, 1e-11);
});

test("a wazir's walk is a product of sines", () => {
  const [rows, columns, k] = [120, 151, 60_001];
  const mode = (lines, a, line) => Math.sqrt(2 / (lines + 1)) * Math.sin((Math.PI * a * (line + 1)) / (lines + 1));
  const terms = range(12).flatMap((i) =>
    range(12).map((j) => {
      const loss =
        Math.sin((Math.PI * (i + 1)) / (2 * rows + 2)) ** 2 + Math.sin((Math.PI * (j + 1)) / (2 * columns + 2)) ** 2;
      const ends =
        mode(rows, i + 1, 0) *
        mode(rows, i + 1, rows - 1) *
        mode(columns, j + 1, 0) *
        mode(columns, j + 1, columns - 1);
      // Each mode has a twin of the other sign, which adds as much.
      return 2 * ends * Math.exp(k * Math.log1p(-loss));
    }),
  );
  const query = { board: [rows, columns], piece: "wazir", from: [0, 0], to: [rows - 1, columns - 1] };
  expectLog10(where({ ...query, moves: k }).log10, Math.log10(terms.reduce((a, b) => a + b)), 1e-10);
  expect(where({ ...query, moves: k + 1 }).log10).toBe(-Infinity);
});

test("a small room is outlasted by a large one behind a long corridor", () => {
  const holes = [
    { from: [0, 10], to: [12, 59] },
    { from: [16, 10], to: [29, 59] },
  ];
  for (const [ask, to] of [[survive], [where, [4, 4]]]) {
    const query = { board: [30, 120], holes, from: [5, 5], to };
    const { series } = ask({ ...query, moves: 14_000, each: true });
    const settled = series[14_000].log10 + ((1e8 - 14_000) / 2000) * (series[14_000].log10 - series[12_000].log10);
    const answer = ask({ ...query, moves: 1e8 });
    expect(answer.method).toBe("krylov");
    expectLog10(answer.log10, settled, 1e-9);
  }
});

test("a walk that loses nothing does not drift", () => {
  const query = { board: [1, 100], piece: "king+knight+camel+zebra+giraffe", edge: "stay", from: [0, 0], to: [0, 99] };
  expectRelative(reach({ ...query, moves: 1e7 }).value, 1, 1e-12);
  expectRelative(where({ ...query, moves: 5e6 }).value, 0.01, 1e-12);
  // A bias of half a rounding at each move would be 1e-11 by the end.
  const { series } = where({ ...query, board: [1, 25], to: [0, 24], moves: 150_000, each: true });
  expectRelative(series.at(-1).value, 1 / 25, 1e-12);
  expectRelative(
    where({ board: 150, edge: "stay", from: [0, 0], to: [9, 9], moves: FOREVER }).value,
    1 / 150 ** 2,
    1e-13,
  );
});

test("a slow leak keeps its digits: the mean of reach's times is Kac's return time", () => {
  const query = { board: 45, edge: "legal", from: [0, 0], to: [0, 0] };
  const [a, b] = [25_000, 50_000].map((moves) => reach({ ...query, moves }));
  expect([a.method, b.method]).toEqual(["krylov", "krylov"]);
  const { series } = reach({ ...query, moves: 25_000, each: true });
  expectRelative(a.value, series[25_000].value, 1e-11);
  // Beyond the stepped moves, the chance of being still away falls geometrically.
  const perMove = Math.log((1 - b.value) / (1 - a.value)) / 25_000;
  const stepped = series.slice(0, -1).reduce((sum, { value }) => sum + 1 - value, 0);
  expectRelative(stepped + (2 * (1 - a.value)) / -Math.expm1(2 * perMove), 4 * 44 * 43, 1e-8);
});

test("walks that meet no edge are counted by rule", () => {
  const query = { board: "infinite", from: [0, 0] };
  expect(count({ ...query, moves: 1000 }).exact.numerator).toBe(8n ** 1000n);
  expect(count({ ...query, moves: 1000, atMost: true, mod: 49 }).residue).toBe(((8n ** 1001n - 1n) / 7n) % 49n);
  expectLog10(count({ ...query, moves: FOREVER, approx: true }).log10, 1e18 * Math.log10(8), 1e-15);
});

test("a block of holes is its squares", () => {
  const query = { from: "a1", moves: 6, exact: true };
  const squares = survive({ ...query, holes: ["c3", "c4", "d3", "d4"] });
  for (const holes of [["d4:c3"], [{ from: [4, 2], to: "d3" }, "c3"]])
    expect(survive({ ...query, holes })).toEqual(squares);
});

test("the way between two equal rooms keeps its digits", () => {
  const holes = [
    { from: [0, 8], to: [2, 39] },
    { from: [6, 8], to: [8, 39] },
  ];
  const query = { board: [9, 48], holes, from: [1, 1], to: [7, 45], moves: 1e9 };
  expect(shareOfPromise(query, [where(query)], by(squaring, "where", query))).toBeLessThan(1);
});

test("a start far from the room that lasts longest is not let through by the allowance for rounding", () => {
  const query = {
    board: [188, 256],
    piece: "knight+0,0",
    holes: [{ from: [2, 24], to: [187, 250] }],
    from: [0, 255],
    moves: 5952,
  };
  expect(shareOfPromise(query, [survive(query)], by(stepping, "survive", query))).toBeLessThan(1);
});

describe("only an answer that rests on an estimate says so", () => {
  test("by the reduced model", () => {
    const corner = { board: 3000, from: [0, 0], moves: 1e9 };
    expect(survive(corner)).toMatchObject({ method: "reduced", estimated: true });
    for (const query of [{ board: 25 }, { board: 150, holes: [[7, 9]] }])
      expect(survive({ ...corner, ...query })).not.toHaveProperty("estimated");
  });

  test("by Krylov, after much work on a very long walk, and it still keeps the promise", () => {
    const [board, moves] = [[101, 4000], 1e12];
    const answer = survive({ board, piece: "wazir", from: [0, 0], moves });
    expect(answer).toMatchObject({ method: "krylov", estimated: true });
    expect(toJson(answer).estimated).toBe(true);
    // Only the slowest sine mode is left. Its twin adds nothing, as the long side is even.
    const angles = board.map((lines) => Math.PI / (lines + 1));
    const loss = angles.reduce((sum, angle) => sum + Math.sin(angle / 2) ** 2, 0);
    const weight = angles.reduce((product, angle) => product * ((2 * angle) / Math.PI) * (1 + Math.cos(angle)), 1);
    expectLog10(answer.log10, Math.log10(weight) + moves * Math.log1p(-loss) * Math.LOG10E, 1e-9);
  });
});
