// A square's colour is its share of the board's largest value.
import type { Answer } from "../../engine/index.js";

export type Answers = (Answer | null)[][];

/** Below 10 to this power, a logarithm's rounding hides the differences between squares. */
const LEAST_COMPARABLE = -1e12;

export function peakOf(grid: Answers | undefined): Answer | undefined {
  let peak: Answer | undefined;
  for (const answer of grid?.flat() ?? []) if (answer && (!peak || answer.log10 > peak.log10)) peak = answer;
  return peak;
}

export function isTooSmallToCompare(peak: Answer | undefined): boolean {
  return peak !== undefined && Number.isFinite(peak.log10) && peak.log10 < LEAST_COMPARABLE;
}

/** By logarithms, so that a board whose values all underflow still has its shape. */
export function shareOf({ log10 }: Answer, peak: Answer | undefined): number {
  return !peak || isTooSmallToCompare(peak) || log10 === -Infinity ? 0 : 10 ** (log10 - peak.log10);
}
