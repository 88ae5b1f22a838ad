import type { Tool } from "../workshop.js";
import type { Build, Toolchain } from "./toolchain.js";

const RUSTC: Tool = { names: ["rustc"], source: "Rust from rustup.rs" };

export const rust: Toolchain = {
  async build({ source, entry, workshop }, text): Promise<Build> {
    if (entry) {
      const path = [...entry.scopes.map(({ name }) => name), entry.name].join("::");
      if (!/\bstruct\s+Solution\b/.test(source.code)) text += "\npub struct Solution;";
      text += `\n${workshop.driver("driver.rs", { FUNCTION: path })}`;
    }
    workshop.write("solution.rs", text);
    const program = workshop.executable(entry ? "driver" : "program");
    await workshop.compile(RUSTC, ["-O", "--edition", "2021", "--cap-lints", "allow", "solution.rs", "-o", program]);
    return { command: workshop.command(program, [], { RUST_BACKTRACE: "0" }), driven: entry && 0 };
  },
};
