// What a check found: one record, whatever happened.
import type { Clue } from "../diagnosis/clues.js";
import type { Diagnosis } from "../diagnosis/diagnosis.js";
import type { Case, Exercise, HintTopic } from "../exercises/exercise.js";
import type { Outcome } from "../judging/run.js";
import type { Trial, Verdict } from "../judging/solution.js";
import type { Mistake, Repair, Repaired } from "../repair/repair.js";
import type { RunError } from "../syntax/errors.js";

export interface Report {
  readonly exercise: Exercise;
  readonly verdict: Verdict;
  /** What was called, and how. */
  readonly called?: string;
  /** How many different cases were tried. */
  readonly cases: number;
  /** They were every input of the range. */
  readonly isComplete?: boolean;
  /** The smallest case that a browser could not try, as its stack is too small for the recursion. */
  readonly tooDeep?: Case;
  readonly failure?: Trial;
  /** The failure's error, or the one that kept the code from compiling or loading. */
  readonly error?: RunError;
  /** The end of what it printed on the failing case. */
  readonly printed?: string;
  /** For marking. Empty where the code did not compile. */
  readonly groups: Outcome["groups"];
  readonly clues: readonly Clue[];
  readonly diagnosis?: Diagnosis;
  /** The first part of a solution that the code lacks. */
  readonly hint?: HintTopic;
  readonly search: Repaired["search"];
  /** A repair, or a first step towards one. */
  readonly repair?: Repair;
  readonly unrepaired?: string;
  readonly mistakes: readonly Mistake[];
  /** The line to look at, from 1, and what points to it. */
  readonly line?: { readonly number: number; readonly source: "repair" | "first step" | "mistake" | "run" };
  /** The line of the function that was judged, and of each other attempt. */
  readonly attempts?: { readonly judged?: number; readonly others: readonly number[] };
  /** Its peak, in bytes. */
  readonly memory?: number;
  readonly figures?: Figures;
  /** What goes beyond this has been taken out of the report. */
  readonly helpLevel: HelpLevel;
}

/** Of a right solution. */
export interface Figures {
  /** The trial with the largest error, and that of the largest case. */
  readonly worst: Trial;
  readonly largest?: Trial;
  readonly warnings: readonly string[];
  /** What it could do better. */
  readonly followUp?: string;
}

/** The values of --hints: the most that a report may reveal, from the least up. */
export const HELP_LEVELS = ["verdict", "case", "clues", "line", "repair"] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

export const reveals = (level: HelpLevel, wanted: HelpLevel): boolean =>
  HELP_LEVELS.indexOf(level) >= HELP_LEVELS.indexOf(wanted);

/** A report with nothing in it yet. */
export const emptyReport = (exercise: Exercise, verdict: Verdict): Report => ({
  exercise,
  verdict,
  cases: 0,
  groups: [],
  clues: [],
  mistakes: [],
  search: "not-sought",
  helpLevel: "repair",
});

/** Every output is made from what this leaves, so none can reveal more. A compiler's error is always shown. */
export function withheld(report: Report, helpLevel: HelpLevel): Report {
  const hasRun = report.cases > 0;
  const hides = (level: HelpLevel): boolean => !reveals(helpLevel, level);
  return {
    ...report,
    helpLevel,
    ...(hides("repair") && {
      repair: undefined,
      mistakes: [],
      figures: report.figures && { ...report.figures, followUp: undefined },
    }),
    ...(hides("line") && { unrepaired: undefined }),
    ...(hides("line") && hasRun && { line: undefined }),
    ...(hides("clues") && { clues: [], diagnosis: undefined, hint: undefined }),
    ...(hides("case") && hasRun && { failure: undefined, error: undefined, printed: undefined }),
    ...(hides("case") && { groups: report.groups.map(({ name, verdict }) => ({ name, verdict })) }),
  };
}
