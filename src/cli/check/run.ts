// The check command.
import { parsePositive, parseSeed, parseTolerance } from "../../text/parse.js";
import { parseOrder } from "../cases/order.js";
import type { Flags } from "../options.js";
import { note, print, progressMeter } from "../terminal.js";
import { examine } from "./examine.js";
import { type Options, openFile, openProgram, readSolution } from "./open.js";
import { type Report, reportJson, reportLines, tidyMessage } from "./report.js";
import { Solution, type Trial } from "./solution.js";
import { CompileError, Workshop } from "./workshop.js";

/** LeetCode's. */
const TOLERANCE = 1e-5;
const TIME_LIMIT = 3;
const LONGEST_TIME_LIMIT = 3600;

function optionsOf(flags: Flags): Options {
  return {
    order: flags.order === undefined ? undefined : parseOrder(flags.order),
    oneBased: flags.oneBased ?? false,
    functionName: flags.function,
    tolerance: flags.tolerance === undefined ? TOLERANCE : parseTolerance(flags.tolerance),
    timeLimit:
      flags.timeLimit === undefined ? TIME_LIMIT : parsePositive("time limit", flags.timeLimit, LONGEST_TIME_LIMIT),
  };
}

/** A crash in C or C++ names its line only in a build with sanitizers, which not every compiler has. */
async function messageOf(solution: Solution, failure: Trial): Promise<string> {
  const traced = await solution.build.traced?.().catch(() => undefined);
  const again = traced && (await new Solution(traced, solution.manner).ask(failure.problem));
  return again?.verdict === "error" && /solution\.\w+:\d/.test(again.text) ? again.text : failure.text;
}

export async function runCheck(file: string | undefined, flags: Flags): Promise<void> {
  if ((file === undefined) === (flags.run === undefined)) {
    throw new RangeError('check takes either a solution\'s file or --run "COMMAND"');
  }
  const options = optionsOf(flags);
  const seed = parseSeed(flags.seed);
  const saved = file === undefined ? undefined : await readSolution(file);
  const workshop = new Workshop();
  const explain = (message: string): string =>
    [tidyMessage(message, workshop.folder, file), saved?.language.advise?.(message)].filter(Boolean).join("\n");

  let called: string | undefined;
  let report: Report;
  try {
    const opened = await (saved
      ? openFile(saved.language, saved.source, options, workshop)
      : openProgram({ command: { file: flags.run as string, args: [], cwd: process.cwd(), shell: true } }, options));
    const { solution } = opened;
    called = opened.called;
    if (!flags.json) note(called);
    const { failure, diagnosis } = await examine(solution, seed, progressMeter());
    report = {
      verdict: failure?.verdict ?? "right",
      trials: solution.trials,
      tolerance: options.tolerance,
      failure: failure?.loading ? undefined : failure,
      diagnosis,
      message: failure?.verdict === "error" ? explain(await messageOf(solution, failure)) : undefined,
    };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    report = { verdict: "error", trials: [], tolerance: options.tolerance, message: explain(error.message) };
  } finally {
    workshop.close();
  }
  process.exitCode = report.verdict === "right" ? 0 : 1;
  print(flags.json ? [reportJson(report, called)] : reportLines(report));
}
