// Shares the long calls of `recur` with a helper thread, where the host is Node and has a second core.
//
// A call is cut into the same pieces on every host, and their sums are added in order, so the bits do not depend on
// who took which. The caller takes pieces from the front and the helper from the back: each keeps its own half in
// its cache, and a helper that is late, busy or absent delays nothing but the piece in its hands.
import type { Kernels } from "./kernels.js";
import { compiledKernels, createWorkspace, type Workspace } from "./workspace.js";

/** A shorter call takes under 0.15 ms, which waking a thread would eat up. */
export const LONG_CALL = 2 ** 17;
/** A thread takes about as long to start as this many long calls. */
const CALLS_BEFORE_HELP = 64;
/** An ended thread holds a megabyte or two until the event loop turns, which a loop of queries may never let it do. */
const MOST_HELPERS = 32;
/** The desk is where the threads meet: this many doubles at the end of the workspace, and then as many integers. */
const DESK = 64;

/** The helper gets this as data, since it has none of this file but the three functions that follow. */
const PLAN = {
  pieces: 32,
  // A piece's states.
  done: 0,
  free: 1,
  taken: 2,
  // Places among the integers, after the pieces' states.
  bell: 32,
  hasHelper: 33,
  // Places among the doubles, after the pieces' sums.
  move: 32,
  call: 36,
  // The helper ends by itself, and lets go of the memory, since no caller knows which call is its last.
  idleMilliseconds: 200,
} as const;

interface Desk {
  readonly plan: typeof PLAN;
  readonly numbers: Float64Array;
  readonly states: Int32Array;
}

function runPiece(kernels: Kernels, { plan, numbers }: Desk, piece: number): void {
  const [divisors, stays, flags, usual, from, to, list, count, pattern, first, last, a, c] = numbers.subarray(
    plan.move,
  );
  const length = 8 * Math.ceil((last - first) / (8 * plan.pieces));
  const start = first + piece * length;
  kernels.describeMove(divisors, stays, flags, usual);
  numbers[piece] = kernels.recur(from, to, list, count, pattern, start, Math.min(last, start + length), a, c);
}

/** A taken piece keeps the caller from its next call, so the desk's numbers hold still while it runs. */
function takePiece({ plan, states }: Desk, piece: number, run: (piece: number) => void): void {
  if (Atomics.compareExchange(states, piece, plan.free, plan.taken) !== plan.free) return;
  run(piece);
  Atomics.store(states, piece, plan.done);
  Atomics.notify(states, piece);
}

function help(code: WebAssembly.Module, memory: WebAssembly.Memory, desk: Desk, take: Take, run: Run): void {
  const { plan, states } = desk;
  const kernels = new WebAssembly.Instance(code, { env: { memory } }).exports as unknown as Kernels;
  const runHere = run.bind(null, kernels, desk);
  let rung: number;
  do {
    rung = Atomics.load(states, plan.bell);
    for (let piece = plan.pieces - 1; piece >= 0; piece--) take(desk, piece, runHere);
  } while (Atomics.wait(states, plan.bell, rung, plan.idleMilliseconds) !== "timed-out");
  Atomics.store(states, plan.hasHelper, 0);
}

type Take = typeof takePiece;
type Run = typeof runPiece;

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
function startHelper(memory: WebAssembly.Memory, desk: Desk): void {
  const threads = node()?.getBuiltinModule?.("node:worker_threads");
  if (!threads || helpers >= MOST_HELPERS || Atomics.exchange(desk.states, PLAN.hasHelper, 1) === 1) return;
  const script = `(${help})(...require("node:worker_threads").workerData, ${takePiece}, ${runPiece})`;
  // The caller's options, preloads and streams are not meant for this thread.
  const apart = { execArgv: [], env: {}, stdout: true, stderr: true };
  try {
    const workerData = [compiledKernels(true), memory, desk];
    const helper = new threads.Worker(script, { ...apart, eval: true, workerData });
    helpers++;
    helper.on("exit", () => helpers--);
    helper.on("error", () => {});
    helper.unref();
  } catch {
    // Node's permission model forbids threads.
  }
}

function shareOut(desk: Desk, run: (piece: number) => void): void {
  const { states } = desk;
  for (let piece = 0; piece < PLAN.pieces; piece++) Atomics.store(states, piece, PLAN.free);
  Atomics.add(states, PLAN.bell, 1);
  Atomics.notify(states, PLAN.bell);
  for (let piece = 0; piece < PLAN.pieces; piece++) takePiece(desk, piece, run);
  for (let piece = 0; piece < PLAN.pieces; piece++)
    while (Atomics.load(states, piece) !== PLAN.done) Atomics.wait(states, piece, PLAN.taken);
}

/** A workspace for vectors of `LONG_CALL` cells or more. */
export function createTwoCoreWorkspace(length: number): Workspace {
  const hasTwoCores = (node()?.getBuiltinModule?.("node:os").availableParallelism() ?? 1) > 1;
  const space = createWorkspace(length + 2 * DESK, hasTwoCores);
  const { doubles, integers, kernels, sharedMemory } = space;
  const numbers = doubles.subarray(length, length + DESK);
  const desk: Desk = { plan: PLAN, numbers, states: integers.subarray(2 * (length + DESK)) };
  const run = (piece: number): void => runPiece(kernels, desk, piece);
  let calls = 0;

  const describeMove: Kernels["describeMove"] = (...move) => {
    numbers.set(move, PLAN.move);
    kernels.describeMove(...move);
  };

  const recur: Kernels["recur"] = (...call) => {
    const [from, to, list, count, pattern, first, last] = call;
    if (last - first < LONG_CALL) return kernels.recur(...call);
    numbers.set(call, PLAN.call);
    if (sharedMemory) {
      if (++calls % CALLS_BEFORE_HELP === 0) startHelper(sharedMemory, desk);
      shareOut(desk, run);
    } else for (let piece = 0; piece < PLAN.pieces; piece++) run(piece);
    // Kahan's sum, as within a piece.
    let [total, lost] = [0, 0];
    for (const part of numbers.subarray(0, PLAN.pieces)) {
      lost += part - (total + part - total);
      total += part;
    }
    // A piece below 2^-950 counted as 0. Where that could show, a move that changes nothing adds up the whole.
    return total > 2 ** -850 ? total + lost : kernels.recur(from, to, list, count, pattern, first, last, 0, -1);
  };

  return { ...space, kernels: { ...kernels, describeMove, recur } };
}
