// The check command.
import { DEFAULT_OPTIONS, judge, withoutTentativeCause } from "../../check/check.js";
import { type Options, openProgram } from "../../check/open.js";
import type { Report } from "../../check/report.js";
import { parsePositive, parseSeed, parseTolerance } from "../../text/parse.js";
import type { Progress } from "../../text/terms.js";
import type { Flags } from "../options.js";
import { parseOrder } from "../order.js";
import { note, print, progressMeter } from "../terminal.js";
import { checkSaved } from "./file.js";
import { runnerOf } from "./host.js";
import { checkMany, isFolder } from "./many.js";
import { repairLines, reportFields, verdictLines } from "./output.js";
import { temporaryRoot } from "./workshop.js";

const LONGEST_TIME_LIMIT = 3600;

function optionsOf(flags: Flags): Options {
  const { tolerance, timeLimit } = DEFAULT_OPTIONS;
  return {
    order: flags.order === undefined ? undefined : parseOrder(flags.order),
    oneBased: flags.oneBased ?? false,
    functionName: flags.function,
    seed: parseSeed(flags.seed),
    tolerance: flags.tolerance === undefined ? tolerance : parseTolerance(flags.tolerance),
    timeLimit:
      flags.timeLimit === undefined ? timeLimit : parsePositive("time limit", flags.timeLimit, LONGEST_TIME_LIMIT),
  };
}

export async function runCheck(paths: readonly string[], flags: Flags): Promise<void> {
  if ((paths.length === 0) === (flags.run === undefined))
    throw new RangeError('check takes either a solution\'s file or --run "COMMAND"');
  if (flags.csv && flags.run !== undefined)
    throw new RangeError("--csv gives a row for each file, and does not go with --run");
  const request = { options: optionsOf(flags), repair: flags.repair !== false };
  // Sets the handlers that stop every child at a signal.
  temporaryRoot();
  if (paths.length > 1 || flags.csv || paths.some(isFolder)) return checkMany(paths, request, flags);

  const [file] = paths as (string | undefined)[];
  const listener = { progress: progressMeter("checking"), called: flags.json ? undefined : note };
  let first: Report | undefined;
  const judged = (report: Report): Progress | undefined => {
    first = report;
    if (!flags.json) print(verdictLines(report, file));
    return progressMeter("looking for the line that is wrong");
  };
  let report: Report;
  if (file === undefined) {
    const runner = runnerOf({ command: { file: flags.run as string, args: [], cwd: process.cwd(), shell: true } });
    report = withoutTentativeCause(await judge(await openProgram(runner, request.options), request.options, listener));
    judged(report);
  } else report = await checkSaved(file, { ...request, ...listener, judged });
  process.exitCode = report.verdict === "right" ? 0 : 1;
  print(flags.json ? [JSON.stringify(reportFields(report, file))] : repairLines(report, first ?? report));
}
