// The check of a file on this machine, or of a command.
import { LimitError, type Progress } from "../engine/index.js";
import { NotTextError, readText } from "../files.js";
import { checkFile, type Options } from "./check.js";
import type { Case } from "./exercises/exercise.js";
import { judge, type Listener } from "./judge.js";
import { openSource } from "./judging/open.js";
import { openProgram } from "./judging/programs.js";
import { firstFailure } from "./judging/run.js";
import { fails, type Trial } from "./judging/solution.js";
import { commandRunner, ProcessHost } from "./process-host.js";
import type { Confinement } from "./processes/sandbox.js";
import type { Submission } from "./processes/submission.js";
import { type HelpLevel, type Report, reveals, withheld } from "./report/report.js";
import { readDocument } from "./source/document.js";
import { NoSolutionError } from "./source/entry.js";
import { CompileError } from "./syntax/language.js";

/** A thousand times a usual solution. A notebook also holds its pictures. */
const MOST_BYTES = 1e6;
const MOST_NOTEBOOK_BYTES = 3e7;

export interface CheckRequest extends Listener {
  readonly options: Options;
  readonly confinement: Confinement;
  /** How many processes it may run at once. */
  readonly lanes: number;
  readonly seeksRepair: boolean;
  readonly helpLevel: HelpLevel;
  /** Told the verdict before a repair is sought. May give a meter for that search. */
  judged?(report: Report): Progress | undefined;
}

export async function readSaved(file: string): Promise<string> {
  try {
    return await readText(file, /\.ipynb$/i.test(file) ? MOST_NOTEBOOK_BYTES : MOST_BYTES);
  } catch (error) {
    throw error instanceof NotTextError || error instanceof LimitError ? new NoSolutionError(error.message) : error;
  }
}

async function withHost<Result>(
  submission: Submission,
  request: CheckRequest,
  work: (host: ProcessHost) => Promise<Result>,
): Promise<Result> {
  const host = new ProcessHost(submission, request.confinement, request.lanes);
  try {
    return await work(host);
  } finally {
    host.close();
  }
}

export function checkSaved(submission: Submission, request: CheckRequest): Promise<Report> {
  const { file } = submission;
  const { options, helpLevel, seeksRepair } = request;
  return withHost(submission, request, async (host) => {
    const { report, repair } = await checkFile(host, file, await readSaved(file), options, request);
    const meter = request.judged?.(withheld(report, helpLevel));
    return withheld(seeksRepair && reveals(helpLevel, "line") ? await repair(meter) : report, helpLevel);
  });
}

/** A shell command that reads a case and prints the answer. */
export function checkCommand(command: string, request: CheckRequest): Promise<Report> {
  return withHost({ file: "." }, request, async (host) => {
    const opened = await openProgram(commandRunner(command, request.confinement), request.options, "");
    return withheld((await judge(host, opened, request.options, request)).report, request.helpLevel);
  });
}

/** The first case of a test set that a solution fails or, failing that, any case. Throws if it cannot be built. */
export function trySet(
  file: string,
  cases: readonly Case[],
  request: CheckRequest,
): Promise<{ failure?: Trial; isInSet: boolean; isAlone: boolean }> {
  const { options } = request;
  return withHost({ file }, request, async (host) => {
    const { source } = await readDocument(file, await readSaved(file), options.exercises);
    // The order is that of a program's input. A function's own names say how it is called.
    const order = source.language.readsInput.test(source.code) ? options.order : undefined;
    const opening = openSource(host, source, { ...options, order });
    const opened = await opening.catch((error) => {
      throw error instanceof CompileError ? new RangeError("it does not compile") : error;
    });
    const { solution } = opened;
    const caught = await firstFailure(solution, cases);
    if (caught?.isLoading || caught?.error?.kind === "syntax") throw new RangeError("it does not load");
    const failure = caught ?? (await judge(host, opened, options, {})).report.failure;
    const isAlone =
      failure !== undefined && (failure.verdict === "slow" || fails(await solution.askAfresh(failure.problem)));
    return { failure, isInSet: caught !== undefined, isAlone };
  });
}
