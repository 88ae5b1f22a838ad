// Pyodide, fetched from the page's own host when Python is first checked.
import { MachineError } from "../../check/index.js";
import driver from "../../check/languages/python/driver/driver.py?raw";
import type { Progress } from "../../engine/index.js";
import { type Response as Reply, Sandbox } from "./sandbox.js";

type Starting = readonly [sandbox: Sandbox, started: Promise<Reply>];

const START_SECONDS = 120;

let files: Record<string, ArrayBuffer> | undefined;
let spare: Starting | undefined;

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

function start(): Starting {
  const sandbox = new Sandbox();
  return [sandbox, sandbox.ask({ files, driver }, START_SECONDS)];
}

/** A solution can change any module, so no Python serves two checks. The next one starts when this check ends. */
export async function takePython(progress: Progress, signal: AbortSignal): Promise<Sandbox> {
  files ??= await download(progress, signal);
  const [sandbox, started] = spare ?? start();
  spare = undefined;
  sandbox.closeOn(signal);
  signal.addEventListener("abort", () => {
    spare ??= start();
  });
  const reply = await started;
  if ("text" in reply) return sandbox;
  throw new MachineError(`Python could not be started in this page${"error" in reply ? ` (${reply.error})` : ""}`);
}
