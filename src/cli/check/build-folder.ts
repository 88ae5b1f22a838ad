// The temporary folder in which a solution is built and run.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CompileError } from "../../check/languages/language.js";
import { MARK, withoutFolder } from "./channel.js";
import { type Command, IS_WINDOWS, runToEnd, stopAll, watchOver } from "./processes.js";

export interface Tool {
  /** Its usual names, the preferred one first. */
  readonly names: readonly string[];
  /** What to install. */
  readonly source: string;
}

/** Go's first build compiles its standard library. */
const COMPILE_SECONDS = 120;
/** A compiler's complaints about a thousand versions of a solution. */
const MOST_COMPLAINTS = 1 << 26;
const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

let root: string | undefined;

/** One folder for the whole run, which is removed however the run ends. */
export function temporaryRoot(): string {
  if (root) return root;
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "knightwalk-")));
  root = folder;
  watchOver(folder);
  // The children have process groups of their own, so Ctrl-C reaches them only through this.
  process.on("exit", () => {
    stopAll();
    remove(folder);
  });
  for (const [name, number] of Object.entries(SIGNALS)) process.on(name, () => process.exit(128 + number));
  return folder;
}

/** Windows keeps a program's file locked for a moment after it ends. */
const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

export class BuildFolder {
  readonly folder: string = mkdtempSync(join(temporaryRoot(), "build-"));

  close(): void {
    stopAll(this.folder);
    remove(this.folder);
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** A file of drivers/, with its blanks filled in. */
  driver(name: string, blanks: Record<string, string> = {}): string {
    const filling: Record<string, string> = { MARK, ...blanks };
    const text = readFileSync(join(__dirname, "drivers", name), "utf8");
    return text.replace(/__([A-Z]+)__/g, (blank, key) => filling[key] ?? blank);
  }

  /** Its own temporary files go into the folder too, so that a killed compiler leaves none. */
  command(file: string, args: readonly string[] = [], env: NodeJS.ProcessEnv = {}): Command {
    const { folder } = this;
    return { file, args, cwd: folder, env: { ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder, ...env } };
  }

  /** The path of a program that is built here. */
  executable(name: string): string {
    return join(this.folder, IS_WINDOWS ? `${name}.exe` : name);
  }

  /** Runs the first of a tool's names that is on the PATH, and gives its standard error. */
  async compile(tool: Tool, args: readonly string[], env?: NodeJS.ProcessEnv): Promise<string> {
    for (const name of tool.names) {
      const command = this.command(name, args, env);
      const { missing, fault, timedOut, stderr } = await runToEnd(command, "", COMPILE_SECONDS, {
        kept: MOST_COMPLAINTS,
      });
      if (missing) continue;
      if (timedOut) throw new RangeError(`${name} did not finish within the limit of ${COMPILE_SECONDS} seconds`);
      if (!fault) return stderr;
      // A launcher with no compiler behind it fails too, but does not speak of the solution.
      if (!/solution\.|driver\.|undefined (reference|symbol)/i.test(stderr))
        throw new ToolError(`${name} does not work (${stderr.trim().split("\n")[0]}): install ${tool.source}`, {
          cause: stderr,
        });
      throw new CompileError(withoutFolder(stderr, command));
    }
    throw missingTool(tool);
  }
}

/** Its cause is all that the tool said. */
export class ToolError extends RangeError {}

export function missingTool({ names, source }: Tool): RangeError {
  return new RangeError(
    `${names.join(" or ")} is not on the PATH: install ${source}, or build the solution yourself and use --run`,
  );
}
