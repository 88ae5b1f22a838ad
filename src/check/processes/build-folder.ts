// The temporary folder in which a solution is built and run.
import {
  chmodSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { CompileError } from "../syntax/language.js";
import { MARK, withoutFolder } from "./channel.js";
import { type Command, runToEnd, stopAll, watchOver } from "./launch.js";
import { type Confinement, IS_WINDOWS, NOBODY } from "./sandbox.js";

/** A compiler or an interpreter, as it is installed here. */
export interface Tool {
  readonly file: string;
  /** As [3, 11] for Python 3.11. */
  readonly version: readonly number[];
  /** What it must be able to read. */
  readonly reads: readonly string[];
  /** A folder that it keeps from build to build. Only the compiler can reach it, never a solution. */
  readonly cache?: string;
}

/** Go's first build compiles its standard library. */
const COMPILE_SECONDS = 120;
const COMPILE_BYTES = 2e9;
/** A compiler's complaints about a thousand versions of a solution. */
const MOST_COMPLAINTS = 1 << 26;
const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

let root: string | undefined;

/** Windows keeps a program's file locked for a moment after it ends. */
const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

function createRoot(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "knightwalk-")));
  // An unprivileged user must be able to pass through it, but not to list it.
  chmodSync(folder, 0o711);
  watchOver(folder);
  // The children have process groups of their own, so Ctrl-C reaches them only through this.
  process.on("exit", () => {
    stopAll();
    remove(folder);
  });
  for (const [name, number] of Object.entries(SIGNALS)) process.on(name, () => process.exit(128 + number));
  return folder;
}

/** A new folder, which is removed when the command ends. */
export function temporaryFolder(): string {
  root ??= createRoot();
  return mkdtempSync(join(root, "work-"));
}

/** Lets the unprivileged user have a temporary folder, and all that is in it. No link is followed. */
export function handOver(path: string): void {
  lchownSync(path, NOBODY, NOBODY);
  if (lstatSync(path).isDirectory()) for (const name of readdirSync(path)) handOver(join(path, name));
}

export class BuildFolder {
  readonly folder: string = temporaryFolder();
  readonly tool: Tool;
  readonly confinement: Confinement;
  private readonly reads: readonly string[];

  /** `reads` are the user's files that the solution may see. */
  constructor(tool: Tool, confinement: Confinement, reads: readonly string[]) {
    this.tool = tool;
    this.confinement = confinement;
    this.reads = [...tool.reads, ...reads];
  }

  close(): void {
    stopAll(this.folder);
    remove(this.folder);
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** A file of a language's driver, with its blanks filled in. */
  driver(name: string, blanks: Record<string, string> = {}): string {
    const filling: Record<string, string> = { MARK, ...blanks };
    const text = readFileSync(join(__dirname, "drivers", name), "utf8");
    return text.replace(/__([A-Z]+)__/g, (blank, key) => filling[key] ?? blank);
  }

  /** Its own temporary files go into the folder too, so that a killed compiler leaves none. */
  command(file: string, args: readonly string[] = [], env: NodeJS.ProcessEnv = {}): Command {
    const { folder, confinement, reads, tool } = this;
    if (confinement === "unprivileged") handOver(folder);
    const places = { TMPDIR: folder, TEMP: folder, TMP: folder };
    const confined = { HOME: folder, PATH: [dirname(tool.file), "/usr/local/bin", "/usr/bin", "/bin"].join(delimiter) };
    return {
      file,
      args,
      cwd: folder,
      access: { confinement, reads, writes: [folder] },
      env: { ...places, ...(confinement !== "none" && confined), ...env },
    };
  }

  /** The path of the program that is built here. */
  get executable(): string {
    return join(this.folder, IS_WINDOWS ? "program.exe" : "program");
  }

  /** Runs the tool. Throws a CompileError with its complaints. */
  async compile(args: readonly string[], env?: NodeJS.ProcessEnv): Promise<void> {
    const { file, cache } = this.tool;
    const command = this.command(file, args, env);
    const access = { ...command.access, writes: [this.folder, ...(cache ? [cache] : [])] };
    const options = { keptErrors: MOST_COMPLAINTS, mostBytes: COMPILE_BYTES };
    const { fault, exceeded, stderr } = await runToEnd({ ...command, access }, COMPILE_SECONDS, options);
    if (exceeded)
      throw new CompileError(`the compiler needed more than ${COMPILE_SECONDS} seconds or ${COMPILE_BYTES / 1e9} GB`);
    if (fault) throw new CompileError(withoutFolder(stderr || fault, command));
  }
}
