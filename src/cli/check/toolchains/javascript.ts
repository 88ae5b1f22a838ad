import { runnable, stepCounters } from "../../../check/languages/language.js";
import { IS_WINDOWS } from "../processes.js";
import type { Build, Job, Toolchain } from "./toolchain.js";

/** In kilobytes: half of the usual stack outside Windows, which lets a recursion go 5000 calls deep through callbacks. */
const STACK = IS_WINDOWS ? [] : ["--stack-size=3900"];

function start({ folder, build }: Job, mode: string, flags = STACK): Build["command"] {
  for (const name of ["node.cjs", "script.js", "lodash.cjs", "queues.cjs"]) build.write(name, build.driver(name));
  return build.command(process.execPath, [...flags, "node.cjs", mode, folder]);
}

export const javascript: Toolchain = {
  async build(job, text): Promise<Build> {
    const { source, entry, build } = job;
    build.write("solution.js", text);
    if (!entry) return { command: start(job, "program") };
    const command = start(job, "function");
    try {
      build.write("counted.js", runnable(source, entry)(stepCounters(source)));
      // Compiled code would count as memory, and keeps dead values alive.
      return {
        command,
        driven: 3,
        weighing: { ...command, args: ["--expose-gc", "--no-opt", "--no-sparkplug", ...command.args] },
      };
    } catch {
      // Where the steps cannot be counted, the solution is only not weighed.
      return { command, driven: 3 };
    }
  },
  async buildVersions(job, texts): Promise<Build> {
    job.build.write("versions.json", JSON.stringify(texts));
    return { command: start(job, job.entry ? "versions" : "programs", []), driven: 3 };
  },
};
