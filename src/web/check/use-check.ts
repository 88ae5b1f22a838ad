// One check at a time, from its start to its repair.
import { useEffect, useRef, useState } from "preact/hooks";
import { span } from "../../check/cases/sets.js";
import { checkFile, DEFAULT_OPTIONS } from "../../check/check.js";
import type { Report } from "../../check/report.js";
import type { Solution, Trial } from "../../check/solution.js";
import { type Progress, throttled } from "../../text/terms.js";
import { PageHost } from "./host.js";

export interface Status {
  /** What is being done, while something is. */
  readonly doing?: string;
  readonly share?: number;
  readonly report?: Report;
  /** The failing case from each start near its own. */
  readonly board?: readonly Trial[][];
  /** Why the page gives no verdict. */
  readonly refusal?: string;
  readonly stopped?: true;
}

/** Pyodide runs at about half the speed of Python itself. */
const PYTHON_SLOWDOWN = 2;
const [MOST_LINES_DRAWN, BOARD_MILLISECONDS] = [7, 3000];

async function boardAround(solution: Solution, failure: Trial): Promise<Trial[][] | undefined> {
  const { n, row, column } = failure.problem;
  const around = (line: number): number[] => {
    const first = Math.max(0, Math.min(n - MOST_LINES_DRAWN, line - (MOST_LINES_DRAWN >> 1)));
    return span(first, Math.min(n, first + MOST_LINES_DRAWN) - 1);
  };
  const deadline = performance.now() + BOARD_MILLISECONDS;
  const board: Trial[][] = [];
  for (const i of around(row)) {
    board.push([]);
    for (const j of around(column)) {
      if (performance.now() > deadline) return undefined;
      board
        .at(-1)
        ?.push(i === row && j === column ? failure : await solution.ask({ ...failure.problem, row: i, column: j }));
    }
  }
  return board;
}

export function useCheck(): { status: Status; start(name: string, text: string): void; stop(): void; clear(): void } {
  const [status, setStatus] = useState<Status>({});
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(name: string, text: string): Promise<void> {
    running.current?.abort();
    const control = new AbortController();
    running.current = control;
    const update = (patch: Status): void => {
      if (!control.signal.aborted) setStatus((now) => ({ ...now, ...patch }));
    };
    const meter = (doing: string): Progress => throttled((share) => update({ doing, share }), 0, 100);
    setStatus({ doing: "Checking" });
    try {
      const host = new PageHost(control.signal, meter("Loading Python"));
      const timeLimit = DEFAULT_OPTIONS.timeLimit * (/\bdef /.test(text) ? PYTHON_SLOWDOWN : 1);
      const { report, opened, repair } = await checkFile(
        host,
        name,
        text,
        { ...DEFAULT_OPTIONS, timeLimit },
        { progress: meter("Checking") },
      );
      update({ report });
      if (opened && report.failure) {
        if (report.verdict !== "slow") update({ board: await boardAround(opened.solution, report.failure) });
        opened.solution.restart();
        update({ report: await repair(meter("Looking for the line that is wrong")) });
      }
    } catch (error) {
      update({ refusal: (error as Error).message });
    }
    update({ doing: undefined });
    control.abort();
  }
  function stop(): void {
    running.current?.abort();
    setStatus((now) => (now.doing ? { ...now, doing: undefined, stopped: true } : now));
  }
  function clear(): void {
    running.current?.abort();
    setStatus({});
  }
  return { status, start, stop, clear };
}
