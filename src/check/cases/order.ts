// The plain problem's four numbers, and the orders in which judges give them.

export type Argument = "n" | "k" | "row" | "column";
export type Case = Readonly<Record<Argument, number>>;

export const LEETCODE: readonly Argument[] = ["n", "k", "row", "column"];
export const GEEKSFORGEEKS: readonly Argument[] = ["n", "row", "column", "k"];

/** A case's numbers as a judge gives them. */
export function numbersOf(problem: Case, order: readonly Argument[], oneBased: boolean): number[] {
  return order.map((name) => problem[name] + Number(oneBased && (name === "row" || name === "column")));
}

export const describeCase = ({ n, k, row, column }: Record<Argument, number | bigint>): string =>
  `n = ${n}, k = ${k}, row = ${row}, column = ${column}`;

/** Smaller by k, then n, then row, then column. */
export const bySize = (a: Case, b: Case): number => a.k - b.k || a.n - b.n || a.row - b.row || a.column - b.column;
