// Runs solutions as processes of this machine.
import { availableParallelism } from "node:os";
import type { Host, Runner, Subject } from "../../check/host.js";
import { driverChannel, processChannel } from "./channel.js";
import { runToEnd } from "./processes.js";
import { TOOLCHAINS } from "./toolchains/index.js";
import type { Build, Order } from "./toolchains/toolchain.js";
import { Workshop } from "./workshop.js";

export function runnerOf({ command, driven, caveat }: Build): Runner {
  return {
    caveat,
    open: (seconds) =>
      driven === undefined ? processChannel(command, seconds) : driverChannel(command, seconds, driven),
    async printed(input, seconds): Promise<string> {
      const printing = { ...command, env: { ...command.env, KNIGHTWALK_PRINT: "1" } };
      return (await runToEnd(printing, input, Math.min(1, seconds), { descriptor: driven })).stdout;
    },
  };
}

export class ProcessHost implements Host {
  readonly width: number = Math.min(4, availableParallelism());
  private readonly folder: string;
  private readonly workshops: Workshop[] = [];

  /** `folder` is where the user's file is. */
  constructor(folder: string) {
    this.folder = folder;
  }

  async build(subject: Subject, text: string): Promise<Runner> {
    return runnerOf(await TOOLCHAINS[subject.source.language.id].build(this.order(subject), text));
  }

  async buildVersions(subject: Subject, texts: readonly string[]): Promise<Runner | undefined> {
    const build = await TOOLCHAINS[subject.source.language.id].buildVersions?.(this.order(subject), texts);
    return build && runnerOf(build);
  }

  close(): void {
    for (const workshop of this.workshops.splice(0)) workshop.close();
  }

  private order(subject: Subject): Order {
    const workshop = new Workshop();
    this.workshops.push(workshop);
    return { ...subject, folder: this.folder, workshop };
  }
}
