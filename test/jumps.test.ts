// The solvers whose cost grows with log k, against those that make every move.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readWalk } from "../src/engine/api/input.js";
import { around } from "../src/engine/model/box.js";
import { buildChain } from "../src/engine/model/chain.js";
import { layOut } from "../src/engine/model/layout.js";
import { taskOf } from "../src/engine/model/task.js";
import { NO_PROGRESS } from "../src/engine/numeric/progress.js";
import { plus, toLog10, ZERO } from "../src/engine/numeric/scaled.js";
import { squaring } from "../src/engine/routes/squaring.js";
import { integerChain, stepInIntegers } from "../src/engine/solvers/walk/integer-chain.js";
import { jumpInIntegers } from "../src/engine/solvers/walk/recurrence.js";
import { squareInDoubles } from "../src/engine/solvers/walk/squaring.js";
import { stepInDoubles } from "../src/engine/solvers/walk/stepping.js";
import { count, reach, survive, where } from "../src/index.js";
import { expectLog10, expectRelative, range } from "./support/oracles.js";
import { by } from "./support/routes.js";
import { queryOf, settings } from "./support/settings.js";
import { ALL } from "./support/tiers.js";

const KINDS = ["survive", "where", "reach", "count", "atMost"];
const layouts = (longest) =>
  fc.tuple(settings(false), fc.constantFrom(...KINDS), fc.nat(longest)).map(([{ rules, from, to }, kind, k]) => {
    const counting = kind === "count" || kind === "atMost";
    const walk = readWalk({ ...queryOf(rules), edge: counting ? "fall" : rules.edge });
    const targets = kind === "survive" || kind === "count" ? undefined : [around([to])];
    const task = taskOf({
      walk,
      read: from,
      goal: "moves",
      targets,
      counting,
      absorbing: kind === "reach",
      cumulative: kind === "atMost",
    });
    return { ...layOut(task, walk.board), moves: BigInt(k) };
  });

/** Every square at every move. */
const stepped = (layout) => {
  const whole = () => layout.field.window;
  return stepInDoubles(
    layout,
    { moves: Number(layout.moves), each: false, spread: whole, relevant: whole },
    NO_PROGRESS,
  );
};

test("squaring agrees with stepping", () => {
  const property = fc.property(layouts(6000), (layout) => {
    const chain = buildChain(layout);
    const values = squareInDoubles(chain, layout.moves, NO_PROGRESS);
    const squared = Array.from(chain.watched, (state) => values[state]).reduce(plus, ZERO);
    expectLog10(toLog10(squared), toLog10(stepped(layout)[0]), 1e-12);
  });
  fc.assert(property, { numRuns: ALL ? 400 : 150 });
});

test("recurrences agree with stepping, in the integers and modulo anything", () => {
  const rings = fc.constantFrom([], [2n, 2n], [3n, 3n], [2n ** 61n - 1n, 2n ** 61n - 1n], [2n ** 32n], [45n], [1n]);
  const property = fc.property(layouts(150), rings, (layout, [modulus, prime]) => {
    const { moves } = layout;
    const integers = integerChain(buildChain(layout), modulus);
    const read = (values) => Array.from(integers.chain.watched, (state) => values[state]);
    expect(jumpInIntegers(integers, moves, read, prime, NO_PROGRESS)).toEqual(
      stepInIntegers(integers, Number(moves), read, false, NO_PROGRESS),
    );
  });
  fc.assert(property, { numRuns: 400 });
});

const FOREVER = 10n ** 18n;

test("a legal knight ends up by its degree, on the right colour", () => {
  const query = { board: 25, edge: "legal", from: [0, 1] };
  expectRelative(where({ ...query, to: [12, 13], moves: FOREVER }).value, 8 / (4 * 24 * 23), 1e-12);
  expect(where({ ...query, to: [12, 13], moves: FOREVER - 1n }).log10).toBe(-Infinity);
  expectRelative(reach({ ...query, to: [7, 3], moves: FOREVER }).value, 1, 1e-13);
});

test("squaring finds the long walk's decay, and a reach that has stopped growing", () => {
  const [walks] = by(squaring, "count", { board: 12, from: [2, 5], moves: FOREVER, approx: true });
  expectLog10(walks.log10 - 1e18 * Math.log10(8), survive({ board: 12, from: [2, 5], moves: FOREVER }).log10, 1e-12);
  const query = { from: "a1", to: "h7" };
  expectRelative(reach({ ...query, moves: FOREVER }).value, reach({ ...query, moves: 300, exact: true }).value, 1e-13);
});

test("two rooms joined by a corridor are not taken for settled", () => {
  const holes = range(19).flatMap((i) => [
    [0, i + 3],
    [2, i + 3],
  ]);
  const query = { board: [3, 25], piece: "wazir", holes, from: [1, 1], to: [1, 23], moves: 100_000 };
  const [answer] = by(squaring, "where", query);
  expectLog10(where(query).log10, answer.log10, 1e-11);
  expectLog10(answer.log10, where({ ...query, each: true }).series.at(-1).log10, 1e-13);
});

test("the far end of a corridor keeps its digits on 25 × 25", () => {
  // A room, then a snake that the king can follow only square by square.
  const walls = range(10).flatMap((i) => range(24).map((j) => [5 + 2 * i, j + (i % 2)]));
  const query = { board: 25, piece: "king", holes: walls, from: [2, 2], to: [24, 24], moves: 300_000 };
  const [answer] = by(squaring, "where", query);
  expectLog10(where(query).log10, answer.log10, 1e-11);
  const [first, second] = [5000, 6000].map((moves) => where({ ...query, moves, each: true }).series.at(-1).log10);
  expectLog10(answer.log10, second + 294 * (second - first), 1e-12);
  expect(answer.log10 - where({ ...query, to: [2, 2] }).log10).toBeLessThan(-150);
});

test("a corridor too long for one exponent is not squared", () => {
  const query = {
    board: [3, 620],
    piece: "king",
    holes: range(612).flatMap((i) => [
      [0, i + 8],
      [2, i + 8],
    ]),
    from: [1, 0],
    to: [1, 619],
  };
  expect(where({ ...query, moves: 5000 }).log10).toBeGreaterThan(-Infinity);
  const [answer, near] = [query.to, query.from].map((to) => where({ ...query, to, moves: FOREVER }));
  expect(answer.method).toBe("krylov");
  expectLog10(answer.log10, near.log10, 1e-9);
});

test("walks that never branch are counted in a straight line", () => {
  const query = { board: [1, 2], piece: "wazir", from: [0, 0], moves: FOREVER, atMost: true };
  expectRelative(count({ ...query, approx: true }).value, 1e18, 1e-13);
  expect(count({ ...query, mod: 2n ** 63n }).residue).toBe(FOREVER + 1n);
});
