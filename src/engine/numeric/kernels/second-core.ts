// Shares the long calls of `recur` with a helper thread, where the host is Node and has a second core. A call is cut
// into the same pieces on every host, and their sums are added in order, so the bits do not depend on who took which.
import { compensatedSum } from "../vectors.js";
import { helperScript } from "./binary.generated.js";
import { DONE, FREE, type HelperData, PIECES, runPiece, type SharedCall, TAKEN, takePiece } from "./helper-thread.js";
import type { Kernels } from "./kernels.js";
import { compiledKernels, createWorkspace, type Workspace } from "./workspace.js";

/** A shorter call takes under 0.15 ms, which waking a thread would eat up. */
export const LONG_CALL = 2 ** 17;
/** A thread takes about as long to start as this many long calls. */
const CALLS_BEFORE_HELP = 64;
/** An ended thread holds a megabyte or two until the event loop turns, which a loop of queries may never let it do. */
const MOST_HELPERS = 32;
/** A waiting caller gets no events, so it knows a dead helper only by its silence. A piece takes milliseconds. */
const LONGEST_WAIT_MILLISECONDS = 2000;

/** The helper has left a piece half done. A move overwrites its input, so the work must start again in a new workspace. */
export class HelperLost extends Error {}

/** The little that is used of Node, which the library does not import. */
interface NodeProcess {
  getBuiltinModule?(name: "node:os"): { availableParallelism(): number };
  getBuiltinModule?(name: "node:worker_threads"): {
    Worker: new (code: string, options: object) => { unref(): void; on(event: string, listener: () => void): void };
  };
}

const node = (): NodeProcess | undefined => (globalThis as { process?: NodeProcess }).process;

let helpers = 0;

/** A helper that fails to start takes no piece, and is not tried again. */
function startHelper(memory: WebAssembly.Memory, shared: SharedCall): void {
  const threads = node()?.getBuiltinModule?.("node:worker_threads");
  if (!threads || helpers >= MOST_HELPERS || Atomics.exchange(shared.hasHelper, 0, 1) === 1) return;
  const workerData: HelperData = { code: compiledKernels(true), memory, shared };
  // The caller's options, preloads and streams are not meant for this thread.
  const isolation = { execArgv: [], env: {}, stdout: true, stderr: true };
  try {
    const helper = new threads.Worker(helperScript, { ...isolation, eval: true, workerData });
    helpers++;
    helper.on("exit", () => helpers--);
    // The caller does the work without it. An error that nobody listened for would end the process.
    helper.on("error", () => {});
    helper.unref();
  } catch {
    // Node's permission model forbids threads.
  }
}

function shareOut(kernels: Kernels, shared: SharedCall): void {
  const { states, callCount } = shared;
  for (let piece = 0; piece < PIECES; piece++) Atomics.store(states, piece, FREE);
  Atomics.add(callCount, 0, 1);
  Atomics.notify(callCount, 0);
  for (let piece = 0; piece < PIECES; piece++) takePiece(kernels, shared, piece);
  for (let piece = 0; piece < PIECES; piece++) {
    while (Atomics.load(states, piece) !== DONE) {
      if (Atomics.wait(states, piece, TAKEN, LONGEST_WAIT_MILLISECONDS) === "timed-out") throw new HelperLost();
    }
  }
}

/** A workspace for vectors of `LONG_CALL` cells or more. Its `recur` may throw `HelperLost` if it may share. */
export function createTwoCoreWorkspace(length: number, mayShare: boolean): Workspace {
  const hasTwoCores = (node()?.getBuiltinModule?.("node:os").availableParallelism() ?? 1) > 1;
  // The shared call follows the caller's doubles, in six slots that each have room for a double a piece.
  const slot = (index: number): number => length + index * PIECES;
  const space = createWorkspace(slot(6), mayShare && hasTwoCores);
  const { doubles, integers, kernels, sharedMemory } = space;
  const [move, call, sums] = [0, 1, 2].map((index) => doubles.subarray(slot(index), slot(index + 1)));
  const [states, callCount, hasHelper] = [3, 4, 5].map((index) => integers.subarray(2 * slot(index)));
  const shared = { move, call, sums, states, callCount, hasHelper };

  const describeMove: Kernels["describeMove"] = (...args) => {
    move.set(args);
    kernels.describeMove(...args);
  };

  const recur: Kernels["recur"] = (...args) => {
    const [from, to, list, count, pattern, first, last] = args;
    if (last - first < LONG_CALL) return kernels.recur(...args);
    call.set(args);
    if (sharedMemory) {
      shareOut(kernels, shared);
      if (callCount[0] % CALLS_BEFORE_HELP === 0) startHelper(sharedMemory, shared);
    } else for (let piece = 0; piece < PIECES; piece++) runPiece(kernels, shared, piece);
    const total = compensatedSum(sums);
    // A piece below 2^-950 counted as 0. Where that could show, a move that changes nothing adds up the whole.
    return total > 2 ** -850 ? total : kernels.recur(from, to, list, count, pattern, first, last, 0, -1);
  };

  return { ...space, kernels: { ...kernels, describeMove, recur } };
}
