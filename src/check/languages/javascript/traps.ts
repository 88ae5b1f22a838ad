// The mistakes that are JavaScript's and TypeScript's own.
import type { Diagnosis } from "../../diagnosis/diagnosis.js";
import { substitute } from "../../repair/editable.js";
import { change, code, fix, type Rule } from "../../repair/rule.js";
import { keysIn } from "../../repair/rules/memo.js";
import { remainders } from "../../repair/rules/modulus.js";
import { CHAINED_COMPARISON, shallowCopies, sharedRows } from "../../repair/rules/shared-traps.js";
import { insert, replace } from "../../syntax/patches.js";
import { isWritten } from "../../syntax/scopes.js";
import { as, bare, inside, type Node, termsOf, tokenOf } from "../../syntax/tree.js";

const LOSES_DIGITS: Diagnosis = {
  cause: "precision",
  advice: "a value passes 2^53, where a number loses its last digits, before its remainder is taken.",
};

export const JAVASCRIPT_TRAPS: Rule[] = [
  CHAINED_COMPARISON,
  {
    id: "javascript-shared-rows",
    rank: "trap",
    mends: {
      js: "const table = «new Array(n).fill(Array(n).fill(0)) → Array.from({ length: n }, () => Array(n).fill(0))»;",
    },
    leaves: { js: "const table = Array(n).fill(0);" },
    find: (program) =>
      sharedRows(program, (node) => {
        const [fill, made] = [as("call", node), as("call", as("call", node)?.owner)];
        // After fill(…).map(…) no row is left shared.
        const isReplaced = as("member", node.parent)?.property.text === "map";
        return fill?.name === "fill" && made?.name === "Array" && fill.items[0] && made.items[0] && !isReplaced
          ? { item: fill.items[0], count: made.items[0] }
          : undefined;
      }),
  },
  {
    id: "javascript-shallow-copy",
    rank: "likely",
    cures: ["in-place"],
    mends: { js: "const table = [[0]], older = «[...table] → table.map((line) => [...line])»;" },
    leaves: { js: "const table = [[0]], older = structuredClone(table);" },
    find: (program) => shallowCopies(program, /^\[\s*\.\.\.\w+\s*\]$|\.slice\(\)$|^Array\.from\(\w+\)$/),
  },
  {
    id: "array-without-values",
    rank: "trap",
    mends: { js: "const line = new Array(n)« → .fill(0)»;" },
    leaves: { js: "const line = new Array(n).fill(0);" },
    find: (program) =>
      program
        .calls("Array")
        .filter(({ items, parent }) => items.length === 1 && as("member", parent)?.property.text !== "fill")
        .map((call) =>
          fix(
            insert(call.to, ".fill(0)"),
            `${code(call)} starts without values, not with zeros. Now it is filled with 0.`,
            { group: "fill" },
          ),
        ),
  },
  {
    id: "array-as-key",
    rank: "trap",
    cures: ["exponential"],
    mends: {
      js: "const state = [row, column, k]« → .join()»; memo.set(state, knightProbability(n, k - 1, row, column));",
    },
    leaves: { js: "memo[[row, column, k]] = knightProbability(n, k - 1, row, column);" },
    *find(program) {
      if (program.calls("set").length === 0) return;
      for (const { keys } of keysIn(program)) {
        const arrays = keys.filter(({ node }) => node?.kind === "list");
        const why =
          "A Map takes two arrays for different keys, even if they hold the same numbers. A string is compared by its content.";
        yield fix(
          arrays.map(({ to }) => insert(to, ".join()")),
          why,
          { isCertain: true },
        );
      }
    },
  },
  {
    id: "let-or-const",
    rank: "trap",
    mends: {
      js: "for (« → let »i = 0; i < 8; i++) knightProbability(n, k - 1, row, i);",
      ts: "«const → let» total = 0; total += k;",
    },
    leaves: { js: "const table = [0]; let i = 0; table[i++] = 1;" },
    *find(program) {
      const counters = program.all("loop").flatMap(({ counter, over }) => (counter && over ? counter : []));
      const targets = program.all("assign").flatMap(({ target, operator }) => (operator?.text === "=" ? target : []));
      for (const target of [...counters, ...targets].filter(({ kind }) => kind === "name" || kind === "list"))
        if (inside("name", target).every((name) => !name.isMember && !program.scopes.of(name)))
          yield fix(
            insert(target.from, "let "),
            `${code(target)} is never declared, so it cannot belong to one call. With \`let\` each call has its own.`,
            { group: "let" },
          );
      const isChanged = (name: Node): boolean =>
        program.scopes.of(name)?.uses.some((use) => isWritten(use) && use.parent?.kind !== "index") ?? false;
      for (const { target, parent } of program.all("assign")) {
        const word = tokenOf(parent, "const");
        if (word && inside("name", target).some(isChanged))
          yield fix(
            replace(word, "let"),
            `${code(target)} is given a new value later, which \`const\` forbids and \`let\` allows.`,
            { group: "const", isCertain: true },
          );
      }
    },
  },
  {
    id: "strings-for-numbers",
    rank: "trap",
    mends: {
      js: 'const [i, j] = key.split(",")« → .map(Number)»;',
      ts: "for (const leap «in → of» leaps) row += leap[0];",
    },
    leaves: { js: 'for (const part of key.split(",").map(Number)) row += part;' },
    *find(program) {
      for (const { to } of program.calls("split").filter(({ parent }) => parent?.kind !== "member"))
        yield fix(
          insert(to, ".map(Number)"),
          "`split` gives strings, which `+` joins and does not add. `map(Number)` makes them numbers.",
        );
      for (const { over } of program.all("loop")) {
        const word = tokenOf(over?.parent, "in");
        if (word && over)
          yield fix(
            replace(word, "of"),
            `\`for … in\` gives the keys of ${code(over)}, as strings. \`for … of\` gives its items.`,
            { group: "of" },
          );
      }
    },
  },
  {
    id: "32-bit-numbers",
    rank: "trap",
    cures: ["overflow"],
    mends: {
      js: "const table = new «Int32Array → Float64Array»(n);",
      ts: "return row / «(1 << 3 * k) → (2 ** (3 * k))»;",
    },
    leaves: { js: "const table = new Float64Array(n << 1);" },
    *find(program) {
      for (const name of program.all("name").filter(({ id }) => /^(Int|Uint)\d+Array$/.test(id)))
        yield fix(replace(name, "Float64Array"), `${code(name)} holds only whole numbers of a fixed size.`, {
          group: "typed",
        });
      for (const node of program.operations("<<").filter(({ left }) => left.text === "1"))
        yield fix(
          substitute(node, program.write.power("2", bare(node.right).text)),
          `A shift works in 32 bits, so ${code(node)} is no power of 2 past that.`,
        );
      for (const node of program.operations(">>").filter(({ right }) => right.kind === "number"))
        yield change(node, replace(node, `${node.left.text} / ${2 ** Number(node.right.text)}`), { isRemote: true });
    },
  },
  {
    id: "past-53-bits",
    rank: "trap",
    cures: ["precision"],
    confirms: LOSES_DIGITS,
    exercise: "2400",
    mends: {
      js: "return «(k * endPos) % 1000000007 → Number((BigInt(k) * BigInt(endPos)) % BigInt(1000000007))»;",
      ts: "return Number(k«) % 1000000007 →  % BigInt(1000000007))»;",
    },
    leaves: { js: "return (k + endPos) % 1000000007;" },
    *find(program) {
      for (const node of remainders(program)) {
        const terms = termsOf(node.left, "+").map((term) => termsOf(term, "*"));
        const exact = terms.map((factors) => factors.map(({ text }) => `BigInt(${text})`).join(" * ")).join(" + ");
        const modulus = `BigInt(${node.right.text})`;
        const converted = as("call", node.left);
        if (terms.some(({ length }) => length > 1))
          yield fix(
            replace(node, `Number((${exact}) % ${modulus})`),
            `A number loses its last digits past 2^53. ${code(bare(node.left))} is now worked out in BigInts, which keep them.`,
            { group: "exact" },
          );
        if (converted?.name === "Number")
          yield fix(
            replace({ from: converted.to - 1, to: node.to }, ` % ${modulus})`),
            "A number loses its last digits past 2^53, so the remainder is now taken before `Number`.",
          );
      }
    },
  },
];
