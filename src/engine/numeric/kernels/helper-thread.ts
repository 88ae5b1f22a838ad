// The helper thread, and the pieces of work that it shares with its caller. The build bundles this file into a script.
import type { Kernels } from "./kernels.js";

export const PIECES = 32;
/** The states of a piece. */
export const DONE = 0;
export const FREE = 1;
export const TAKEN = 2;
/** The helper ends by itself, and lets go of the memory, since no caller knows which call is its last. */
const IDLE_MILLISECONDS = 200;

/** One call of `recur`, in memory that both threads see. */
export interface SharedCall {
  /** The arguments of `describeMove`, and those of `recur`. They hold still while any piece is taken. */
  readonly move: Float64Array;
  readonly call: Float64Array;
  /** Each piece's result and state. */
  readonly sums: Float64Array;
  readonly states: Int32Array;
  /** One integer each: the number of calls so far, on which the helper waits, and 1 from its start until it ends. */
  readonly callCount: Int32Array;
  readonly hasHelper: Int32Array;
}

export interface HelperData {
  readonly code: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly shared: SharedCall;
}

export function runPiece(kernels: Kernels, { move, call, sums }: SharedCall, piece: number): void {
  const [divisors, stays, flags, usual] = move;
  const [from, to, list, count, pattern, first, last, a, c] = call;
  const length = 8 * Math.ceil((last - first) / (8 * PIECES));
  const start = first + piece * length;
  kernels.describeMove(divisors, stays, flags, usual);
  sums[piece] = kernels.recur(from, to, list, count, pattern, start, Math.min(last, start + length), a, c);
}

/** Runs a piece, unless the other thread has taken it. */
export function takePiece(kernels: Kernels, shared: SharedCall, piece: number): void {
  if (Atomics.compareExchange(shared.states, piece, FREE, TAKEN) !== FREE) return;
  runPiece(kernels, shared, piece);
  Atomics.store(shared.states, piece, DONE);
  Atomics.notify(shared.states, piece);
}

/** The helper takes pieces from the back and the caller from the front, so each keeps its own half in its cache. */
export function help({ code, memory, shared }: HelperData): void {
  const kernels = new WebAssembly.Instance(code, { env: { memory } }).exports as unknown as Kernels;
  let seen: number;
  do {
    seen = Atomics.load(shared.callCount, 0);
    for (let piece = PIECES - 1; piece >= 0; piece--) takePiece(kernels, shared, piece);
  } while (Atomics.wait(shared.callCount, 0, seen, IDLE_MILLISECONDS) !== "timed-out");
  Atomics.store(shared.hasHelper, 0, 0);
}
