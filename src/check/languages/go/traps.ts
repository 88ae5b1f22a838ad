// The mistakes that are Go's own.
import { code, fix, type Rule } from "../../repair/rule.js";
import { replace } from "../../syntax/patches.js";

export const GO_TRAPS: Rule[] = [
  {
    id: "copy-shares-rows",
    rank: "trap",
    cures: ["in-place"],
    mends: { go: "older[0][0] = 1\n«copy(older, newer) → for i := range older { copy(older[i], newer[i]) }»" },
    leaves: { go: "older[0] = 1\ncopy(older, newer)" },
    *find(program) {
      for (const call of program.calls("copy")) {
        const [to, from] = call.items.map(({ text }) => text);
        const hasRows = program.all("index").some(({ table }) => table.kind === "index" && table.table.text === to);
        const why = `${code(call)} copies only the references to the rows, so both tables then share them. Now each row is copied.`;
        if (hasRows) yield fix(replace(call, `for i := range ${to} { copy(${to}[i], ${from}[i]) }`), why);
      }
    },
  },
  {
    id: "unused-variable",
    rank: "trap",
    mendsCompileErrors: true,
    mends: { go: "for «i → _», leap := range leaps { row += leap }" },
    leaves: { go: "for i, leap := range leaps { row += i * leap }" },
    find: (program) =>
      program.scopes.variables
        .filter(({ id, uses, scope }) => id !== "_" && uses.length === 0 && scope.kind === "loop")
        .map(({ definitions: [name] }) =>
          fix(replace(name, "_"), `Go refuses a variable that is never used. ${code(name)} becomes \`_\`.`, {
            isCertain: true,
          }),
        ),
  },
];
