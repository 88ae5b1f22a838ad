// --order
import { type Argument, GEEKSFORGEEKS, LEETCODE } from "../check/cases/order.js";
import { shown } from "../text/terms.js";
import { fieldNamed } from "./batch/names.js";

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
