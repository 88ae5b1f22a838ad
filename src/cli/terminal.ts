// The two output streams: answers on one, notes and progress on the other.
import { fstatSync, writeSync } from "node:fs";
import { type Progress, throttled } from "../engine/index.js";

const OUTPUT = 1;
const ERROR = 2;
const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
const CHUNK_LENGTH = 1 << 16;
const ERASE_LINE = "\r\x1b[K";

const LONGEST_WAIT_MILLISECONDS = 50;

const closed = new Set<number>();
const isDevice: boolean[] = [];
let progressShown = false;
let waiting = "";
let flushed = 0;

/** Node's streams take a third of a one-answer run to load, so only a terminal gets one. */
function terminal(descriptor: number): NodeJS.WriteStream | undefined {
  isDevice[descriptor] ??= fstatSync(descriptor).isCharacterDevice();
  if (!isDevice[descriptor]) return undefined;
  const stream = descriptor === OUTPUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

/** Waits for a slow reader, so that output never piles up in memory. */
function write(descriptor: number, text: string | Buffer): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
  const stream = terminal(descriptor);
  if (stream) return void stream.write(text.toString());
  for (let bytes = typeof text === "string" ? Buffer.from(text) : text; bytes.length > 0 && !closed.has(descriptor); ) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      // A reader that has gone, as `head` does, is no error.
      else if (descriptor === ERROR || code === "EPIPE" || code === "ECONNRESET" || code === "EOF")
        closed.add(descriptor);
      else throw new Error(`cannot write the output: ${message}`);
    }
  }
}

export const isOutputClosed = (): boolean => closed.has(OUTPUT);

export function note(line: string): void {
  flush();
  // A file's own words must not work the terminal.
  write(ERROR, `${line.replace(/[^\n -~\xa0-\uffff]/g, " ")}\n`);
}

export function flush(): void {
  const text = waiting;
  waiting = "";
  flushed = Date.now();
  if (text !== "") write(OUTPUT, text);
}

/** Gathers lines, since a write for each would take longer than its answer. Call `flush` after the last. */
export function printSoon(line: string, ending = "\n"): void {
  waiting += line + ending;
  if (waiting.length >= CHUNK_LENGTH || Date.now() - flushed > LONGEST_WAIT_MILLISECONDS) flush();
}

/** The bytes may be used again as soon as this returns. */
export function printBytes(bytes: Buffer): void {
  flush();
  write(OUTPUT, bytes);
}

export function print(lines: Iterable<string>, ending = "\n"): void {
  for (const line of lines) {
    if (closed.has(OUTPUT)) return;
    printSoon(line, ending);
  }
  flush();
}

/** Shows long work on a terminal. No signal handler is set, so Ctrl-C stops even a busy loop. */
export function progressMeter(doing = "working"): Progress | undefined {
  const stream = terminal(ERROR);
  if (!stream) return undefined;
  const started = Date.now();
  const draw: Progress = (share) => {
    progressShown = true;
    const seconds = Math.ceil((((Date.now() - started) / 1000) * (1 - share)) / share);
    const left = share > 0.01 ? `, about ${seconds} s left` : "";
    stream.write(`${ERASE_LINE}${doing}… ${Math.floor(100 * share)}%${left} (Ctrl-C stops it) `);
  };
  return throttled(draw, QUIET_MILLISECONDS, REDRAW_MILLISECONDS);
}

export function wantsColour(): boolean {
  return terminal(OUTPUT) !== undefined && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
