// "Your turn" judges a value, apart from any browser.
import fc from "fast-check";
import { expect, test } from "vitest";
import { backwardQuiz } from "../src/web/steps/backward.js";
import { feedbackOnValue, isPreciseEnough, termsText } from "../src/web/steps/feedback.js";
import { forwardQuiz } from "../src/web/steps/forward.js";
import { notationOf, parseChance } from "../src/web/steps/numbers.js";
import { sum } from "../src/web/steps/scene.js";
import { trace } from "../src/web/work/trace.js";

test.each([
  "1/32+1/32",
  "(1/4 + 1/4) / 8",
  "1/2/8",
  "1/8 × (.25 + .25)",
  "1/4*1/8 + (1/4)/8",
  "0,0625",
  "6.25%",
  "0.5 ÷ 8",
])("%s is 1/16", (text) => expect(parseChance(text).value).toBe(1 / 16));

test.each(["", "half", "1/0", "1+", "(1/4", "()", "2(3)", "1 1/2"])("%j is no number", (text) =>
  expect(parseChance(text)).toBeUndefined(),
);

test("on a board of any width, what the hint says is taken, and nothing far from the truth is", () => {
  const choices = [
    fc.constantFrom("forward", "table"),
    fc.integer({ min: 3, max: 10 }),
    fc.integer({ min: 1, max: 30 }),
  ];
  const property = fc.property(...choices, fc.nat(), fc.integer({ min: 14, max: 60 }), (method, n, k, step, cell) => {
    const recorded = trace({ method, n, k, start: [0, 1] });
    const quiz = (method === "forward" ? forwardQuiz : backwardQuiz)(recorded, step % recorded.frames.length);
    const right = sum(quiz.terms) / 8;
    fc.pre(right > 0);
    const written = notationOf(quiz.scene.boards[quiz.termsBoard].values, cell);
    const board = written && isPreciseEnough(quiz.terms, written) ? written : undefined;
    const isTaken = (text) => feedbackOnValue(quiz, 8, text, board) === undefined;
    expect([`${right}`, `(${termsText(quiz.terms, board)}) / 8`].filter((text) => !isTaken(text))).toEqual([]);
    expect(["0", ".00", (0.85 * right).toPrecision(2), (1.17 * right).toPrecision(2)].filter(isTaken)).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});
