// Values far below a double's range, at the end of long passages.

import { describe, expect, test } from "vitest";
import { krylov } from "../src/engine/routes/krylov.js";
import { count, reach, survive, where } from "../src/index.js";
import { floorless } from "./support/floorless.js";
import { PASSAGES, passageErrors, shareOfPromise } from "./support/long-walks.js";
import { expectLog10 } from "./support/oracles.js";
import { by, jobOf } from "./support/routes.js";
import { ALL, slow } from "./support/tiers.js";

test("the oracle with no floor agrees with exact fractions", () => {
  const query = { board: [4, 9], holes: [{ from: [2, 3], to: [3, 8] }], piece: "king", from: [0, 8], moves: 900 };
  for (const [ask, own] of [
    [survive, {}],
    [where, { to: [1, 1], edge: "legal" }],
    [reach, { to: [3, 0], edge: "stay" }],
    [count, { to: [1, 1], atMost: true }],
  ])
    expectLog10(floorless(ask.name, { ...query, ...own })[0], ask({ ...query, ...own, exact: true }).log10, 1e-13);
});

test.each(Object.keys(PASSAGES))("%s, against the oracle with no floor", (shape) => {
  const sizes = { rows: [3, 5], columns: [900, 1300], shortest: 2000, longest: 4000 };
  const results = [
    ...passageErrors({ ...sizes, seed: Number(process.env.SEED ?? 688), shape, count: ALL ? 6 : 3, seconds: 0.5 }),
  ];
  expect(results.filter(({ share }) => !(share <= 1))).toEqual([]);
  expect(results.some(({ byKrylov }) => byKrylov)).toBe(true);
});

describe("a king at the end of a corridor", () => {
  const rules = { board: [6, 900], piece: "king", holes: [{ from: [1, 6], to: [5, 899] }], moves: 5000 };
  const [end, room] = [
    [0, 899],
    [3, 3],
  ];

  test.each([
    ["survive", { from: end }],
    ["survive", {}],
    ["where", { from: end, to: room }],
    ...slow(["where", { from: end, to: end }]),
    ["where", { from: room }],
    ["reach", { from: room, to: end }],
    ...slow(["count", { from: end, atMost: true, approx: true }]),
  ])("%s %j by Krylov", (question, own) => {
    const query = { ...rules, ...own };
    const truths = floorless(question, query).map((log10) => ({ log10 }));
    expect(shareOfPromise(query, by(krylov, question, query).filter(Boolean), truths)).toBeLessThan(1);
  });

  test.each([
    [where, { to: end }],
    [count, { to: end, atMost: true, approx: true }],
  ])("%o goes on at the room's rate for a billion moves", (ask, own) => {
    const query = { ...rules, from: end, ...own };
    const [a, b] = [5000, 6000].map((moves) => floorless(ask.name, { ...query, moves })[0]);
    expectLog10(ask({ ...query, moves: 1e9 }).log10, b + ((1e9 - 6000) / 1000) * (b - a), 1e-9);
  });
});

test("reach never falls as k grows, and never passes its value for ever", () => {
  const query = { board: [1, 1300], piece: "wazir", from: [0, 0], to: [0, 1299] };
  const logs = [1299, 1500, 2000, 1e4, 1e5, 1e9, 10n ** 18n, undefined].map(
    (moves) => reach({ ...query, moves }).log10,
  );
  for (const [i, log10] of logs.slice(1).entries()) expect(log10).toBeGreaterThan(logs[i] * (1 + 2e-9));
  // The gambler's ruin: the chance shrinks by 2 − √3 for each square, and by 1 − (2 − √3)² for the edge behind.
  const ratio = 2 - Math.sqrt(3);
  expectLog10(logs[5], 1299 * Math.log10(ratio) + Math.log10(1 - ratio ** 2), 1e-9);
});

const twinRooms = {
  board: [20, 640],
  piece: "wazir",
  holes: [
    { from: [0, 20], to: [9, 619] },
    { from: [11, 20], to: [19, 619] },
  ],
  from: [0, 0],
  moves: 1e10,
};

test("the way through a long corridor to a twin room is answered", () => {
  const query = { ...twinRooms, to: [1, 638] };
  expectLog10(reach(query).log10, reach({ ...query, moves: undefined }).log10, 1e-9);
});

test("what stepping cannot rescue is given up early", () => {
  let spent = 0;
  const mayGoOn = (cost) => {
    if (cost < 60e9) spent = Math.max(spent, cost);
    return cost < 60e9;
  };
  expect(krylov(jobOf("where", twinRooms)).run(() => {}, mayGoOn)).toBeUndefined();
  expect(spent).toBeLessThan(10e9);
});
