// Pyodide, fetched from the page's own host when Python is first checked.
import driver from "../../check/drivers/driver.py?raw";
import type { Progress } from "../../text/terms.js";
import type { Sandbox } from "./sandbox.js";

const START_SECONDS = 120;

let files: Record<string, ArrayBuffer> | undefined;

async function download(progress: Progress, signal: AbortSignal): Promise<Record<string, ArrayBuffer>> {
  const total = Object.values(PYODIDE_FILES).reduce((sum, bytes) => sum + bytes, 0);
  let received = 0;
  const entries = Object.keys(PYODIDE_FILES).map(async (name) => {
    const response = await fetch(name, { signal }).catch(() => signal.throwIfAborted());
    if (!response?.ok) throw new RangeError(`Python could not be loaded, as ${name} did not arrive`);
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

export async function startPython(sandbox: Sandbox, progress: Progress, signal: AbortSignal): Promise<void> {
  files ??= await download(progress, signal);
  signal.throwIfAborted();
  const response = await sandbox.ask({ files, driver }, START_SECONDS);
  if (!("text" in response))
    throw new RangeError(
      `Python could not be started in this browser${"error" in response ? ` (${response.error})` : ""}`,
    );
}
