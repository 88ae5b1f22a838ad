import { basename, join } from "node:path";
import { IS_WINDOWS } from "../../processes/sandbox.js";
import { askTool, type Build, compileSome, type Job, type Toolchain, versionIn } from "../../processes/toolchain.js";
import { runnable } from "../../syntax/source.js";

/** What LeetCode has imported already, what else a solution may take from the module java.base, and our own counters. */
const IMPORTS = [
  ...["", ".function", ".stream", ".concurrent", ".concurrent.atomic", ".regex"].map((part) => `java.util${part}`),
  ...["java.math", "java.io", "java.text", "java.time", "javafx.util", "static knightwalk.Steps"],
]
  .map((name) => `import ${name}.*;`)
  .join("");
/** The heap stays below the limit on memory, so that garbage is collected before that is reached. */
const RUNNING = "-Xss64m -Xmx400m -XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en -Duser.country=US".split(" ");
/** A collection leaves no dead object behind. */
const WEIGHING = ["-XX:MarkSweepDeadRatio=0", "-XX:MarkSweepAlwaysCompactCount=1"];
const COMPILING =
  "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-Xmx400m -encoding UTF-8 -nowarn -proc:none -d classes".split(
    " ",
  );
/** Starting Java for each case takes a minute in all, so only a program that uses these is run that way. */
const NEEDS_OWN_PROCESS = /\bSystem\s*\.\s*exit\b|\bFileDescriptor\b|\bThread\b/;
/** Java reads file names by the locale, and cannot find a folder with other letters than ASCII's under LC_ALL=C. */
const UNICODE = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
const HELPERS = ["KnightwalkDriver.java", "knightwalk/Steps.java", "knightwalk/IO.java", "javafx/util/Pair.java"];

const withImports = (text: string): string =>
  IMPORTS + (/\bIO\s*\./.test(text) && !/\bclass\s+IO\b/.test(text) ? "import knightwalk.IO;" : "") + text;

function ownerOf({ entry, source }: Job): string {
  const { path = [] } = entry ?? source.definitions.find(({ name }) => name === "main") ?? {};
  return path.map(({ name }) => name).join("$") || "Solution";
}

/** Writes the solution and its companions into one package, and gives the files' names. */
function writePackage({ build, companions, source }: Job, name: string, text: string): string[] {
  // A class of a named package can be imported from, as the submission's own `import static` asks.
  const classes = companions.map(({ path }) => basename(path, ".java"));
  const members = [source, ...companions.map((one) => one.source)]
    .flatMap(({ code }) => [...code.matchAll(/\bimport\s+static\s+(?:\w+\.)*?(\w+)\.(\w+|\*)\s*;/g)])
    .flatMap(([, owner, member]) => (classes.includes(owner) ? `import static ${name}.${owner}.${member};` : []));
  const files = [
    ["solution.java", text],
    ...companions.map(({ path, source: other }) => [`beside/${basename(path)}`, runnable(other, undefined)()]),
  ];
  for (const [file, code] of files)
    build.write(`${name}/${file}`, `package ${name};${members.join("")}${withImports(code)}`);
  return files.map(([file]) => `${name}/${file}`);
}

function compile({ build }: Job, args: readonly string[]): Promise<void> {
  for (const name of HELPERS) build.write(name, build.driver(basename(name)));
  build.write("arguments", [...args, ...HELPERS].map((word) => `"${word}"`).join("\n"));
  return build.compile([...COMPILING, "@arguments"], UNICODE);
}

/** With the compiler's own Java, as the one on the PATH may be older. */
const run = ({ build }: Job, ...args: string[]): Build["command"] =>
  build.command(
    build.tool.file.replace(/javac(?=(\.exe)?$)/, "java"),
    [...RUNNING, "-cp", "classes", ...args],
    UNICODE,
  );

const needsOwnProcess = ({ entry, source }: Job): boolean => !entry && NEEDS_OWN_PROCESS.test(source.code);

export const java: Toolchain = {
  commands: ["javac"],
  install: "a JDK, version 11 or later",
  async inspect(launcher) {
    const settings = await askTool(launcher, "-J-XshowSettings:properties", "-J-Xshare:auto", "-J-version");
    const [home, version] = ["home", "specification.version"].map(
      (name) => new RegExp(`^\\s*java\\.${name} = (.*?)\\r?$`, "m").exec(settings ?? "")?.[1],
    );
    if (!home || !version) return undefined;
    return { file: join(home, "bin", IS_WINDOWS ? "javac.exe" : "javac"), version: versionIn(version), reads: [home] };
  },
  requirements: [
    { error: /error/, code: /\b(case\b[^:;]*|default\s*)->/, since: [14], name: "a switch with arrows" },
    { error: /error/, code: /\brecord\s+\w+\s*\(/, since: [16], name: "a record" },
    { error: /symbol: +method toList\(\)/, since: [16], name: "Stream.toList" },
    {
      error: /symbol: +method (getFirst|getLast|removeFirst|removeLast|reversed|clamp)\(/,
      since: [21],
      name: "that method",
    },
    { error: /'_' is a keyword|unnamed variables/, since: [22], name: "the variable _" },
  ],
  links: true,

  async build(job, text): Promise<Build> {
    await compile(job, writePackage(job, "yours", text));
    const owner = `yours.${ownerOf(job)}`;
    if (needsOwnProcess(job)) return { command: run(job, owner) };
    return {
      command: run(job, "KnightwalkDriver", owner, job.entry?.name ?? "main"),
      driven: 0,
      weighing: job.entry && run(job, ...WEIGHING, "KnightwalkDriver", owner, job.entry.name),
    };
  },

  async buildVersions(job, texts): Promise<Build | undefined> {
    if (needsOwnProcess(job)) return undefined;
    const files = texts.map((text, i) => writePackage(job, `v${i}`, text));
    const isBuilt = await compileSome(texts.length, (versions) =>
      compile(job, ["-Xmaxerrs", "99999", "-XDshould-stop.ifError=FLOW", ...versions.flatMap((i) => files[i])]),
    );
    const name = job.entry?.name ?? "main";
    const command = run(job, "-Xss4m", "-XX:TieredStopAtLevel=1", "KnightwalkDriver", ownerOf(job), name, "versions");
    return isBuilt ? { command, driven: 0 } : undefined;
  },
};
