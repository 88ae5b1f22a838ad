import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { BuildFolder, type Tool } from "../../processes/build-folder.js";
import { runToEnd } from "../../processes/launch.js";
import { IS_WINDOWS, installationOf } from "../../processes/sandbox.js";
import {
  askTool,
  type Build,
  compileSome,
  groupsIn,
  type Job,
  type Toolchain,
  versionIn,
} from "../../processes/toolchain.js";
import { neverReturns } from "../../source/needs.js";
import { CompileError } from "../../syntax/language.js";
import { ALL_HEADERS, C_HEADERS, usualHeaders } from "./headers.js";

/** An index past a vector's end stops the program, in GCC's library and in LLVM's. */
const ASSERTIONS = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"];
const FLAGS = ["-w", ...ASSERTIONS, "-idirafter", "."];
/** Windows gives a program 1 MB of stack, and solutions put their whole table there. */
const LINKING = IS_WINDOWS ? "-Wl,--stack,134217728" : "-lm";
/** As on LeetCode, a signed overflow fails. AddressSanitizer misses an index that overruns into the next row, which `bounds` sees. */
const SANITIZED =
  "-O1 -g1 -fsanitize=address,bounds,signed-integer-overflow -fno-sanitize-recover=all -DKNIGHTWALK_SANITIZED".split(
    " ",
  );
