import type { Tool } from "../workshop.js";
import { type Build, edit, type Language } from "./language.js";

const RUSTC: Tool = { names: ["rustc"], source: "Rust from rustup.rs" };

export const rust: Language = {
  trivia: /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)'/g,
  definition: /\bfn\s+(?<name>\w+)\s*\((?<list>[^()]*)\)/g,
  declaration: /\bfn\s+(knight_probability)\b/g,
  readsInput: /\bstdin\b/,

  async build(source, entry, workshop): Promise<Build> {
    let { text } = source;
    if (entry) {
      const path = [...entry.scopes.map(({ name }) => name), entry.name].join("::");
      // A repository of many solutions declares the struct once, elsewhere.
      text = edit(source, /(?<=\bfn\s+)main\b|^use\s+(crate|super)::([\w:]+::)?Solution;/gm, (match) =>
        match === "main" ? "own_main" : "",
      ).text;
      if (!/\bstruct\s+Solution\b/.test(source.code)) text += "\npub struct Solution;";
      text += `\n${workshop.driver("driver.rs", { FUNCTION: path })}`;
    }
    workshop.write("solution.rs", text);
    const program = workshop.executable(entry ? "driver" : "program");
    await workshop.compile(RUSTC, ["-O", "--edition", "2021", "--cap-lints", "allow", "solution.rs", "-o", program]);
    return { command: workshop.command(program, [], { RUST_BACKTRACE: "0" }), driven: entry && 0 };
  },
};
