import type { Subject } from "../../../check/judging/host.js";
import { CompileError } from "../../../check/languages/language.js";
import type { BuildFolder } from "../build-folder.js";
import type { Command } from "../processes.js";

export interface Job extends Subject {
  /** Where the user's file is, for what it imports. */
  readonly folder: string;
  readonly build: BuildFolder;
}

export interface Build {
  readonly command: Command;
  /** The descriptor on which a driver reads all cases. Left out, the command runs once for each. */
  readonly driven?: 0 | 3;
  readonly caveat?: string;
  /** With KNIGHTWALK_WEIGH set, this command replies with the bytes that each call holds. */
  readonly weighing?: Command;
}

/**
 * How a language is built and run on this machine. The solution is written as `solution.EXT`, and whatever is
 * added stays off its lines, so that messages need only the file's name put back. With KNIGHTWALK_PRINT set,
 * a driver lets the solution's prints through at once, and prints its mark when the solution has loaded.
 */
export interface Toolchain {
  build(job: Job, text: string): Promise<Build>;
  /** As `Host.buildVersions`. */
  buildVersions?(job: Job, texts: readonly string[]): Promise<Build | undefined>;
}

/** One fault can hide another: a syntax error a type's, or one use of a template the next. */
const MOST_COMPILES = 6;
const NAMED = /^v(\d+)[/\\]solution\.\w+:\d.*(error|required from|instantiation)/gm;

/** Compiles many versions at once, again and again without those that the compiler names as v0, v1, … */
export async function compileSome(
  count: number,
  compile: (versions: number[]) => Promise<unknown>,
  naming = NAMED,
): Promise<boolean> {
  let versions = Array.from({ length: count }, (_, i) => i);
  for (let round = 0; round < MOST_COMPILES && versions.length > 0; round++) {
    try {
      await compile(versions);
      return true;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const named = error.message.matchAll(naming);
      const faulty = new Set(Array.from(named, (match) => Number(match[1])));
      if (faulty.size === 0) break;
      versions = versions.filter((version) => !faulty.has(version));
    }
  }
  return false;
}
