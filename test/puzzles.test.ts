// Sliders, sets of targets and the questions without k, against a dense matrix of fractions.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pieceOf } from "../src/engine/model/pieces.js";
import { Job } from "../src/engine/routes/route.js";
import { squaring } from "../src/engine/routes/squaring.js";
import { stepping } from "../src/engine/routes/stepping.js";
import { count, formatAnswer, matrix, expect as mean, reach, survive, toJson, where } from "../src/index.js";
import { knightwalk } from "./support/command.js";
import {
  add,
  expectRelative,
  expectResidue,
  fraction,
  leapsOf,
  range,
  squaresOf,
  toDouble,
} from "./support/oracles.js";
import { jobOf, planOf, run } from "./support/routes.js";

const [ZERO, ONE, PRIME] = [fraction(0n), fraction(1n), 1_000_000_007n];
const times = (a, b) => fraction(a.numerator * b.numerator, a.denominator * b.denominator);
const sum = (terms) => terms.reduce(add, ZERO);
const apply = (rows, values) =>
  rows.map((row) => sum(row.flatMap((entry, j) => (entry.numerator === 0n ? [] : times(entry, values[j])))));
const SLIDES = {
  rook: [[0, 1]],
  bishop: [[1, 1]],
  queen: [
    [0, 1],
    [1, 1],
  ],
};

const games = fc
  .record({
    board: fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 5 })),
    parts: fc.uniqueArray(fc.constantFrom("rook", "bishop", "queen", "0,0", "1,2", "0,1", "0,2", "2,2"), {
      minLength: 1,
      maxLength: 2,
    }),
    rule: fc.constantFrom("fall", "stay", "legal"),
    picks: fc.array(fc.nat(19), { minLength: 2, maxLength: 6 }),
    gaps: fc.array(fc.nat(19), { maxLength: 3 }),
  })
  .map(({ board, parts, rule, picks, gaps }) => {
    const all = squaresOf(...board);
    const [from, ...to] = picks.map((pick) => all[pick % all.length]);
    const holes = gaps.map((gap) => all[gap % all.length]).filter((hole) => hole !== from && !to.includes(hole));
    const open = all.filter((square) => !holes.includes(square));
    const at = (row, column) => open.findIndex(([r, c]) => r === row && c === column);
    const steps = leapsOf(parts.flatMap((part) => SLIDES[part] ?? []));
    const leaps = leapsOf(parts.filter((part) => !SLIDES[part]).map((part) => part.split(",").map(Number)));
    const edge = steps.length > 0 ? "legal" : rule;
    const ends = open.map(([row, column]) => {
      const found = new Set(leaps.map(([r, c]) => at(row + r, column + c)));
      for (const [r, c] of steps)
        for (let d = 1; at(row + d * r, column + d * c) >= 0; d++) found.add(at(row + d * r, column + d * c));
      return [...found].filter((end) => end >= 0);
    });
    const chances = ends.map((own, i) => {
      const choices = edge === "legal" ? Math.max(1, own.length) : leaps.length;
      const staying = edge === "fall" ? 0 : choices - own.length;
      return open.map((_, j) => fraction(BigInt(Number(own.includes(j)) + (i === j ? staying : 0)), BigInt(choices)));
    });
    const ways = ends.map((own) => open.map((_, j) => (own.includes(j) ? ONE : ZERO)));
    const rules = { board, holes, piece: parts.join("+") };
    return {
      rules,
      edge,
      from,
      to,
      open,
      chances,
      ways,
      start: open.indexOf(from),
      isTarget: open.map((square) => to.includes(square)),
    };
  });
const forAll = (body, numRuns = 120) => fc.assert(fc.property(games, body), { numRuns });

