import { CompileError, type Subject } from "../../../check/host.js";
import type { Command } from "../processes.js";
import type { Workshop } from "../workshop.js";

export interface Order extends Subject {
  /** Where the user's file is, for what it imports. */
  readonly folder: string;
  readonly workshop: Workshop;
}

export interface Build {
  readonly command: Command;
  /** The descriptor on which a driver reads all cases. Left out, the command runs once for each. */
  readonly driven?: 0 | 3;
  readonly caveat?: string;
}

/**
 * How a language is built and run on this machine. The solution is written as `solution.EXT`, and whatever is
 * added stays off its lines, so that messages need only the file's name put back. With KNIGHTWALK_PRINT set,
 * a driver lets the solution's prints through at once.
 */
export interface Toolchain {
  build(order: Order, text: string): Promise<Build>;
  /** As `Host.buildVersions`. */
  buildVersions?(order: Order, texts: readonly string[]): Promise<Build | undefined>;
}

/** One fault can hide another: a syntax error a type's, or one use of a template the next. */
const MOST_COMPILES = 5;

/** Compiles many versions at once, again and again without those that the compiler names as v0, v1, … */
export async function compileSome(count: number, compile: (versions: number[]) => Promise<unknown>): Promise<boolean> {
  let versions = Array.from({ length: count }, (_, i) => i);
  for (let round = 0; round < MOST_COMPILES && versions.length > 0; round++) {
    try {
      await compile(versions);
      return true;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const named = error.message.matchAll(/^v(\d+)[/\\]solution\.\w+:\d.*(error|required from|instantiation)/gm);
      const faulty = new Set(Array.from(named, (match) => Number(match[1])));
      if (faulty.size === 0) break;
      versions = versions.filter((version) => !faulty.has(version));
    }
  }
  return false;
}
