// The temporary folder in which a solution is built and run.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { MARK } from "./channel.js";
import { type Command, IS_WINDOWS, runToEnd, stopAll } from "./processes.js";

/** The solution's own fault, where any other error means that it could not be checked. */
export class CompileError extends Error {}

export interface Tool {
  /** Its usual names, the preferred one first. */
  readonly names: readonly string[];
  /** What to install. */
  readonly source: string;
}

/** Go's first build compiles its standard library. */
const COMPILE_SECONDS = 120;
const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };

export class Workshop {
  readonly folder: string = realpathSync(mkdtempSync(join(tmpdir(), "knightwalk-")));

  constructor() {
    // The children have process groups of their own, so Ctrl-C reaches them only through this.
    process.on("exit", () => this.close());
    for (const [name, number] of Object.entries(SIGNALS)) process.on(name, () => process.exit(128 + number));
  }

  close(): void {
    stopAll();
    // Windows keeps a program's file locked for a moment after it ends.
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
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

  /** Runs the first of a tool's names that is on the PATH. */
  async compile(tool: Tool, args: readonly string[]): Promise<void> {
    for (const name of tool.names) {
      const { missing, fault, timedOut, stderr } = await runToEnd(this.command(name, args), "", COMPILE_SECONDS);
      if (missing) continue;
      if (timedOut) throw new RangeError(`${name} did not finish within the limit of ${COMPILE_SECONDS} seconds`);
      if (!fault) return;
      // A launcher with no compiler behind it fails too, but does not speak of the solution.
      if (!/solution\.|driver\.|undefined (reference|symbol)/i.test(stderr)) {
        throw new RangeError(`${name} does not work (${stderr.trim().split("\n")[0]}): install ${tool.source}`);
      }
      throw new CompileError(stderr);
    }
    throw missingTool(tool);
  }
}

export function missingTool({ names, source }: Tool): RangeError {
  return new RangeError(
    `${names.join(" or ")} is not on the PATH: install ${source}, or build the solution yourself and use --run`,
  );
}
