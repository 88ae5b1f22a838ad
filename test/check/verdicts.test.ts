// Which cases are tried, and whether what is said of them is true.

import fc from "fast-check";
import { expect, test } from "vitest";
import { exercisesOf } from "../../src/check/index.js";
import { planOf } from "../../src/check/judging/plan.js";
import { knightProbability, rolling } from "../../src/index.js";
import { reportOn } from "../support/checking.js";
import { knightwalk } from "../support/command.js";
import { range } from "../support/oracles.js";
import { checkText, model } from "../support/solutions.js";
import { ALL } from "../support/tiers.js";

// The solutions here take the right answer from the library, so that only their one fault is at stake.
globalThis.truth = knightProbability;
const numbersOf = ({ moves, values }) => ({ ...values, k: moves });
const doing = (body) => `function knightProbability(n, k, r, c) {\n${body}\n}`;
const unless = (test, value) => doing(`if (${test}) return ${value};\nreturn truth(n, k, r, c);`);

test.each([1, 2, 3])(
  "with seed %s, every n and k is met where the answer shows, and each distance from each edge",
  (seed) => {
    const cases = planOf(exercisesOf({})[0], undefined, seed).flatMap((stage) => stage.cases.map(numbersOf));
    const telling = cases.filter(({ n, k, row, column }) => knightProbability(n, k, row, column) > 2e-5);
    expect(range(101).filter((k) => !telling.some((one) => one.k === k))).toEqual([]);
    expect(range(26).filter((n) => n > 3 && !telling.some((one) => one.n === n && one.k > 5))).toEqual([]);
    for (const k of [1, 2, 3]) {
      const gaps = cases
        .filter((one) => one.k === k)
        .map(({ n, row, column }) => [row, n - 1 - row, column, n - 1 - column]);
      for (const edge of range(4))
        for (const gap of range(2 * k + 1))
          expect(
            gaps.some((four) => four.every((one, i) => (i === edge ? one === gap : one >= 2 * k || i === (edge ^ 1)))),
          ).toBe(true);
    }
  },
);

test("a fault between any two numbers in the solution's own code is found", async () => {
  const side = fc.integer({ min: 7, max: 25 });
  const property = fc.asyncProperty(
    side,
    fc.nat(3),
    fc.integer({ min: 6, max: 99 }),
    fc.constantFrom(">", "===", ">="),
    async (n, more, k, sign) => {
      fc.pre(knightProbability(n, k + 1, n >> 1, n >> 1) > 3e-5);
      const text = unless(`${n} <= n && n <= ${n + more} && k ${sign} LIMIT`, 0).replace("{", `{ const LIMIT = ${k};`);
      expect((await reportOn("a.js", text)).verdict).toBe("wrong");
    },
  );
  await fc.assert(property, { numRuns: ALL ? 12 : 2 });
});

test.each(["r", "n - 1 - r", "c", "n - 1 - c"])("a margin of one square too few at %s is found", async (thin) => {
  const margins = ["r", "n - 1 - r", "c", "n - 1 - c"].map((gap) => `${gap} >= 2 * k - ${Number(gap === thin)}`);
  expect((await reportOn("a.js", unless(`k < n >> 2 && ${margins.join(" && ")}`, 1))).verdict).toBe("wrong");
});

test("the whole range finds what the planned cases miss", async () => {
  const [text, setting] = [unless("[n, k, r, c].join() === '11,9,7,2'", 0), { size: 11, moves: 9 }];
  expect(await reportOn("a.js", text, { setting })).toMatchObject({ verdict: "right", complete: undefined });
  expect(await reportOn("a.js", text, { setting, all: true })).toMatchObject({
    failure: { n: 11, k: 9, row: 7, column: 2 },
  });
  expect(await reportOn("a.js", unless("false", 0), { setting, all: true })).toMatchObject({
    complete: true,
    cases: 5060,
  });
  expect(await checkText("a.ts", model("table.ts"), ["--all", "--max-n", "99"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/too many.*lower --max-n/),
  });
});

