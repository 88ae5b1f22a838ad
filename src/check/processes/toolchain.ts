// How a language is built and run on this machine.
import type { Subject } from "../judging/host.js";
import { CompileError, type Source } from "../syntax/language.js";
import type { BuildFolder, Tool } from "./build-folder.js";
import { type Command, runToEnd, UNCONFINED } from "./launch.js";

/** Another file of the same submission, which is compiled with the solution. */
export interface Companion {
  readonly path: string;
  readonly source: Source;
}

export interface Job extends Subject {
  readonly build: BuildFolder;
  /** Where the user's file is, and any other folder that it may import from. */
  readonly folders: readonly string[];
  /** The files that it imports, and those that they import. */
  readonly imported: readonly string[];
  readonly companions: readonly Companion[];
}

export interface Build {
  readonly command: Command;
  /** The descriptor on which a driver reads all cases. Left out, the command runs once for each. */
  readonly driven?: 0 | 3;
  readonly caveat?: string;
  /** With KNIGHTWALK_WEIGH set, this command replies with the bytes that each call holds. */
  readonly weighing?: Command;
}

/** Something that a solution may use, and that a machine may lack. */
export interface Requirement {
  /** In the error that the solution met. */
  readonly error: RegExp;
  /** In its code, where the error alone does not show it. */
  readonly code?: RegExp;
  /** The first version of the tool that has it. Left out for a package, which any version may lack. */
  readonly since?: readonly number[];
  readonly name: string;
}

/**
 * The solution is written as `solution.EXT`, and whatever is added stays off its lines, so that messages need only the
 * file's name put back. With KNIGHTWALK_PRINT set, a driver lets the solution's prints through at once, and prints its
 * mark when the solution has loaded.
 */
export interface Toolchain {
  /** The tool's usual names on the PATH, the preferred one first, or its path. */
  readonly commands: readonly string[];
  /** What to install, where it is missing. */
  readonly install: string;
  /** Finds the real tool behind a file on the PATH, which may be a version manager's launcher, or nothing that works. */
  inspect(file: string): Promise<Tool | undefined>;
  readonly requirements: readonly Requirement[];
  /** The paths that a file may import, relative to its folder. Those that do not exist are passed over. */
  importsIn?(text: string): string[];
  /** The other files of a submission are compiled with it, as far as it needs what they define. */
  readonly links?: boolean;
  build(job: Job, text: string): Promise<Build>;
  /** As `Host.buildVersions`. */
  buildVersions(job: Job, texts: readonly string[]): Promise<Build | undefined>;
}

const INSPECTING_SECONDS = 30;

/** What a tool says of itself, or undefined if it fails. It runs in the user's folder, by which a version manager chooses. */
export async function askTool(file: string, ...args: string[]): Promise<string | undefined> {
  const command = { file, args, cwd: process.cwd(), access: UNCONFINED };
  const { fault, stdout, stderr } = await runToEnd(command, INSPECTING_SECONDS);
  return fault ? undefined : `${stdout}\n${stderr}`;
}

export const versionIn = (text: string): number[] => (/\d+(\.\d+)*/.exec(text)?.[0] ?? "0").split(".").map(Number);
export const groupsIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1]);

/** One fault can hide another: a syntax error a type's, or one use of a template the next. */
const MOST_COMPILES = 6;
const NAMED = /^v(\d+)[/\\][\w/\\]+\.\w+:\d.*(?:error|required from|instantiation)/gm;

/** Compiles many versions at once, again and again without those that the compiler names as v0, v1 and so on. */
export async function compileSome(
  count: number,
  compile: (versions: number[]) => Promise<void>,
  naming = NAMED,
): Promise<boolean> {
  let versions = Array.from({ length: count }, (_, i) => i);
  for (let round = 0; round < MOST_COMPILES && versions.length > 0; round++) {
    try {
      await compile(versions);
      return true;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const faulty = new Set(groupsIn(error.message, naming).map(Number));
      if (faulty.size === 0) break;
      versions = versions.filter((version) => !faulty.has(version));
    }
  }
  return false;
}
