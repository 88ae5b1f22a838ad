import type { Entry, Scope } from "../entry.js";
import type { Command } from "../processes.js";
import type { Workshop } from "../workshop.js";

export interface Source {
  readonly text: string;
  /** The text without its comments and strings, place for place. */
  readonly code: string;
  /** Where the user's file is, for what it imports. */
  readonly folder: string;
}

export interface Build {
  readonly command: Command;
  /** The descriptor on which a driver reads all cases. Left out, the command runs once for each. */
  readonly driven?: 0 | 3;
  /** Builds again, slower, so that a crash names its line. */
  readonly traced?: () => Promise<Build>;
}

/**
 * All that `check` knows of a language. The solution is written as `solution.EXT`, and whatever is
 * added stays off its lines, so that messages need only the file's name put back.
 */
export interface Language {
  /** Comments and strings. */
  readonly trivia: RegExp;
  /** A function's definition, with the groups `name`, `list` and perhaps `owner`. */
  readonly definition: RegExp;
  /** Which word of a parameter is its name. Default: the last. */
  readonly nameAt?: number;
  /** Default: by braces. */
  readonly scopes?: (code: string, index: number) => Scope[];
  /** What may not be declared twice, with its name as the first group. */
  readonly declaration?: RegExp;
  readonly readsInput: RegExp;
  /** Builds a driver that calls `entry` or, without one, the file's own program. */
  build(source: Source, entry: Entry | undefined, workshop: Workshop): Promise<Build>;
  /** What to do about an error that is not the solution's logic. */
  advise?(message: string): string | undefined;
}

export const C_TRIVIA: RegExp = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'/g;
export const C_DEFINITION: RegExp =
  /\b(?:(?<owner>\w+)::)?(?<name>\w+)\s*\((?<list>[^();]*)\)\s*(?:(?:const|noexcept|override|throws [\w., ]+|->\s*[\w ]+)\s*)*\{/g;

/** Replaces what a pattern matches in the code, and never in a comment or a string. */
export function edit(source: Source, pattern: RegExp, replace: (match: string, index: number) => string): Source {
  let { text, code } = source;
  for (const { 0: match, index } of [...code.matchAll(pattern)].reverse()) {
    const put = (whole: string): string =>
      whole.slice(0, index) +
      replace(whole.slice(index, index + match.length), index) +
      whole.slice(index + match.length);
    [text, code] = [put(text), put(code)];
  }
  return { ...source, text, code };
}
