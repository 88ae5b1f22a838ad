// Sends one input to a solution and waits for its reply: a process for each, or one driver for all.
import type { ChildProcess } from "node:child_process";
import type { Writable } from "node:stream";
import type { Channel, Reply } from "../../check/judging/host.js";
import { type Command, type Finished, IS_WINDOWS, KEPT_OUTPUT, launch, onText, runToEnd, stop } from "./processes.js";
import { peakMemoryOf, startClock } from "./usage.js";

/** Drivers reply on standard error, after this mark. Standard output is the solution's, and is thrown away. */
export const MARK = "@@knightwalk@@";
const REPLY = new RegExp(`\\n${MARK} ?(.*?)\\r?\\n`);
/** A runtime's start is not the solution's time. */
const LOADING_SECONDS = 10;

/** POSIX shells say so by status 127. cmd.exe gives 9009 or 1, and quotes the name in a message in the user's language. */
export function isNotFound(command: string, { status, stdout, stderr }: Finished, windows = IS_WINDOWS): boolean {
  if (!windows) return status === 127;
  const [, quoted, bare] = /^\s*(?:"([^"]*)"|(\S*))/.exec(command) ?? [];
  const named = ["'", '"', "'\""].some((mark) => stderr.split("\n")[0].includes(mark + (quoted ?? bare)));
  return status === 9009 || (status === 1 && stdout === "" && named);
}

/** The temporary folder means nothing to the user. */
export const withoutFolder = (text: string, { cwd, shell }: Command): string =>
  shell ? text : text.replaceAll(`${cwd}/`, "").replaceAll(`${cwd}\\`, "");

export function processChannel(command: Command, limit: number): Channel {
  return {
    restart(): void {},
    async send(input: string): Promise<Reply> {
      const finished = await runToEnd(command, input, limit);
      const { timedOut, fault, stdout, stderr, seconds } = finished;
      if (command.shell && isNotFound(command.file, finished)) throw new RangeError(`--run failed: ${stderr.trim()}`);
      if (timedOut) return { kind: "slow" };
      if (fault) return { kind: "error", message: withoutFolder(`${stderr}\n${fault}`, command) };
      return { kind: "text", text: stdout, seconds };
    },
  };
}

/** The driver reads a line for each input from `descriptor`, with ";" for the input's own line ends. */
export function driverChannel(command: Command, limit: number, descriptor: 0 | 3): Channel {
  let driver: Driver | undefined;
  let peak: number | undefined;
  const restart = (): void => {
    peak = Math.max(peak ?? 0, peakMemoryOf(driver?.child.pid) ?? 0) || undefined;
    if (driver) stop(driver.child);
    driver = undefined;
  };
  return {
    peakMemory: () => peak,
    restart,
    async send(input: string): Promise<Reply> {
      if (!driver) {
        driver = startDriver(command, descriptor);
        const ready = await driver.nextReply(limit + LOADING_SECONDS);
        if (ready.kind !== "text") {
          restart();
          return { ...ready, loading: true };
        }
      }
      (driver.child.stdio[descriptor] as Writable).write(`${input.trimEnd().replaceAll("\n", ";")}\n`);
      const reply = await driver.nextReply(limit);
      if (reply.kind !== "text") restart();
      return reply;
    },
  };
}

interface Driver {
  readonly child: ChildProcess;
  nextReply(seconds: number): Promise<Reply>;
}

function startDriver(command: Command, descriptor: 0 | 3): Driver {
  const stdio =
    descriptor === 0 ? (["pipe", "ignore", "pipe"] as const) : (["ignore", "ignore", "pipe", "pipe"] as const);
  const { child, ended } = launch(command, [...stdio]);
  let heard = "";
  let fault: string | undefined;
  let look = (): void => {};
  onText(child.stderr, (text) => {
    heard = heard.slice(-KEPT_OUTPUT) + text;
    look();
  });
  void ended.then((ending) => {
    fault = ending.fault ?? "it ended the program instead of returning";
    look();
  });

  const nextReply = (seconds: number): Promise<Reply> =>
    new Promise((resolve) => {
      const finish = (reply: Reply): void => {
        stopClock();
        look = (): void => {};
        resolve(reply);
      };
      const stopClock = startClock(child.pid, seconds, () => finish({ kind: "slow" }));
      look = (): void => {
        const match = REPLY.exec(heard);
        if (match) {
          heard = heard.slice(match.index + match[0].length);
          finish({ kind: "text", text: match[1], seconds: stopClock() });
        } else if (fault) finish({ kind: "error", message: withoutFolder(`${heard}\n${fault}`, command) });
      };
      look();
    });
  return { child, nextReply };
}
