import { type BuildFolder, missingTool, type Tool } from "../build-folder.js";
import { runToEnd } from "../processes.js";
import type { Build, Job, Toolchain } from "./toolchain.js";

const PYTHON: Tool = { names: ["python3", "python", "py"], source: "Python 3 from python.org" };
/** Starting Python for each case takes half a minute in all, so only a program that uses these is run that way. */
const NEEDS_OWN_PROCESS = /\bopen\s*\(|\b(os|threading|atexit|fileinput|fileno)\b/;
const LOOKUP_SECONDS = 30;

let found: Promise<string> | undefined;

/** The interpreter itself: a name on the PATH may be Python 2, a slow launcher, or Windows' link to its store. */
async function interpreter(build: BuildFolder): Promise<string> {
  const script = "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";
  for (const name of PYTHON.names) {
    // From the user's folder, by which a version manager chooses.
    const command = { ...build.command(name, ["-I", "-c", script]), cwd: process.cwd() };
    const { fault, stdout } = await runToEnd(command, "", LOOKUP_SECONDS);
    if (!fault) return stdout;
  }
  throw missingTool(PYTHON);
}

async function start({ entry, folder, build }: Job, mode: string): Promise<Build> {
  build.write("driver.py", build.driver("driver.py"));
  const path = entry ? [...entry.path.map(({ name }) => name), entry.name] : [];
  found ??= interpreter(build);
  // -B: no __pycache__ beside what it imports.
  const command = build.command(await found, ["-B", "driver.py", mode, folder, ...path], { PYTHONUTF8: "1" });
  return { command, driven: mode === "once" ? undefined : 0, weighing: entry && command };
}

const needsOwnProcess = ({ entry, source }: Job): boolean => !entry && NEEDS_OWN_PROCESS.test(source.code);

export const python: Toolchain = {
  build(job, text): Promise<Build> {
    // It is saved as UTF-8, whatever it says of itself.
    job.build.write("solution.py", text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8"));
    return start(job, needsOwnProcess(job) ? "once" : "serve");
  },
  async buildVersions(job, texts): Promise<Build | undefined> {
    job.build.write("versions.json", JSON.stringify(texts));
    return needsOwnProcess(job) ? undefined : start(job, "versions");
  },
};
