// The four numbers of a batch's case, and the orders in which judges give them.
import { shown } from "../engine/index.js";
import { ARGUMENTS, fieldNamed } from "./batch/names.js";

export type Argument = (typeof ARGUMENTS)[number];

export function parseOrder(text = "leetcode"): readonly Argument[] {
  const listed = /^leetcode$/i.test(text)
    ? `${ARGUMENTS}`
    : /^(gfg|geeksforgeeks)$/i.test(text)
      ? "n,row,column,k"
      : text;
  const order = listed.split(/[\s,]+/).map(fieldNamed);
  if (order.length === 4 && ARGUMENTS.every((argument) => order.includes(argument))) return order as Argument[];
  throw new RangeError(`order must be leetcode, geeksforgeeks, or n, k, row and column in a list; got ${shown(text)}`);
}

export const describeCase = ({ n, k, row, column }: Record<Argument, number | bigint>): string =>
  `n = ${n}, k = ${k}, row = ${row}, column = ${column}`;

export const LEETCODE_RANGE = { n: 25, k: 100 };
