// Pyodide, fetched from the page's own host when Python is first checked.

import { MachineError } from "../../check/index.js";
import driver from "../../check/languages/python/driver/driver.py?raw";
import type { Progress } from "../../engine/index.js";
import { Sandbox } from "./sandbox.js";

const START_SECONDS = 120;

let files: Record<string, ArrayBuffer> | undefined;
let spare: Promise<Sandbox> | undefined;

async function download(progress: Progress, signal: AbortSignal): Promise<Record<string, ArrayBuffer>> {
  const total = Object.values(PYODIDE_FILES).reduce((sum, bytes) => sum + bytes, 0);
  let received = 0;
  const entries = Object.keys(PYODIDE_FILES).map(async (name) => {
    const response = await fetch(name, { signal }).catch(() => signal.throwIfAborted());
    if (!response?.ok) throw new MachineError(`The page could not load Python, as ${name} did not arrive`);
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, output): void {
        received += chunk.length;
        progress(received / total);
        output.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(entries));
}

async function start(sandbox: Sandbox): Promise<Sandbox> {
  const response = await sandbox.ask({ files, driver }, START_SECONDS);
  if ("text" in response) return sandbox;
  throw new MachineError(
    `Python could not be started in this page${"error" in response ? ` (${response.error})` : ""}`,
  );
}

/** Starts one for the next check. A solution can change any module, so no Python serves two. */
export function preparePython(): void {
  if (!files || spare) return;
  spare = start(new Sandbox());
  spare.catch(() => {});
}

/** `keep` is told of a sandbox before its Python starts, so that it can be stopped. */
export async function takePython(
  keep: (sandbox: Sandbox) => void,
  progress: Progress,
  signal: AbortSignal,
): Promise<Sandbox> {
  const ready = spare;
  spare = undefined;
  if (ready) return ready;
  files ??= await download(progress, signal);
  signal.throwIfAborted();
  const sandbox = new Sandbox();
  keep(sandbox);
  return start(sandbox);
}