/** Each question with its answers for k = 0, 1, … */
function questionsOf({ rules, edge, from, to, chances, ways, start, isTarget }, length) {
  const onTargets = isTarget.map((target) => (target ? ONE : ZERO));
  const series = (first, next) =>
    range(length - 1)
      .reduce((all) => [...all, next(all.at(-1))], [first])
      .map((values) => values[start]);
  const arrived = (values) =>
    apply(
      chances,
      values.map((value, i) => (isTarget[i] ? ONE : value)),
    );
  return [
    [
      survive,
      { ...rules, edge, from },
      series(
        onTargets.map(() => ONE),
        (values) => apply(chances, values),
      ),
    ],
    [where, { ...rules, edge, from, to }, series(onTargets, (values) => apply(chances, values))],
    [
      reach,
      { ...rules, edge, from, to },
      series(
        onTargets.map(() => ZERO),
        arrived,
      ),
    ],
    [count, { ...rules, from, to }, series(onTargets, (values) => apply(ways, values))],
  ];
}

function expectAll(ask, query, truth) {
  expect(ask({ ...query, exact: true }).exact).toEqual(truth);
  expectRelative(ask({ ...query, ...(ask === count && { approx: true }) }).value, toDouble(truth), 1e-12);
  expectResidue(ask({ ...query, mod: PRIME }), truth, PRIME);
}

test("every question about k moves", () =>
  forAll((game) => {
    for (const [ask, query, truths] of questionsOf(game, 6))
      for (const moves of [0, 1, 5]) expectAll(ask, { ...query, moves }, truths[moves]);
  }));

test("a formula gives every term, far past those that it was made from", () =>
  forAll((game) => {
    for (const [ask, query, truths] of questionsOf(game, 2 * game.open.length + 8)) {
      const { numerator, denominator } = ask({ ...query, formula: true });
      const products = truths.map((_, k) =>
        sum(denominator.slice(0, k + 1).map((term, i) => times(fraction(term), truths[k - i]))),
      );
      expect(products).toEqual(truths.map((_, k) => fraction(numerator[k] ?? 0n)));
      expect(denominator[0] > 0n && denominator.at(-1) !== 0n && numerator.at(-1) !== 0n).toBe(true);
    }
  }, 30));

/** The squares that can be reached in one move or more, going on only from those that `passes`. */
function reachable(chances, start, passes) {
  const found = new Set();
  const visit = (i) => {
    for (const [j, chance] of chances[i].entries())
      if (chance.numerator > 0n && !found.has(j) && found.add(j) && passes(j)) visit(j);
  };
  visit(start);
  return [...found];
}

test("ever, and the mean from every square, satisfy their first-move equations", () =>
  forAll(({ rules, edge, to, open, chances, isTarget }) => {
    const query = { ...rules, edge, to };
    const arrives = (i) => reachable(chances, i, (j) => !isTarget[j]).some((j) => isTarget[j]);
    const ever = open.map((from) => reach({ ...query, from, exact: true }).exact);
    expect(
      apply(
        chances,
        ever.map((value, i) => (isTarget[i] ? ONE : value)),
      ),
    ).toEqual(ever);
    // With the zeros fixed, the equations have one solution.
    expect(ever.map(({ numerator }) => numerator > 0n)).toEqual(open.map((_, i) => arrives(i)));
    expectAll(reach, { ...query, from: open[0] }, ever[0]);

    const [exact, float] = [true, false].map((flag) =>
      mean({ ...query, exact: flag })
        .grid.flat()
        .filter(Boolean),
    );
    const rest = exact.map((answer, i) => (isTarget[i] || answer.reason ? ZERO : answer.exact));
    for (const [i, next] of apply(chances, rest).entries()) {
      const certain = ever[i].numerator === ever[i].denominator;
      expect(exact[i].exact).toEqual(certain ? add(ONE, next) : { numerator: 1n, denominator: 0n });
      expect(mean({ ...query, from: open[i], exact: true }).exact).toEqual(exact[i].exact);
      if (certain) expectRelative(float[i].value, exact[i].value, 1e-11);
    }
  }, 80));

test("the long-run share is the one steady state on the squares in reach", () =>
  forAll(({ rules, edge, from, to, chances, start, isTarget }) => {
    fc.pre(edge !== "fall");
    const shares = where({ ...rules, edge, from, exact: true })
      .grid.flat()
      .filter(Boolean)
      .map(({ exact }) => exact);
    expect(
      apply(
        chances.map((_, j) => chances.map((row) => row[j])),
        shares,
      ),
    ).toEqual(shares);
    expect(sum(reachable(chances, start, () => true).map((i) => shares[i]))).toEqual(ONE);
    expectAll(where, { ...rules, edge, from, to }, sum(shares.filter((_, i) => isTarget[i])));
  }));

