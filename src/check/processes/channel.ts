// Sends one input to a solution and waits for its reply: a process for each, or one driver for all.
import type { ChildProcess } from "node:child_process";
import type { Writable } from "node:stream";
import type { Channel, Reply } from "../judging/host.js";
import { type Command, type Finished, KEPT_OUTPUT, launch, onText, runToEnd, stop } from "./launch.js";
import { IS_WINDOWS } from "./sandbox.js";
import { type Limit, Meter, MOST_BYTES } from "./usage.js";

/** Drivers reply on standard error, after this mark. Standard output is the solution's, and is thrown away. */
export const MARK = "@@knightwalk@@";
const REPLY = new RegExp(`\\n${MARK} ?(.*?)\\r?\\n`);
/** A runtime's start is not the solution's time. */
const LOADING_SECONDS = 10;

const AT_LIMIT: Record<Limit, Reply> = {
  time: { kind: "slow" },
  memory: {
    kind: "error",
    limit: "memory",
    message: `it used more than the limit of ${MOST_BYTES / 1e6} MB of memory`,
  },
};

/** POSIX shells say so by status 127. cmd.exe gives 9009 or 1, and quotes the name in a message in the user's language. */
export function isNotFound(command: string, { status, stdout, stderr }: Finished, windows = IS_WINDOWS): boolean {
  if (!windows) return status === 127;
  const [, quoted, bare] = /^\s*(?:"([^"]*)"|(\S*))/.exec(command) ?? [];
  const named = ["'", '"', "'\""].some((mark) => stderr.split("\n")[0].includes(mark + (quoted ?? bare)));
  return status === 9009 || (status === 1 && stdout === "" && named);
}

/** The temporary folder means nothing to the user. */
export const withoutFolder = (text: string, { cwd, isShell }: Command): string =>
  isShell ? text : text.replaceAll(`${cwd}/`, "").replaceAll(`${cwd}\\`, "");

export function processChannel(command: Command, limit: number): Channel {
  return {
    restart(): void {},
    async send(input: string): Promise<Reply> {
      const finished = await runToEnd(command, limit, { input });
      const { exceeded, fault, stdout, stderr, seconds } = finished;
      if (command.isShell && isNotFound(command.file, finished)) throw new RangeError(`--run failed: ${stderr.trim()}`);
      if (command.isShell && fault && /read-only file system/i.test(stderr))
        throw new RangeError(
          "--run failed, as the sandbox lets it write no file: build it first, or give --no-sandbox",
        );
      if (exceeded) return AT_LIMIT[exceeded];
      if (fault) return { kind: "error", message: withoutFolder(`${stderr}\n${fault}`, command) };
      return { kind: "text", text: stdout, seconds };
    },
  };
}

/** A process that answers one line after another. */
class Driver {
  readonly meter: Meter;
  answered = 0;
  private readonly child: ChildProcess;
  private readonly descriptor: 0 | 3;
  private heard = "";
  /** The reply to every input, once the process has ended or has been stopped. */
  private last: Reply | undefined;
  private waiting: { resolve(reply: Reply): void; reject(error: unknown): void } | undefined;

  constructor(command: Command, descriptor: 0 | 3) {
    const { child, ended } = launch(
      command,
      descriptor === 0 ? ["pipe", "ignore", "pipe"] : ["ignore", "ignore", "pipe", "pipe"],
    );
    this.child = child;
    this.descriptor = descriptor;
    this.meter = new Meter(child.pid, MOST_BYTES, (limit) => this.end(AT_LIMIT[limit]));
    onText(child.stderr, (text) => {
      this.heard = this.heard.slice(-KEPT_OUTPUT) + text;
      this.look();
    });
    ended.then(
      ({ fault = "it ended the program instead of returning" }) =>
        this.end({ kind: "error", message: withoutFolder(`${this.heard}\n${fault}`, command) }),
      (error) => this.waiting?.reject(error),
    );
  }

  /** Without an input, it waits for the sign that the solution has loaded. The input's own line ends become ";". */
  ask(input: string | undefined, seconds: number): Promise<Reply> {
    if (input !== undefined)
      (this.child.stdio[this.descriptor] as Writable).write(`${input.trimEnd().replaceAll("\n", ";")}\n`);
    this.meter.startClock(seconds);
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.look();
    });
  }

  close(): void {
    this.meter.close();
    stop(this.child);
  }

  private end(reply: Reply): void {
    this.last ??= reply;
    this.close();
    this.look();
  }

  private look(): void {
    const match = this.waiting && REPLY.exec(this.heard);
    if (match) this.heard = this.heard.slice(match.index + match[0].length);
    const reply: Reply | undefined = match
      ? { kind: "text", text: match[1], seconds: this.meter.stopClock() }
      : this.last;
    if (!reply) return;
    this.waiting?.resolve(reply);
    this.waiting = undefined;
  }
}

/** The driver reads a line for each input from `descriptor`. */
export function driverChannel(command: Command, limit: number, descriptor: 0 | 3): Channel {
  let driver: Driver | undefined;
  let peak = 0;
  function restart(): void {
    peak = Math.max(peak, driver?.meter.peakBytes() ?? 0);
    driver?.close();
    driver = undefined;
  }
  async function send(input: string): Promise<Reply> {
    if (!driver) {
      driver = new Driver(command, descriptor);
      const ready = await driver.ask(undefined, limit + LOADING_SECONDS);
      if (ready.kind !== "text") {
        restart();
        return { ...ready, isLoading: true };
      }
    }
    const isFirst = driver.answered++ === 0;
    const reply = await driver.ask(input, limit);
    if (reply.kind !== "text") restart();
    // The limit is for one case. We ask far more cases than a judge does, so what earlier ones have left does not count.
    return reply === AT_LIMIT.memory && !isFirst ? send(input) : reply;
  }
  return { send, restart, peakMemory: () => peak || undefined };
}
