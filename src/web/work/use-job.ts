import { useEffect, useRef, useState } from "preact/hooks";
import type { Jobs } from "./jobs.js";
import type { Reply } from "./worker.js";
// Inside the page's own script, since a page that is opened from disk may load no other.
import JobWorker from "./worker.js?worker&inline";

export interface JobState<Result> {
  readonly result?: Result;
  /** The same but that, while `busy`, it is still the result of the query before. */
  readonly latest?: Result;
  readonly error?: string;
  readonly busy: boolean;
  readonly share?: number;
}

/**
 * Runs a job in a worker of its own, again whenever the query changes. The library is synchronous,
 * so the only way to cancel is to end the worker, which also means that no stale reply can arrive.
 */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  query: Parameters<Jobs[Name]>[0] | undefined,
): JobState<ReturnType<Jobs[Name]>> {
  type Result = ReturnType<Jobs[Name]>;
  const key = JSON.stringify(query, (_, value) => (typeof value === "bigint" ? `${value}` : value));
  const idle = useRef<Worker | undefined>(undefined);
  const [done, setDone] = useState<{ key?: string; result?: Result; error?: string }>({});
  const [share, setShare] = useState<number>();

  useEffect(() => {
    if (!query) return;
    const worker = idle.current ?? new JobWorker();
    idle.current = undefined;
    setShare(undefined);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("share" in data) return setShare(data.share);
      idle.current = worker;
      setDone("error" in data ? { key, error: data.error } : { key, result: data.result as Result });
    };
    worker.onerror = () => setDone({ key, error: "the calculation could not be started; reload the page" });
    worker.postMessage({ name, query });
    return () => {
      worker.onmessage = null;
      if (idle.current !== worker) worker.terminate();
    };
  }, [key]);
  useEffect(() => () => idle.current?.terminate(), []);

  if (!query) return { busy: false };
  return done.key === key ? { ...done, latest: done.result, busy: false } : { latest: done.result, busy: true, share };
}
