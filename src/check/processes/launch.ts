// Starts every other program, confines it, and sees to it that none outlives its use.
import { type ChildProcess, type StdioOptions, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { type Access, environmentFor, IS_WINDOWS, NOBODY, sandboxPrefix } from "./sandbox.js";
import { type Limit, Meter, MOST_BYTES } from "./usage.js";

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly access: Access;
  /** Added to the variables that it may see. */
  readonly env?: NodeJS.ProcessEnv;
  /** Only for `--run`, whose command the user wrote for a shell. */
  readonly isShell?: boolean;
}

export interface Ending {
  /** How it failed, or undefined if it ended with status 0. */
  readonly fault?: string;
  readonly status: number | null;
}

export const UNCONFINED: Access = { confinement: "none", reads: [], writes: [] };
/** Of a flood of output only this many characters are kept. */
export const KEPT_OUTPUT = 1 << 16;
/** A grandchild that has left the process group may hold the pipes open for ever. */
const DRAIN_MILLISECONDS = 500;

/**
 * A stack of 128 MB, or the most that is allowed, since solutions put their whole table there; no core dump; and no
 * file over 512 MB. The shell counts the first in kilobytes, and the last in blocks of 512 bytes.
 */
const WITH_LIMITS =
  '{ ulimit -s 131072 || ulimit -s "$(ulimit -H -s)"; ulimit -c 0; ulimit -f 1048576; } 2>/dev/null; exec "$@"';

/** Each with the folder that it runs in. */
const running = new Map<ChildProcess, string>();

/** It reads the process groups that are running, a list a line. When its input ends, it ends them, and removes the folder. */
const WATCH =
  'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done; /bin/rm -rf -- "$0"';
let watcher: ChildProcess | undefined;

/** No handler runs in a process that is killed outright, so another process waits for that. Windows has no such watcher. */
export function watchOver(folder: string): void {
  if (IS_WINDOWS) return;
  watcher = spawn("/bin/sh", ["-c", WATCH, folder], { stdio: ["pipe", "ignore", "ignore"], detached: true });
  watcher.on("error", () => {}).unref();
  (watcher.stdin as Socket).on("error", () => {}).unref();
}

function tellWatcher(): void {
  watcher?.stdin?.write(`${Array.from(running.keys(), ({ pid }) => pid ?? "").join(" ")}\n`);
}

function start({ file, args, cwd, access, env, isShell }: Command, stdio: StdioOptions): ChildProcess {
  const options = { cwd, stdio, env: { ...environmentFor(access), ...env } };
  if (IS_WINDOWS) return spawn(file, args, { ...options, shell: isShell, windowsHide: true });
  const words = [
    ...(access.confinement === "sandbox" ? sandboxPrefix(access, cwd) : []),
    ...(isShell ? ["/bin/sh", "-c", file] : [file, ...args]),
  ];
  const user = access.confinement === "unprivileged" ? { uid: NOBODY, gid: NOBODY } : {};
  // A group of its own lets one signal reach all that it starts.
  return spawn("/bin/sh", ["-c", WITH_LIMITS, "sh", ...words], { ...options, ...user, detached: true });
}

/** A sandbox or a shell reports a signal as the status 128 plus its number. */
function faultOf(status: number | null, signal: string | null): string | undefined {
  const name = signal ?? Object.entries(constants.signals).find(([, number]) => 128 + number === status)?.[0];
  if (name) return `it crashed (${name})`;
  return status ? `it ended with status ${status}` : undefined;
}

export function launch(command: Command, stdio: StdioOptions): { child: ChildProcess; ended: Promise<Ending> } {
  const child = start(command, stdio);
  running.set(child, command.cwd);
  tellWatcher();
  // A program may end without reading its input.
  for (const stream of child.stdio) stream?.on("error", () => {});
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on("error", reject);
    child.on("exit", (status, signal) => {
      stop(child);
      const timer = setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, DRAIN_MILLISECONDS);
      child.on("close", () => {
        clearTimeout(timer);
        resolve({ fault: faultOf(status, signal), status });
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
  /** The limit that it was stopped at. */
  readonly exceeded?: Limit;
  readonly seconds: number;
  /** The end of standard output, where a program's answer stands. */
  readonly stdout: string;
  /** The start of standard error, where a compiler's first complaint stands. */
  readonly stderr: string;
}

export interface RunOptions {
  readonly input?: string;
  /** Where the input goes. Default: standard input. */
  readonly descriptor?: 0 | 3;
  /** How many characters of standard error are kept. */
  readonly keptErrors?: number;
  readonly mostBytes?: number;
}

export async function runToEnd(command: Command, seconds: number, options: RunOptions = {}): Promise<Finished> {
  const { input = "", descriptor = 0, keptErrors = KEPT_OUTPUT, mostBytes = MOST_BYTES } = options;
  const { child, ended } = launch(command, descriptor === 0 ? "pipe" : ["ignore", "pipe", "pipe", "pipe"]);
  let stdout = "";
  let stderr = "";
  let exceeded: Limit | undefined;
  onText(child.stdout, (text) => {
    stdout = (stdout + text).slice(-KEPT_OUTPUT);
  });
  onText(child.stderr, (text) => {
    if (stderr.length < keptErrors) stderr += text;
  });
  const meter = new Meter(child.pid, mostBytes, (limit) => {
    if (child.exitCode === null) exceeded ??= limit;
    stop(child);
  });
  meter.startClock(seconds);
  (child.stdio[descriptor] as Writable | null)?.end(input);
  const ending = await ended.finally(() => meter.close());
  return { ...ending, exceeded, stdout, stderr, seconds: meter.stopClock() };
}

export function onText(stream: Readable | null, listener: (text: string) => void): void {
  stream?.setEncoding("utf8").on("data", listener);
}
