import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { krylov } from "../src/engine/routes/krylov.js";
import { count, expect as mean, reach, survive, where } from "../src/index.js";
import { floorless } from "./support/floorless.js";
import {
  add,
  allWalks,
  expectLog10,
  expectRelative,
  expectResidue,
  fraction,
  meanTime,
  range,
  squaresOf,
  toDouble,
} from "./support/oracles.js";
import { by } from "./support/routes.js";
import { queryOf, settings } from "./support/settings.js";

const same = (a, b) => a?.[0] === b[0] && a?.[1] === b[1];
const chance = (walks) => walks.reduce((sum, { odds }) => add(sum, fraction(1n, odds)), fraction(0n));
const PRIME = 1_000_000_007n;

/** Checks a question in all three arithmetics; `pick` lists the answers that `truths` describes. */
function check(ask, query, truths, pick = (answer) => [answer], floating = {}) {
  const [exact, float, modular] = [{ exact: true }, floating, { mod: PRIME }].map((working) =>
    pick(ask({ ...query, ...working })),
  );
  expect(exact.map((answer) => answer?.exact)).toEqual(truths);
  for (const [i, truth] of truths.entries()) {
    if (!truth) continue;
    expectRelative(float[i].value, toDouble(truth), 1e-13);
    expectResidue(modular[i], truth, PRIME);
  }
}

/** The single answer, and the series up to it. */
function checkMoves(ask, query, k, truthAt, floating = {}) {
  const truths = range(k + 1).map(truthAt);
  check(ask, { ...query, moves: k }, [truths[k]], undefined, floating);
  check(ask, { ...query, moves: k, each: true }, truths, ({ series }) => series, floating);
}

describe("against enumeration of all walks", () => {
  const forAll = (body, infinite = true) =>
    fc.assert(fc.property(settings(infinite), fc.nat(3), body), { numRuns: 150 });
  const overBoard = (rules, truthAt) =>
    squaresOf(rules.rows, rules.columns).map((square) =>
      rules.holes.some((hole) => same(hole, square)) ? undefined : truthAt(square),
    );
  const flat = ({ grid }) => grid.flat();

  test("survive", () =>
    forAll(({ rules, from }, k) => {
      const truth = (start, moves) => chance(allWalks(rules, start, moves).filter(({ path }) => path.at(-1)));
      checkMoves(survive, { ...queryOf(rules), from }, k, (moves) => truth(from, moves));
      const moves = Math.min(k, 2);
      if (rules.rows < Infinity)
        check(
          survive,
          { ...queryOf(rules), moves },
          overBoard(rules, (start) => truth(start, moves)),
          flat,
        );
    }));

  test("where", () =>
    forAll(({ rules, from, to }, k) => {
      const walks = range(k + 1).map((moves) => allWalks(rules, from, moves));
      const truth = (end, moves) => chance(walks[moves].filter(({ path }) => same(path.at(-1), end)));
      checkMoves(where, { ...queryOf(rules), from, to }, k, (moves) => truth(to, moves));
      const query = { ...queryOf(rules), from, moves: k };
      if (rules.rows < Infinity)
        return check(
          where,
          query,
          overBoard(rules, (end) => truth(end, k)),
          flat,
        );
      const { grid, origin } = where({ ...query, exact: true });
      for (const { path } of walks[k].slice(0, 20)) {
        const end = path.at(-1);
        if (end) expect(grid[end[0] - origin[0]][end[1] - origin[1]].exact).toEqual(truth(end, k));
      }
    }));

  test("reach", () =>
    forAll(({ rules, from, to }, k) => {
      const meets = ({ path }) => path.slice(1).some((square) => same(square, to));
      checkMoves(reach, { ...queryOf(rules), from, to }, k, (moves) =>
        chance(allWalks(rules, from, moves).filter(meets)),
      );
    }));

  test("count", () =>
    fc.assert(
      fc.property(
        settings(true),
        fc.nat(3),
        fc.boolean(),
        fc.boolean(),
        fc.boolean(),
        ({ rules, from, to }, longest, all, targeted, atMost) => {
          const everywhere = all && rules.rows < Infinity;
          const k = everywhere ? Math.min(longest, 2) : longest;
          const starts = everywhere ? overBoard(rules, (square) => square).filter(Boolean) : [from];
          const counted = ({ path }) => (targeted ? same(path.at(-1), to) : path.at(-1));
          const counts = range(k + 1).map(
            (moves) =>
              starts.flatMap((start) => allWalks({ ...rules, edge: "fall" }, start, moves)).filter(counted).length,
          );
          const truth = (moves) =>
            fraction(BigInt(counts.slice(atMost ? 0 : moves, moves + 1).reduce((a, b) => a + b)));
          const query = {
            ...queryOf(rules),
            edge: undefined,
            from: everywhere ? "all" : from,
            to: targeted ? to : undefined,
            atMost,
          };
          checkMoves(count, query, k, truth, { approx: true });
          expectResidue(count({ ...query, moves: k, mod: 16 }), truth(k), 16n);
        },
      ),
      { numRuns: 200 },
    ));
});

