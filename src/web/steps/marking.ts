// What a learner's try missed, or undefined if it is right.
import type { Square } from "../../index.js";
import { isOnBoard, sameSquare } from "../../text/terms.js";
import { chanceText, isShort, parseChance } from "./numbers.js";
import { leapsFrom, sum, type Turn } from "./scene.js";

/** A rounded value passes within this share; and within the smaller one if the terms on the board were rounded too. */
const [ROUNDED, FROM_ROUNDED_TERMS] = [0.05, 0.02];

const listed = (squares: readonly Square[]): string => squares.map((square) => `(${square.join(", ")})`).join(", ");

export function markPicks({ from }: Turn, n: number, picked: readonly Square[]): string | undefined {
  const right = leapsFrom(from).filter((end) => isOnBoard(n, ...end));
  const without = (these: readonly Square[], those: readonly Square[]): Square[] =>
    these.filter((one) => !those.some((other) => sameSquare(one, other)));
  const [missed, extra] = [without(right, picked), without(picked, right)];
  const faults = [
    extra.length > 0 && `No knight's leap from ${listed([from])} ends on ${listed(extra)}.`,
    missed.length > 0 && `You missed ${listed(missed)}: a leap is two squares one way and one the other.`,
  ];
  return faults.filter(Boolean).join(" ") || undefined;
}

export function markValue({ terms }: Turn, landings: number, text: string): string | undefined {
  const given = parseChance(text);
  if (!given) return "Give a fraction such as 1/4, or a decimal such as 0.25.";
  const slack = terms.every((term) => isShort(term)) ? 1e-12 : FROM_ROUNDED_TERMS;
  const isNear = (value: number): boolean =>
    Math.abs(given.value - value) <= Math.max(slack * value, Math.min(given.half * 1.001, ROUNDED * value));
  const total = sum(terms);
  if (isNear(total / 8)) return undefined;
  if (terms.length === 0) return "No leap lands on the board, and each that leaves it counts 0.";
  if (isNear(total)) return "That leaves out the chance of each leap. Divide by 8.";
  if (isNear(total / landings)) return `That divides by the ${landings} leaps that land. The knight picks among all 8.`;
  const addends = terms.map((term) => chanceText(term)).join(" + ");
  return `That is too ${given.value > total / 8 ? "large" : "small"}. Take ${addends}, and divide by 8.`;
}
