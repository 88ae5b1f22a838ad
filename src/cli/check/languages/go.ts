import type { Tool } from "../workshop.js";
import { type Build, edit, type Language } from "./language.js";

const GO: Tool = { names: ["go"], source: "Go 1.18 or later from go.dev" };
/** LeetCode imports these where they are used. */
const PACKAGES = ["fmt", "math", "sort", "strconv", "strings", "slices", "maps", "container/list", "math/big"];

/** Built in from Go 1.21 on. */
const extreme = (name: string, sign: string): string =>
  `\nfunc ${name}[T int | int64 | float64](a T, rest ...T) T { for _, b := range rest { if b ${sign} a { a = b } }; return a }`;

export const go: Language = {
  trivia: /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|`[^`]*`/g,
  definition: /\bfunc\s+(?<name>\w+)\s*\((?<list>[^()]*)\)/g,
  nameAt: 0,
  declaration: /^(?:func|var|type)\s+(\w+)/gm,
  readsInput: /\bos\.Stdin\b|\bfmt\.Scan/,

  async build(source, entry, workshop): Promise<Build> {
    const { text, code } = source;
    const imports = PACKAGES.filter(
      (path) => new RegExp(`(?<![\\w.])${path.split("/").at(-1)}\\.[A-Z]`).test(code) && !text.includes(`"${path}"`),
    );
    const helpers = Object.entries({ min: "<", max: ">" }).filter(
      ([name]) => new RegExp(`\\b${name}\\(`).test(code) && !new RegExp(`^(func|var)\\s+${name}\\b`, "m").test(code),
    );
    const unpackaged = edit(source, /^[ \t]*package[ \t]+\w+;?/gm, () => "");
    const body = entry ? edit(unpackaged, /(?<=\bfunc\s+)main\b/g, () => "ownMain") : unpackaged;
    const head = `package main; ${imports.map((path) => `import "${path}"; `).join("")}`;
    workshop.write("solution.go", head + body.text + helpers.map(([name, sign]) => extreme(name, sign)).join(""));
    if (entry) workshop.write("driver.go", workshop.driver("driver.go", { FUNCTION: entry.name }));
    const program = workshop.executable(entry ? "driver" : "program");
    await workshop.compile(GO, ["build", "-o", program, "solution.go", ...(entry ? ["driver.go"] : [])]);
    return { command: workshop.command(program), driven: entry && 0 };
  },
};