test("the rate is what a long count grows by", () =>
  forAll(({ rules, from, ways, start }) => {
    const rows = ways.map((row) => row.map(({ numerator }) => Number(numerator)));
    const within = new Set([start, ...reachable(ways, start, () => true)]);
    // The matrix plus 1 has no twin eigenvalue.
    let [values, growth] = [rows.map((_, i) => Number(within.has(i))), 0];
    for (let move = 0, settled = false; move < 3000 && !settled; move++) {
      const next = rows.map((row, i) => row.reduce((total, entry, j) => total + entry * values[j], values[i]));
      growth = Math.max(...next);
      settled = next.every((value, i) => Math.abs(value / growth - values[i]) < 1e-15);
      values = next.map((value) => value / growth);
    }
    expectRelative(count({ ...rules, from, rate: true }).value, growth - 1, 1e-11);
  }));

test("the matrix", () =>
  forAll(({ rules, edge, open, chances }) => {
    const result = matrix({ ...rules, edge });
    const dense = open.map(() => open.map(() => 0));
    for (const [i, chance] of result.chances.entries()) dense[result.rows[i]][result.columns[i]] += chance;
    expect([result.squares, dense]).toEqual([open, chances.map((row) => row.map(toDouble))]);
  }));

test("a slider's running sums agree with its listed moves on a larger board", () => {
  for (const piece of ["rook", "bishop", "queen+0,3+knight"]) {
    const query = { board: [23, 30], piece, holes: ["c3:f4", [9, 9], [0, 12]], from: [1, 2], moves: 4 };
    const [float, exact] = [false, true].map((flag) =>
      where({ ...query, exact: flag })
        .grid.flat()
        .filter(Boolean),
    );
    for (const [i, { value }] of exact.entries()) expectRelative(float[i].value, value, 1e-13);
  }
});

test("a tiny chance of ever arriving keeps its digits", () => {
  const query = { board: [3, 90], from: [0, 0], to: [1, 89] };
  expect(reach(query).log10).toBeLessThan(-20);
  expectRelative(reach(query).value, reach({ ...query, exact: true }).value, 1e-11);
});

test("rates on large boards keep their distance from 1", () => {
  // Diffusion, with a variance of 2.5 a move along each axis.
  expectRelative(survive({ board: 1e9, rate: true }).shortfall, (2.5 * Math.PI ** 2) / 1e18, 1e-8);
  expect(formatAnswer(count({ board: 1e9, rate: true }))).toBe("8 * (1 - 2.46740109e-17)");
  const wazir = Math.sin(Math.PI / 402) ** 2 + Math.sin(Math.PI / 604) ** 2;
  expectRelative(survive({ board: [200, 301], piece: "wazir", from: [0, 0], rate: true }).shortfall, wazir, 1e-9);
});

describe("simulation", () => {
  test.each([
    [survive, { from: "a1", moves: 3 }],
    [where, { from: "a1", to: "c3:f6", moves: 4, edge: "stay", holes: ["b3"] }],
    [where, { from: "a1", to: "a1:b8", moves: 2, piece: "queen+0,2", holes: ["a2", "c3"] }],
    [where, { board: "infinite", from: [0, 0], to: [0, 0], moves: 2, piece: "king+0,0" }],
    [reach, { board: 5, from: "a1", to: "c3", piece: "king" }],
    [reach, { from: "a1", to: "a1", moves: 6, edge: "legal" }],
    [mean, { from: "d4" }],
    [mean, { board: 4, from: "a1", to: "d4", piece: "rook" }],
  ])("%o's intervals cover the true value 95 times in 100, for %j", (ask, query) => {
    const results = range(400).map((seed) => ask({ ...query, simulate: 400, seed }));
    const covered = results.filter(({ value, simulation }) => simulation.low <= value && value <= simulation.high);
    // Three and a half standard deviations of the count, either way.
    expect(Math.abs(covered.length - 380)).toBeLessThanOrEqual(15);
  });

  test("a seed fixes the result", () => {
    const run = (seed) => survive({ from: "a1", moves: 3, simulate: 10_000, seed }).simulation.estimate;
    expect([run(1), run(2)]).toEqual([0.1292, 0.127]);
  });
});

