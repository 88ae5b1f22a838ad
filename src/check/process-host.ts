// Runs solutions as processes of this machine.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { exercisesOf } from "./exercises/setting.js";
import { type Host, MachineError, type Runner, type Subject } from "./judging/host.js";
import { openSource } from "./judging/open.js";
import { LANGUAGES } from "./languages/index.js";
import { TOOLCHAINS } from "./languages/toolchains.js";
import { BuildFolder, handOver, temporaryFolder } from "./processes/build-folder.js";
import { driverChannel, MARK, processChannel } from "./processes/channel.js";
import { KEPT_OUTPUT, runToEnd } from "./processes/launch.js";
import type { Confinement } from "./processes/sandbox.js";
import { definersOf, foldersOf, importedBy, type Submission } from "./processes/submission.js";
import type { Build, Companion, Job } from "./processes/toolchain.js";
import { findTool } from "./processes/tools.js";
import { starterCode } from "./starter.js";
import { readError } from "./syntax/errors.js";
import { CompileError, type Language, type LanguageId, type Source } from "./syntax/language.js";
import { readSource } from "./syntax/source.js";

function runnerOf({ command, driven, caveat, weighing }: Build): Runner {
  return {
    caveat,
    startsEachTime: driven === undefined,
    open: (seconds) =>
      driven === undefined ? processChannel(command, seconds) : driverChannel(command, seconds, driven),
    async printed(input, seconds): Promise<string> {
      const printing = { ...command, env: { ...command.env, KNIGHTWALK_PRINT: "1" } };
      const { stdout } = await runToEnd(printing, Math.min(1, seconds), { input, descriptor: driven });
      // What stands before the mark was printed while it loaded. A flood may have pushed the mark out.
      return stdout.includes(MARK) || stdout.length === KEPT_OUTPUT ? (stdout.split(MARK).at(-1) as string) : "";
    },
    weigh:
      weighing && driven !== undefined
        ? (seconds) => driverChannel({ ...weighing, env: { ...weighing.env, KNIGHTWALK_WEIGH: "1" } }, seconds, driven)
        : undefined,
  };
}

/** A shell command may need any program of the user's, so in the sandbox it can read everything. */
export function commandRunner(text: string, confinement: Confinement): Runner {
  const scratch = temporaryFolder();
  const access = { confinement, reads: ["/"], writes: [scratch] };
  const env = confinement === "none" ? {} : { TMPDIR: scratch, XDG_CACHE_HOME: scratch };
  return runnerOf({ command: { file: text, args: [], cwd: process.cwd(), access, env, isShell: true } });
}

const isOlder = (version: readonly number[], than: readonly number[]): boolean =>
  (than.map((part, i) => (version[i] ?? 0) - part).find(Boolean) ?? 0) < 0;

/** Node looks for a package in each folder above a file. */
function packageFolders(folder: string): string[] {
  const above = dirname(folder) === folder ? [] : packageFolders(dirname(folder));
  return [join(folder, "node_modules"), ...above].filter(existsSync);
}

const starterTrials = new Map<LanguageId, Promise<string | undefined>>();
const STARTER_SECONDS = 30;

export class ProcessHost implements Host {
  readonly lanes: number;
  readonly isSandboxed: boolean;
  private readonly submission: Submission;
  private readonly confinement: Confinement;
  private readonly builds: BuildFolder[] = [];
  private readonly companions: Companion[] = [];

  constructor(submission: Submission, confinement: Confinement, lanes: number) {
    this.submission = submission;
    this.confinement = confinement;
    this.lanes = lanes;
    this.isSandboxed = confinement === "sandbox";
    if (confinement === "unprivileged" && submission.root) handOver(submission.root);
  }

  /** The first build finds the solution's other files: the compiler says which names it lacks. */
  async build(subject: Subject, text: string): Promise<Runner> {
    const { source, entry } = subject;
    const toolchain = TOOLCHAINS[source.language.id];
    const mayLink = toolchain.links && this.builds.length === 0;
    for (;;) {
      try {
        return runnerOf(await toolchain.build(await this.job(subject), text));
      } catch (error) {
        if (!mayLink || !(error instanceof CompileError)) throw error;
        const { unknownNames } = readError(source.language.errors, error.message);
        const definers = definersOf(this.submission, source, unknownNames, entry?.name);
        const added = definers.filter(({ path }) => !this.companions.some((known) => known.path === path));
        if (added.length === 0) throw error;
        this.companions.push(...added);
      }
    }
  }

  async buildVersions(subject: Subject, texts: readonly string[]): Promise<Runner | undefined> {
    const build = await TOOLCHAINS[subject.source.language.id].buildVersions(await this.job(subject), texts);
    return build && runnerOf(build);
  }

  async ruleOutMachine({ language, code }: Source, message: string, hasAnswered: boolean): Promise<void> {
    const toolchain = TOOLCHAINS[language.id];
    const { file, version } = await findTool(toolchain, this.confinement);
    for (const { error, code: sign, since, name } of toolchain.requirements) {
      if (!error.test(message) || sign?.test(code) === false) continue;
      if (!since) throw new MachineError(`this code needs ${name}, which is not installed for ${file}`);
      if (isOlder(version, since))
        throw new MachineError(
          `${file} is too old for this code: ${name} needs version ${since.join(".")}, and it is ${version.join(".")}`,
        );
    }
    if (hasAnswered) return;
    if (!starterTrials.has(language.id)) starterTrials.set(language.id, this.tryStarter(language));
    const fault = await starterTrials.get(language.id);
    if (fault !== undefined)
      throw new MachineError(
        `even an empty solution in ${LANGUAGES[language.id].title} does not run here (${fault}): install ${toolchain.install}`,
      );
  }

  close(): void {
    for (const build of this.builds.splice(0)) build.close();
  }

  /** Says what went wrong, if even the starter gives no answer. */
  private async tryStarter(language: Language): Promise<string | undefined> {
    const exercises = exercisesOf({ exercise: "935" });
    const root = temporaryFolder();
    const host = new ProcessHost({ file: join(root, "starter"), root }, this.confinement, 1);
    try {
      const request = { exercises, oneBased: false, tolerance: 0, timeLimit: STARTER_SECONDS };
      const { solution } = await openSource(host, readSource(language, starterCode(language, exercises[0])), request);
      const { verdict, error } = await solution.probe({ moves: 1, values: {} });
      return verdict === "wrong" ? undefined : (error?.lines[0] ?? "it is too slow");
    } catch (error) {
      return (error as Error).message.trim().split("\n")[0];
    } finally {
      host.close();
    }
  }

  private async job(subject: Subject): Promise<Job> {
    const { submission, confinement, companions } = this;
    const { source } = subject;
    const toolchain = TOOLCHAINS[source.language.id];
    const folders = foldersOf(submission);
    const imported = importedBy(submission, toolchain, [{ path: resolve(submission.file), source }, ...companions]);
    const reads = submission.root
      ? [submission.root]
      : [...imported, ...companions.map(({ path }) => path), ...packageFolders(folders[0])];
    const build = new BuildFolder(await findTool(toolchain, confinement), confinement, reads);
    this.builds.push(build);
    return { ...subject, build, folders, imported, companions };
  }
}
