import { basename, join } from "node:path";
import { CompileError } from "../../../check/languages/language.js";
import type { Tool } from "../build-folder.js";
import { type Build, compileSome, type Job, type Toolchain } from "./toolchain.js";

const JAVAC: Tool = { names: ["javac"], source: "a JDK, version 11 or later" };
/** What LeetCode has imported already, and what else a solution may take from the module java.base. */
const IMPORTS =
  "java.util java.util.function java.util.stream java.util.concurrent java.util.concurrent.atomic java.util.regex java.math java.io java.text java.time javafx.util"
    .split(" ")
    .map((name) => `import ${name}.*;`)
    .join("");
const RUNNING = ["-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en", "-Duser.country=US"];
/** A collection leaves no dead object behind. */
const WEIGHING = ["-XX:MarkSweepDeadRatio=0", "-XX:MarkSweepAlwaysCompactCount=1"];
/** Starting Java for each case takes a minute in all, so only a program that uses these is run that way. */
const NEEDS_OWN_PROCESS = /\bSystem\s*\.\s*exit\b|\bFileDescriptor\b|\bThread\b/;

/** Java reads file names by the locale, and cannot find a folder with other letters than ASCII's under LC_ALL=C. */
const UNICODE = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
const HELPERS = ["KnightwalkDriver.java", "knightwalk/Steps.java", "knightwalk/IO.java", "javafx/util/Pair.java"];
const COMPILING =
  "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XshowSettings:properties -encoding UTF-8 -nowarn -proc:none -d classes";
const SETTINGS = /^Property settings:[\s\S]*?\n\r?\n(?! )/m;

const whole = ({ source: { code } }: Job, text: string): string =>
  IMPORTS + (/\bIO\s*\./.test(code) && !/\bclass\s+IO\b/.test(code) ? "import knightwalk.IO;" : "") + text;

function ownerOf({ entry, source }: Job): string {
  const { path = [] } = entry ?? source.definitions.find(({ name }) => name === "main") ?? {};
  return path.map(({ name }) => name).join("$") || "Solution";
}

/** Gives the way to run the classes: with the compiler's own Java, as the one on the PATH may be older. */
async function compile({ build }: Job, args: readonly string[]): Promise<(...args: string[]) => Build["command"]> {
  for (const name of HELPERS) build.write(name, build.driver(basename(name)));
  build.write("arguments", [...args, ...HELPERS].join("\n"));
  const said = await build.compile(JAVAC, [...COMPILING.split(" "), "@arguments"], UNICODE).catch((error: unknown) => {
    throw error instanceof CompileError ? new CompileError(error.message.replace(SETTINGS, "")) : error;
  });
  const home = /^\s*java\.home = (.*?)\r?$/m.exec(said)?.[1];
  return (...rest) =>
    build.command(home ? join(home, "bin", "java") : "java", [...RUNNING, "-cp", "classes", ...rest], UNICODE);
}

const needsOwnProcess = ({ entry, source }: Job): boolean => !entry && NEEDS_OWN_PROCESS.test(source.code);

export const java: Toolchain = {
  async build(job, text): Promise<Build> {
    job.build.write("solution.java", whole(job, text));
    const run = await compile(job, ["solution.java"]);
    if (needsOwnProcess(job)) return { command: run(ownerOf(job)) };
    return {
      command: run("KnightwalkDriver", ownerOf(job), job.entry?.name ?? "main"),
      driven: 0,
      weighing: job.entry && run(...WEIGHING, "KnightwalkDriver", ownerOf(job), job.entry.name),
    };
  },

  async buildVersions(job, texts): Promise<Build | undefined> {
    if (needsOwnProcess(job)) return undefined;
    for (const [i, text] of texts.entries())
      job.build.write(`v${i}/solution.java`, `package v${i};import static knightwalk.Steps.kwTick;${whole(job, text)}`);
    let built: Build | undefined;
    await compileSome(texts.length, async (versions) => {
      const files = versions.map((i) => `v${i}/solution.java`);
      const run = await compile(job, ["-Xmaxerrs", "99999", "-XDshould-stop.ifError=FLOW", ...files]);
      const name = job.entry?.name ?? "main";
      built = {
        command: run(
          "-Xmx512m",
          "-Xss4m",
          "-XX:TieredStopAtLevel=1",
          "KnightwalkDriver",
          ownerOf(job),
          name,
          "versions",
        ),
        driven: 0,
      };
    });
    return built;
  },
};
