// One check at a time, from its start to its repair. It lives outside the view, so that it outlasts a visit to another.
import { useState } from "preact/hooks";
import type { Solution, Trial } from "../../check/index.js";
import {
  ChoiceError,
  type Exercise,
  type HelpLevel,
  MachineError,
  mostOf,
  nearestCase,
  parametersOfKind,
  type Report,
  reveals,
  span,
  withheld,
  withValues,
} from "../../check/index.js";
import { type Progress, throttled } from "../../engine/index.js";
import type { HelpStep } from "./help.js";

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
  /** The failing case from each start near its own. A hole has no trial. */
  readonly board?: Board;
  /** Why the page gives no verdict. */
  readonly refusal?: string;
  /** The command could give one. */
  readonly needsComputer?: boolean;
  /** The functions that could be meant. */
  readonly choices?: readonly string[];
  readonly stopped?: true;
  readonly shown?: readonly HelpStep[];
}

export interface Board {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly trials: readonly (Trial | undefined)[][];
}

/** Pyodide runs at about half the speed of Python itself. */
const PYTHON_SLOWDOWN = 2;
const MOST_LINES_DRAWN = 7;
const BOARD_MILLISECONDS = 3000;

let session: { status: Status } = { status: {} };
let running: AbortController | undefined;
let redraw = (): void => {};

export function setStatus(patch: Status, earlier: Status = session.status): void {
  session = { status: { ...earlier, ...patch } };
  redraw();
}

export function useSession(): typeof session {
  const [, setDrawn] = useState(session);
  redraw = () => setDrawn(session);
  return session;
}

async function boardAround(solution: Solution, failure: Trial): Promise<Board | undefined> {
  const { exercise } = solution.terms;
  const { values } = failure.problem;
  const lines = parametersOfKind(exercise, "line");
  if (lines.length !== 2) return undefined;
  const [rows, columns] = lines.map((line) => {
    const size = mostOf(line, values) + 1;
    const first = Math.max(0, Math.min(size - MOST_LINES_DRAWN, values[line.name] - (MOST_LINES_DRAWN >> 1)));
    return span(first, Math.min(size, first + MOST_LINES_DRAWN) - 1);
  });
  const deadline = performance.now() + BOARD_MILLISECONDS;
  const trials = rows.map((): (Trial | undefined)[] => []);
  for (const [i, row] of rows.entries()) {
    for (const column of columns) {
      if (performance.now() > deadline) return undefined;
      const start = { [lines[0].name]: row, [lines[1].name]: column };
      const [problem] = nearestCase(exercise, withValues(failure.problem, start));
      const isFailure = lines.every(({ name }) => start[name] === values[name]);
      trials[i].push(isFailure ? failure : problem && (await solution.ask(problem)));
    }
  }
  return { rows, columns, trials };
}

export async function startCheck(question: Question): Promise<void> {
  const { file, text, exercises, hints, functionName } = question;
  running?.abort();
  const control = new AbortController();
  running = control;
  const update = (patch: Status): void => {
    if (!control.signal.aborted) setStatus(patch);
  };
  const meter = (doing: string): Progress => throttled((share) => update({ doing, share }), 0, 100);
  setStatus({ question, doing: "Checking", choices: functionName ? session.status.choices : undefined }, {});
  try {
    const { checkFile, DEFAULT_OPTIONS, PageHost } = await import("./host.js");
    const host = new PageHost(control.signal, meter("Loading Python"));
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
    // A verdict that stands is not taken back because the help for it failed.
    if (error instanceof ChoiceError) update({ refusal: "Choose the function to call", choices: error.names });
    else if (!session.status.report)
      update({ refusal: (error as Error).message, needsComputer: error instanceof MachineError });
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
  if (session.status.doing) setStatus({ doing: undefined, stopped: true });
}
