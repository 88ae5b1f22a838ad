// The plain problem's four numbers, and the orders in which judges give them.
import { shown } from "../../text/terms.js";
import { fieldNamed } from "../batch/names.js";

export type Argument = "n" | "k" | "row" | "column";
export type Case = Readonly<Record<Argument, number>>;

export const LEETCODE: readonly Argument[] = ["n", "k", "row", "column"];
export const GEEKSFORGEEKS: readonly Argument[] = ["n", "row", "column", "k"];
const JUDGES = new Map([
  ["leetcode", LEETCODE],
  ["geeksforgeeks", GEEKSFORGEEKS],
  ["gfg", GEEKSFORGEEKS],
]);

export function parseOrder(text = "leetcode"): readonly Argument[] {
  const order = JUDGES.get(text.toLowerCase()) ?? text.split(/[\s,]+/).map(fieldNamed);
  if (order.length === 4 && LEETCODE.every((argument) => order.includes(argument))) return order as Argument[];
  throw new RangeError(`order must be leetcode, geeksforgeeks, or n, k, row and column in a list; got ${shown(text)}`);
}

/** A case's numbers as a judge gives them. */
export function numbersOf(problem: Case, order: readonly Argument[], oneBased: boolean): number[] {
  return order.map((name) => problem[name] + Number(oneBased && (name === "row" || name === "column")));
}

export const describeCase = ({ n, k, row, column }: Record<Argument, number | bigint>): string =>
  `n = ${n}, k = ${k}, row = ${row}, column = ${column}`;

/** Smaller by k, then n, then row, then column. */
export const bySize = (a: Case, b: Case): number => a.k - b.k || a.n - b.n || a.row - b.row || a.column - b.column;
