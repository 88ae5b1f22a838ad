// The check command.
import {
  adviceOf,
  counted,
  countInputs,
  EmptyFileError,
  type Exercise,
  HINT_TOPICS,
  hintOf,
  lessonQuery,
  linesOf,
  type Report,
  repairPassages,
  reportFields,
  reveals,
  verdictPassages,
} from "../../check/index.js";
import { type CheckRequest, checkCommand, checkSaved } from "../../check/node.js";
import { looseTolerance, type Progress } from "../../engine/index.js";
import { isFolder } from "../../files.js";
import { DEFAULT_PORT, type Flags } from "../options.js";
import { exerciseOptions } from "../setting.js";
import { note, print, progressMeter } from "../terminal.js";
import { checkMany } from "./many.js";
import { requestOf } from "./request.js";

/** What to do next, for someone who has the command. */
function* nextSteps(report: Report, flags: Flags): Generator<string> {
  const { verdict, exercise, isComplete, hint, repair } = report;
  const inputs = verdict === "right" && !isComplete && !flags.hole ? countInputs(exercise) : Infinity;
  if (inputs < Infinity)
    yield `That is evidence, not proof: --all tries each of the range's ${counted(inputs)} inputs.`;
  const next = hint && HINT_TOPICS.indexOf(hint) + 2;
  const options = exerciseOptions({
    ...flags,
    exercise: exercise.id === "688" ? undefined : exercise.id,
    oneBased: false,
  });
  if (next && !repair) yield `For the next hint: knightwalk hint ${next}${options}`;
  const query = hint ? undefined : lessonQuery(report);
  if (query)
    yield `To watch a right solution at work: knightwalk explore, then http://127.0.0.1:${DEFAULT_PORT}/?${query}`;
}

async function checkOne(file: string | undefined, usual: CheckRequest, flags: Flags): Promise<void> {
  let first: Report | undefined;
  function judged(report: Report): Progress | undefined {
    first = report;
    if (!flags.json) print(linesOf(verdictPassages(report, file)));
    return progressMeter("looking for the line that is wrong");
  }
  function called(how: string, { id, teaching }: Exercise): void {
    if (!flags.json) note(`Exercise ${id}, ${teaching.title}. ${how}`);
  }
  const request = { ...usual, judged, called, progress: progressMeter("checking") };
  const checking = file === undefined ? checkCommand(flags.run as string, request) : checkSaved({ file }, request);
  const report = await checking.catch((error) => {
    if (!(error instanceof EmptyFileError)) throw error;
    const hint = reveals(usual.helpLevel, "clues") ? ` ${hintOf(usual.options.exercises[0], "state")}` : "";
    throw new RangeError(`${error.message}. \`knightwalk start\` writes a starter, with the statement.${hint}`);
  });
  if (!first) judged(report);
  process.exitCode = report.verdict === "right" ? 0 : 1;
  if (flags.json) return print([JSON.stringify(reportFields(report, file))]);
  const confirmed = report.diagnosis && !first?.diagnosis ? [`Cause: ${adviceOf(report)}`] : [];
  print(linesOf([...confirmed, ...repairPassages(report), ...nextSteps(report, flags)]));
}

export async function runCheck(paths: readonly string[], flags: Flags): Promise<void> {
  const { run, csv, gradescope, gradebook } = flags;
  const isClass = flags.byStudent || flags.feedback !== undefined || gradebook !== undefined;
  if ((paths.length === 0) === (run === undefined))
    throw new RangeError('check takes either a solution\'s file or --run "COMMAND"');
  if (csv && run !== undefined) throw new RangeError("--csv gives a row for each file, and does not go with --run");
  if (flags.column !== undefined && gradebook === undefined)
    throw new RangeError("--column goes only with --gradebook");
  if (flags.weights !== undefined && !isClass && !gradescope)
    throw new RangeError("--weights goes only with --by-student, --feedback, --gradebook or --gradescope");
  if (!isClass && !gradescope && paths.some((path) => /\.zip$/i.test(path) && !isFolder(path)))
    throw new RangeError("a zip file is read only as a class's download: give --by-student, or unpack it");
  const isSingle = paths.length <= 1 && !paths.some(isFolder) && !isClass && !gradescope;
  const request = await requestOf(flags, isSingle);
  const loose = request.options.exercises[0].isChance && looseTolerance(request.options.tolerance);
  if (loose) note(`warning: ${loose}`);
  if (gradescope) return (await import("./class.js")).printGradescope(paths, request, flags);
  if (isClass) return (await import("./class.js")).markClass(paths, request, flags);
  return isSingle && !csv ? checkOne(paths[0], request, flags) : checkMany(paths, request, flags);
}
