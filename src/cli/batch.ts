// The batch command.
import { fstatSync, statSync } from "node:fs";
import { type BatchOptions, MOST_HELD, PAUSE, type Piece, runBatch } from "../batch/index.js";
import { looseTolerance, parseTolerance } from "../engine/index.js";
import { readText, textPieces } from "../files.js";
import { decimalLines, parseDigits } from "./decimals.js";
import type { Flags } from "./options.js";
import { workingOptions } from "./question.js";
import { batchSetting } from "./setting.js";
import { isOutputClosed, note, printBytes, progressMeter } from "./terminal.js";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
/** A file that is sent down a pipe neither stops for this long, nor takes this long in all. */
const QUIET_MILLISECONDS = 100;
const OPEN_MILLISECONDS = 1000;

/** Standard input has no name. */
const nameOf = (file: string | undefined): string | undefined => (file === "-" ? undefined : file);

export async function answerBatch(file: string | undefined, flags: Flags): Promise<void> {
  if (flags.answers === "-" && nameOf(file) === undefined)
    throw new RangeError("the cases and the answers cannot both come from standard input");
  const options = await optionsOf(flags);
  const warning = looseTolerance(options.tolerance ?? 0);
  if (warning) note(`warning: ${warning}`);
  if (file === undefined && process.stdin.isTTY) note(`Reading cases from the keyboard; ${END_OF_INPUT} ends them.`);
  const terminal = { printBytes, note, progressMeter, isOutputClosed, exit: process.exit };
  try {
    process.exitCode = await runBatch(arriving(nameOf(file)), options, terminal);
  } finally {
    // A writer that is still there would keep a refused batch from ending.
    if (nameOf(file) === undefined) process.stdin.destroy();
  }
}

export async function optionsOf(flags: Flags): Promise<BatchOptions> {
  const setting = batchSetting(flags);
  if (flags.method !== undefined && (setting.exercise || setting.isCount))
    throw new RangeError("--method goes only with the chance of staying on the board");
  const digits = parseDigits(flags);
  return {
    ...setting,
    ...workingOptions(flags),
    oneBased: flags.oneBased,
    json: flags.json,
    csv: flags.csv,
    tolerance: flags.tolerance === undefined ? undefined : parseTolerance(flags.tolerance),
    answers: flags.answers === undefined ? undefined : await readText(nameOf(flags.answers), MOST_HELD),
    decimals: digits === undefined ? undefined : (answer, exactly) => decimalLines(answer, digits, exactly)[0],
  };
}

/** The text as it arrives. Once a pipe has shown that its writer may be waiting, a pause follows every piece. */
async function* arriving(file: string | undefined): AsyncGenerator<Piece> {
  const pieces = textPieces(file);
  let next = await pieces.next();
  const isFile = (file === undefined ? fstatSync(0) : statSync(file)).isFile();
  const started = Date.now();
  let isLive = false;
  while (!next.done) {
    yield next.value;
    const coming = pieces.next();
    // Its error is thrown below, after what has come is answered.
    coming.catch(() => {});
    if (!isFile && !isLive) isLive = Date.now() - started > OPEN_MILLISECONDS || (await isSlow(coming));
    if (isLive) yield PAUSE;
    next = await coming;
  }
}

function isSlow(coming: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // On a busy machine the time may run out with the text already there, so the pipe gets one more turn.
    const timer = setTimeout(() => setImmediate(resolve, true), QUIET_MILLISECONDS);
    const arrive = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    coming.then(arrive, arrive);
  });
}