test("every clue holds on the cases that it cites, and on all that were tried where it says so", async () => {
  const right = ({ n, k, row, column }, more = 0) => rolling(n, k + more, row, column);
  const near = (a, b) => Math.abs(a - b) <= 1e-5;
  const moving = (all) => all.filter(({ k }) => k > 0);
  const wrong = (all) => all.filter((one) => !near(one.got, right(one)));
  const place = ({ n, row, column }) => `${[row, column].map((line) => Math.min(line, n - 1 - line)).sort()}`;
  const LAWS = {
    "not a number": ([{ got }]) => Number.isNaN(got),
    "more than 1": ([{ got }]) => got > 1,
    "less than 0": ([{ got }]) => got < 0,
    "With no move": ([{ k, got }]) => k === 0 && !near(got, 1),
    "it gives 0.": (_, all) => moving(all).every(({ got }) => got === 0),
    "it gives 1.": (_, all) => moving(all).every(({ got }) => near(got, 1)),
    "for k + 1": (_, all) => moving(all).every((one) => near(one.got, right(one, 1))),
    "for k - 1": (_, all) => moving(all).every((one) => near(one.got, right(one, -1))),
    "mirror image": ([a, b]) => a.n === b.n && a.k === b.k && place(a) === place(b) && Math.abs(a.got - b.got) > 0,
    "rises with k": ([a, b]) =>
      a.k < b.k && a.got < b.got && `${[a.n, a.row, a.column]}` === `${[b.n, b.row, b.column]}`,
    "every leap leaves": ([one]) => one.got > 0 && right({ ...one, k: 1 }) === 0,
    "too far away": ([one]) => one.got < 1 && right(one) === 1,
    "No case that was tried": ([one], all, law) =>
      law.includes(`below ${one.k} `) && wrong(all).every(({ k }) => k >= one.k),
    "too high": (_, all) => wrong(all).every((one) => one.got > right(one)),
    "too low": (_, all) => wrong(all).every((one) => one.got < right(one)),
    "would be right for": ([one], _, law) => {
      const [of, walks, yours] = law.replaceAll(",", "").match(/\d+/g).map(Number);
      return Math.abs(yours / of - one.got) < 1e-8 && walks / of === right(one) && of === 8 ** one.k;
    },
    "It was wrong in": (_, all, law) => {
      const different = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
      return law.includes(`in ${wrong(different).length} of the ${different.length} `);
    },
  };
  const term = fc.constantFrom(
    "n",
    "k",
    "r",
    "c",
    "0",
    "1",
    "0.5",
    "8",
    "NaN",
    "undefined",
    "truth(n, k, r, c)",
    "truth(n, k + 1, r, c)",
    "truth(n, Math.max(0, k - 1), r, c)",
    "truth(n, k, 0, c)",
  );
  const formula = fc.oneof(
    term,
    fc
      .tuple(term, fc.constantFrom("+", "-", "*"), term, term)
      .map(([a, sign, b, c]) => `(${a} ${sign} ${b}) / (1 + ${c})`),
    fc
      .tuple(fc.constantFrom("k > 0", "k > 1", "k === 3", "n > 4", "r > c"), term)
      .map(([test, value]) => `${test} ? ${value} : truth(n, k, r, c)`),
  );
  const property = fc.asyncProperty(formula, async (text) => {
    const { clues, trials, verdict } = await reportOn("a.js", doing(`return ${text};`), {
      setting: { size: 9, moves: 9 },
    });
    const gives = new Function("n", "k", "r", "c", `return ${text}`);
    const answered = (one) => ({
      ...one,
      got: Number.isFinite(gives(one.n, one.k, one.row, one.column))
        ? gives(one.n, one.k, one.row, one.column)
        : Number.NaN,
    });
    expect(clues.length > 0).toBe(verdict === "wrong");
    for (const { law, cases } of clues) {
      const cited = cases.map(answered);
      expect(cases.map(({ got }) => (typeof got === "number" ? got + 0 : Number.NaN))).toEqual(
        cited.map(({ got }) => got + 0),
      );
      const [, holds] = Object.entries(LAWS).find(([words]) => law.includes(words));
      expect(
        holds(
          cited,
          trials.map(({ problem }) => answered(numbersOf(problem))),
          law,
        ),
        law,
      ).toBe(true);
      // Something in the evidence is wrong, and nothing in it reads "yours 1, right 1".
      expect([wrong(cited).length > 0, cited.some((one) => one.got === 1 && right(one) === 1)], law).toEqual([
        true,
        false,
      ]);
    }
  });
  await fc.assert(property, { numRuns: ALL ? 120 : 50 });
});

test("a tolerance that lets anything pass gets a warning", async () => {
  expect((await reportOn("a.js", doing("return 7;"), { tolerance: 1e6 })).warning).toMatch(/so large that any answer/);
  expect(knightwalk("batch --tolerance 1e6", "3 2 0 0 0.9\n").stderr).toMatch(
    /warning: the tolerance 1000000 is so large/,
  );
  expect(knightwalk("batch --tolerance 1e-6", "3 2 0 0 0.0625\n").stderr).not.toMatch(/warning/);
});
