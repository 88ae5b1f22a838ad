// The whole check of one saved file, for the command and for the page: the verdict first, and then the repair.
import type { Progress } from "../engine/index.js";
import type { Findings } from "./diagnosis/diagnose.js";
import { USUAL_TOLERANCE } from "./exercises/handout.js";
import { type JudgingOptions, judge, type Listener } from "./judge.js";
import { tellingProbe } from "./judging/draw.js";
import type { Host } from "./judging/host.js";
import { type Opened, openSource, type Request, subjectOf } from "./judging/open.js";
import { wholeRange } from "./judging/plan.js";
import { inputOf, Solution } from "./judging/solution.js";
import { Draft } from "./repair/draft.js";
import { mendCompileError, type Repaired, seekRepair } from "./repair/repair.js";
import { emptyReport, type Report } from "./report/report.js";
import { type Document, readDocument } from "./source/document.js";
import { type Candidate, candidatesIn, EmptyFileError } from "./source/entry.js";
import { otherAttempts } from "./source/needs.js";
import { readError } from "./syntax/errors.js";
import { CompileError, type Source } from "./syntax/language.js";
import { runnable } from "./syntax/source.js";
import { descendants } from "./syntax/tree.js";

export interface Options extends Request, JudgingOptions {
  /** The work for the search for a repair, as a share of the usual. */
  readonly patience: number;
}

export const DEFAULT_OPTIONS: Omit<Options, "exercises"> = {
  oneBased: false,
  tolerance: USUAL_TOLERANCE,
  timeLimit: 3,
  seed: 1,
  patience: 1,
};

export interface Checked {
  readonly report: Report;
  readonly solution?: Solution;
  /** The report, with a repair or the reason that there is none. */
  repair(progress?: Progress): Promise<Report>;
}

const PRINTS = /print|cout|console|puts/i;

/** The function that the file seems to mean, before anything is run. */
function likeliestIn(source: Source, { exercises, functionName }: Request): Candidate | undefined {
  try {
    return candidatesIn(source, exercises, functionName)[0];
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The compiler's words about a file in which no solution was found, if a syntax error hides it. */
async function hiddenSyntaxError(host: Host, source: Source, request: Request): Promise<string | undefined> {
  const { language, root } = source;
  const [exercise] = request.exercises;
  if (!descendants(root).some(({ kind }) => kind === "error")) return undefined;
  if (language.syntaxError) return language.syntaxError(source.text);
  try {
    const runner = await host.build(subjectOf(source, exercise, undefined), runnable(source, undefined)());
    if (language.isCompiled) return undefined;
    const solution = new Solution(runner, {
      ...request,
      exercise,
      order: [],
      language,
      format: { perLine: 1, isCounted: true, trailing: 0 },
    });
    const { error } = await solution.probe(tellingProbe(exercise));
    solution.restart();
    return error?.kind === "syntax" ? error.message : undefined;
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    // As a program it lacks a main, but that is not its fault.
    const { unknownNames } = readError(language.errors, error.message);
    return unknownNames.includes("main") || /\bmain\b.*\b(undeclared|not found)/.test(error.message)
      ? undefined
      : error.message;
  }
}

async function judgeSource(
  host: Host,
  source: Source,
  options: Options,
  listener: Listener,
): Promise<{ report: Report; findings?: Findings; opened?: Opened }> {
  const { language } = source;
  async function notCompiled(message: string): Promise<{ report: Report }> {
    // The file's own parser knows the place of a syntax error best, as what is run has been changed.
    const error = readError(language.errors, (await language.syntaxError?.(source.text)) ?? message);
    const exercise = likeliestIn(source, options)?.exercise ?? options.exercises[0];
    return { report: { ...emptyReport(exercise, "error"), error } };
  }
  try {
    const opened = await openSource(host, source, options);
    const judged = await judge(host, opened, options, listener);
    const { error, cases } = judged.report;
    return cases === 0 && error?.kind === "syntax" ? await notCompiled(error.message) : { ...judged, opened };
  } catch (error) {
    let message = error instanceof CompileError ? error.message : undefined;
    if (error instanceof RangeError) message = await hiddenSyntaxError(host, source, options);
    if (message === undefined) throw error;
    await host.ruleOutMachine?.(source, message, false);
    return notCompiled(message);
  }
}

/** A line of the source, as a line of the saved file. */
function savedLine({ source: { text }, lineOf }: Document, line: number): number {
  const start = text.split("\n", line - 1).join("\n").length + Number(line > 1);
  return lineOf(Math.min(start, text.trimEnd().length));
}

function withRepair(report: Report, { search, repair, unrepaired, mistakes, confirmed }: Repaired): Report {
  let { line } = report;
  if (repair) line = { number: repair.line, source: repair.next ? "first step" : "repair" };
  else if (!line && mistakes.length > 0) line = { number: mistakes[0].line, source: "mistake" };
  return {
    ...report,
    search,
    repair,
    unrepaired,
    mistakes,
    line,
    diagnosis: report.diagnosis ?? confirmed,
  };
}

/** Throws a RangeError where there is nothing to check, and a MachineError where this machine cannot check it. */
export async function checkFile(
  host: Host,
  name: string,
  saved: string,
  options: Options,
  listener: Listener = {},
): Promise<Checked> {
  const document = await readDocument(name, saved, options.exercises);
  const { source } = document;
  if (source.code.trim() === "") throw new EmptyFileError();
  const likeliest = likeliestIn(source, options);
  // Too large a range is refused before any work.
  if (options.all && likeliest) wholeRange(likeliest.exercise);

  const { report: judged, findings, opened } = await judgeSource(host, source, options, listener);
  const { exercise, failure, error, diagnosis } = judged;
  const entry = opened?.subject?.entry;
  const named = entry ?? likeliest?.entry;
  const others = named ? otherAttempts(source, exercise, named).map(({ from }) => document.lineOf(from)) : [];
  const faultLine = diagnosis?.line ?? error?.line;
  const solution = opened?.solution;
  const mayPrint = solution && failure && entry && PRINTS.test(source.code);
  const report: Report = {
    ...judged,
    line: faultLine === undefined ? undefined : { number: savedLine(document, faultLine), source: "run" },
    attempts:
      judged.cases > 0
        ? {
            judged: named && document.lineOf(named.node.from),
            others: [...document.leftOut, ...others].sort((a, b) => a - b),
          }
        : undefined,
    printed: mayPrint
      ? await solution.runner.printed?.(inputOf(solution.terms, [failure.problem]), options.timeLimit)
      : undefined,
  };

  async function repair(progress: Progress = () => {}): Promise<Report> {
    if (report.verdict === "right" || (!findings && !error)) return report;
    const subject = opened?.subject ?? subjectOf(source, exercise, likeliest?.entry, options.order);
    const pointedTo = { ...(error ?? readError(undefined, "")), line: faultLine };
    const original = new Draft(document, subject, pointedTo);
    const request = { ...options, progress };
    try {
      return withRepair(
        report,
        await (opened && findings
          ? seekRepair(host, original, opened, findings, request)
          : mendCompileError(host, original, request)),
      );
    } catch (fault) {
      // The verdict is worth more than the repair.
      const { name: kind, message } = fault as Error;
      if (kind === "AbortError") throw fault;
      return {
        ...report,
        unrepaired: `The search for a repair broke off (${message}). That is no fault of your code, and the verdict stands.`,
      };
    }
  }
  return { report, solution, repair };
}
