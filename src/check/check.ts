// The whole check of one solution, for the command and for the page: the verdict, the clues, and the repair.
import { diffArrays } from "diff";
import type { Progress } from "../text/terms.js";
import type { Case } from "./cases/order.js";
import { findClues } from "./clues.js";
import type { Diagnosis } from "./diagnose.js";
import { examine, findFailure } from "./examine.js";
import { CompileError, type Host } from "./host.js";
import { type Opened, type Options, openSource } from "./open.js";
import { MOST_LINES } from "./repair/candidates.js";
import { type Edit, Program } from "./repair/program.js";
import { searchRepair } from "./repair/search.js";
import type { DiffLine, Report } from "./report.js";
import type { Trial } from "./solution.js";
import { type Document, readDocument } from "./source/document.js";
import { findEntry, neverReturns, otherAttempts } from "./source/entry.js";
import { applyPatches, lineAt } from "./source/syntax.js";

/** LeetCode's tolerance. */
export const DEFAULT_OPTIONS: Options = { oneBased: false, tolerance: 1e-5, timeLimit: 3, seed: 1 };

export interface Listener {
  readonly progress?: Progress;
  called?(how: string): void;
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
const OVERRUN: Diagnosis = {
  cause: "overrun",
  advice:
    "it reads or writes outside an array. k runs from 0 to 100, which takes 101 places, and rows and columns from 0 to n - 1.",
};
const OUT_OF_BOUNDS = /out of bounds for type|(buffer|container)-(over|under)flow|__n < this->size\(\)/;
const PRINTS = /print|cout|console|puts/i;
/** The search's time and memory grow with the square of a file's length. */
const LONGEST_REPAIRED = 20_000;

export const withoutTentativeCause = (report: Report): Report =>
  report.diagnosis?.tentative ? { ...report, diagnosis: undefined } : report;

/** For a program that has no source, too. */
export async function judge({ solution, called }: Opened, options: Options, listener: Listener): Promise<Report> {
  listener.called?.(called);
  const { failure, diagnosis, history } = await examine(solution, options.seed, listener.progress);
  const trials = [...solution.trials];
  const clues = failure?.verdict === "wrong" ? await findClues(solution, failure, history) : [];
  solution.restart();
  return {
    verdict: failure?.verdict ?? "right",
    called,
    trials,
    tolerance: options.tolerance,
    failure: failure?.loading ? undefined : failure,
    diagnosis: failure?.verdict === "error" && !history && OUT_OF_BOUNDS.test(failure.text) ? OVERRUN : diagnosis,
    message: failure?.verdict === "error" ? failure.text : undefined,
    clues,
    unchecked: [],
    memory: solution.channel.peakMemory?.(),
    caveat: solution.runner.caveat,
  };
}

export async function checkFile(
  host: Host,
  name: string,
  saved: string,
  options: Options,
  listener: Listener = {},
): Promise<Checked> {
  const document = await readDocument(name, saved);
  const { source } = document;
  const found = findEntry(source, options.functionName);
  const others = found ? otherAttempts(source, found).map(({ from }) => document.lineOf(from)) : [];
  const places = {
    line: found && document.lineOf(found.node.from),
    unchecked: [...document.leftOut, ...others].sort((a, b) => a - b),
  };

  let opened: Opened | undefined;
  let report: Report;
  try {
    opened = await openSource(host, source, options);
    report = { ...(await judge(opened, options, listener)), ...places };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    report = {
      verdict: "error",
      trials: [],
      tolerance: options.tolerance,
      message: error.message,
      clues: [],
      ...places,
    };
  }
  const { failure, message, trials } = report;
  const givesNothing = ({ text }: Trial): boolean => /^(None|undefined|"?null"?)$/.test(text);
  const isFunction = found && (!opened || opened.entry);
  if (
    report.verdict !== "right" &&
    isFunction &&
    (neverReturns(source, found) || (trials.length > 0 && trials.every(givesNothing)))
  )
    report = { ...report, diagnosis: NO_RETURN };
  if (message) report = { ...report, hint: source.language.advise?.(message) };
  if (failure && opened?.entry && PRINTS.test(source.code)) {
    const { solution } = opened;
    report = {
      ...report,
      printed: await solution.runner.printed?.(solution.inputOf([failure.problem]), options.timeLimit),
    };
  }
  const sure = withoutTentativeCause(report);

  async function repair(progress: Progress = () => {}): Promise<Report> {
    const { idioms } = source.language;
    if (!failure || !opened) return sure;
    if (!idioms) return { ...sure, unrepaired: "No repair is sought in this language." };
    if (idioms.reachesOutside(source))
      return {
        ...sure,
        unrepaired:
          "No repair was sought: the code may touch files, processes or the network, so edited copies of it are not run.",
      };
    if (source.text.trim().length > LONGEST_REPAIRED)
      return { ...sure, unrepaired: `No repair is sought in over ${LONGEST_REPAIRED} characters of code.` };
    const { manner } = opened.solution;
    const program = new Program(source, idioms, opened.entry);
    const validate = (edit: Edit): Promise<true | Case | undefined> =>
      validateEdit(host, name, document, edit, options);
    const edit = await searchRepair({ host, program, manner, failure: failure.problem, progress, validate });
    if (!edit)
      return {
        ...sure,
        unrepaired:
          "No small edit that was tried makes it right. The method itself may be wrong, or it has several slips.",
      };
    const mended = document.patched(edit.patches);
    let same = 0;
    while (same < saved.length && saved[same] === mended[same]) same++;
    const diff = diffOf(source.text, applyPatches(source.text, edit.patches));
    const line = name.toLowerCase().endsWith(".ipynb")
      ? lineAt(saved, same)
      : Math.min(diff[0].line, lineAt(saved, saved.length));
    return { ...(edit.division ? report : sure), repair: { line, mended, diff, why: edit.why } };
  }
  return { report: sure, opened, repair };
}

/** The changed lines, each with its number in the old text. */
function diffOf(before: string, after: string): DiffLine[] {
  let line = 1;
  return diffArrays(before.split("\n"), after.split("\n")).flatMap(({ added, removed, value }) => {
    const first = line;
    if (!added) line += value.length;
    return added || removed
      ? value.map((text, i) => ({
          sign: added ? ("+" as const) : ("-" as const),
          line: added ? first : first + i,
          text,
        }))
      : [];
  });
}

async function validateEdit(
  host: Host,
  name: string,
  document: Document,
  { patches }: Edit,
  options: Options,
): Promise<true | Case | undefined> {
  const diff = diffOf(document.source.text, applyPatches(document.source.text, patches));
  if (["+", "-"].some((sign) => diff.filter((one) => one.sign === sign).length > MOST_LINES)) return undefined;
  try {
    const { solution } = await openSource(host, (await readDocument(name, document.patched(patches))).source, options);
    const { failure } = await findFailure(solution, options.seed);
    solution.restart();
    return failure ? failure.problem : true;
  } catch (error) {
    if (error instanceof CompileError || error instanceof RangeError) return undefined;
    throw error;
  }
}
