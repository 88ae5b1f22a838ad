// The two output streams: answers on one, notes and progress on the other.
import { isatty } from "node:tty";
import type { Progress } from "../numeric/progress.js";

const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const CHUNK_LENGTH = 1 << 16;
const ERASE_LINE = "\r\x1b[K";

let progressShown = false;
let guarded = false;

/** A reader that has gone, as `head` does, is no error. */
function guardStreams(): void {
  if (guarded) return;
  guarded = true;
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit();
      if (stream === process.stdout) note(`knightwalk: cannot write the output: ${error.message}`);
      process.exit(2);
    });
  }
}

function eraseProgress(): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
}

export function note(line: string): void {
  guardStreams();
  eraseProgress();
  process.stderr.write(`${line}\n`);
}

/** Writes lines in chunks, and waits for a slow reader so that they do not pile up in memory. */
export async function print(lines: Iterable<string>, ending = "\n"): Promise<void> {
  guardStreams();
  const write = (text: string): Promise<unknown> => {
    eraseProgress();
    return new Promise((resolve) => process.stdout.write(text, resolve));
  };
  let chunk = "";
  for (const line of lines) {
    chunk += line + ending;
    if (chunk.length < CHUNK_LENGTH) continue;
    await write(chunk);
    chunk = "";
  }
  await write(chunk);
}

/** Shows long work on a terminal. No signal handler is set, so Ctrl-C stops even a busy loop. */
export function progressMeter(): Progress | undefined {
  if (!isatty(2)) return undefined;
  let due = Date.now() + QUIET_MILLISECONDS;
  return (share) => {
    if (Date.now() < due) return;
    due = Date.now() + REDRAW_MILLISECONDS;
    progressShown = true;
    process.stderr.write(`${ERASE_LINE}working… ${Math.floor(100 * share)}% (Ctrl-C stops it) `);
  };
}

export function wantsColour(): boolean {
  return isatty(1) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
