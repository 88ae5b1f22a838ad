// One check at a time, from its start to its repair. It lives outside the view, so that it outlasts a visit to another.
import { useState } from "preact/hooks";
import type { Exercise, HelpLevel, Report } from "../../check/index.js";
import { ChoiceError, MachineError, reveals, withheld } from "../../check/index.js";
import { type Progress, throttled } from "../../engine/index.js";
import { type Board, boardAround } from "./case-boards.js";

export interface Question {
  readonly file: string;
  readonly text: string;
  readonly exercises: readonly Exercise[];
  /** The exercise's setting as text, by which a later one is told from it. */
  readonly setting: string;
  readonly hints: HelpLevel;
  readonly functionName?: string;
}

export interface Status {
  readonly question?: Question;
  /** What is being done, while something is. */
  readonly doing?: string;
  readonly share?: number;
  readonly report?: Report;
  readonly board?: Board;
  /** Why the page gives no verdict. */
  readonly refusal?: string;
  /** The command could give one. */
  readonly needsComputer?: boolean;
  /** The functions that could be meant. */
  readonly choices?: readonly string[];
  readonly stopped?: true;
  /** The steps of help that were asked for. */
  readonly shown?: readonly HelpLevel[];
}

/** Pyodide runs at about half the speed of Python itself. */
const PYTHON_SLOWDOWN = 2;

let status: Status = {};
let running: AbortController | undefined;
let redraw = (): void => {};

export function setStatus(patch: Status, earlier = status): void {
  status = { ...earlier, ...patch };
  redraw();
}

export function useStatus(): Status {
  const [, setDrawn] = useState(status);
  redraw = () => setDrawn(status);
  return status;
}

export async function startCheck(question: Question): Promise<void> {
  const { file, text, exercises, hints, functionName } = question;
  running?.abort();
  const control = new AbortController();
  running = control;
  const update = (patch: Status): void => (control.signal.aborted ? undefined : setStatus(patch));
  const meter = (doing: string): Progress => throttled((share) => update({ doing, share }), 0, 100);
  setStatus({ question, doing: "Checking", choices: functionName ? status.choices : undefined }, {});
  try {
    const { checkFile, DEFAULT_OPTIONS, pageHost } = await import("./host.js");
    const host = pageHost(control.signal, meter("Loading Python"));
    const timeLimit = DEFAULT_OPTIONS.timeLimit * (/\bdef /.test(text) ? PYTHON_SLOWDOWN : 1);
    const options = { ...DEFAULT_OPTIONS, exercises, functionName, timeLimit };
    const { report, solution, repair } = await checkFile(host, file, text, options, { progress: meter("Checking") });
    update({ report: withheld(report, hints) });
    if (solution && report.failure && !report.hint && report.verdict !== "slow" && reveals(hints, "clues")) {
      update({ board: await boardAround(solution, report.failure) });
      solution.restart();
    }
    if (reveals(hints, "line"))
      update({ report: withheld(await repair(meter("Looking for the line that is wrong")), hints) });
  } catch (error) {
    const refusal = (error as Error).message;
    // A verdict that stands is not taken back because the help for it failed.
    if (error instanceof ChoiceError) update({ refusal: "Choose the function to call", choices: error.names });
    else if (!status.report) update({ refusal, needsComputer: error instanceof MachineError });
  }
  update({ doing: undefined });
  control.abort();
}

/** Takes the place of the last check, for code that is not run. */
export function skipCheck(status: Status): void {
  running?.abort();
  setStatus(status, {});
}

export function stopCheck(): void {
  running?.abort();
  if (status.doing) setStatus({ doing: undefined, stopped: true });
}
