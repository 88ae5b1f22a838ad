import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { IS_WINDOWS } from "../../processes/sandbox.js";
import {
  askTool,
  type Build,
  compileSome,
  groupsIn,
  type Job,
  type Toolchain,
  versionIn,
} from "../../processes/toolchain.js";

const MODULE = /\bmod\s+(\w+)\s*;/g;

const structOf = ({ source, entry }: Job): string =>
  entry && !/\bstruct\s+Solution\b/.test(source.code) ? "\npub struct Solution;" : "";

function callOf({ entry, isWide }: Job): string {
  const path = entry ? [...entry.path.map(({ name }) => name), entry.name].join("::") : "main";
  return `format!("{:?}", ${path}(${entry ? isWide.map((_, i) => `kw[${i}] as _`) : ""}))`;
}

/** Writes the solution into a folder, with its modules around it as they were. */
function writeCrate({ build, imported, folders }: Job, folder: string, text: string): void {
  const names = imported.map((path) => relative(folders[0], path)).filter((name) => !name.startsWith(".."));
  for (const name of names) build.write(join(folder, name), readFileSync(join(folders[0], name), "utf8"));
  // A solution that was itself a module is the crate's root here, so it must declare its neighbours.
  const undeclared = names
    .flatMap((name) => /^(\w+)(?:[/\\]mod)?\.rs$/.exec(name)?.[1] ?? [])
    .filter((name) => !groupsIn(text, MODULE).includes(name));
  build.write(join(folder, "solution.rs"), text + undeclared.map((name) => `\nmod ${name};`).join(""));
}

/** As on LeetCode, an overflow wraps unless it is being looked for. */
const compile = ({ build, stopsAtOverflow }: Job, file: string, flags: string[]): Promise<void> =>
  build.compile([
    ...flags,
    ...["-C", `overflow-checks=${stopsAtOverflow ? "on" : "off"}`, "-C", "debug-assertions=off"],
    ...["--edition", "2021", "--cap-lints", "allow", file, "-o", build.executable],
  ]);

const builtOf = ({ build, entry }: Job): Build => ({
  command: build.command(build.executable, [], { RUST_BACKTRACE: "0" }),
  driven: entry && 0,
});
const driverOf = ({ build, entry, isWide }: Job, calls: string, hasVersions: boolean): string =>
  build.driver("driver.rs", { CALLS: calls, COUNT: `${entry ? isWide.length : 0}`, VERSIONS: `${hasVersions}` });

export const rust: Toolchain = {
  commands: ["rustc"],
  install: "Rust from rustup.rs",
  async inspect(launcher) {
    const [said, version] = await Promise.all([
      askTool(launcher, "--print", "sysroot"),
      askTool(launcher, "--version"),
    ]);
    const home = said?.split(/\r?\n/)[0];
    if (!home || !version) return undefined;
    const file = join(home, "bin", IS_WINDOWS ? "rustc.exe" : "rustc");
    return { file, version: versionIn(version), reads: ["bin", "lib"].map((name) => join(home, name)) };
  },
  // The compiler says so of whatever was still on trial in its day. A recent one is taken to have it.
  requirements: [{ error: /E0658/, since: [1, 88], name: "a feature that it uses" }],
  importsIn: (text) =>
    [...groupsIn(text, MODULE), ...groupsIn(text, /\bcrate::(\w+)/g)].flatMap((name) => [
      `${name}.rs`,
      `${name}/mod.rs`,
    ]),

  async build(job, text): Promise<Build> {
    writeCrate(job, ".", job.entry ? `${text}${structOf(job)}\n${driverOf(job, `0 => ${callOf(job)},`, false)}` : text);
    await compile(job, "solution.rs", ["-O"]);
    return builtOf(job);
  },

  async buildVersions(job, texts): Promise<Build | undefined> {
    const ending = `${structOf(job)}\nuse std::collections::*;\nuse crate::kwTick;\npub fn kw_call(kw: &[i64]) -> String { ${callOf(job)} }\n`;
    for (const [i, text] of texts.entries()) writeCrate(job, `v${i}`, text + ending);
    const isBuilt = await compileSome(texts.length, (versions) => {
      const modules = versions.map((i) => `#[path = "v${i}/solution.rs"] mod v${i};\n`).join("");
      job.build.write(
        "driver.rs",
        modules + driverOf(job, versions.map((i) => `${i} => v${i}::kw_call(&kw),`).join("\n"), true),
      );
      return compile(job, "driver.rs", ["--error-format", "short"]);
    });
    return isBuilt ? builtOf(job) : undefined;
  },
};
