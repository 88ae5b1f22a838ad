import { basename } from "node:path";
import { braceScopes } from "../entry.js";
import type { Tool } from "../workshop.js";
import { type Build, C_DEFINITION, C_TRIVIA, edit, type Language } from "./language.js";

const JAVAC: Tool = { names: ["javac"], source: "a JDK, version 11 or later" };
/** What LeetCode has imported already. */
const IMPORTS = "java.util java.util.function java.util.stream java.util.concurrent java.math java.io javafx.util"
  .split(" ")
  .map((name) => `import ${name}.*;`)
  .join("");
const RUNNING = ["-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Duser.language=en", "-Duser.country=US"];
/** Starting Java for each case takes a minute in all, so only a program that uses these is run that way. */
const NEEDS_OWN_PROCESS = /\bSystem\s*\.\s*exit\b|\bFileDescriptor\b|\bThread\b/;

const blank = (match: string): string => match.replace(/[^\n]/g, " ");

export const java: Language = {
  trivia: C_TRIVIA,
  definition: C_DEFINITION,
  declaration: /\bclass\s+(\w+)/g,
  readsInput: /\bSystem\s*\.\s*in\b/,

  async build(source, entry, workshop): Promise<Build> {
    const { code } = source;
    // Without its package, its project's imports and `public`, a class may stand in a file of any name.
    const loose = edit(source, /\bpackage\s[^;]*;|\bimport\s+(?!(static\s+)?java)[^;]*;|\bpublic\b/g, (match, index) =>
      braceScopes(code, index).length === 0 ? blank(match) : match,
    );
    const classless = entry?.scopes.length === 0;
    workshop.write("solution.java", IMPORTS + (classless ? `class Solution {${loose.text}\n}` : loose.text));
    const helpers = ["KnightwalkDriver.java", "javafx/util/Pair.java"];
    for (const name of helpers) workshop.write(name, workshop.driver(basename(name)));
    const flags = ["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-proc:none"];
    await workshop.compile(JAVAC, [...flags, "-d", "classes", "solution.java", ...helpers]);

    const scopes = entry?.scopes ?? braceScopes(code, code.search(/\bvoid\s+main\s*\(/));
    const owner = scopes.map(({ name }) => name).join("$") || "Solution";
    const run = (...args: string[]): Build["command"] =>
      workshop.command("java", [...RUNNING, "-cp", "classes", ...args]);
    if (!entry && NEEDS_OWN_PROCESS.test(code)) return { command: run(owner) };
    return { command: run("KnightwalkDriver", owner, entry?.name ?? "main"), driven: 0 };
  },
};
