import { basename, join } from "node:path";
import { CompileError } from "../../../check/host.js";
import { braceScopes } from "../../../check/source/entry.js";
import type { Tool } from "../workshop.js";
import { type Build, compileSome, type Order, type Toolchain } from "./toolchain.js";

const JAVAC: Tool = { names: ["javac"], source: "a JDK, version 11 or later" };
/** What LeetCode has imported already. */
const IMPORTS = "java.util java.util.function java.util.stream java.util.concurrent java.math java.io javafx.util"
  .split(" ")
  .map((name) => `import ${name}.*;`)
  .join("");
const RUNNING = ["-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en", "-Duser.country=US"];
/** Starting Java for each case takes a minute in all, so only a program that uses these is run that way. */
const NEEDS_OWN_PROCESS = /\bSystem\s*\.\s*exit\b|\bFileDescriptor\b|\bThread\b/;

/** Java reads file names by the locale, and cannot find a folder with other letters than ASCII's under LC_ALL=C. */
const UNICODE = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
const HELPERS = ["KnightwalkDriver.java", "knightwalk/Steps.java", "javafx/util/Pair.java"];
const COMPILING =
  "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XshowSettings:properties -encoding UTF-8 -nowarn -proc:none -d classes";
const SETTINGS = /^Property settings:[\s\S]*?\n\r?\n(?! )/m;

const whole = ({ entry }: Order, text: string): string =>
  IMPORTS + (entry?.scopes.length === 0 ? `class Solution {${text}\n}` : text);

function ownerOf({ entry, source: { code } }: Order): string {
  const scopes = entry?.scopes ?? braceScopes(code, code.search(/\bvoid\s+main\s*\(/));
  return scopes.map(({ name }) => name).join("$") || "Solution";
}

/** Gives the way to run the classes: with the compiler's own Java, as the one on the PATH may be older. */
async function compile({ workshop }: Order, args: readonly string[]): Promise<(...args: string[]) => Build["command"]> {
  for (const name of HELPERS) workshop.write(name, workshop.driver(basename(name)));
  workshop.write("arguments", [...args, ...HELPERS].join("\n"));
  const said = await workshop
    .compile(JAVAC, [...COMPILING.split(" "), "@arguments"], UNICODE)
    .catch((error: unknown) => {
      throw error instanceof CompileError ? new CompileError(error.message.replace(SETTINGS, "")) : error;
    });
  const home = /^\s*java\.home = (.*?)\r?$/m.exec(said)?.[1];
  return (...rest) =>
    workshop.command(home ? join(home, "bin", "java") : "java", [...RUNNING, "-cp", "classes", ...rest], UNICODE);
}

const needsOwnProcess = ({ entry, source }: Order): boolean => !entry && NEEDS_OWN_PROCESS.test(source.code);

export const java: Toolchain = {
  async build(order, text): Promise<Build> {
    order.workshop.write("solution.java", whole(order, text));
    const run = await compile(order, ["solution.java"]);
    if (needsOwnProcess(order)) return { command: run(ownerOf(order)) };
    return { command: run("KnightwalkDriver", ownerOf(order), order.entry?.name ?? "main"), driven: 0 };
  },

  async buildVersions(order, texts): Promise<Build | undefined> {
    if (needsOwnProcess(order)) return undefined;
    for (const [i, text] of texts.entries())
      order.workshop.write(`v${i}/solution.java`, `package v${i};${whole(order, text)}`);
    let build: Build | undefined;
    await compileSome(texts.length, async (versions) => {
      const files = versions.map((i) => `v${i}/solution.java`);
      const run = await compile(order, ["-Xmaxerrs", "99999", "-XDshould-stop.ifError=FLOW", ...files]);
      const name = order.entry?.name ?? "main";
      build = {
        command: run("-Xmx512m", "-XX:TieredStopAtLevel=1", "KnightwalkDriver", ownerOf(order), name, "versions"),
        driven: 0,
      };
    });
    return build;
  },
};
