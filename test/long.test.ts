// Long walks on any board.
import { describe, expect, test } from "vitest";
import { krylovErrors, SHAPES } from "../bench/krylov-cases.js";
import { count, reach, survive, where } from "../src/index.js";
import { expectLog10, expectRelative, range, switchBetween } from "./support/oracles.js";

const FOREVER = 10n ** 18n;

describe.each(Object.keys(SHAPES))("Krylov against routes that only add, with %s", (shape) => {
  test.each([
    [
      [
        [6, 10],
        [12, 24],
      ],
      1e18,
      1e-11,
      80,
    ],
    [
      [
        [20, 40],
        [101, 110],
      ],
      1e4,
      1e-9,
      15,
    ],
  ])("%j, k up to %d", (sides, longest, promise, cases) => {
    const results = [...krylovErrors({ seed: Number(process.env.SEED ?? 688), count: cases, shape, sides, longest })];
    const answered = results.filter(({ error }) => error !== undefined);
    expect(answered.length).toBeGreaterThan(0.7 * cases);
    expect(answered.filter(({ error }) => !(error <= promise))).toEqual([]);
  });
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
  expectRelative(where({ ...query, moves: 1_499_999, each: true }).series.at(-1).value, 0.01, 4e-11);
  expectRelative(
    where({ board: 150, edge: "stay", from: [0, 0], to: [9, 9], moves: FOREVER }).value,
    1 / 150 ** 2,
    1e-13,
  );
});

test("a slow leak keeps its digits: the mean of reach's times is Kac's return time", () => {
  const query = { board: 90, edge: "legal", from: [0, 0], to: [0, 0] };
  const [a, b] = [100_000, 200_000].map((moves) => reach({ ...query, moves }));
  expect([a.method, b.method]).toEqual(["krylov", "krylov"]);
  const { series } = reach({ ...query, moves: 100_000, each: true });
  expectRelative(a.value, series[100_000].value, 1e-11);
  // Beyond the stepped moves, the chance of being still away falls geometrically.
  const perMove = Math.log((1 - b.value) / (1 - a.value)) / 100_000;
  const stepped = series.slice(0, -1).reduce((sum, { value }) => sum + 1 - value, 0);
  expectRelative(stepped + (2 * (1 - a.value)) / -Math.expm1(2 * perMove), 4 * 89 * 88, 1e-8);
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

test("what cannot be earned is refused: the way between two equal rooms", () => {
  const holes = [
    { from: [0, 100], to: [57, 199] },
    { from: [61, 100], to: [119, 199] },
  ];
  expect(() => where({ board: [120, 300], holes, from: [5, 5], to: [100, 290], moves: 1e9 })).toThrow(
    /promised digits/,
  );
});
