import { expect, test } from "vitest";
import { formatAnswer, formatDecimals, formatNumber } from "../src/engine/text/format.js";
import { parseWhole } from "../src/engine/text/parse.js";
import { csvLine } from "../src/engine/text/records.js";
import { survive } from "../src/index.js";

test.each([
  ["30", 30n],
  [" 8.0 ", 8n],
  ["1e18", 10n ** 18n],
  ["10^18-1", 10n ** 18n - 1n],
  ["1_000_001", 1_000_001n],
  ["1e9+7", 1_000_000_007n],
  ["1E+9 + 7", 1_000_000_007n],
  ["2**32", 2n ** 32n],
  ["2.5e3", 2500n],
  ["-3", -3n],
  ["999999999999999999", 10n ** 18n - 1n],
])("%j is read without rounding", (text, value) => {
  expect(parseWhole("k", text)).toBe(value);
});

test.each(["", "2.5", "1e-1", "NaN", "0x10", "3-", "--3", "1 2", "1e999999999", "9^9999999999", "2026-12-25", "1-2"])(
  "%j is refused",
  (text) => {
    expect(() => parseWhole("k", text)).toThrow(RangeError);
  },
);

test.each([
  [0.0625, Math.log10(0.0625), 1e-13, "0.0625"],
  [2 / 3, Math.log10(2 / 3), 1e-9, "0.666666667"],
  [1200, Math.log10(1200), 1e-9, "1200"],
  [0, -Infinity, 1e-13, "0"],
  [0, -400.5, 2e-6, "3.1623e-401"],
  [0, -400 - 1e-9, 2e-6, "1e-400"],
  [0, -1.23456789012345e17, 2e6, "10^(-1.2345678901e17)"],
])("%f, with log10 %f and accuracy %f, is %s", (value, log10, accuracy, text) => {
  expect(formatNumber({ value, log10, accuracy })).toBe(text);
});

test("a tie rounds to the even digit", () => {
  expect([1n, 3n].map((numerator) => formatDecimals({ numerator, denominator: 64n }, 5))).toEqual([
    "0.01562",
    "0.04688",
  ]);
});

test("text stays text in a spreadsheet", () => {
  expect(csvLine(["a", "b", "c"], { a: "=1+1", b: 'say "hi", twice', c: -1 })).toBe(`'=1+1,"say ""hi"", twice",-1`);
});

test("formatAnswer refuses a grid", () => {
  expect(() => formatAnswer(survive({ moves: 1 }))).toThrow(/takes one answer/);
});