test("the command line prints a formula for the OEIS, a simulation, and a matrix", () => {
  expect(knightwalk("count --from a1 --formula").stdout).toMatch(
    /^G\.f\.: \(1 - x - 21\*x\^2 .*\na\(n\) = 3\*a\(n-1\) \+ 27\*a\(n-2\) .* - 96\*a\(n-8\) for n >= 8\.\n1, 2, 12, 64, /,
  );
  expect(knightwalk("survive --board 3 --from 0,0 --formula").stdout).toMatch(
    /\n4\*a\(n\) = a\(n-1\) for n >= 1\.\n1, 1\/4, 1\/16, /,
  );
  expect(knightwalk("3 2 0 0 --simulate 1e4 --seed 5").stdout).toMatch(
    /^0.0625\nsimulated: 0.06\d*, 95% interval 0.05\d+ to 0.0[67]\d+/,
  );
  expect(knightwalk("matrix --board 1x2 --piece wazir").stdout).toMatch(
    /^%%MatrixMarket.*\n(%.*\n){2}% 1 0 0\n% 2 0 1\n2 2 2\n1 2 0.25\n2 1 0.25\n$/,
  );
  expect(knightwalk("matrix --board 3 --csv").stdout).toContain("\n4,4,0,1,1,1,1\n");
  expect(JSON.stringify(toJson(survive({ board: 3, from: [0, 0], formula: true })))).toMatch(
    /"numerator":\["4"\],"denominator":\["4","-1"\]/,
  );
});

test.each([
  [survive, { piece: "rook", edge: "fall", from: "a1", moves: 1 }, /its edge rule is legal/],
  [count, { piece: "queen", board: "infinite", from: [0, 0], moves: 1 }, /infinite board/],
  [where, { from: "a1", to: "a1" }, /gone in the long run/],
  [reach, { board: "infinite", from: [0, 0], to: [1, 2] }, /give a finite board, or moves/],
  [reach, { from: "a1", to: "h8", each: true }, /each needs moves/],
  [reach, { from: "a1", to: [], moves: 1 }, /empty list/],
  [survive, { formula: true }, /whole board/],
  [survive, { from: "a1", formula: true, moves: 3 }, /formula does not go with moves/],
  [count, { board: 900, from: "a1", formula: true }, /limit/],
  [count, { from: "a1", to: "a1", rate: true }, /no limit/],
  [survive, { rate: true, exact: true }, /rate does not go with exact/],
  [survive, { moves: 3, simulate: 100 }, /one number/],
  [survive, { from: "a1", moves: 3, seed: 1 }, /only with simulate/],
  [survive, { from: "a1", moves: 30, simulate: 1e12 }, /limit/],
  [mean, { from: "a1", to: "h8", simulate: 100 }, /infinite mean/],
  [matrix, { board: 5000 }, /limit/],
])("refusal %#", (ask, query, message) => {
  expect(() => ask(query)).toThrow(message);
});

test("any step can slide: a nightrider needs only its line in the table of pieces", () => {
  const [n, steps] = [9, leapsOf([[1, 2]])];
  const { task } = jobOf("where", { board: n, piece: "rook", from: [0, 0], to: [4, 4], moves: 4 });
  const job = new Job({ ...task, walk: { ...task.walk, slides: pieceOf("knight").leaps } }, { exact: false });
  const movesFrom = (row, column) =>
    steps
      .flatMap(([a, b]) => range(n).map((i) => [row + (i + 1) * a, column + (i + 1) * b]))
      .filter((end) => end.every((line) => line >= 0 && line < n));
  const chance = (k, row, column) =>
    k === 0
      ? Number(row === 4 && column === 4)
      : movesFrom(row, column).reduce((sum, end, _, all) => sum + chance(k - 1, ...end) / all.length, 0);
  expect(chance(4, 0, 0)).toBeGreaterThan(0);
  for (const route of [stepping, squaring]) expectRelative(run(planOf(route, job))[0].value, chance(4, 0, 0), 1e-13);
});
