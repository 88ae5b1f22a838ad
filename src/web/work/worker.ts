import { throttled } from "../../engine/index.js";
import { JOBS, type Jobs } from "./jobs.js";

export type Reply = { readonly share: number } | { readonly result: unknown } | { readonly error: string };

const REPORT_MILLISECONDS = 100;

self.onmessage = ({ data: { name, query } }: MessageEvent<{ name: keyof Jobs; query: never }>): void => {
  const reply = (message: Reply): void => postMessage(message);
  const progress = throttled((share) => reply({ share }), REPORT_MILLISECONDS, REPORT_MILLISECONDS);
  try {
    reply({ result: JOBS[name](query, progress) });
  } catch (error) {
    reply({ error: (error as Error).message });
  }
};
