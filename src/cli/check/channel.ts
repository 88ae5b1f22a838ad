// Sends one input to a solution and waits for its reply: a process for each, or one driver for all.
import type { ChildProcess } from "node:child_process";
import type { Writable } from "node:stream";
import { type Command, KEPT_OUTPUT, launch, onText, runToEnd, stop } from "./processes.js";

export type Reply =
  | { readonly kind: "text"; readonly text: string; readonly seconds: number }
  | { readonly kind: "slow"; readonly loading?: boolean }
  | { readonly kind: "error"; readonly message: string; readonly loading?: boolean };

export interface Channel {
  send(input: string): Promise<Reply>;
  /** Makes the next input the first of a new process. */
  restart(): void;
  /** Whether inputs may be sent side by side. */
  readonly parallel: boolean;
}

/** Drivers reply on standard error, after this mark. Standard output is the solution's, and is thrown away. */
export const MARK = "@@knightwalk@@";
const REPLY = new RegExp(`\\n${MARK} ?(.*?)\\r?\\n`);
/** A runtime's start is not the solution's time. */
const LOADING_SECONDS = 10;
/** The shell's status for a command that it cannot find: 127 by POSIX, 9009 in cmd.exe. */
const NOT_FOUND = [127, 9009];

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

export function processChannel(command: Command, limit: number): Channel {
  return {
    parallel: true,
    restart(): void {},
    async send(input: string): Promise<Reply> {
      const start = performance.now();
      const { timedOut, fault, status, stdout, stderr } = await runToEnd(command, input, limit);
      if (command.shell && NOT_FOUND.includes(status ?? 0)) throw new RangeError(`--run failed: ${stderr.trim()}`);
      if (timedOut) return { kind: "slow" };
      if (fault) return { kind: "error", message: `${stderr}\n${fault}` };
      return { kind: "text", text: stdout, seconds: secondsSince(start) };
    },
  };
}

/** The driver reads a line for each input from `descriptor`, with ";" for the input's own line ends. */
export function driverChannel(command: Command, limit: number, descriptor: 0 | 3): Channel {
  let driver: Driver | undefined;
  const restart = (): void => {
    if (driver) stop(driver.child);
    driver = undefined;
  };
  return {
    parallel: false,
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
      const start = performance.now();
      const finish = (reply: Reply): void => {
        clearTimeout(timer);
        look = (): void => {};
        resolve(reply);
      };
      const timer = setTimeout(() => finish({ kind: "slow" }), 1000 * seconds);
      look = (): void => {
        const match = REPLY.exec(heard);
        if (match) {
          heard = heard.slice(match.index + match[0].length);
          finish({ kind: "text", text: match[1], seconds: secondsSince(start) });
        } else if (fault) finish({ kind: "error", message: `${heard}\n${fault}` });
      };
      look();
    });
  return { child, nextReply };
}
