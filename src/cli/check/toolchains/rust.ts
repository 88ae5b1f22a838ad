import type { Tool } from "../build-folder.js";
import { type Build, compileSome, type Job, type Toolchain } from "./toolchain.js";

const RUSTC: Tool = { names: ["rustc"], source: "Rust from rustup.rs" };
/** As in an optimised build, an overflow wraps. */
const UNOPTIMISED = ["-C", "overflow-checks=off", "-C", "debug-assertions=off", "--error-format", "short"];

const structOf = ({ source, entry }: Job): string =>
  entry && !/\bstruct\s+Solution\b/.test(source.code) ? "\npub struct Solution;" : "";

function callOf({ entry, isWide }: Job): string {
  const path = entry ? [...entry.path.map(({ name }) => name), entry.name].join("::") : "main";
  return `format!("{:?}", ${path}(${entry ? isWide.map((_, i) => `kw[${i}] as _`) : ""}))`;
}

const compile = ({ build }: Job, file: string, flags: string[]): Promise<string> =>
  build.compile(RUSTC, [
    ...flags,
    "--edition",
    "2021",
    "--cap-lints",
    "allow",
    file,
    "-o",
    build.executable("program"),
  ]);
const builtOf = ({ build, entry }: Job): Build => ({
  command: build.command(build.executable("program"), [], { RUST_BACKTRACE: "0" }),
  driven: entry && 0,
});
const driverOf = ({ build, entry, isWide }: Job, calls: string, hasVersions: boolean): string =>
  build.driver("driver.rs", { CALLS: calls, COUNT: `${entry ? isWide.length : 0}`, VERSIONS: `${hasVersions}` });

export const rust: Toolchain = {
  async build(job, text): Promise<Build> {
    job.build.write(
      "solution.rs",
      job.entry ? `${text}${structOf(job)}\n${driverOf(job, `0 => ${callOf(job)},`, false)}` : text,
    );
    await compile(job, "solution.rs", ["-O"]);
    return builtOf(job);
  },

  async buildVersions(job, texts): Promise<Build | undefined> {
    const ending = `${structOf(job)}\nuse std::collections::*;\nuse crate::kwTick;\npub fn kw_call(kw: &[i64]) -> String { ${callOf(job)} }\n`;
    for (const [i, text] of texts.entries()) job.build.write(`v${i}/solution.rs`, text + ending);
    const built = await compileSome(texts.length, (versions) => {
      const modules = versions.map((i) => `#[path = "v${i}/solution.rs"] mod v${i};\n`).join("");
      job.build.write(
        "driver.rs",
        modules + driverOf(job, versions.map((i) => `${i} => v${i}::kw_call(&kw),`).join("\n"), true),
      );
      return compile(job, "driver.rs", UNOPTIMISED);
    });
    return built ? builtOf(job) : undefined;
  },
};
