// The two output streams: answers on one, notes and progress on the other.
import { fstatSync, writeSync } from "node:fs";
import { type Progress, throttled } from "../engine/index.js";

const OUTPUT = 1;
const ERROR = 2;
/** Progress is shown once work has taken this long, and is then redrawn this often. */
const QUIET_MILLISECONDS = 1000;
const REDRAW_MILLISECONDS = 100;
/** Lines are gathered until there is this much text, or until the first has waited this long. */
const CHUNK_LENGTH = 1 << 16;
const LONGEST_WAIT_MILLISECONDS = 50;
const ERASE_LINE = "\r\x1b[K";
/** The errors that mean that the reader has gone, as `head` does. */
const READER_GONE = ["EPIPE", "ECONNRESET", "EOF"];

const isClosed: boolean[] = [];
const isDevice: boolean[] = [];
let isProgressShown = false;

/** Node's streams take a third of a one-answer run to load, so only a terminal gets one. */
function terminal(descriptor: number): NodeJS.WriteStream | undefined {
  isDevice[descriptor] ??= fstatSync(descriptor).isCharacterDevice();
  if (!isDevice[descriptor]) return undefined;
  const stream = descriptor === OUTPUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Waits for a slow reader, so that output never piles up in memory. */
function write(descriptor: number, bytes: Uint8Array): void {
  if (isProgressShown) process.stderr.write(ERASE_LINE);
  isProgressShown = false;
  const stream = terminal(descriptor);
  if (stream) {
    // The stream may keep what it is given, so it gets a copy.
    stream.write(Buffer.from(bytes));
    return;
  }
  let written = 0;
  while (written < bytes.length && !isClosed[descriptor]) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") sleep(1);
      else if (descriptor === ERROR || READER_GONE.includes(code)) isClosed[descriptor] = true;
      else throw new Error(`cannot write the output: ${message}`);
    }
  }
}

export const isOutputClosed = (): boolean => isClosed[OUTPUT] === true;

export function note(line: string): void {
  // Control characters become spaces, so that the words of a file cannot give orders to the terminal.
  write(ERROR, Buffer.from(`${line.replace(/[^\n -~\xa0-\uffff]/g, " ")}\n`));
}

/** The bytes may be used again as soon as this returns. */
export function printBytes(bytes: Uint8Array): void {
  write(OUTPUT, bytes);
}

/** Gathers the lines, since a write for each would take longer than its answer. */
export function print(lines: Iterable<string>, ending = "\n"): void {
  let text = "";
  let lastWrite = Date.now();
  for (const line of lines) {
    text += line + ending;
    if (text.length < CHUNK_LENGTH && Date.now() - lastWrite < LONGEST_WAIT_MILLISECONDS) continue;
    printBytes(Buffer.from(text));
    if (isOutputClosed()) return;
    text = "";
    lastWrite = Date.now();
  }
  printBytes(Buffer.from(text));
}

/** Shows long work on a terminal. No signal handler is set, so Ctrl-C stops even a busy loop. */
export function progressMeter(doing = "working"): Progress | undefined {
  const stream = terminal(ERROR);
  if (!stream) return undefined;
  const started = Date.now();
  const draw: Progress = (share) => {
    isProgressShown = true;
    const secondsSoFar = (Date.now() - started) / 1000;
    const left = share > 0.01 ? `, about ${Math.ceil((secondsSoFar * (1 - share)) / share)} s left` : "";
    stream.write(`${ERASE_LINE}${doing}… ${Math.floor(100 * share)}%${left} (Ctrl-C stops it) `);
  };
  return throttled(draw, QUIET_MILLISECONDS, REDRAW_MILLISECONDS);
}

export function wantsColour(): boolean {
  return terminal(OUTPUT) !== undefined && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
