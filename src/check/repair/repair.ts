// Whether a repair is sought, and what comes of the search: a repair, a first step, or the mistakes that are certain.
import type { Progress } from "../../engine/index.js";
import { diagnose, type Findings } from "../diagnosis/diagnose.js";
import { type Diagnosis, isIdea, isOtherTask } from "../diagnosis/diagnosis.js";
import { distinct, keyOfCase } from "../exercises/case.js";
import type { Case } from "../exercises/exercise.js";
import type { Host } from "../judging/host.js";
import { type Opened, openSource, type Request } from "../judging/open.js";
import { planOf } from "../judging/plan.js";
import { type Failure, firstFailure, runPlan } from "../judging/run.js";
import { fails, type Solution, type Trial } from "../judging/solution.js";
import { plural } from "../judging/words.js";
import { uniqueBy } from "../lists.js";
import { CompileError } from "../syntax/language.js";
import { reachesOutside } from "../syntax/source.js";
import type { DiffLine, Draft } from "./draft.js";
import { changesNothing, type Edit, editsOf } from "./edits.js";
import { rulesFor } from "./rules/index.js";
import { Screener } from "./screener.js";
import { Search } from "./search.js";

export interface Repair {
  /** The whole file, with the change made. */
  readonly mended: string;
  readonly diff: readonly DiffLine[];
  readonly why: string;
  /** The first line that it changes, from 1. */
  readonly line: number;
  /** How many cases the mended file was tried on. */
  readonly cases: number;
  /** The case that it still fails. With one, the change is only a first step. */
  readonly next?: Trial;
  /** The rules that made it, for the benchmark. */
  readonly rules: readonly string[];
}

/** A mistake that is certain from the code alone. */
export interface Mistake {
  readonly line: number;
  readonly why: string;
}

export interface Repaired {
  readonly search: "found" | "exhausted" | "timed-out" | "not-sought";
  readonly repair?: Repair;
  /** Why there is no repair. */
  readonly unrepaired?: string;
  /** Those that the repair does not mend. */
  readonly mistakes: readonly Mistake[];
  /** A cause that the search has borne out. */
  readonly confirmed?: Diagnosis;
}

export interface RepairRequest extends Request {
  readonly seed: number;
  /** The work for the search, as a share of the usual. */
  readonly patience: number;
  readonly progress: Progress;
}

/** The search's time and memory grow with the square of a file's length. */
const LONGEST = 20_000;
/** In seconds of one usual processor. */
const BUDGET = { compiled: 14, interpreted: 8 };
/** By the clock. Only a machine that is many times slower or busier than usual comes to this. */
const LAST_STOP_SECONDS = 120;
/** Each of these costs a whole check. */
const MOST_STEPS_CHECKED = 2;
const MOST_BUILDS = 4;

const STOPPED = {
  search: "timed-out",
  unrepaired: `The search for a repair was stopped by the clock, after ${LAST_STOP_SECONDS} seconds. On a less busy machine it would go on.`,
} as const;

const unsought = (reason?: string): Repaired => ({
  search: "not-sought",
  mistakes: [],
  unrepaired: reason && `No repair was sought: ${reason}.`,
});

function whyNotSought(host: Host, { subject: { source } }: Draft): string | undefined {
  if (source.text.trim().length > LONGEST) return `the code is over ${LONGEST} characters long`;
  if (host.isSandboxed || !reachesOutside(source)) return undefined;
  return "the code may touch files, processes or the network, so edited copies of it are not run without a sandbox";
}

interface FullCheck {
  readonly opened: Opened;
  readonly failure?: Failure;
}

/** The very check that the mended file would get by itself. Undefined if it does not build or load. */
async function fullCheck(host: Host, draft: Draft, request: RepairRequest): Promise<FullCheck | undefined> {
  const { exercise } = draft.program;
  try {
    const opened = await openSource(host, draft.document.source, { ...request, exercises: [exercise] });
    const { failure } = await runPlan(opened.solution, planOf(exercise, opened.subject, request.seed), host.lanes, {});
    opened.solution.restart();
    return failure?.trial.isLoading || failure?.trial.error?.kind === "syntax" ? undefined : { opened, failure };
  } catch (error) {
    if (error instanceof CompileError || error instanceof RangeError) return undefined;
    throw error;
  }
}

function repairOf(draft: Draft, { opened, failure }: FullCheck): Repair {
  const edits = draft.edits();
  return {
    mended: draft.document.saved,
    diff: draft.diff(),
    why: [...new Set(edits.map(({ why }) => why))].join(" Also: "),
    line: draft.firstLine(),
    cases: distinct(opened.solution.trials.map(({ problem }) => problem)).length,
    next: failure?.trial,
    rules: edits.map(({ rule }) => rule.id),
  };
}

function certainEdits({ program }: Draft): Edit[] {
  const traps = rulesFor(program.source.language).filter(({ rank }) => rank === "trap");
  return editsOf(program, traps).filter(({ isCertain }) => isCertain);
}

/** The certain mistakes in the user's file. With a draft, only those that are still there in it. */
function mistakesIn(original: Draft, draft?: Draft): (Mistake & { cause?: Diagnosis })[] {
  const left = draft && new Set(certainEdits(draft).map(({ why }) => why));
  const mistakes = certainEdits(original)
    .filter(({ why }) => !left || left.has(why))
    .map(({ patches, why, rule }) => ({ line: original.document.lineOf(patches[0].from), why, cause: rule.confirms }));
  return uniqueBy(mistakes, ({ line }) => line).sort((a, b) => a.line - b.line);
}