test("expect, against elimination in fractions", () => {
  const property = fc.property(settings(false), fc.boolean(), ({ rules, from, to }, targeted) => {
    const query = { ...queryOf(rules), from, to: targeted ? to : undefined };
    const truth = meanTime(rules, from, query.to);
    if (truth) check(mean, query, [truth]);
    else expect(mean(query)).toMatchObject({ value: Infinity, reason: expect.stringMatching(/\w/) });
  });
  fc.assert(property, { numRuns: 300 });
});

describe("published figures", () => {
  test("a knight's return to its corner (Math Stack Exchange 1588958)", () => {
    expect(mean({ edge: "legal", from: "a1", to: "a1", exact: true }).exact).toEqual(fraction(168n));
  });
  test("the time to fall from a corner (OEIS A376736, A376737)", () => {
    expect(mean({ from: "a1", exact: true }).exact).toEqual(fraction(101338n, 51901n));
  });
  test("closed walks on the infinite board (OEIS A254129)", () => {
    expect(count({ board: "infinite", from: [-5, 7], to: [-5, 7], moves: 22 }).exact.numerator).toBe(
      417418594698260064n,
    );
  });
});

describe("mean times at scale", () => {
  test("a return time is the sum of all degrees over the start's (Kac)", () => {
    const query = (n) => ({ board: n, edge: "legal", from: [0, 0], to: [0, 0] });
    expect(mean({ ...query(25), exact: true }).exact).toEqual(fraction(4n * 24n * 23n));
    expectRelative(mean(query(120)).value, 4 * 119 * 118, 1e-12);
  });

  test("the infinite board has a finite mean only inside a pen of holes", () => {
    const holes = [
      [0, -1],
      [0, 2],
      [1, 0],
      [1, 1],
      [-1, 0],
      [-1, 1],
    ];
    const query = { board: "infinite", piece: "wazir", from: [0, 0], exact: true };
    expect(mean({ ...query, holes }).exact).toEqual(fraction(4n, 3n));
    expect(mean({ ...query, holes, edge: "legal", to: [0, 0] }).exact).toEqual(fraction(2n));
    for (const open of [[], holes.slice(1)]) expect(mean({ ...query, holes: open }).value).toBe(Infinity);
  });
});

