// Runs solutions as processes of this machine.
import { availableParallelism } from "node:os";
import type { Host, Runner, Subject } from "../../check/judging/host.js";
import { BuildFolder } from "./build-folder.js";
import { driverChannel, MARK, processChannel } from "./channel.js";
import { KEPT_OUTPUT, runToEnd } from "./processes.js";
import { TOOLCHAINS } from "./toolchains/index.js";
import type { Build, Job } from "./toolchains/toolchain.js";

export function runnerOf({ command, driven, caveat, weighing }: Build): Runner {
  return {
    caveat,
    open: (seconds) =>
      driven === undefined ? processChannel(command, seconds) : driverChannel(command, seconds, driven),
    async printed(input, seconds): Promise<string> {
      const printing = { ...command, env: { ...command.env, KNIGHTWALK_PRINT: "1" } };
      const { stdout } = await runToEnd(printing, input, Math.min(1, seconds), { descriptor: driven });
      // What stands before the mark was printed while it loaded. A flood may have pushed the mark out.
      return stdout.includes(MARK) || stdout.length === KEPT_OUTPUT ? (stdout.split(MARK).at(-1) as string) : "";
    },
    weigh:
      weighing && driven !== undefined
        ? (seconds) => driverChannel({ ...weighing, env: { ...weighing.env, KNIGHTWALK_WEIGH: "1" } }, seconds, driven)
        : undefined,
  };
}

export class ProcessHost implements Host {
  readonly width: number;
  readonly now = (): number => performance.now() / 1000;
  private readonly folder: string;
  private readonly builds: BuildFolder[] = [];

  /** `folder` is where the user's file is. */
  constructor(folder: string, width: number = Math.min(4, availableParallelism())) {
    [this.folder, this.width] = [folder, width];
  }

  async build(subject: Subject, text: string): Promise<Runner> {
    return runnerOf(await TOOLCHAINS[subject.source.language.id].build(this.job(subject), text));
  }

  async buildVersions(subject: Subject, texts: readonly string[]): Promise<Runner | undefined> {
    const build = await TOOLCHAINS[subject.source.language.id].buildVersions?.(this.job(subject), texts);
    return build && runnerOf(build);
  }

  close(): void {
    for (const build of this.builds.splice(0)) build.close();
  }

  private job(subject: Subject): Job {
    const build = new BuildFolder();
    this.builds.push(build);
    return { ...subject, folder: this.folder, build };
  }
}
