import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { IS_WINDOWS, installationOf } from "../../processes/sandbox.js";
import { type Build, groupsIn, type Job, type Toolchain, versionIn } from "../../processes/toolchain.js";
import { stepCounters } from "../../syntax/instrument.js";
import { CompileError } from "../../syntax/language.js";
import { runnable } from "../../syntax/source.js";

/** In kilobytes. It lets a recursion go 5000 calls deep through callbacks. Windows gives a program only 1 MB. */
const STACK = IS_WINDOWS ? [] : ["--stack-size=3900"];
const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"];

/** The submission's other modules, as scripts. TypeScript names its own files with the ending .js. */
async function modulesOf({ imported }: Job): Promise<Record<string, string>> {
  const { translate } = await import("./loading.js");
  const scripts = imported.filter((path) => extname(path) !== ".json");
  return Object.fromEntries(scripts.map((path) => [path, translate(readFileSync(path, "utf8"), path.endsWith(".ts"))]));
}

async function start(job: Job, mode: string, flags = STACK): Promise<Build["command"]> {
  const { folders, build } = job;
  for (const name of ["node.cjs", "script.js", "lodash.cjs", "queues.cjs"]) build.write(name, build.driver(name));
  build.write("modules.json", JSON.stringify(await modulesOf(job)));
  return build.command(build.tool.file, [...flags, "node.cjs", mode, folders[0]]);
}

export const javascript: Toolchain = {
  commands: [process.execPath],
  install: "Node from nodejs.org",
  inspect: async (file) => ({ file, version: versionIn(process.version), reads: installationOf(file) }),
  requirements: [
    { error: /(groupBy|union|intersection|withResolvers) is not a function/, since: [22], name: "that function" },
    {
      error: /(keys|values|entries)\(.*\)\.(map|filter|reduce|forEach|toArray) is not a function/,
      since: [22],
      name: "a method of iterators",
    },
  ],
  importsIn: (text) =>
    groupsIn(text, /(?:from|require\(|import\(?)\s*["'](\.\.?\/[^"']+)["']/g).flatMap((path) => [
      ...ENDINGS.map((ending) => path + ending),
      path.replace(/\.js$/, ".ts"),
    ]),
  async build(job, text): Promise<Build> {
    const { source, entry, build } = job;
    build.write("solution.js", text);
    if (!entry) return { command: await start(job, "program") };
    const command = await start(job, "function");
    try {
      build.write("counted.js", runnable(source, entry)(stepCounters(source)));
    } catch (error) {
      // Where the steps cannot be counted, the solution is only not weighed.
      if (error instanceof CompileError) return { command, driven: 3 };
      throw error;
    }
    // Compiled code would count as memory, and keeps dead values alive.
    const weighing = { ...command, args: ["--expose-gc", "--no-opt", "--no-sparkplug", ...command.args] };
    return { command, driven: 3, weighing };
  },
  async buildVersions(job, texts): Promise<Build> {
    job.build.write("versions.json", JSON.stringify(texts));
    return { command: await start(job, job.entry ? "versions" : "programs", []), driven: 3 };
  },
};
