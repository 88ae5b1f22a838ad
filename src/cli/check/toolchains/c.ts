import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CompileError } from "../../../check/host.js";
import { neverReturns } from "../../../check/source/entry.js";
import { IS_WINDOWS, runToEnd } from "../processes.js";
import { type Tool, ToolError } from "../workshop.js";
import { type Build, compileSome, type Order, type Toolchain } from "./toolchain.js";

const includes = (headers: string): string => headers.replace(/\S+\s*/g, (name) => `#include <${name.trim()}>\n`);

const C_HEADERS = includes("stdio.h stdlib.h string.h math.h stdbool.h stdint.h limits.h float.h assert.h");
const CPP_HEADERS = includes(
  "algorithm array bitset cassert cfloat climits cmath cstdint cstdio cstdlib cstring deque functional iomanip " +
    "iostream limits list map memory numeric queue set sstream stack string tuple unordered_map unordered_set vector",
);
/** An overflow wraps, and an index past a vector's end stops the program: both would else do anything. */
const FLAGS = ["-w", "-fwrapv", "-D_GLIBCXX_ASSERTIONS", "-idirafter", "."];
const USUAL = `${CPP_HEADERS}using namespace std;\n`;
/** It takes twice as long to compile, so it is tried only if the usual headers do not do. */
const EVERYTHING = "#include <bits/stdc++.h>\nusing namespace std;\n";
/** AddressSanitizer misses an index that overruns into the next row, which the check of bounds sees. */
const SANITIZERS = ["-O1", "-g1", "-fsanitize=address,bounds", "-fno-sanitize-recover=all"];
const OPTIONS = {
  ASAN_OPTIONS: "handle_abort=1:detect_leaks=0:quarantine_size_mb=8:alloc_dealloc_mismatch=0:verify_asan_link_order=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
const NO_SANITIZERS =
  "this compiler has no working AddressSanitizer, so an access outside an array may have gone unseen";
const CANNOT_START = /Shadow memory|ASan runtime|ReserveShadow|error while loading shared|failed to (allocate|mmap)/i;

/** Flags that not every compiler has, from the best down, with what a compiler says that lacks them. */
interface Choice {
  readonly sign: RegExp;
  readonly flags: string[][];
}
const STANDARD: Choice = { sign: /gnu\+\+2b/, flags: [["-std=gnu++2b"], ["-std=gnu++2a"]] };
const SANITIZING: Choice = { sign: /sanitize|(a|ub)san/i, flags: [SANITIZERS, ["-O2"]] };
const ALL_ERRORS: Choice = { sign: /error-limit/, flags: [["-ferror-limit=0"], []] };
/** Windows gives a program 1 MB of stack, and solutions put their whole table there. MinGW and MSVC spell it differently. */
const LINKING: Choice = {
  sign: /stack|LNK\d/,
  flags: IS_WINDOWS ? [["-Wl,--stack,67108864"], ["-Wl,/STACK:67108864"]] : [["-lm"]],
};

const C: Tool = { names: ["gcc", "clang", "cc"], source: "GCC or Clang" };
const CPP: Tool = { names: ["g++", "clang++", "c++"], source: "GCC or Clang" };

/** Gives the flags that were taken. */
async function compile(order: Order, tool: Tool, args: string[], choices: Choice[]): Promise<string[]> {
  const { workshop, folder } = order;
  const taken = choices.flatMap(({ flags }) => flags[0]);
  try {
    await workshop.compile(tool, [
      ...FLAGS,
      "-iquote",
      folder,
      ...args,
      "-o",
      workshop.executable("program"),
      ...taken,
    ]);
    return taken;
  } catch (error) {
    const lacking =
      error instanceof ToolError && choices.find(({ sign, flags }) => flags.length > 1 && sign.test(`${error.cause}`));
    if (!lacking) throw error;
    const next = choices.map((choice) => (choice === lacking ? { ...choice, flags: choice.flags.slice(1) } : choice));
    return compile(order, tool, args, next);
  }
}

/** A new object for each case, in zeroed memory: accepted solutions rely on that. */
function callOf({ entry, source }: Order): string {
  const { name = "", scopes = [] } = entry ?? {};
  const path = scopes.map((scope) => scope.name).join("::");
  const owner = /class|struct/.test(scopes.at(-1)?.kind ?? "") ? `KnightwalkFresh<${path}>()->` : path && `${path}::`;
  const call = `${owner}${name}(kw[0], kw[1], kw[2], kw[3])`;
  if (!entry || !neverReturns(source, entry)) return call;
  // To call a function that should give a value and does not is undefined behaviour.
  return entry.node.text.startsWith("void") ? `(${call}, __builtin_nan(""))` : '__builtin_nan("")';
}

/** A repository of many solutions keeps the usual includes in a header of its own, which the file has left behind. */
const withoutLostIncludes = (text: string, { folder }: Order): string =>
  text.replace(/^[ \t]*#[ \t]*include[ \t]*"(.*)"/gm, (line, name) => (existsSync(resolve(folder, name)) ? line : ""));

function dialect(tool: Tool, file: string, standard: Choice, preludes: string[]): Toolchain {
  async function build(order: Order, text: string, sanitizing = SANITIZING): Promise<Build> {
    const { source, entry, workshop } = order;
    const body = `#line 1 "${file}"\n${withoutLostIncludes(text, order)}\n`;
    const driver = `#line 1 "driver.c"\n${workshop.driver("driver.h")}${workshop.driver("driver.c", { CALL: callOf(order) })}`;
    // Only GCC has this header.
    workshop.write("bits/stdc++.h", CPP_HEADERS);
    // The file under its own name is what a compiler quotes in its messages.
    workshop.write(file, text);
    // A file with includes of its own may use names that the usual imports would take, or may lack some.
    const heads = [...(/^\s*#\s*include/m.test(source.code) ? [""] : []), ...preludes];
    let flags: string[] | undefined;
    for (let i = 0; !flags; i++) {
      workshop.write(
        `whole-${file}`,
        entry ? `${heads[i]}#define main own_main\n${body}#undef main\n${driver}` : heads[i] + body,
      );
      flags = await compile(order, tool, [`whole-${file}`], [standard, sanitizing, LINKING]).catch((error: unknown) => {
        if (error instanceof CompileError && i + 1 < heads.length) return undefined;
        throw error;
      });
    }
    const command = workshop.command(workshop.executable("program"), [], OPTIONS);
    if (!flags.includes("-O1")) return { command, driven: entry && 0, caveat: NO_SANITIZERS };
    // Under a limit on virtual memory the sanitizer links, but cannot start.
    const { stderr } = await runToEnd(command, "", 0.2);
    return CANNOT_START.test(stderr)
      ? build(order, text, { ...SANITIZING, flags: [["-O2"]] })
      : { command, driven: entry && 0 };
  }
  return { build, buildVersions };
}

/** Each version in a namespace of its own. C is compiled as C++ for that, which nearly all solutions allow. */
async function buildVersions(order: Order, texts: readonly string[]): Promise<Build | undefined> {
  const { source, entry, workshop } = order;
  if (!entry) return undefined;
  const INCLUDE = /^[ \t]*#[ \t]*include.*/gm;
  workshop.write("bits/stdc++.h", CPP_HEADERS);
  const own = (source.text.match(INCLUDE) ?? []).filter((line) => !line.includes("bits/"));
  const head = `${own.join("\n")}\n${USUAL}${workshop.driver("driver.h")}#define main own_main\n`;
  const built = await compileSome(texts.length, (versions) => {
    const bodies = versions.map(
      (i) =>
        `namespace v${i} {\n#line 1 "v${i}/solution.cpp"\n${texts[i].replace(INCLUDE, "")}\nstatic KnightwalkVersion kwVersion(${i}, [](kwInt *kw) -> kwDouble { return ${callOf(order)}; });\n}\n`,
    );
    workshop.write(
      "versions.cpp",
      `${head}${bodies.join("")}#undef main\n#line 1 "driver.c"\n${workshop.driver("versions.cpp")}`,
    );
    const trapping = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
    const flags = ["-O0", ...(source.language.id === "c" ? ["-fpermissive"] : []), ...trapping];
    return compile(order, CPP, [...flags, "versions.cpp"], [STANDARD, ALL_ERRORS, LINKING]);
  });
  return built ? { command: workshop.command(workshop.executable("program")), driven: 0 } : undefined;
}

export const c: Toolchain = dialect(C, "solution.c", { sign: /gnu11/, flags: [["-std=gnu11"]] }, [C_HEADERS]);
export const cpp: Toolchain = dialect(CPP, "solution.cpp", STANDARD, [USUAL, EVERYTHING]);
