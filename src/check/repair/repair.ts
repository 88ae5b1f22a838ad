// Whether a repair is sought, and what is said of the search.
import type { Progress } from "../../engine/index.js";
import type { Diagnosis } from "../diagnosis/causes.js";
import type { Findings } from "../diagnosis/examine.js";
import { type Case, describeCase } from "../exercises/exercise.js";
import type { Host } from "../judging/host.js";
import { type Opened, openSource, type Request } from "../judging/open.js";
import { planOf } from "../judging/plan.js";
import { runPlan } from "../judging/run.js";
import type { Trial } from "../judging/solution.js";
import { CompileError, reachesOutside } from "../languages/language.js";
import type { Document } from "../source/document.js";
import { type DiffLine, Draft, diffOf } from "./draft.js";
import { nearnessOf } from "./screen.js";
import { searchRepair } from "./search.js";

export interface Sought {
  readonly document: Document;
  readonly opened: Opened;
  readonly request: Request;
  readonly findings: Findings;
  /** The line of the source that the runtime's error names. */
  readonly faultLine?: number;
  readonly seed: number;
  /** The time for the search, as a share of the usual. */
  readonly patience: number;
  readonly progress: Progress;
}

export interface Repair {
  /** The whole file, with the repair made. */
  readonly mended: string;
  readonly diff: readonly DiffLine[];
  readonly why: string;
  /** How many cases the mended file was tried on. */
  readonly cases: number;
}

export interface Repaired {
  readonly search: "found" | "exhausted" | "timed-out" | "not-sought";
  readonly repair?: Repair;
  /** Why there is no repair. */
  readonly unrepaired?: string;
  /** The line to look at, from 1: the first that the repair changes, or else the one that an error names. */
  readonly line?: number;
  readonly diagnosis?: Diagnosis;
}

/** The search's time and memory grow with the square of a file's length. */
const LONGEST = 20_000;
const SECONDS = { compiled: 30, interpreted: 11 };
/** A quick solution is tried on more cases than the plan's, for this long. */
const VALIDATING_SECONDS = 0.4;

export async function seekRepair(host: Host, sought: Sought): Promise<Repaired> {
  const {
    document,
    opened: {
      subject,
      solution: { terms },
    },
    request,
    findings,
    seed,
    progress,
  } = sought;
  const { failure, history = [], diagnosis, suspects } = findings;
  const { source } = document;
  const unsought = (reason?: string): Repaired => ({
    search: "not-sought",
    unrepaired: reason && `No repair was sought: ${reason}.`,
  });
  if (!subject || diagnosis?.isOther) return unsought();
  if (reachesOutside(source))
    return unsought("the code may touch files, processes or the network, so edited copies of it are not run");
  if (source.text.trim().length > LONGEST) return unsought(`the code is over ${LONGEST} characters long`);

  let cases = 0;
  /** The cases are chosen afresh, by another seed and by the numbers in the mended code. */
  async function validate(mended: Draft): Promise<true | Case | undefined> {
    try {
      const { solution, subject: next } = await openSource(host, mended.document.source, request);
      const outcome = await runPlan(host, solution, planOf(terms.exercise, next, seed + 1, true), {
        seconds: VALIDATING_SECONDS,
      });
      // What the first check found must be mended too.
      const again =
        outcome.failure ??
        (await solution.askAfresh(
          ...(terms.format && !solution.terms.format?.several ? [] : history),
          failure.problem,
        ));
      solution.restart();
      cases = new Set(solution.trials.map(({ problem }) => describeCase(terms.exercise, problem))).size;
      return again.verdict === "right" || again.problem;
    } catch (error) {
      if (error instanceof CompileError || error instanceof RangeError) return undefined;
      throw error;
    }
  }

  // After a crash or a time-out, any answer at all is progress.
  const probed: Trial[] = [];
  for (const problem of failure.isWrong ? terms.exercise.probes : [])
    probed.push(await sought.opened.solution.ask(problem));
  sought.opened.solution.restart();
  const { ending, mended, tried } = await searchRepair({
    host,
    original: new Draft(document, subject, request, failure.verdict === "error" ? failure.text : ""),
    terms,
    failing: [...(terms.format ? history : []), failure.problem],
    nearness: nearnessOf(probed),
    leads: { cause: diagnosis?.cause, isIdea: diagnosis?.isIdea, line: sought.faultLine },
    seconds: sought.patience * SECONDS[source.language.isCompiled ? "compiled" : "interpreted"],
    progress,
    validate,
  });
  if (mended) {
    const why = [...new Set(mended.edits.map((edit) => edit.why))].join(" Also: ");
    const confirmed =
      mended.edits.length === 1 ? suspects?.find(({ cause }) => cause === mended.edits[0].rule.confirms) : undefined;
    const repair = {
      mended: mended.document.saved,
      diff: diffOf(source.text, mended.document.source.text),
      why,
      cases,
    };
    return { search: ending, repair, line: mended.line, diagnosis: diagnosis ?? confirmed };
  }
  const edits = `${tried} small edit${tried === 1 ? "" : "s"}`;
  if (ending === "timed-out")
    return {
      search: ending,
      unrepaired: `The search for a repair ran out of time, after ${edits}. One that it did not reach may still mend it.`,
    };
  if (diagnosis?.isIdea)
    return {
      search: tried > 0 ? ending : "not-sought",
      unrepaired: "No small edit is known to mend this: start from the cause above.",
    };
  if (tried === 0) return unsought("no edited copy of this code could be built");
  return { search: ending, unrepaired: `No repair was found among ${edits}.` };
}
