import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { IS_WINDOWS } from "../../processes/sandbox.js";
import { askTool, type Build, compileSome, type Job, type Toolchain, versionIn } from "../../processes/toolchain.js";
import type { Source } from "../../syntax/language.js";
import { runnable } from "../../syntax/source.js";

/** LeetCode imports these where they are used. */
const PACKAGES =
  "cmp fmt maps math math/big math/bits math/rand slices sort strconv strings container/heap container/list".split(" ");
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\n])*"/g;

/** Built in from Go 1.21 on. */
const extreme = (name: string, sign: string): string =>
  `func ${name}[T kwNumber](a T, rest ...T) T { for _, b := range rest { if b ${sign} a { a = b } }; return a }\n`;

function withImports({ scopes }: Source, text: string): string {
  const code = text.replace(COMMENT_OR_STRING, "");
  const isUsed = (name: string): boolean =>
    new RegExp(`(?<![\\w.])${name}\\.[A-Z]`).test(code) && !scopes.variables.some(({ id }) => id === name);
  const imports = PACKAGES.filter((path) => isUsed(basename(path)) && !text.includes(`"${path}"`));
  return `package main; ${imports.map((path) => `import "${path}"; `).join("")}${text}`;
}

/** Lets the solution import the packages of its own module, from where they are. */
function linkModule({ build, folders, source }: Job): void {
  const home = folders.find((folder) => existsSync(join(folder, "go.mod")));
  const name = home && /^module\s+(\S+)/m.exec(readFileSync(join(home, "go.mod"), "utf8"))?.[1];
  if (!name || !source.text.includes(`"${name}/`)) return;
  const version = build.tool.version.join(".").replace(/^(1\.(1\d|20))\..*/, "$1");
  build.write(
    "go.mod",
    `module yours\ngo ${version}\nrequire ${name} v0.0.0\nreplace ${name} => ${JSON.stringify(home)}\n`,
  );
}

/** Writes what every build needs besides the solution, and compiles it all. `ownNames` are those that the solution defines. */
function compile(job: Job, ownNames: readonly string[], args: readonly string[]): Promise<void> {
  const { build, companions } = job;
  linkModule(job);
  const defined = [...ownNames, ...companions.flatMap(({ source }) => source.definitions.map(({ name }) => name))];
  const lacksExtremes = build.tool.version[1] < 21;
  const extremes = Object.entries({ min: "<", max: ">" }).filter(([name]) => lacksExtremes && !defined.includes(name));
  build.write("numbers.go", build.driver("numbers.go") + extremes.map(([name, sign]) => extreme(name, sign)).join(""));
  const others = companions.map(({ path, source }) => {
    const name = `beside.${basename(path)}`;
    build.write(name, withImports(source, runnable(source, undefined)().replace(/(?<=\bfunc\s+)main\b/, "_")));
    return name;
  });
  const cache = build.confinement === "unprivileged" ? join(build.folder, "cache") : build.tool.cache;
  // Go ignores a go.mod in the temporary folder itself.
  const temporary = join(build.folder, "temporary");
  mkdirSync(temporary, { recursive: true });
  const env = { TMPDIR: temporary, TMP: temporary, GOCACHE: cache, CGO_ENABLED: "0", GOTOOLCHAIN: "local" };
  return build.compile(["build", "-o", build.executable, ...args, "numbers.go", ...others], env);
}

const builtOf = ({ build, entry }: Job): Build => ({ command: build.command(build.executable), driven: entry && 0 });

export const go: Toolchain = {
  commands: ["go"],
  install: "Go 1.18 or later from go.dev",
  async inspect(launcher) {
    const [home, version, cache] =
      (await askTool(launcher, "env", "GOROOT", "GOVERSION", "GOCACHE"))?.split(/\r?\n/) ?? [];
    if (!home) return undefined;
    mkdirSync(cache, { recursive: true });
    return { file: join(home, "bin", IS_WINDOWS ? "go.exe" : "go"), version: versionIn(version), reads: [home], cache };
  },
  requirements: [
    {
      error: /package (slices|maps|cmp) is not in|undefined: clear|name: clear/,
      since: [1, 21],
      name: "slices, maps, cmp or clear",
    },
    { error: /cannot range over .*\bu?int\d*\b(?!\])/, since: [1, 22], name: "a range over a number" },
    { error: /requires go >=/, name: "the version of Go that its go.mod names" },
  ],
  links: true,

  async build(job, text): Promise<Build> {
    const { source, entry, build, isWide } = job;
    build.write("solution.go", withImports(source, text));
    if (entry) build.write("driver.go", build.driver("driver.go", { FUNCTION: entry.name, COUNT: `${isWide.length}` }));
    const outer = source.scopes.variables.filter(({ scope }) => scope === source.root).map(({ id }) => id);
    await compile(job, outer, ["solution.go", ...(entry ? ["driver.go"] : [])]);
    return builtOf(job);
  },

  /** One package holds them all, and each version's outer names end in its number. */
  async buildVersions(job, texts): Promise<Build | undefined> {
    const { source, entry, build, isWide } = job;
    const outer = source.scopes.variables.filter(
      ({ scope, id }) => scope === source.root && id !== "init" && id !== "_",
    );
    const names = new RegExp(`(?<![\\w"/])(${[...outer.map(({ id }) => id), "ownMain"].join("|")})\\b`, "g");
    for (const [i, text] of texts.entries()) {
      const registration = `func init() { kwVersions[${i}] = ${entry?.name ?? "main"}_${i} }`;
      build.write(`v${i}.solution.go`, `${withImports(source, text.replace(names, `$1_${i}`))}\n${registration}\n`);
    }
    build.write("driver.go", build.driver("driver.go", { FUNCTION: "nil", COUNT: `${entry ? isWide.length : 0}` }));
    const isBuilt = await compileSome(
      texts.length,
      (versions) => compile(job, [], ["-gcflags=-e -N -l", "driver.go", ...versions.map((i) => `v${i}.solution.go`)]),
      /^(?:\.[/\\])?v(\d+)\.solution\.go:\d/gm,
    );
    return isBuilt ? builtOf(job) : undefined;
  },
};