/** These checks need no library, and take little time to compile. */
const TRAPPING = "-O0 -fsanitize=bounds,signed-integer-overflow -fsanitize-undefined-trap-on-error".split(" ");
const SANITIZER_OPTIONS = {
  ASAN_OPTIONS:
    "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:quarantine_size_mb=8:alloc_dealloc_mismatch=0:verify_asan_link_order=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
const NO_SANITIZERS =
  "this compiler has no working AddressSanitizer, so an access outside an array, or an overflow, may have gone unseen";
const NO_CCACHE = { CCACHE_DISABLE: "1" };
/** The only errors that other headers can mend. */
const MISSING_NAME = /declared|declaration|not name|no member|not a member|incomplete|unknown type|no template/;
const TRIVIAL_SECONDS = 3;
const INCLUDE = /^[ \t]*#[ \t]*include.*/gm;

/** Follows links as long as the name stays, since a compiler tells C from C++ by the name that it is called by. */
function followed(file: string): string {
  const target = lstatSync(file).isSymbolicLink() ? resolve(dirname(file), readlinkSync(file)) : undefined;
  return target && basename(target) === basename(file) ? followed(target) : file;
}

async function inspect(link: string): Promise<Tool | undefined> {
  const file = followed(link);
  const version = await askTool(file, "-dumpversion");
  return version === undefined ? undefined : { file, version: versionIn(version), reads: installationOf(file) };
}

/** GCC 11 and Clang 12 are the first to know C++23. Each of these choices is dropped if the compiler refuses it. */
const OPTIONAL_FLAGS: Record<string, string[]> = {
  "-std=gnu++2b": ["-std=gnu++2a"],
  "-ferror-limit=0": [],
  "-Wl,--stack,134217728": ["-Wl,/STACK:134217728"],
};

async function compile(job: Job, args: readonly string[]): Promise<void> {
  const { build, folders } = job;
  const includes = folders.flatMap((folder) => ["-iquote", folder]);
  try {
    await build.compile([...FLAGS, ...includes, ...args, "-o", build.executable], NO_CCACHE);
  } catch (error) {
    const complaint = error instanceof CompileError ? error.message.split("\n")[0] : "";
    const refused = args.find(
      (flag) => flag in OPTIONAL_FLAGS && complaint.includes(flag.replace(/^-(std=|Wl,-*)?|,\d+$/g, "")),
    );
    if (!refused) throw error;
    const others = args.flatMap((flag) => (flag === refused ? OPTIONAL_FLAGS[flag] : flag));
    await compile(job, others);
  }
}

/** Each companion is compiled by itself, with its main under another name. */
function companionFiles({ build, companions }: Job, ending: string, headers: string): string[] {
  return companions.map(({ path }, i) => {
    build.write(`beside${i}${ending}`, `${headers}#define main beside_main${i}\n#include "${path}"\n`);
    return `beside${i}${ending}`;
  });
}

/** A sanitizer may not link, or may hang or end before main, and that must not be blamed on a solution. */
async function sanitizerWorks({ build: { tool, confinement } }: Job, ending: string): Promise<boolean> {
  const build = new BuildFolder(tool, confinement, []);
  try {
    build.write(`trivial${ending}`, "int main(void) { return 42; }\n");
    await build.compile([...SANITIZED, `trivial${ending}`, "-o", build.executable], NO_CCACHE);
    return (await runToEnd(build.command(build.executable, [], SANITIZER_OPTIONS), TRIVIAL_SECONDS)).status === 42;
  } catch (error) {
    if (error instanceof CompileError) return false;
    throw error;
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
  return entry.node.result?.text === "void" ? `(${call}, kwNothing())` : "kwNothing()";
}

function driverOf(job: Job): string {
  const blanks = { CALL: callOf(job), ARGUMENTS: argumentsOf(job), COUNT: `${job.isWide.length}` };
  return `#undef main\n#undef int\n#undef double\n#line 1 "driver.c"\n${job.build.driver("driver.c", blanks)}`;
}

/** A repository of many solutions keeps the usual includes in a header of its own, which the file has left behind. */
const withoutLostIncludes = (text: string, { folders }: Job): string =>
  text.replace(/^[ \t]*#[ \t]*include[ \t]*"(.*)"/gm, (line, name) =>
    folders.some((folder) => existsSync(resolve(folder, name))) ? line : "",
  );

/** Each version in a namespace of its own. C is compiled as C++ for that, which nearly all solutions allow. */
async function buildVersions(job: Job, texts: readonly string[]): Promise<Build | undefined> {
  const { source, entry, build } = job;
  build.write("bits/stdc++.h", ALL_HEADERS);
  const own = (withoutLostIncludes(source.text, job).match(INCLUDE) ?? []).filter((line) => !line.includes("bits/"));
  const headers = usualHeaders(texts);
  const head = `${headers}${own.join("\n")}\n${build.driver("driver.h")}#define main(...) own_main()\n`;
  const call = `[](kwWhole *kw) -> kwReal { ${argumentsOf(job)} return ${callOf(job)}; }`;
  const bodyOf = (i: number): string =>
    `namespace v${i} {\n#line 1 "v${i}/solution.cpp"\n${texts[i].replace(INCLUDE, "")}\nstatic KnightwalkVersion kwVersion(${i}, ${call});\n}\n`;
  const flags = [
    ...TRAPPING,
    "-fpermissive",
    "-std=gnu++2b",
    "-DKNIGHTWALK_VERSIONS",
    ...(entry ? [] : ["-DKNIGHTWALK_PROGRAMS"]),
  ];
  // The C compiler is told the language, and its library, since a machine may have it without the other.
  const files = ["-x", "c++", "versions.cpp", ...companionFiles(job, ".cpp", headers)];
  const library = source.language.id === "c" ? [process.platform === "darwin" ? "-lc++" : "-lstdc++"] : [];
  const isBuilt = await compileSome(texts.length, (versions) => {
    build.write("versions.cpp", head + versions.map(bodyOf).join("") + driverOf(job));
    return compile(job, [...flags, "-ferror-limit=0", ...files, ...library, LINKING]);
  });
  return isBuilt ? { command: build.command(build.executable), driven: entry && 0 } : undefined;
}

/** `headersFor` lists what may go before a text. Each is tried in turn. */
function dialect(
  commands: string[],
  ending: string,
  standard: string,
  headersFor: (text: string) => string[],
): Toolchain {
  const file = `solution${ending}`;
  let sanitizing: Promise<boolean> | undefined;

  async function buildWith(job: Job, text: string, flags: string[]): Promise<void> {
    const { source, entry, build } = job;
    const body = `#line 1 "${file}"\n${withoutLostIncludes(text, job)}\n`;
    build.write("bits/stdc++.h", ALL_HEADERS);
    // The file under its own name is what a compiler quotes in its messages.
    build.write(file, text);
    // A file with includes of its own may use names that the usual headers would take, or may lack some.
    const heads = [...(/^\s*#\s*include/m.test(source.code) ? [""] : []), ...headersFor(text)];
    for (const [i, head] of heads.entries()) {
      const driven = `#define main own_main\n${body}#line 1 "driver.h"\n${build.driver("driver.h")}${driverOf(job)}`;
      build.write(`whole${ending}`, head + (entry ? driven : body));
      const files = [`whole${ending}`, ...companionFiles(job, ending, head)];
      try {
        return await compile(job, [...flags, standard, ...files, LINKING]);
      } catch (error) {
        const mayHelp = error instanceof CompileError && MISSING_NAME.test(error.message);
        if (!mayHelp || i + 1 === heads.length) throw error;
      }
    }
  }

  return {
    commands,
    install: "GCC or Clang",
    inspect,
    requirements: [
      { error: /error/, code: /\(\s*this\s+(auto|const|\w+\s*&)/, since: [14], name: "a parameter marked `this`" },
      {
        error: /\b(format|fold_left)' (was not declared|is not a member)|format: No such file/,
        since: [13],
        name: "format or fold_left",
      },
      {
        error: /\b(print|println|to)' (was not declared|is not a member)|print: No such file/,
        code: /\b(ranges::to|print(ln)?\s*\(\s{2})/,
        since: [14],
        name: "print or ranges::to",
      },
    ],
    importsIn: (text) => groupsIn(text, /^[ \t]*#[ \t]*include[ \t]*"(.*)"/gm),
    links: true,
    async build(job, text): Promise<Build> {
      sanitizing ??= sanitizerWorks(job, ending);
      const [works, built] = await Promise.allSettled([sanitizing, buildWith(job, text, SANITIZED)]);
      const isSanitized = works.status === "fulfilled" && works.value;
      if (!isSanitized) await buildWith(job, text, ["-O2", "-fwrapv"]);
      else if (built.status === "rejected") throw built.reason;
      const command = job.build.command(job.build.executable, [], SANITIZER_OPTIONS);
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

/** All headers take twice as long to compile, so they are tried only if the usual ones do not do. */
const cppHeaders = (text: string): string[] => [
  usualHeaders([text]),
  "#include <bits/stdc++.h>\nusing namespace std;\n",
];

export const c: Toolchain = dialect(["gcc", "clang", "cc"], ".c", "-std=gnu11", () => [C_HEADERS]);
export const cpp: Toolchain = dialect(["g++", "clang++", "c++"], ".cpp", "-std=gnu++2b", cppHeaders);