describe("small values keep their digits", () => {
  test("the far end of the infinite board", () => {
    const query = { board: "infinite", from: [0, 0], moves: 500 };
    // Only the two leaps (2, ±1) go this fast: 250 of each.
    const ways = range(250).reduce((sum, i) => sum + Math.log10((500 - i) / (i + 1)), 0);
    expectLog10(where({ ...query, to: [1000, 0] }).log10, ways - 500 * Math.log10(8), 1e-13);
    expectLog10(reach({ ...query, to: [-1000, 500] }).log10, -500 * Math.log10(8), 1e-13);
    expect(where({ ...query, to: [1001, 0] }).log10).toBe(-Infinity);
  });

  test("every square of a strip whose values span over 2,000 bits", () => {
    const query = { board: [2, 1100], piece: "king", from: [0, 0], moves: 1050, edge: "stay" };
    const [answers, truths] = [where(query).grid.flat(), floorless("where", query)];
    expect(truths[1050]).toBeLessThan(-2000 * Math.log10(2));
    for (const [i, truth] of truths.entries()) expectLog10(answers[i].log10, truth, 1e-13, `${i}`);
  });

  test("counts that overflow", () => {
    const query = { board: [14, 15], holes: [[3, 3]], from: "all", moves: 900, atMost: true };
    const stepped = count({ ...query, approx: true, each: true }).series[900];
    expect(stepped).toMatchObject({ value: Infinity, method: "stepping" });
    const truth = count(query).log10;
    for (const { log10 } of [stepped, ...by(krylov, "count", query)]) expectLog10(log10, truth, 1e-13);
  });

  test.each(["fall", "stay", "legal"])("leaving out unlikely squares changes no digit under %s", (edge) => {
    const query = {
      board: "infinite",
      piece: "wazir",
      edge,
      holes: [
        [0, 1],
        [1, 0],
        [30, 2],
      ],
      from: [0, 0],
      moves: 160,
    };
    for (const [ask, to] of [[survive], [where, [0, 0]], [where, [20, 70]], [reach, [-9, 4]]]) {
      expectLog10(ask({ ...query, to }).log10, ask({ ...query, to, exact: true }).log10, 1e-13);
    }
  });
});

test.each([
  [survive, { from: [0, 0], moves: 1, holes: ["a8"] }, /from 0,0 is a hole/],
  [survive, { from: "i1", moves: 1 }, /"i1" is off the board.*a1 to h8/],
  [survive, { from: "a1", moves: 1, board: "infinite" }, /no chess notation/],
  [survive, { from: "a1", moves: 1, piece: "0,x" }, /piece must be knight/],
  [survive, { from: "a1", moves: 1, edge: "bounce" }, /fall, stay, legal; got "bounce"/],
  [survive, { from: "a1", moves: 1, exact: true, mod: 7 }, /do not go together/],
  [survive, { from: "a1", moves: 1, exact: true, method: "memo" }, /only the plain problem/],
  [survive, { from: "a1", moves: 1, method: "long-walk" }, /method must be one of auto, table/],
  [survive, { from: "a1", moves: 1, exakt: true }, /no option "exakt"/],
  [survive, { moves: 1, each: true }, /name the start/],
  [survive, undefined, /object of options/],
  [where, { moves: 1 }, /from is missing/],
  [where, { from: "a1", to: "a1", moves: 2, edge: "legal", mod: 9 }, /shares the factor 3/],
  [where, { board: 3000, from: "a1", to: "a1", moves: 10n ** 18n }, /limit/],
  [where, { board: "infinite", from: [0, 0], to: [0, 0], moves: 1e7 }, /limit/],
  [reach, { from: "a1", moves: 1 }, /to is missing/],
  [count, { from: "a1", moves: 1, edge: "stay" }, /no option "edge"/],
  [count, { from: "all", moves: 1, board: "infinite" }, /no finite count/],
  [count, { from: "a1", moves: 1, approx: true, mod: 5 }, /choose one/],
  [mean, { from: "a1", board: [1e6, 1e5] }, /limit/],
  [mean, { from: "a1", board: 500, exact: true }, /limit.*floating point/],
  [mean, { from: "a1", edge: "stay", mod: 7 }, /infinite/],
])("refusal %#", (ask, query, message) => {
  expect(() => ask(query)).toThrow(message);
});