/** Tries the few edits that can make a file compile. */
export async function mendCompileError(host: Host, original: Draft, request: RepairRequest): Promise<Repaired> {
  const { program } = original;
  if (whyNotSought(host, original)) return unsought();
  const rules = rulesFor(program.source.language).filter(({ mendsCompileErrors }) => mendsCompileErrors);
  const edits = editsOf(program, rules).filter((edit) => !changesNothing(program, edit));
  for (const edit of edits.slice(0, MOST_BUILDS)) {
    const draft = await original.with(edit);
    const checked = draft?.isSmallChange() && (await fullCheck(host, draft, request));
    // To write one name for another is a guess, which only a right answer bears out.
    if (!draft || !checked || (checked.failure && !edit.isCertain)) continue;
    const { opened, failure } = checked;
    const repair = repairOf(draft, checked);
    if (!failure) return { search: "found", repair, mistakes: [] };
    const further = await seekRepair(host, draft, opened, await diagnose(host, opened, failure), request);
    if (further.search === "found") return { ...further, confirmed: undefined };
    const clock = further.search === "timed-out" ? STOPPED : { search: "exhausted" as const };
    return { ...clock, repair, mistakes: mistakesIn(original, draft) };
  }
  return { search: edits.length > 0 ? "exhausted" : "not-sought", mistakes: mistakesIn(original) };
}

/** What the first check found must be mended too, whether or not the mended file's own cases hold it. */
async function failsAgain(solution: Solution, { failure, earlier }: Findings): Promise<Trial | undefined> {
  const { format } = solution.terms;
  const trial = await solution.askAfresh(failure.problem, format && !format.takesSeveral ? [] : earlier);
  solution.restart();
  return fails(trial) ? trial : undefined;
}

/** Whether an edited solution fails a case that the original passed. */
async function breaksACase(edited: Solution, original: Solution, lanes: number): Promise<boolean> {
  const passedBy = ({ trials }: Solution): Case[] =>
    distinct(trials.filter(({ verdict }) => verdict === "right").map(({ problem }) => problem));
  const stillRight = new Set(passedBy(edited).map(keyOfCase));
  const untried = passedBy(original).filter((problem) => !stillRight.has(keyOfCase(problem)));
  const broken = await firstFailure(edited, untried, lanes);
  edited.restart();
  return broken !== undefined;
}

function whyUnrepaired(tried: number, { diagnosis }: Findings): string {
  const outcome =
    tried > 0 ? `None of the ${plural(tried, "small edit")} that were tried mends it.` : "No repair was found.";
  return isIdea(diagnosis?.cause) ? `${outcome} Start from the cause above.` : outcome;
}

export async function seekRepair(
  host: Host,
  original: Draft,
  opened: Opened,
  findings: Findings,
  request: RepairRequest,
): Promise<Repaired> {
  const { failure, earlier, diagnosis, hint } = findings;
  const { language } = original.subject.source;
  const reason = whyNotSought(host, original);
  if (reason || isOtherTask(diagnosis?.cause)) return unsought(reason);

  const checks = new Map<Draft, FullCheck | undefined>();
  async function checkOf(draft: Draft): Promise<FullCheck | undefined> {
    if (!checks.has(draft)) checks.set(draft, await fullCheck(host, draft, request));
    return checks.get(draft);
  }
  const isUnfinished = hint === "state" || hint === "base case" || hint === "recurrence";
  const deadline = performance.now() + 1000 * LAST_STOP_SECONDS;
  const isOutOfTime = (): boolean => performance.now() > deadline;
  const { right, firstSteps, tried } = await new Search({
    screener: new Screener(host, original, opened.solution.terms, failure.problem, earlier),
    original,
    lanes: host.lanes,
    rules: rulesFor(language).filter(({ rank }) => !isUnfinished || rank === "trap" || rank === "likely"),
    cause: diagnosis?.cause,
    budget: request.patience * BUDGET[language.isCompiled ? "compiled" : "interpreted"],
    isOutOfTime,
    progress: request.progress,
    async validate(draft) {
      const checked = await checkOf(draft);
      return checked ? (checked.failure?.trial ?? failsAgain(checked.opened.solution, findings)) : "broken";
    },
  }).run();
  const ending = !right && isOutOfTime() ? STOPPED : { search: "exhausted" as const };

  // A way to Right that changes too many lines is shown by its first step. Unfinished code gets a hint instead.
  const steps = isUnfinished ? [] : [...(right?.lineage().slice(1, -1) ?? []), ...firstSteps];
  const isSmall = (draft: Draft): boolean => draft.isSmallChange();
  for (const draft of [
    ...(right && isSmall(right) ? [right] : []),
    ...steps.filter(isSmall).slice(0, MOST_STEPS_CHECKED),
  ]) {
    const checked = await checkOf(draft);
    if (!checked) continue;
    const { solution } = checked.opened;
    if (
      draft !== right &&
      ((await failsAgain(solution, findings)) || (await breaksACase(solution, opened.solution, host.lanes)))
    )
      continue;
    const repair = repairOf(draft, checked);
    const confirmed = draft.edits().length === 1 ? draft.edits()[0].rule.confirms : undefined;
    if (!checked.failure) return { search: "found", repair, confirmed, mistakes: [] };
    return { ...ending, repair, confirmed, mistakes: mistakesIn(original, draft) };
  }

  const mistakes = mistakesIn(original);
  const unrepaired = hint || mistakes.length > 0 ? undefined : whyUnrepaired(tried, findings);
  return { unrepaired, ...ending, mistakes, confirmed: mistakes.find(({ cause }) => cause)?.cause };
}
