import { CompileError } from "../../../check/languages/language.js";
import type { Tool } from "../build-folder.js";
import { type Build, compileSome, type Job, type Toolchain } from "./toolchain.js";

const GO: Tool = { names: ["go"], source: "Go 1.18 or later from go.dev" };
/** LeetCode imports these where they are used. */
const PACKAGES = [
  "fmt",
  "math",
  "sort",
  "strconv",
  "strings",
  "slices",
  "maps",
  "container/list",
  "container/heap",
  "math/big",
  "math/rand",
];
const NUMBERS = "int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 float32 float64".replaceAll(" ", " | ~");

/** Built in from Go 1.21 on. */
const extreme = (name: string): string =>
  `func ${name}[T ~${NUMBERS}](a T, rest ...T) T { for _, b := range rest { if b ${name === "min" ? "<" : ">"} a { a = b } }; return a }\n`;

function withImports({ source: { scopes } }: Job, text: string): string {
  const isUsed = (name: string): boolean =>
    new RegExp(`(?<![\\w.])${name}\\.[A-Z]`).test(text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\n])*"/g, "")) &&
    !scopes.variables.some(({ id }) => id === name);
  const imports = PACKAGES.filter((path) => isUsed(path.split("/").at(-1) as string) && !text.includes(`"${path}"`));
  return `package main; ${imports.map((path) => `import "${path}"; `).join("")}${text}`;
}

/** Only a compiler that lacks its own min or max is given ours. */
async function compile({ build }: Job, args: string[]): Promise<void> {
  const run = (...more: string[]): Promise<string> =>
    build.compile(GO, ["build", "-o", build.executable("program"), ...args, ...more]);
  await run().catch((error: unknown) => {
    const lacking =
      error instanceof CompileError
        ? ["min", "max"].filter((name) => new RegExp(`(undefined|name): ${name}$`, "m").test(error.message))
        : [];
    if (lacking.length === 0) throw error;
    build.write("extremes.go", `package main\n${lacking.map(extreme).join("")}`);
    return run("extremes.go");
  });
}

export const go: Toolchain = {
  async build(job, text): Promise<Build> {
    const { entry, build, isWide } = job;
    build.write("solution.go", withImports(job, text));
    if (entry) build.write("driver.go", build.driver("driver.go", { FUNCTION: entry.name, COUNT: `${isWide.length}` }));
    await compile(job, ["solution.go", ...(entry ? ["driver.go"] : [])]);
    return { command: build.command(build.executable("program")), driven: entry && 0 };
  },

  /** One package holds them all, and each version's outer names end in its number. */
  async buildVersions(job, texts): Promise<Build | undefined> {
    const {
      source: { scopes, root },
      entry,
      build,
      isWide,
    } = job;
    const outer = scopes.variables
      .filter(({ scope, id }) => scope === root && !/^(init|_)$/.test(id))
      .map(({ id }) => id);
    const names = new RegExp(`(?<![\\w"/])(${[...outer, "ownMain"].join("|")})\\b`, "g");
    for (const [i, text] of texts.entries())
      build.write(
        `v${i}.solution.go`,
        `${withImports(job, text.replace(names, `$1_${i}`))}\nfunc init() { kwVersions[${i}] = ${entry?.name ?? "main"}_${i} }\n`,
      );
    build.write("driver.go", build.driver("driver.go", { FUNCTION: "nil", COUNT: `${entry ? isWide.length : 0}` }));
    const built = await compileSome(
      texts.length,
      (versions) => compile(job, ["-gcflags=-e -N -l", "driver.go", ...versions.map((i) => `v${i}.solution.go`)]),
      /^(?:\.[/\\])?v(\d+)\.solution\.go:\d/gm,
    );
    return built ? { command: build.command(build.executable("program")), driven: entry && 0 } : undefined;
  },
};
