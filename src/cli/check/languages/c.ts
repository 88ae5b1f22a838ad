import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Entry } from "../entry.js";
import { IS_WINDOWS } from "../processes.js";
import { CompileError, type Tool, type Workshop } from "../workshop.js";
import { type Build, C_DEFINITION, C_TRIVIA, type Language, type Source } from "./language.js";

const includes = (headers: string): string => headers.replace(/\S+\s*/g, (name) => `#include <${name.trim()}>\n`);

const C_HEADERS = includes("stdio.h stdlib.h string.h math.h stdbool.h stdint.h limits.h float.h assert.h");
const CPP_HEADERS = includes(
  "algorithm array bitset cassert cfloat climits cmath cstdint cstdio cstdlib cstring deque functional iomanip " +
    "iostream limits list map memory numeric queue set sstream stack string tuple unordered_map unordered_set vector",
);
/** An overflow wraps, and an index past a vector's end stops the program: both would else do anything. */
const FLAGS = ["-w", "-fwrapv", "-D_GLIBCXX_ASSERTIONS", "-idirafter", "."];
/** Windows gives a program 1 MB of stack, and solutions put their whole table there. */
const LINKING = IS_WINDOWS ? ["-Wl,--stack,67108864"] : ["-lm"];
const TRACING = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-sanitize=shift"];
const TRACING_OPTIONS = { ASAN_OPTIONS: "handle_abort=1:detect_leaks=0", UBSAN_OPTIONS: "print_stacktrace=1" };

/** A new object for each case, in zeroed memory: accepted solutions rely on that. */
function callOf({ name, scopes }: Entry): string {
  const path = scopes.map((scope) => scope.name).join("::");
  const args = "(kw[0], kw[1], kw[2], kw[3])";
  if (!/class|struct/.test(scopes.at(-1)?.kind ?? "")) return `${path && `${path}::`}${name}${args}`;
  return `KnightwalkFresh<${path}>()->${name}${args}`;
}

function dialect(tool: Tool, file: string, standard: string, prelude: string): Language {
  async function build(source: Source, entry: Entry | undefined, workshop: Workshop, traced = false): Promise<Build> {
    const program = workshop.executable(`${entry ? "driver" : "program"}${traced ? "-traced" : ""}`);
    // A repository of many solutions keeps the usual includes in a header of its own, which the file has left behind.
    const text = source.text.replace(/^[ \t]*#[ \t]*include[ \t]*"(.*)"/gm, (line, name) =>
      existsSync(resolve(source.folder, name)) ? line : "",
    );
    const body = `#line 1 "${file}"\n${text}\n`;
    const driver = entry && `#line 1 "driver.c"\n${workshop.driver("driver.c", { CALL: callOf(entry) })}`;
    // Only GCC has this header.
    workshop.write("bits/stdc++.h", CPP_HEADERS);
    // The file under its own name is what a compiler quotes in its messages.
    workshop.write(file, source.text);
    const compile = (head: string): Promise<void> => {
      workshop.write(
        `whole-${file}`,
        entry ? `${head}#define main own_main\n${body}#undef main\n${driver}` : head + body,
      );
      const flags = [standard, ...FLAGS, ...(traced ? TRACING : ["-O2"]), "-iquote", source.folder];
      return workshop.compile(tool, [...flags, `whole-${file}`, "-o", program, ...LINKING]);
    };
    // A file with includes of its own may use names that the usual imports would take, or may lack some.
    const hasIncludes = /^\s*#\s*include/m.test(source.code);
    await compile(hasIncludes ? "" : prelude).catch((error: unknown) => {
      if (!(hasIncludes && error instanceof CompileError)) throw error;
      return compile(prelude);
    });
    return {
      command: workshop.command(program, [], TRACING_OPTIONS),
      driven: entry && 0,
      traced: () => build(source, entry, workshop, true),
    };
  }
  return {
    trivia: C_TRIVIA,
    definition: C_DEFINITION,
    declaration: /\b(?:class|struct)\s+(\w+)\s*[{:]/g,
    readsInput: /\bcin\b|\bscanf(_s)?\b|\bstdin\b|\bgetchar\b/,
    build,
  };
}

export const c: Language = dialect(
  { names: ["gcc", "clang", "cc"], source: "GCC or Clang" },
  "solution.c",
  "-std=gnu11",
  C_HEADERS,
);
export const cpp: Language = dialect(
  { names: ["g++", "clang++", "c++"], source: "GCC or Clang" },
  "solution.cpp",
  "-std=gnu++2a",
  `${CPP_HEADERS}using namespace std;\n`,
);
