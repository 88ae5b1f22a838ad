import type { Tool } from "../workshop.js";
import type { Build, Toolchain } from "./toolchain.js";

const GO: Tool = { names: ["go"], source: "Go 1.18 or later from go.dev" };
/** LeetCode imports these where they are used. */
const PACKAGES = ["fmt", "math", "sort", "strconv", "strings", "slices", "maps", "container/list", "math/big"];

/** Built in from Go 1.21 on. */
const extreme = (name: string, sign: string): string =>
  `\nfunc ${name}[T int | int64 | float64](a T, rest ...T) T { for _, b := range rest { if b ${sign} a { a = b } }; return a }`;

export const go: Toolchain = {
  async build({ source: { code }, entry, workshop }, text): Promise<Build> {
    const imports = PACKAGES.filter(
      (path) => new RegExp(`(?<![\\w.])${path.split("/").at(-1)}\\.[A-Z]`).test(code) && !text.includes(`"${path}"`),
    );
    const helpers = Object.entries({ min: "<", max: ">" }).filter(
      ([name]) => new RegExp(`\\b${name}\\(`).test(code) && !new RegExp(`^(func|var)\\s+${name}\\b`, "m").test(code),
    );
    const head = `package main; ${imports.map((path) => `import "${path}"; `).join("")}`;
    workshop.write("solution.go", head + text + helpers.map(([name, sign]) => extreme(name, sign)).join(""));
    if (entry) workshop.write("driver.go", workshop.driver("driver.go", { FUNCTION: entry.name }));
    const program = workshop.executable(entry ? "driver" : "program");
    await workshop.compile(GO, ["build", "-o", program, "solution.go", ...(entry ? ["driver.go"] : [])]);
    return { command: workshop.command(program), driven: entry && 0 };
  },
};
