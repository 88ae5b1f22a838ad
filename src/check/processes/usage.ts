// Holds a process to its limits of time and memory. Linux's /proc tells both; see proc(5).
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "../lists.js";

export type Limit = "time" | "memory";

/** A solution's memory. With the checker's own, it fits the 768 MB that Gradescope gives by default. */
export const MOST_BYTES = 512e6;

const TICK_SECONDS = 0.05;
/** /proc counts processor time in hundredths of a second. */
const USER_HZ = 100;
/** A process that is never let run is given up on after this many seconds beyond its limit. */
const PATIENCE = 300;
/** On macOS a look at the memory starts a program, so it is taken only at every so many ticks. */
const MACOS_TICKS = 5;

/** Undefined where there is no /proc, or the process has gone. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The fields after the name, from the state on. */
const statOf = (path: string): string[] =>
  readFileSync(`${path}/stat`, "utf8")
    .replace(/^.*\) /s, "")
    .split(" ");

/** Of a process and all that it has started. */
interface Sample {
  readonly seconds: number;
  /** They all wait by their own choice. */
  readonly isAsleep: boolean;
  /** The sum of the most that each has held. */
  readonly bytes: number;
}

function sample(pid: number | string): Sample | undefined {
  return attempt(() => {
    const ticks = sum(statOf(`/proc/${pid}`).slice(11, 15).map(Number));
    const kibibytes = Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
    const threads = readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
    const children = threads
      .flatMap((thread) => attempt(() => readFileSync(`${thread}/children`, "utf8").match(/\d+/g)) ?? [])
      .flatMap((child) => sample(child) ?? []);
    const isWaiting = (thread: string): boolean => /[SZ]/.test(attempt(() => statOf(thread)[0]) ?? "Z");
    return {
      seconds: ticks / USER_HZ + sum(children.map(({ seconds }) => seconds)),
      isAsleep: threads.every(isWaiting) && children.every(({ isAsleep }) => isAsleep),
      bytes: 1024 * kibibytes + sum(children.map(({ bytes }) => bytes)),
    };
  });
}

const bytesOnMacos = (pid: number): number | undefined =>
  attempt(() => 1024 * Number(execFileSync("/bin/ps", ["-o", "rss=", "-p", `${pid}`], { encoding: "utf8" })));

/**
 * The clock counts the time in which a process computes or sleeps, and not that in which it is suspended or waits for a
 * processor. Without /proc only a stall of the whole machine is left out.
 */
export class Meter {
  private readonly pid: number;
  private readonly mostBytes: number;
  private readonly onLimit: (limit: Limit) => void;
  private readonly timer = setInterval(() => this.tick(), 1000 * TICK_SECONDS).unref();
  private mostSeconds = Infinity;
  private used = 0;
  private ticks = 0;
  private lastTick = 0;
  private lastSample: Sample | undefined;

  constructor(pid: number | undefined, mostBytes: number, onLimit: (limit: Limit) => void) {
    this.pid = pid ?? -1;
    this.mostBytes = mostBytes;
    this.onLimit = onLimit;
  }

  startClock(mostSeconds: number): void {
    this.mostSeconds = mostSeconds;
    this.used = 0;
    this.ticks = 0;
    this.lastTick = performance.now();
    this.lastSample = undefined;
  }

  /** Gives the seconds that were used. */
  stopClock(): number {
    this.mostSeconds = Infinity;
    return this.used + this.sinceTick();
  }

  peakBytes(): number | undefined {
    return sample(this.pid)?.bytes;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private sinceTick(): number {
    return Math.min(2 * TICK_SECONDS, (performance.now() - this.lastTick) / 1000);
  }

  private tick(): void {
    const now = sample(this.pid);
    const computed = now && this.lastSample && !now.isAsleep ? now.seconds - this.lastSample.seconds : Infinity;
    // Several threads at work count as one.
    this.used += Math.max(0, Math.min(this.sinceTick(), computed));
    this.lastSample = now;
    this.lastTick = performance.now();
    this.ticks++;
    const bytes = process.platform === "darwin" && this.ticks % MACOS_TICKS === 0 ? bytesOnMacos(this.pid) : now?.bytes;
    if (bytes !== undefined && bytes > this.mostBytes) this.onLimit("memory");
    else if (this.used >= this.mostSeconds || this.ticks * TICK_SECONDS > this.mostSeconds + PATIENCE)
      this.onLimit("time");
  }
}
