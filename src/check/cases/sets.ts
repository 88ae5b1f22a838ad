// The cases that find faults: every small one, the edges of a range, and seeded random ones.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Case } from "./order.js";

/** The largest n and k. */
export type Range = Pick<Case, "n" | "k">;

export const LEETCODE_RANGE: Range = { n: 25, k: 100 };
export const SMALL_RANGE: Range = { n: 6, k: 5 };

export const span = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

export function everyStart(n: number, k: number): Case[] {
  return span(0, n * n - 1).map((i) => ({ n, k, row: Math.floor(i / n), column: i % n }));
}

export const centre = (n: number, k: number): Case => ({ n, k, row: n >> 1, column: n >> 1 });

/** From the smallest up. */
export function everyCase(range: Range): Case[] {
  return span(0, range.k).flatMap((k) => span(1, range.n).flatMap((n) => everyStart(n, k)));
}

export function corners(n: number, k: number): Case[] {
  return [0, n - 1].flatMap((row) => [0, n - 1].map((column) => ({ n, k, row, column })));
}

/** A source of cases with n and k drawn evenly between two ranges. */
export function randomCases(seed: number): (least: Range, most: Range) => Case {
  const generator = mersenne(seed);
  return (least, most) => {
    const n = uniformInt(generator, Math.min(least.n, most.n), most.n);
    const k = uniformInt(generator, Math.min(least.k, most.k), most.k);
    return { n, k, row: uniformInt(generator, 0, n - 1), column: uniformInt(generator, 0, n - 1) };
  };
}
