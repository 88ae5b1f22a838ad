// A process's own time and memory, from Linux's /proc. See proc(5).
import { readdirSync, readFileSync } from "node:fs";

const TICK_SECONDS = 0.05;
/** /proc counts processor time in hundredths of a second. */
const USER_HZ = 100;
/** A process that is never let run is given up on after this many seconds beyond its limit. */
const PATIENCE = 300;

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

/** The processor time of a process and all that it has started, and whether they all wait by their own choice. */
function sample(pid: number | string): { seconds: number; asleep: boolean } | undefined {
  return attempt(() => {
    const own = statOf(`/proc/${pid}`)
      .slice(11, 15)
      .reduce((sum, ticks) => sum + Number(ticks), 0);
    const threads = readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
    const children = threads
      .flatMap((thread) => attempt(() => readFileSync(`${thread}/children`, "utf8").match(/\d+/g)) ?? [])
      .flatMap((child) => sample(child) ?? []);
    return {
      seconds: children.reduce((sum, { seconds }) => sum + seconds, own / USER_HZ),
      asleep:
        threads.every((thread) => /[SZ]/.test(attempt(() => statOf(thread)[0]) ?? "Z")) &&
        children.every(({ asleep }) => asleep),
    };
  });
}

/**
 * Calls `onLimit` once a process has computed or slept for so long. Time in which it is suspended, or waits for a
 * processor, does not count. Without /proc only a stall of the whole machine is left out. The result stops the clock,
 * and gives the seconds.
 */
export function startClock(pid: number | undefined, limit: number, onLimit: () => void): () => number {
  let [used, ticks, last] = [0, 0, performance.now()];
  let before: number | undefined;
  const sinceTick = (): number => Math.min(2 * TICK_SECONDS, (performance.now() - last) / 1000);
  const timer = setInterval(() => {
    const now = pid === undefined ? undefined : sample(pid);
    // Several threads at work count as one.
    used +=
      now && before !== undefined && !now.asleep
        ? Math.min(sinceTick(), Math.max(0, now.seconds - before))
        : sinceTick();
    [before, last] = [now?.seconds, performance.now()];
    if (used >= limit || ++ticks * TICK_SECONDS > limit + PATIENCE) onLimit();
  }, 1000 * TICK_SECONDS);
  return () => {
    clearInterval(timer);
    return used + sinceTick();
  };
}

/** The most memory that a running process has held, in bytes. */
export function peakMemoryOf(pid: number | undefined): number | undefined {
  const kibibytes = attempt(() => /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return kibibytes === undefined ? undefined : 1024 * Number(kibibytes);
}
