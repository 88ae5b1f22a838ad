// The whole check of one solution, for the command and for the page: the verdict, the clues, and the repair.
import type { Progress } from "../engine/index.js";
import type { Diagnosis } from "./diagnosis/causes.js";
import { examine, type Findings } from "./diagnosis/examine.js";
import { followUp } from "./diagnosis/memory.js";
import type { Exercise } from "./exercises/exercise.js";
import { exerciseIn } from "./exercises/index.js";
import type { Host } from "./judging/host.js";
import { type Opened, openSource, type Request, subjectOf, tellingProbe } from "./judging/open.js";
import { planOf, wholeRange } from "./judging/plan.js";
import { type Effort, runPlan } from "./judging/run.js";
import { USUAL_TOLERANCE } from "./judging/test-set.js";
import { CompileError, runnable, type Source } from "./languages/language.js";
import { descendants } from "./languages/tree.js";
import { seekRepair } from "./repair/repair.js";
import { casesOf, largestOf, type Report } from "./report.js";
import { type Document, readDocument } from "./source/document.js";
import { findEntry, neverReturns, otherAttempts } from "./source/entry.js";

export interface Options extends Omit<Request, "exercise">, Omit<Effort, "progress"> {
  /** Those that the solution may be for, the likeliest first. */
  readonly exercises: readonly Exercise[];
  readonly seed: number;
  /** The time for the search for a repair, as a share of the usual. */
  readonly patience: number;
}

export const DEFAULT_OPTIONS: Omit<Options, "exercises"> = {
  oneBased: false,
  tolerance: USUAL_TOLERANCE,
  timeLimit: 3,
  seed: 1,
  seconds: 1.5,
  patience: 1,
};

export interface Listener {
  readonly progress?: Progress;
  called?(how: string, exercise: Exercise): void;
}

export interface Checked {
  readonly report: Report;
  readonly opened?: Opened;
  /** The report, with a repair or the reason that there is none. */
  repair(progress?: Progress): Promise<Report>;
}

const NO_RETURN: Diagnosis = {
  cause: "no-return",
  advice:
    "the function gives nothing back. A judge reads what it returns, not what it prints: end it with return and the answer.",
};
const PRINTS = /print|cout|console|puts/i;
const SYNTAX_ERROR = /^(Syntax|Indentation|Tab)Error\b/m;

/** For a program that has no source, too. */
export async function judge(
  host: Pick<Host, "width" | "now">,
  opened: Opened,
  options: Options,
  listener: Listener,
): Promise<{ report: Report; findings?: Findings }> {
  const { solution, subject, called } = opened;
  const { exercise, tolerance } = solution.terms;
  listener.called?.(called, exercise);
  const plan = planOf(exercise, subject, options.seed);
  const {
    failure: found,
    sequence,
    groups,
  } = await runPlan(host, solution, plan, { ...options, progress: listener.progress });
  const known = {
    exercise,
    called,
    tolerance,
    groups,
    clues: [],
    unchecked: [],
    search: "not-sought" as const,
    caveat: solution.runner.caveat,
  };
  // A program that is started for each case shows its syntax error only then.
  if (found?.loading || (found === solution.trials[0] && SYNTAX_ERROR.test(found.text))) {
    solution.restart();
    return { report: { ...known, verdict: found.verdict, trials: [], message: found.text || undefined } };
  }
  const findings = found && (await examine(host, opened, found, sequence));
  const { failure, diagnosis, clues = [] } = findings ?? {};
  const { trials } = solution;
  solution.restart();
  const report: Report = {
    ...known,
    verdict: failure?.verdict ?? "right",
    trials: [...trials],
    isComplete: options.all && !failure,
    failure,
    diagnosis,
    clues,
    message: failure?.verdict === "error" ? failure.text : undefined,
    memory: solution.peakMemory(),
    followUp: failure || options.seconds === 0 ? undefined : await followUp(solution, largestOf({ trials, exercise })),
  };
  return { report, findings };
}

/** The compiler's words about a file that the parser could not read, if it has any. */
async function syntaxErrorIn(host: Host, source: Source, request: Request): Promise<string | undefined> {
  if (source.language.syntaxError) return source.language.syntaxError(source.text);
  try {
    const runner = await host.build(subjectOf(source, undefined, request), runnable(source, undefined)());
    if (source.language.isCompiled) return undefined;
    const channel = runner.open(request.timeLimit);
    const reply = await channel.send(`${Object.values(tellingProbe(request.exercise)).join(" ")}\n`);
    channel.restart();
    return reply.kind === "error" && SYNTAX_ERROR.test(reply.message) ? reply.message : undefined;
  } catch (error) {
    // As a program it lacks a main, but that is not its fault.
    return error instanceof CompileError &&
      !/\bmain\b.*\b(undeclared|not found)|undefined.*main\b/is.test(error.message)
      ? error.message
      : undefined;
  }
}

