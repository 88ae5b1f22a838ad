// A square's colour is its share of the board's largest value.
import type { Answer } from "../../engine/index.js";

export type Answers = (Answer | null)[][];

/** Below 10 to this power, a logarithm's rounding hides the differences between squares. */
const LEAST_COMPARABLE = -1e12;

export function peakOf(grid: Answers | undefined): Answer | undefined {
  return grid
    ?.flat()
    .reduce<Answer | undefined>(
      (top, answer) => (answer && (!top || answer.log10 > top.log10) ? answer : top),
      undefined,
    );
}

export function isBlurred(peak: Answer | undefined): boolean {
  return peak !== undefined && Number.isFinite(peak.log10) && peak.log10 < LEAST_COMPARABLE;
}

/** By logarithms, so that a board whose values all underflow still has its shape. */
export function shareOf({ log10 }: Answer, peak: Answer | undefined): number {
  return !peak || isBlurred(peak) || log10 === -Infinity ? 0 : 10 ** (log10 - peak.log10);
}
