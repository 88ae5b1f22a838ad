import { binary } from "./binary.generated.js";
import type { Kernels } from "./kernels.js";
import { portableKernels } from "./portable.js";

/** A block of memory, seen as doubles and as integers, with the kernels that work in it. */
export interface Workspace {
  readonly doubles: Float64Array;
  readonly integers: Int32Array;
  readonly kernels: Kernels;
}

/** WebAssembly's page of 64 KiB. */
const DOUBLES_PER_PAGE = 8192;
/** 4 MiB: holds every board that a single answer steps. */
const SHARED_DOUBLES = 2 ** 19;

let compiled: WebAssembly.Module | undefined;
let shared: Workspace | undefined;

/** A plain loop: this runs once, cold, where `Uint8Array.from` takes a millisecond. */
function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** A zeroed workspace of at least `length` doubles, freed with its last reference. */
export function createWorkspace(length: number): Workspace {
  try {
    compiled ??= new WebAssembly.Module(bytesOf(atob(binary)));
    const memory = new WebAssembly.Memory({ initial: Math.ceil(length / DOUBLES_PER_PAGE) });
    const kernels = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
    return { doubles: new Float64Array(memory.buffer), integers: new Int32Array(memory.buffer), kernels };
  } catch {
    // The host has no WebAssembly, has no SIMD, or forbids compiling.
    const doubles = new Float64Array(length);
    const integers = new Int32Array(doubles.buffer);
    return { doubles, integers, kernels: portableKernels(doubles, integers) };
  }
}

/**
 * A zeroed workspace that the next call reuses, because a new instance costs more than a small
 * answer. The borrower must be done before any callback of the user's runs.
 */
export function borrowWorkspace(length: number): Workspace {
  if (length > SHARED_DOUBLES) return createWorkspace(length);
  shared ??= createWorkspace(SHARED_DOUBLES);
  shared.doubles.fill(0, 0, length);
  return shared;
}
