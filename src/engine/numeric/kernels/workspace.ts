import { binary, sharedBinary } from "./binary.generated.js";
import type { Kernels } from "./kernels.js";
import { portableKernels } from "./portable.js";

/** A block of memory, seen as doubles and as integers, with the kernels that work in it. */
export interface Workspace {
  readonly doubles: Float64Array;
  readonly integers: Int32Array;
  readonly kernels: Kernels;
  /** The memory, if other threads can work in it. */
  readonly sharedMemory?: WebAssembly.Memory;
  /** V8's collector does not count shared memory, so dead workspaces would pile up. It counts this, which is never touched. */
  readonly ballast?: ArrayBuffer;
}

/** WebAssembly's page of 64 KiB. */
const DOUBLES_PER_PAGE = 8192;
/** 4 MiB: holds every board that a single answer steps. */
const LENT_DOUBLES = 2 ** 19;

const compiled = new Map<boolean, WebAssembly.Module>();
let lent: Workspace | undefined;

/** A plain loop: this runs once, cold, where `Uint8Array.from` takes a millisecond. */
function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function compiledKernels(shared: boolean): WebAssembly.Module {
  const code = compiled.get(shared) ?? new WebAssembly.Module(bytesOf(atob(shared ? sharedBinary : binary)));
  compiled.set(shared, code);
  return code;
}

/** A zeroed workspace of at least `length` doubles, freed with its last reference. */
export function createWorkspace(length: number, shared = false): Workspace {
  try {
    const pages = Math.ceil(length / DOUBLES_PER_PAGE);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
    const kernels = new WebAssembly.Instance(compiledKernels(shared), { env: { memory } })
      .exports as unknown as Kernels;
    const space = { doubles: new Float64Array(memory.buffer), integers: new Int32Array(memory.buffer), kernels };
    return shared ? { ...space, sharedMemory: memory, ballast: new ArrayBuffer(8 * length) } : space;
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
  if (length > LENT_DOUBLES) return createWorkspace(length);
  lent ??= createWorkspace(LENT_DOUBLES);
  lent.doubles.fill(0, 0, length);
  return lent;
}
