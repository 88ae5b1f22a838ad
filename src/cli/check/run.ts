// The check command.
import { DEFAULT_OPTIONS, judge, type Listener, type Options } from "../../check/check.js";
import { openProgram } from "../../check/judging/open.js";
import { HINTS, type Report, withheld } from "../../check/report.js";
import {
  checkChoice,
  looseTolerance,
  type Progress,
  parsePositive,
  parseSeed,
  parseTolerance,
} from "../../engine/index.js";
import type { Flags } from "../options.js";
import { exercisesIn } from "../setting.js";
import { note, print, progressMeter } from "../terminal.js";
import { temporaryRoot } from "./build-folder.js";
import { checkSaved, type Request } from "./file.js";
import { isFolder } from "./folder.js";
import { ProcessHost, runnerOf } from "./host.js";
import { checkMany } from "./many.js";
import { markClass, printGradescope } from "./marking.js";
import { linesOf, nextSteps, repairPassages, reportFields, verdictPassages } from "./output.js";

const LONGEST_TIME_LIMIT = 3600;
/** A class shares the processors, and a mark must not depend on how many cases there was time for. */
const FOR_A_CLASS = { seconds: 0, scores: true, patience: 0.4 };

export function optionsOf(flags: Flags): Options {
  const { tolerance, timeLimit } = DEFAULT_OPTIONS;
  return {
    ...DEFAULT_OPTIONS,
    ...exercisesIn(flags),
    oneBased: flags.oneBased ?? false,
    functionName: flags.function,
    seed: parseSeed(flags.seed),
    all: flags.all,
    tolerance: flags.tolerance === undefined ? tolerance : parseTolerance(flags.tolerance),
    timeLimit:
      flags.timeLimit === undefined ? timeLimit : parsePositive("time limit", flags.timeLimit, LONGEST_TIME_LIMIT),
  };
}

async function checkOne(file: string | undefined, request: Request, flags: Flags): Promise<void> {
  const { options, hints } = request;
  const isPlain = (flags.piece ?? flags.board ?? flags.question ?? flags.mod ?? flags.maxN ?? flags.maxK) === undefined;
  const listener: Listener = {
    progress: progressMeter("checking"),
    called: (how, { id, statement }) =>
      flags.json ||
      note(id === "688" && isPlain ? how : `Exercise ${id}${isPlain ? "" : ", varied"}: ${statement}\n${how}`),
  };
  let first: Report | undefined;
  const judged = (report: Report): Progress | undefined => {
    first = report;
    if (!flags.json) print(linesOf([...verdictPassages(report, file), ...nextSteps(report)]));
    return progressMeter("looking for the line that is wrong");
  };
  let report: Report;
  if (file === undefined) {
    const runner = runnerOf({ command: { file: flags.run as string, args: [], cwd: process.cwd(), shell: true } });
    const opened = await openProgram(runner, { ...options, exercise: options.exercises[0] });
    report = withheld((await judge(new ProcessHost("."), opened, options, listener)).report, hints);
    judged(report);
  } else report = await checkSaved(file, { ...request, ...listener, judged });
  process.exitCode = report.verdict === "right" ? 0 : 1;
  print(flags.json ? [JSON.stringify(reportFields(report, file))] : linesOf(repairPassages(report, first ?? report)));
}

export async function runCheck(paths: readonly string[], flags: Flags): Promise<void> {
  if ((paths.length === 0) === (flags.run === undefined))
    throw new RangeError('check takes either a solution\'s file or --run "COMMAND"');
  if (flags.csv && flags.run !== undefined)
    throw new RangeError("--csv gives a row for each file, and does not go with --run");
  const options = optionsOf(flags);
  const request = {
    options,
    repair: flags.repair !== false,
    hints: checkChoice("hints", flags.hints ?? "repair", HINTS),
  };
  const loose = options.exercises[0].isChance && looseTolerance(options.tolerance);
  if (loose) note(`warning: ${loose}`);
  // Sets the handlers that stop every child at a signal.
  temporaryRoot();
  if (flags.gradescope)
    return printGradescope(paths, { ...request, options: { ...options, ...FOR_A_CLASS, patience: 1 } });
  if (flags.byStudent || flags.feedback !== undefined)
    return markClass(paths, { ...request, width: 1, options: { ...options, ...FOR_A_CLASS } }, flags);
  if (paths.length > 1 || flags.csv || paths.some(isFolder))
    return checkMany(paths, { ...request, width: 1, options: { ...options, seconds: 0 } }, flags);
  return checkOne(paths[0], request, flags);
}
