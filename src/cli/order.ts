// --order: the order in which a judge gives the numbers of a case.
import { fieldNamed } from "../batch/index.js";
import { shown } from "../engine/index.js";

const wordsOf = (order: string): string[] => order.split(/[\s,]+/).filter(Boolean);

/** A width among the numbers makes the board of exercise 688 a rectangle. */
export const namesWidth = (order: string): boolean => wordsOf(order).some((word) => fieldNamed(word) === "width");

/** `names` are the exercise's parameters, in LeetCode's order. */
export function parseOrder(text: string, exerciseId: string, names: readonly string[]): readonly string[] {
  const isKnight = exerciseId === "688";
  if (/^leetcode$/i.test(text)) return names;
  if (isKnight && /^(gfg|geeksforgeeks)$/i.test(text)) return [...names.filter((name) => name !== "k"), "k"];
  const nameOf = (word: string): string =>
    names.find((name) => name.toLowerCase() === word.toLowerCase()) ?? fieldNamed(word) ?? word;
  const order = wordsOf(text).map(nameOf);
  if (order.length === names.length && names.every((name) => order.includes(name))) return order;
  throw new RangeError(
    `order must be leetcode, ${isKnight ? "geeksforgeeks, " : ""}or ${names.join(", ")} in a list; got ${shown(text)}`,
  );
}
