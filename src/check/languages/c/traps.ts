// The mistakes that are C's and C++'s own.
import { change, code, fix, type Rule } from "../../repair/rule.js";
import { remainders } from "../../repair/rules/modulus.js";
import { CHAINED_COMPARISON, selfAssignment } from "../../repair/rules/shared-traps.js";
import { storesIn } from "../../source/memo.js";
import { insert, replace } from "../../syntax/patches.js";
import { around, as, inside, operation } from "../../syntax/tree.js";

export const C_TRAPS: Rule[] = [
  CHAINED_COMPARISON,
  {
    id: "macro-without-brackets",
    rank: "trap",
    cures: ["modulus"],
    mendsCompileErrors: true,
    exercise: "935",
    mends: { "cpp c": "#define MOD «1000000000+7 → 1000000007»\nreturn n % MOD;" },
    leaves: { "cpp c": "#define MOD (1000000000+7)\nreturn n % MOD;" },
    *find(program) {
      const { scopes, exercise } = program;
      for (const { right } of remainders(program)) {
        const sum = operation(scopes.valueOf(right), "+");
        if (sum && program.statementOf(sum).text.startsWith("#define"))
          yield fix(
            replace(sum, `${exercise.modulus}`),
            `A macro is pasted as it stands, so ${code(`% ${right.text}`)} takes the remainder by ${code(sum.left)} and then adds ${code(sum.right)}.`,
            { isCertain: true },
          );
      }
    },
  },
  {
    id: "array-without-zeros",
    rank: "trap",
    mends: { "cpp c": "double line[25]« →  = {0}»;" },
    leaves: { "cpp c": "double line[25] = {0};" },
    *find(program) {
      // A global array does start with zeros.
      for (const assign of program
        .all("assign")
        .filter((one) => !one.value && one.text.endsWith("]") && around("function", one))) {
        const { target } = assign;
        const hasFixedSize = inside("name", assign)
          .slice(1)
          .every((name) => program.scopes.constant(name) !== undefined);
        const patch = hasFixedSize
          ? insert(assign.to, " = {0}")
          : program.after(program.statementOf(assign), program.write.clear(target.text)[0]);
        yield fix(patch, `A local array such as ${code(target)} does not start with zeros. Now it is filled with 0.`, {
          group: "zero",
        });
      }
    },
  },
  {
    id: "bytes",
    rank: "likely",
    mends: {
      cpp: "memset(memo, -1, sizeof memo); if («memo[k] != -1 → memo[k] >= 0») return 1;",
      c: "memcpy(older, newer, «10 * sizeof(int) → sizeof(older)»);",
    },
    leaves: { "cpp c": "if (memo[k] != -1) return 1;" },
    *find(program) {
      for (const call of program.calls("memset", "memcpy").filter(({ items }) => items.length === 3))
        yield change(call, replace(call.items[2], `sizeof(${call.items[0].text})`));
      if (!program.exercise.isChance || !program.calls("memset").some(({ items }) => items[1]?.text === "-1")) return;
      for (const node of program.operations("==", "!=").filter(({ right }) => program.scopes.constant(right) === -1)) {
        const test = node.operator.text === "!=" ? `${node.left.text} >= 0` : `!(${node.left.text} >= 0)`;
        yield fix(
          replace(node, test),
          `\`memset\` fills bytes, and -1 in each makes a \`double\` NaN, not -1. ${code(node)} becomes ${code(test)}, as NaN fails every comparison.`,
        );
      }
    },
  },
];

export const CPP_TRAPS: Rule[] = [
  {
    id: "passed-by-copy",
    rank: "trap",
    cures: ["exponential", "memory"],
    mends: {
      cpp: "void go(map<pair<int, int>, double>« → &» memo) { memo[{0, 0}] = 1; }\ndouble knightProbability(int n, int k, int row, int column) { go(table); }",
    },
    leaves: { cpp: "for (auto& line : table) line[0] = 1;" },
    *find(program) {
      const why = (name: string): string =>
        `Without \`&\`, ${code(name)} is a copy, so nothing that is written into it is kept. With \`&\` it is the thing itself.`;
      for (const owner of program.all("function")) {
        for (const { type, name, node } of owner.parameters) {
          if (!type || !name || program.shapeOf(name) !== "container" || /[&*[]/.test(node.text)) continue;
          const isCertain =
            program.recursionsOf(owner).length > 0 && storesIn(owner).some(({ table }) => table.text === name.text);
          yield fix(insert(type.to, "&"), why(name.text), { isCertain });
        }
      }
      for (const {
        counter,
        children: [type],
      } of program.all("loop"))
        if (counter?.kind === "name" && type.kind === "type" && program.shapeOf(counter) === "container")
          yield fix(insert(type.to, "&"), why(counter.text), { group: "&" });
    },
  },
  {
    id: "sum-in-an-int",
    rank: "trap",
    cures: ["overflow"],
    mends: { cpp: "return accumulate(line.begin(), line.end(), «0 → 0.0»);" },
    leaves: { cpp: "return accumulate(line.begin(), line.end(), 0.0);" },
    *find(program) {
      const { isChance } = program.exercise;
      const [suffix, harm] = isChance ? [".0", "which cuts off each fraction"] : ["LL", "which has only 32 bits"];
      for (const {
        name,
        items: [, , first],
      } of program.calls("accumulate", "reduce"))
        if (as("number", first) && /^\d+$/.test(first.text))
          yield fix(
            insert(first.to, suffix),
            `${code(name)} adds in the type of its first value, and ${code(first)} is an \`int\`, ${harm}.`,
            { group: "sum", isCertain: isChance },
          );
    },
  },
  selfAssignment("cpp", "this->"),
];
