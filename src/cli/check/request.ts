// From the options of check and cases to what the checker is asked.
import { DEFAULT_OPTIONS, HELP_LEVELS } from "../../check/index.js";
import { type CheckRequest, type Confinement, whyNoSandbox } from "../../check/node.js";
import { checkChoice, parsePositive, parseSeed, parseTolerance } from "../../engine/index.js";
import type { Flags } from "../options.js";
import { exercisesIn } from "../setting.js";

const LONGEST_TIME_LIMIT = 3600;
/** One solution has this many processes on any machine, so that its report is the same on all. */
const LANES = 2;

/** `isOwn`: the code is taken to be the user's own, so it may run where there is no sandbox. */
async function confinementFor(flags: Flags, isOwn: boolean): Promise<Confinement> {
  if (flags.sandbox === false) return "none";
  const reason = await whyNoSandbox();
  if (reason === undefined) return "sandbox";
  if (flags.gradescope && process.getuid?.() === 0) return "unprivileged";
  if (isOwn) return "none";
  throw new RangeError(
    `other people's code runs only in a sandbox, and ${reason}. To run it with your own rights, give --no-sandbox`,
  );
}

export async function requestOf(flags: Flags, isOwn: boolean): Promise<CheckRequest> {
  const { tolerance, timeLimit } = DEFAULT_OPTIONS;
  const options = {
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
  const helpLevel = checkChoice("hints", flags.hints ?? "repair", HELP_LEVELS);
  const confinement = await confinementFor(flags, isOwn);
  return { options, helpLevel, confinement, seeksRepair: flags.repair !== false, lanes: LANES };
}
