// The two output streams: answers on one, notes and progress on the other.
import { fstatSync, writeSync } from "node:fs";
import { type Progress, throttled } from "../numeric/progress.js";

const OUTPUT = 1;
const ERROR = 2;
const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const CHUNK_LENGTH = 1 << 16;
const ERASE_LINE = "\r\x1b[K";

let progressShown = false;

/** Node's streams take a third of a one-answer run to load, so only a terminal gets one. */
function terminal(descriptor: number): NodeJS.WriteStream | undefined {
  if (!fstatSync(descriptor).isCharacterDevice()) return undefined;
  const stream = descriptor === OUTPUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

/** Waits for a slow reader, so that output never piles up in memory. */
function write(descriptor: number, text: string): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
  const stream = terminal(descriptor);
  if (stream) return void stream.write(text);
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      else if (descriptor === ERROR) return;
      // A reader that has gone, as `head` does, is no error.
      else if (code === "EPIPE" || code === "ECONNRESET" || code === "EOF") process.exit();
      else throw new Error(`cannot write the output: ${message}`);
    }
  }
}

export function note(line: string): void {
  write(ERROR, `${line}\n`);
}

export function print(lines: Iterable<string>, ending = "\n"): void {
  let chunk = "";
  for (const line of lines) {
    chunk += line + ending;
    if (chunk.length < CHUNK_LENGTH) continue;
    write(OUTPUT, chunk);
    chunk = "";
  }
  write(OUTPUT, chunk);
}

/** Shows long work on a terminal. No signal handler is set, so Ctrl-C stops even a busy loop. */
export function progressMeter(): Progress | undefined {
  const stream = terminal(ERROR);
  if (!stream) return undefined;
  const draw: Progress = (share) => {
    progressShown = true;
    stream.write(`${ERASE_LINE}working… ${Math.floor(100 * share)}% (Ctrl-C stops it) `);
  };
  return throttled(draw, QUIET_MILLISECONDS, REDRAW_MILLISECONDS);
}

export function wantsColour(): boolean {
  return terminal(OUTPUT) !== undefined && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
