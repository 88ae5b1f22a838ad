import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CompileError } from "../../../check/languages/language.js";
import { neverReturns } from "../../../check/source/entry.js";
import { BuildFolder, type Tool, ToolError } from "../build-folder.js";
import { IS_WINDOWS, runToEnd } from "../processes.js";
import { type Build, compileSome, type Job, type Toolchain } from "./toolchain.js";

const includes = (headers: string): string =>
  headers.replace(/(\S+)\s*/g, "#if __has_include(<$1>)\n#include <$1>\n#endif\n");

const C_HEADERS = includes("stdio.h stdlib.h string.h math.h stdbool.h stdint.h limits.h float.h assert.h");
const BASIC_HEADERS = includes(
  "algorithm array cassert cfloat climits cmath cstdint cstdio cstdlib cstring limits numeric string tuple vector",
);
/** These take a third of a compile, so the search includes each only where the code has a sign of it. */
const HEAVY_HEADERS: Record<string, RegExp> = {
  "iomanip iostream sstream": /cin|cout|cerr|clog|stream|ios|endl/,
  "functional memory": /function|_ptr|make_[su]|ref\(|bind|invoke|mem_fn/,
  "map unordered_map": /map/,
  "set unordered_set bitset": /(?<!mem|off|re)set/,
  "deque queue stack list": /deque|queue|stack|list/,
};
const CPP_HEADERS = BASIC_HEADERS + includes(Object.keys(HEAVY_HEADERS).join(" "));
/** Only GCC's library has bits/stdc++.h. For any other, this stands in. */
const ALL_HEADERS =
  CPP_HEADERS +
  includes(
    "any atomic bit cctype charconv chrono cinttypes compare complex concepts cstddef ctime exception expected format forward_list " +
      "fstream initializer_list iterator mutex numbers optional print random ranges ratio regex span stdexcept string_view thread " +
      "type_traits utility valarray variant",
  );
/** An overflow wraps, and an index past a vector's end stops the program, in GCC's library and in LLVM's: both would else do anything. */
const FLAGS = [
  "-w",
  "-fwrapv",
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
  "-idirafter",
  ".",
];
const USUAL = `${CPP_HEADERS}using namespace std;\n`;
/** It takes twice as long to compile, so it is tried only if the usual headers do not do. */
const EVERYTHING = "#include <bits/stdc++.h>\nusing namespace std;\n";
/** AddressSanitizer misses an index that overruns into the next row, which the check of bounds sees. */
const SANITIZERS = ["-O1", "-g1", "-fsanitize=address,bounds", "-fno-sanitize-recover=all", "-DKNIGHTWALK_SANITIZED"];
const OPTIONS = {
  ASAN_OPTIONS:
    "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:quarantine_size_mb=8:alloc_dealloc_mismatch=0:verify_asan_link_order=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
const NO_SANITIZERS =
  "this compiler has no working AddressSanitizer, so an access outside an array may have gone unseen";
const TRIVIAL_SECONDS = 3;

/** Flags that not every compiler has, from the best down, with what a compiler says that lacks them. */
interface Choice {
  readonly sign: RegExp;
  readonly flags: string[][];
}
const STANDARD: Choice = { sign: /gnu\+\+2b/, flags: [["-std=gnu++2b"], ["-std=gnu++2a"]] };
const ALL_ERRORS: Choice = { sign: /error-limit/, flags: [["-ferror-limit=0"], []] };
/** Windows gives a program 1 MB of stack, and solutions put their whole table there. MinGW and MSVC spell it differently. */
const LINKING: Choice = {
  sign: /stack|LNK\d/,
  flags: IS_WINDOWS ? [["-Wl,--stack,67108864"], ["-Wl,/STACK:67108864"]] : [["-lm"]],
};

const C: Tool = { names: ["gcc", "clang", "cc"], source: "GCC or Clang" };
const CPP: Tool = { names: ["g++", "clang++", "c++"], source: "GCC or Clang" };

async function compile(job: Job, tool: Tool, args: string[], choices: Choice[]): Promise<void> {
  const { build, folder } = job;
  try {
    await build.compile(tool, [
      ...FLAGS,
      "-iquote",
      folder,
      ...args,
      "-o",
      build.executable("program"),
      ...choices.flatMap(({ flags }) => flags[0]),
    ]);
  } catch (error) {
    const lacking =
      error instanceof ToolError && choices.find(({ sign, flags }) => flags.length > 1 && sign.test(`${error.cause}`));
    if (!lacking) throw error;
    await compile(
      job,
      tool,
      args,
      choices.map((choice) => (choice === lacking ? { ...choice, flags: choice.flags.slice(1) } : choice)),
    );
  }
}

/** A sanitizer may not link, or may hang or end before main, and that must not be blamed on a solution. */
async function sanitizerWorks(tool: Tool, file: string): Promise<boolean> {
  const build = new BuildFolder();
  try {
    build.write(file, "int main(void) { return 42; }\n");
    await build.compile(tool, [...SANITIZERS, file, "-o", build.executable("program")]);
    return (await runToEnd(build.command(build.executable("program"), [], OPTIONS), "", TRIVIAL_SECONDS)).status === 42;
  } catch {
    return false;
  } finally {
    build.close();
  }
}

/** A variable for each number, so that the function may take it by reference. */
const argumentsOf = ({ isWide }: Job): string =>
  isWide.map((wide, i) => `${wide ? "kwWhole" : "kwInt"} kw${i} = kw[${i}];`).join(" ");

/** A new object for each case, in zeroed memory: accepted solutions rely on that. */
function callOf({ entry, source, isWide }: Job): string {
  if (!entry) return "own_main()";
  const path = entry.path.map(({ name }) => name).join("::");
  const owner = entry.path.at(-1)?.isClass ? `KnightwalkFresh<${path}>()->` : path && `${path}::`;
  const call = `${owner}${entry.name}(${isWide.map((_, i) => `kw${i}`)})`;
  if (!neverReturns(source, entry)) return call;
  // To call a function that should give a value and does not is undefined behaviour.
  return entry.node.result?.text === "void" ? `(${call}, __builtin_nan(""))` : '__builtin_nan("")';
}

const driverOf = (job: Job): string =>
  `#undef main\n#undef int\n#undef double\n#line 1 "driver.c"\n${job.build.driver("driver.c", { CALL: callOf(job), ARGUMENTS: argumentsOf(job), COUNT: `${job.isWide.length}` })}`;

/** A repository of many solutions keeps the usual includes in a header of its own, which the file has left behind. */
const withoutLostIncludes = (text: string, { folder }: Job): string =>
  text.replace(/^[ \t]*#[ \t]*include[ \t]*"(.*)"/gm, (line, name) => (existsSync(resolve(folder, name)) ? line : ""));

function dialect(tool: Tool, file: string, standard: Choice, preludes: string[]): Toolchain {
  let sanitizing: Promise<boolean> | undefined;
  async function buildWith(job: Job, text: string, flags: string[]): Promise<void> {
    const { source, entry, build } = job;
    const body = `#line 1 "${file}"\n${withoutLostIncludes(text, job)}\n`;
    build.write("bits/stdc++.h", ALL_HEADERS);
    // The file under its own name is what a compiler quotes in its messages.
    build.write(file, text);
    // A file with includes of its own may use names that the usual imports would take, or may lack some.
    const heads = [...(/^\s*#\s*include/m.test(source.code) ? [""] : []), ...preludes];
    for (const [i, head] of heads.entries()) {
      build.write(
        `whole-${file}`,
        entry
          ? `${head}#define main own_main\n${body}#line 1 "driver.h"\n${build.driver("driver.h")}${driverOf(job)}`
          : head + body,
      );
      try {
        return await compile(job, tool, [...flags, `whole-${file}`], [standard, LINKING]);
      } catch (error) {
        if (!(error instanceof CompileError) || i + 1 === heads.length) throw error;
      }
    }
  }
  return {
    async build(job, text): Promise<Build> {
      sanitizing ??= sanitizerWorks(tool, file);
      const [works, built] = await Promise.allSettled([sanitizing, buildWith(job, text, SANITIZERS)]);
      const isSanitized = works.status === "fulfilled" && works.value;
      if (!isSanitized) await buildWith(job, text, ["-O2"]);
      else if (built.status === "rejected") throw built.reason;
      const command = job.build.command(job.build.executable("program"), [], OPTIONS);
      return {
        command,
        driven: job.entry && 0,
        caveat: isSanitized ? undefined : NO_SANITIZERS,
        weighing: isSanitized ? command : undefined,
      };
    },
    buildVersions,
  };
}

/** Each version in a namespace of its own. C is compiled as C++ for that, which nearly all solutions allow. */
async function buildVersions(job: Job, texts: readonly string[]): Promise<Build | undefined> {
  const { source, entry, build } = job;
  const INCLUDE = /^[ \t]*#[ \t]*include.*/gm;
  build.write("bits/stdc++.h", ALL_HEADERS);
  const own = (source.text.match(INCLUDE) ?? []).filter((line) => !line.includes("bits/"));
  const heavy = Object.entries(HEAVY_HEADERS).flatMap(([names, sign]) =>
    texts.some((text) => sign.test(text)) ? names : [],
  );
  const head = `${own.join("\n")}\n${BASIC_HEADERS}${includes(heavy.join(" "))}using namespace std;\n${build.driver("driver.h")}#define main(...) own_main()\n`;
  const built = await compileSome(texts.length, (versions) => {
    const bodies = versions.map(
      (i) =>
        `namespace v${i} {\n#line 1 "v${i}/solution.cpp"\n${texts[i].replace(INCLUDE, "")}\nstatic KnightwalkVersion kwVersion(${i}, [](kwWhole *kw) -> kwReal { ${argumentsOf(job)} return ${callOf(job)}; });\n}\n`,
    );
    build.write("versions.cpp", head + bodies.join("") + driverOf(job));
    const trapping = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
    const flags = [
      "-O0",
      "-fpermissive",
      "-DKNIGHTWALK_VERSIONS",
      ...(entry ? [] : ["-DKNIGHTWALK_PROGRAMS"]),
      ...trapping,
    ];
    return compile(job, CPP, [...flags, "versions.cpp"], [STANDARD, ALL_ERRORS, LINKING]);
  });
  return built ? { command: build.command(build.executable("program")), driven: entry && 0 } : undefined;
}

export const c: Toolchain = dialect(C, "solution.c", { sign: /gnu11/, flags: [["-std=gnu11"]] }, [C_HEADERS]);
export const cpp: Toolchain = dialect(CPP, "solution.cpp", STANDARD, [USUAL, EVERYTHING]);
