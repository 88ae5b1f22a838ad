// What a learner's try missed, or undefined if it is right.
import { isOnBoard, type Square, sameSquare } from "../../engine/index.js";
import { chanceText, parseChance } from "./numbers.js";
import { leapsFrom, sum, type Turn } from "./scene.js";

/** A value may be rounded to any number of digits that keeps it within this share. */
const ROUNDED = 0.05;

/** How a board writes its numbers. */
export interface Shown {
  readonly unit: number;
  text(value: number): string;
}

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

/** A value passes if it follows from the terms as they are, or as the board, a square's reading or a hint rounds them. */
export function markValue({ terms }: Turn, landings: number, text: string, shown?: Shown): string | undefined {
  const given = parseChance(text);
  if (!given) return "Give a fraction such as 1/4, or a decimal such as 0.25.";
  const unit = 10 ** (shown?.unit ?? 0);
  const read = (written: string): number => parseChance(written)?.value ?? 0;
  const roundings = [
    (term: number) => term,
    (term: number) => read(chanceText(term)),
    (term: number) => read(chanceText(term, 6)),
    ...(shown ? [(term: number) => read(shown.text(term)) * unit] : []),
  ];
  const total = sum(terms);
  // The learner may count in the board's unit too.
  const isQuotient = (divisor: number): boolean =>
    roundings.some((round) =>
      [1, unit].some((scale) => {
        const value = sum(terms.map(round)) / divisor / scale;
        return Math.abs(given.value - value) <= Math.max(1e-12 * value, Math.min(given.half * 1.001, ROUNDED * value));
      }),
    );
  if (isQuotient(8)) return undefined;
  if (terms.length === 0) return "No leap lands on the board, and each that leaves it counts 0.";
  if (total === 0) return "Every square that it reads holds 0.";
  if (isQuotient(1)) return "That leaves out the chance of each leap. Divide by 8.";
  if (landings > 1 && isQuotient(landings))
    return `That divides by the ${landings} leaps that land. The knight picks among all 8.`;
  const inUnits = shown && unit < 1 && given.value > Math.sqrt(unit) * (total / 8 / unit);
  // The terms as the learner sees them: on the board, or else in a square's reading.
  const addends = terms.map((term) => (shown ? shown.text(term) : chanceText(term, 6))).join(" + ");
  const size = given.value * (inUnits ? unit : 1) > total / 8 ? "large" : "small";
  return `That is too ${size}. Take ${addends}${shown?.unit ? `, in units of 1e${shown.unit}` : ""}, and divide by 8.`;
}