/** The line of the source that a compiler's or a runtime's message names: in Python's trace the last, in any other the first. */
function lineNamedIn(message: string): number | undefined {
  const line = [...message.matchAll(/"solution\.py", line (\d+)/g)].at(-1) ?? /\bsolution\.\w+:(\d+)/.exec(message);
  return line ? Number(line[1]) : undefined;
}

async function judgeDocument(
  host: Host,
  document: Document,
  request: Request,
  options: Options,
  listener: Listener,
): Promise<{ report: Report; findings?: Findings; opened?: Opened }> {
  const { source } = document;
  const { exercise, tolerance } = request;
  const broken = (message: string) => ({
    report: {
      exercise,
      verdict: "error",
      trials: [],
      tolerance,
      message,
      clues: [],
      unchecked: [],
      search: "not-sought",
    } satisfies Report,
  });
  const isOdd = descendants(source.root).some(({ kind }) => kind === "error");
  try {
    const opened = await openSource(host, source, request);
    const judged = await judge(host, opened, options, listener);
    const { message = "", failure } = judged.report;
    const exact = !failure && SYNTAX_ERROR.test(message) && (await source.language.syntaxError?.(source.text));
    return exact ? broken(exact) : { ...judged, opened };
  } catch (error) {
    // A function that was not found, or not understood, may only be hidden by a syntax error.
    const hidden =
      error instanceof CompileError
        ? source.language.syntaxError?.(source.text)
        : isOdd && syntaxErrorIn(host, source, request);
    const message = (await hidden) || (error instanceof CompileError && error.message);
    if (message) return broken(message);
    throw error;
  }
}

export async function checkFile(
  host: Host,
  name: string,
  saved: string,
  options: Options,
  listener: Listener = {},
): Promise<Checked> {
  const document = await readDocument(name, saved, options.exercises);
  const { source } = document;
  const request = { ...options, exercise: exerciseIn(source, options.exercises) };
  // Too large a range is refused before any work.
  if (options.all) wholeRange(request.exercise);
  const { report: judged, findings, opened } = await judgeDocument(host, document, request, options, listener);
  const { failure, message, trials } = judged;
  const entry = opened?.subject?.entry;
  const named = opened && casesOf(judged) > 0 ? findEntry(source, request.exercise, options.functionName) : undefined;
  const others = named ? otherAttempts(source, request.exercise, named).map(({ from }) => document.lineOf(from)) : [];
  const givesNothing =
    failure?.isWrong &&
    entry &&
    (neverReturns(source, entry) || trials.every(({ text }) => /^(None|undefined|"?null"?)$/.test(text)));
  const faultLine = lineNamedIn(message ?? "");
  const lineStart = faultLine && source.text.split("\n", faultLine - 1).join("\n").length + Number(faultLine > 1);
  const report: Report = {
    ...judged,
    ...(givesNothing && { diagnosis: NO_RETURN }),
    hint: message && source.language.advise?.(message),
    line: lineStart === undefined ? undefined : document.lineOf(Math.min(lineStart, source.text.trimEnd().length)),
    judgedLine: named && document.lineOf(named.node.from),
    unchecked: casesOf(judged) > 0 ? [...document.leftOut, ...others].sort((a, b) => a - b) : [],
    printed:
      failure && entry && PRINTS.test(source.code)
        ? await opened.solution.runner.printed?.(opened.solution.inputOf([failure.problem]), options.timeLimit)
        : undefined,
  };

  async function repair(progress: Progress = () => {}): Promise<Report> {
    if (!opened || !findings) return report;
    try {
      const sought = {
        document,
        opened,
        request,
        findings: { ...findings, diagnosis: report.diagnosis },
        faultLine,
        progress,
      };
      return { ...report, ...(await seekRepair(host, { ...sought, seed: options.seed, patience: options.patience })) };
    } catch (error) {
      // The verdict is worth more than the repair.
      const { name: kind, message: words } = error as Error;
      if (kind === "AbortError") throw error;
      return {
        ...report,
        unrepaired: `The search for a repair broke off (${words}). That is no fault of your code, and the verdict stands.`,
      };
    }
  }
  return { report, opened, repair };
}
