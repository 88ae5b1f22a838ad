// What a learner's answer to "Your turn" missed, or undefined if it is right.
import { type Square, sameSquare } from "../../engine/index.js";
import { type BoardNotation, chanceText, parseChance } from "./numbers.js";
import { type Quiz, sum } from "./scene.js";

/** A value may be rounded to any number of digits that keeps it within this share. */
const ROUNDING = 0.05;

const listed = (squares: readonly Square[]): string => squares.map((square) => `(${square.join(", ")})`).join(", ");
const without = (these: readonly Square[], those: readonly Square[]): Square[] =>
  these.filter((one) => !those.some((other) => sameSquare(one, other)));

export function feedbackOnSquares(
  from: Square,
  right: readonly Square[],
  picked: readonly Square[],
): string | undefined {
  const missed = without(right, picked);
  const extra = without(picked, right);
  const faults = [
    extra.length > 0 && `No knight's leap from ${listed([from])} ends on ${listed(extra)}.`,
    missed.length > 0 && `You missed ${listed(missed)}: a leap is two squares one way and one the other.`,
  ];
  return faults.filter(Boolean).join(" ") || undefined;
}

/** The sum that a learner gets by adding the terms as they are written in a notation. */
const sumAsWritten = (terms: readonly number[], { text, unit }: Omit<BoardNotation, "size">): number =>
  sum(terms.map((term) => parseChance(text(term))?.value)) * 10 ** unit;

/** A small board may show 1/512 as .00, and no right answer follows from that. */
export const isPreciseEnough = (terms: readonly number[], board: BoardNotation): boolean =>
  Math.abs(sumAsWritten(terms, board) - sum(terms)) <= ROUNDING * sum(terms);

/** The terms as the board shows them or, without one, to three digits. */
export const termsText = (terms: readonly number[], board?: BoardNotation): string =>
  terms.map((term) => (board ? board.text(term) : chanceText(term))).join(" + ");

/** A value passes if it follows from the terms as they are, or as the board, a square's reading or a hint rounds them. */
export function feedbackOnValue(
  { terms }: Quiz,
  landings: number,
  text: string,
  board?: BoardNotation,
): string | undefined {
  const given = parseChance(text);
  if (!given) return "Give a fraction such as 1/4, a decimal such as 0.25, or a sum such as 1/8 + 1/8.";
  const unit = 10 ** (board?.unit ?? 0);
  const total = sum(terms);
  const rounded = [3, 6].map((digits) => sumAsWritten(terms, { unit: 0, text: (term) => chanceText(term, digits) }));
  const totals = [total, ...rounded, board ? sumAsWritten(terms, board) : total];
  const isNear = (value: number): boolean =>
    Math.abs(given.value - value) <= Math.max(1e-12 * value, Math.min(given.error * 1.001, ROUNDING * value));
  // The learner may count in the board's unit too.
  const isQuotient = (divisor: number): boolean =>
    totals.some((one) => isNear(one / divisor) || isNear(one / divisor / unit));
  if (isQuotient(8)) return undefined;
  if (terms.length === 0) return "No leap lands on the board, and each that leaves it counts 0.";
  if (total === 0) return "Every square that it reads holds 0.";
  if (isQuotient(1)) return "That leaves out the chance of each leap. Divide by 8.";
  if (landings > 1 && isQuotient(landings))
    return `That divides by the ${landings} leaps that land. The knight picks among all 8.`;
  // A number is taken to be in units if, as a ratio, it is nearer to the answer in units than to the answer in full.
  const isInUnits = given.value > total / 8 / Math.sqrt(unit);
  const size = given.value * (isInUnits ? unit : 1) > total / 8 ? "large" : "small";
  const units = board?.unit ? `, in units of 1e${board.unit}` : "";
  return `That is too ${size}. Take ${termsText(terms, board)}${units}, and divide by 8.`;
}
