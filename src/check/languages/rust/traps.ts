// The mistakes that are Rust's own.
import { code, fix, type Rule } from "../../repair/rule.js";
import { grouped } from "../../syntax/language.js";
import { replace } from "../../syntax/patches.js";

export const RUST_TRAPS: Rule[] = [
  {
    id: "missing-as",
    rank: "trap",
    mendsCompileErrors: true,
    mends: { rs: "return «table[0] → table[0] as i32»;" },
    leaves: { rs: "return 1;" },
    exampleError: "expected `i32`, found `i64`",
    *find(program) {
      const [, wanted, found] = /expected `([iuf]\w+)`, found `([iuf]\w+)`/.exec(program.error?.message ?? "") ?? [];
      if (!wanted) return;
      for (const value of program.values().filter((one) => program.isOnErrorLine(one)))
        yield fix(
          replace(value, `${grouped(value.text)} as ${wanted}`),
          `Rust turns ${code(found)} into ${code(wanted)} only with \`as\`.`,
        );
    },
  },
];
