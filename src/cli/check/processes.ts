// Starts other programs, and sees to it that none outlives its use.
import { type ChildProcess, type StdioOptions, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { startClock } from "./usage.js";

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Only for `--run`, whose command the user wrote for a shell. */
  readonly shell?: boolean;
}

export interface Ending {
  /** How it failed, or undefined if it ended with status 0. */
  readonly fault?: string;
  readonly status: number | null;
  readonly missing: boolean;
}

export const IS_WINDOWS: boolean = process.platform === "win32";
/** Of a flood of output only this many characters are kept. */
export const KEPT_OUTPUT = 1 << 16;
/** A grandchild that has left the process group may hold the pipes open for ever. */
const DRAIN_MILLISECONDS = 500;

/** Each with the folder that it runs in. */
const running = new Map<ChildProcess, string>();

/** It reads the process groups that are running, a list a line. When its input ends, it ends them, and removes the folder. */
const WATCH =
  'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done; /bin/rm -rf -- "$0"';
let watcher: ChildProcess | undefined;

/** No handler runs in a process that is killed outright, so another process waits for that. */
export function watchOver(folder: string): void {
  // Windows ends a process's children with it.
  if (IS_WINDOWS) return;
  watcher = spawn("/bin/sh", ["-c", WATCH, folder], { stdio: ["pipe", "ignore", "ignore"], detached: true });
  watcher.on("error", () => {}).unref();
  (watcher.stdin as Socket).on("error", () => {}).unref();
}

const tellWatcher = (): void =>
  void watcher?.stdin?.write(`${Array.from(running.keys(), ({ pid }) => pid ?? "").join(" ")}\n`);

export function launch(command: Command, stdio: StdioOptions): { child: ChildProcess; ended: Promise<Ending> } {
  const { file, args, cwd, env, shell } = command;
  // A group of its own lets one signal reach all that it starts.
  const child = spawn(file, args, { cwd, env, shell, stdio, detached: !IS_WINDOWS, windowsHide: true });
  running.set(child, cwd);
  tellWatcher();
  // A program may end without reading its input.
  for (const stream of child.stdio) stream?.on("error", () => {});
  const ended = new Promise<Ending>((resolve) => {
    child.on("error", ({ code, message }: NodeJS.ErrnoException) =>
      resolve({ fault: message, status: null, missing: code === "ENOENT" }),
    );
    child.on("exit", (status, signal) => {
      stop(child);
      const fault = signal ? `it crashed (${signal})` : status ? `it ended with status ${status}` : undefined;
      const timer = setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, DRAIN_MILLISECONDS);
      child.on("close", () => {
        clearTimeout(timer);
        resolve({ fault, status, missing: false });
      });
    });
  });
  return { child, ended };
}

/** Ends a process and all that it has started. */
export function stop(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  if (IS_WINDOWS) {
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"], { stdio: "ignore" });
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is empty already.
  }
  tellWatcher();
}

/** Those that run in one folder, or all. */
export function stopAll(folder = ""): void {
  for (const [child, cwd] of running) if (cwd.startsWith(folder)) stop(child);
}

export interface Finished extends Ending {
  readonly timedOut: boolean;
  readonly seconds: number;
  /** The end of standard output, where a program's answer stands. */
  readonly stdout: string;
  /** The start of standard error, where a compiler's first complaint stands. */
  readonly stderr: string;
}

export interface Feeding {
  /** Where the input goes. Default: standard input. */
  readonly descriptor?: 0 | 3;
  /** How many characters of standard error are kept. */
  readonly kept?: number;
}

export async function runToEnd(
  command: Command,
  input: string,
  seconds: number,
  feeding: Feeding = {},
): Promise<Finished> {
  const { descriptor = 0, kept = KEPT_OUTPUT } = feeding;
  const { child, ended } = launch(command, descriptor === 0 ? "pipe" : ["ignore", "pipe", "pipe", "pipe"]);
  let [stdout, stderr, timedOut] = ["", "", false];
  onText(child.stdout, (text) => {
    stdout = (stdout + text).slice(-KEPT_OUTPUT);
  });
  onText(child.stderr, (text) => {
    if (stderr.length < kept) stderr += text;
  });
  const stopClock = startClock(child.pid, seconds, () => {
    timedOut = child.exitCode === null;
    stop(child);
  });
  (child.stdio[descriptor] as Writable | null)?.end(input);
  const ending = await ended;
  return { ...ending, timedOut, stdout, stderr, seconds: stopClock() };
}

export function onText(stream: Readable | null, listener: (text: string) => void): void {
  stream?.setEncoding("utf8").on("data", listener);
}
