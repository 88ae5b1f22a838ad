// A memo whose key confuses states, that is never written or read, or that does not live as long as one case.

import { uniqueBy } from "../../lists.js";
import { type Access, accessesIn, accessOf, returnedIn, storesIn } from "../../source/memo.js";
import { coreOf } from "../../source/program.js";
import { grouped } from "../../syntax/language.js";
import { holds, insert, replace, type Span } from "../../syntax/patches.js";
import {
  ancestors,
  around,
  as,
  bare,
  inside,
  type Node,
  type Of,
  only,
  operation,
  ownNodes,
  tokenOf,
} from "../../syntax/tree.js";
import type { Editable } from "../editable.js";
import { code, fix, type Rule } from "../rule.js";

/** A key as it is written out. One of several indexes, as in `memo[a, b]`, has no node of its own. */
export interface Key extends Span {
  readonly node?: Node;
  /** The numbers that it is made from, in order. */
  readonly names: readonly string[];
}

function keyOf(program: Editable, { key }: Access): Key {
  const first = as("unary", key[0])?.operand ?? key[0];
  const node = key.length === 1 ? bare(program.scopes.valueOf(first) ?? first) : undefined;
  const [from, to] = [(node ?? key[0]).from, (node ?? key[key.length - 1]).to];
  const names = (node ? [node] : key)
    .flatMap((part) => inside("name", part))
    .filter((name) => program.shapeOf(name) === "number");
  return {
    from,
    to,
    text: program.source.text.slice(from, to),
    node,
    names: [...new Set(names.map(({ text }) => text))],
  };
}

/** For each recursive function that keeps a map of its results, the keys that it uses. An array's indexes are no key. */
export function keysIn(program: Editable): { owner: Of<"function">; keys: Key[] }[] {
  return program.recursiveFunctions().flatMap((owner) => {
    const tables = [...storesIn(owner), ...returnedIn(owner)].map(({ table }) => table.text);
    const accesses = accessesIn(owner).filter(({ table }) => tables.includes(table.text));
    const isArray = accesses.some(({ node }) => as("index", node)?.table.kind === "index");
    const keys = uniqueBy(
      accesses.map((access) => keyOf(program, access)),
      ({ from }) => from,
    );
    return isArray || keys.length === 0 || keys.some(({ names }) => names.length === 0) ? [] : { owner, keys };
  });
}

/** The parts of a key that is a tuple, a list, or a call that makes one. */
export function partsOfKey({ node }: Key): Node[] | undefined {
  if (node?.kind === "call") return node.items.length > 1 ? node.items : undefined;
  return node && only("list", [node, ...node.children])[0]?.items;
}

/** Ways to write a key that tells these values apart. */
function keysFor({ write, exercise }: Editable, names: readonly string[]): string[] {
  const most = Math.max(...[exercise.moves, ...exercise.parameters].map((range) => range.most));
  const base = 2 * Math.min(1000, most) + 1;
  return [...write.key(names), names.reduce((all, name) => `${grouped(all)} * ${base} + ${name}`)];
}

/** The numbers that a memo must tell apart: those that the recursion changes and, if it outlives a case, all others. */
function stateOf(program: Editable, owner: Of<"function">): Set<string> {
  const [{ table }] = [...storesIn(owner), ...returnedIn(owner)];
  const scope = program.scopes.of(table)?.scope;
  const isLocal = scope && program.entry && holds(program.entry.node.body, program.firstValueOf(table) ?? scope);
  const isChanged = (name: Node, i: number): boolean =>
    program.recursionsOf(owner).some(({ items }) => items[i]?.text !== name.text);
  const parameters = program
    .parametersOf(owner)
    .filter((name, i) => program.shapeOf(name) === "number" && (!isLocal || isChanged(name, i)));
  return new Set([...parameters.map(({ text }) => text), ...(isLocal ? [] : program.sizesAt(owner.body))]);
}

/** The tests of a memo's entry against 0, or for its truth, in a function that stores into that memo. */
function zeroTests(program: Editable): { test: Node; access: Access; isKnown: boolean }[] {
  return program.recursiveFunctions().flatMap((owner) =>
    only("if", ownNodes(owner)).flatMap(({ test }) => {
      const compared = operation(test, "!=", ">", "==");
      if (compared && program.scopes.constant(compared.right) !== 0) return [];
      const read = compared?.left ?? as("unary", test)?.operand ?? test;
      const access = read.kind === "index" || as("call", read)?.name.startsWith("get") ? accessOf(read) : undefined;
      const isMemo = access && storesIn(owner).some(({ table }) => table.text === access.table.text);
      return isMemo ? { test, access, isKnown: test.kind !== "unary" && !operation(test, "==") } : [];
    }),
  );
}

/** The numbers of this value that a table is filled with. */
const fillings = (program: Editable, value: number): Of<"number">[] =>
  program
    .all("number")
    .filter(
      (one) =>
        one.value === value &&
        ancestors(one).some(
          (outer) =>
            (outer.kind === "assign" && program.shapeOf(outer.target) === "container") ||
            /^(fill|assign|resize|memset)$/.test(as("call", outer)?.name ?? ""),
        ),
    );

export const MEMO: Rule[] = [
  {
    id: "key-lacks-a-part",
    rank: "trap",
    cures: ["memo-key", "state"],
    mends: {
      py: "if (row, column« → , k») not in memo: memo[row, column« → , k»] = knightProbability(n, k - 1, row, column)",
      js: "const key = «`${row},${column}` → `${row},${column},${k}`»; memo.set(key, knightProbability(n, k - 1, row, column));",
    },
    leaves: { any: "table[k][row] = knightProbability(n, k - 1, row, column);" },
    *find(program) {
      for (const { owner, keys } of keysIn(program)) {
        const lacking = [...stateOf(program, owner)].filter((name) => keys.every(({ names }) => !names.includes(name)));
        for (const name of lacking) {
          const why = `The memo's key leaves out ${code(name)}, so states that differ only in that share one entry. It is added.`;
          if (keys.every((key) => !key.node || partsOfKey(key))) {
            const added = keys.map((key) => insert(partsOfKey(key)?.at(-1)?.to ?? key.to, `, ${name}`));
            yield fix([...added, ...(program.write.longerKey?.(program.source) ?? [])], why);
          } else
            for (const text of keysFor(program, [...keys[0].names, name]))
              yield fix(
                keys.map((key) => replace(key, text)),
                why,
              );
        }
      }
    },
  },
  {
    id: "keys-differ",
    rank: "trap",
    cures: ["exponential", "memo-key"],
    mends: {
      py: "if («row, column → row, column, k») in memo: return 1\nmemo[(row, column, k)] = knightProbability(n, k - 1, row, column)",
    },
    leaves: { py: "if (row, k) in memo: return 1\nmemo[row, k] = knightProbability(n, k - 1, row, column)" },
    *find(program) {
      const inner = (key: Key): string => key.text.replace(/^\((.*)\)$/s, "$1");
      for (const { owner, keys } of keysIn(program)) {
        const [stored] = storesIn(owner).map((access) => keyOf(program, access));
        const others = keys.filter((key) => stored && key.names.length > 1 && `${key.names}` !== `${stored.names}`);
        const patches = others.map((key) =>
          replace(key, key.text.startsWith("(") ? `(${inner(stored)})` : stored.text),
        );
        if (others.length > 0)
          yield fix(
            patches,
            `The memo is filled under the key ${code(inner(stored))}, but looked up under ${code(inner(others[0]))}.`,
          );
      }
    },
  },
  {
    id: "key-without-separator",
    rank: "trap",
    cures: ["memo-key", "state"],
    mends: {
      js: 'const key = «"" + row + column + k → `${row},${column},${k}`»; memo.set(key, knightProbability(n, k - 1, row, column));',
    },
    leaves: { py: "memo[row, column, k] = knightProbability(n, k - 1, row, column)" },
    *find(program) {
      for (const { keys } of keysIn(program)) {
        if (keys[0].names.length < 2 || keys.some((key) => !key.node || partsOfKey(key))) continue;
        for (const text of keysFor(program, keys[0].names))
          yield fix(
            keys.map((key) => replace(key, text)),
            `The memo's key ${code(keys[0])} becomes ${code(text)}, which keeps its numbers apart.`,
          );
      }
    },
  },
  {
    id: "zero-for-unknown",
    rank: "trap",
    cures: ["exponential"],
    mends: {
      js: "const memo = {}; if (memo[k]« →  !== undefined») return memo[k]; memo[k] = knightProbability(n, k - 1, row, column);",
      cpp: "vector<int> memo(k, «0 → -1»); if (memo[k] != «0 → -1») return memo[k]; memo[k] = knightProbability(n, k - 1, row, column);",
    },
    leaves: { any: "if (table[k] != -1) return table[k]; table[k] = knightProbability(n, k - 1, row, column);" },
    *find(program) {
      for (const { test, access, isKnown } of zeroTests(program)) {
        const entry = access.node.text;
        const againstMinusOne = replace(test, `${entry} ${isKnown ? "!=" : "=="} -1`);
        if (
          fillings(program, -1).some(({ parent }) => parent?.kind !== "list" || parent.items.length === 1) &&
          !operation(test, ">")
        ) {
          yield fix(
            againstMinusOne,
            `The table is filled with -1 for "not known yet", but ${code(test)} takes 0 for that.`,
          );
          continue;
        }
        const why = `${code(test)} takes a result of 0 for one that is not known yet, so each such state is worked out again and again.`;
        for (const zero of fillings(program, 0))
          yield fix([replace(zero, "-1"), againstMinusOne], `${why} Now -1 means "not known".`);
        const [unset, boxed = []] = program.write.unset?.(entry, isKnown, program.source) ?? [];
        if (unset) yield fix([replace(test, unset), ...boxed], `${why} Now a known 0 counts as known.`);
        // Where a table must start at 0, it can hold each result plus one.
        const stores = storesIn(around("function", test) as Node).flatMap(
          ({ node }) => as("assign", node.parent) ?? [],
        );
        const reads = returnedIn(around("function", test) as Node).map(({ node }) => insert(node.to, " - 1"));
        const returned = stores
          .filter(({ parent }) => parent?.kind === "return")
          .flatMap(({ from, to }) => [insert(from, "("), insert(to, ") - 1")]);
        yield fix(
          [...stores.map(({ to }) => insert(to, " + 1")), ...returned, ...reads],
          `${why} Now it holds each result plus one.`,
          { isRemote: true },
        );
      }
    },
  },
  {
    id: "never-stored",
    rank: "trap",
    cures: ["exponential"],
    mends: {
      any: "if (table[k] > 0) return table[k];\nlet total = knightProbability(n, k - 1, row, column);\n« → table[k] = total;\n»return total;",
    },
    leaves: {
      any: "if (table[k] > 0) return table[k];\ntable[k] = knightProbability(n, k - 1, row, column);\nreturn table[k];",
    },
    *find(program) {
      const { store, end } = program.write;
      for (const owner of program.recursiveFunctions()) {
        const last = program.bodyOf(owner).at(-1);
        const value = last && (as("return", coreOf(last))?.value ?? coreOf(last));
        const isWritten = ({ table }: Access): boolean =>
          storesIn(owner).some((other) => other.table.text === table.text) ||
          inside("assign", owner).some(({ target }) => accessOf(target)?.table.text === table.text);
        for (const { node, table, key } of returnedIn(owner).filter((access) => !isWritten(access))) {
          if (!last || !value || holds(last, node)) continue;
          // A value that calls again would be worked out twice.
          const isCostly = inside("call", value).some((call) => program.calleeOf(call) === owner);
          const stored =
            node.kind === "index" ? `${node.text} = ${value.text}` : store?.(table.text, key[0].text, value.text);
          const why = `${code(table)} is read, but no result is ever put into it. Now each is stored before it is returned.`;
          if (stored)
            yield fix([program.before(last, stored + end), ...(isCostly ? [replace(value, node.text)] : [])], why);
        }
      }
    },
  },
  {
    id: "never-read",
    rank: "likely",
    cures: ["exponential"],
    mends: {
      py: "if k == 0: return 1\n« → if k in memo: return memo[k]\n»memo[k] = knightProbability(n, k - 1, row, column)",
    },
    leaves: { any: "return knightProbability(n, k - 1, row, column);" },
    *find(program) {
      for (const owner of program.recursiveFunctions()) {
        const body = program.bodyOf(owner);
        const firstCall = body.findIndex((statement) =>
          program.recursionsOf(owner).some((call) => holds(statement, call)),
        );
        const afterTests = body.findLastIndex(({ kind }, i) => kind === "if" && i < firstCall) + 1;
        for (const { node, table, key } of firstCall < 0 ? [] : storesIn(owner)) {
          const filled =
            node.kind === "index" ? ["!= null", "!= -1"].map((test) => [`${node.text} ${test}`, node.text]) : [];
          const why = `It now looks in ${code(table)} first, and returns a result that is there.`;
          for (const place of new Set([body[afterTests], body[firstCall]]))
            for (const [test, value] of [
              ...program.write.lookUp(table.text, key.map(({ text }) => text).join(", ")),
              ...filled,
            ])
              yield fix(program.before(place, program.returnIf(test, value)), why);
        }
      }
    },
  },
  {
    id: "new-memo-in-each-call",
    rank: "trap",
    cures: ["exponential"],
    mends: {
      js: "« → const memo = {};\n»function go(left) {«\n  const memo = {}; → »\n  memo[left] = go(left - 1);\n}",
    },
    leaves: { js: "const memo = {};\nfunction go(left) {\n  memo[left] = go(left - 1);\n}" },
    *find(program) {
      for (const owner of program.recursiveFunctions()) {
        for (const { table } of storesIn(owner).slice(0, 1)) {
          const made = program.firstValueOf(table);
          const statement = made && program.statementOf(made);
          if (
            !made ||
            !statement ||
            statement.parent !== owner.body ||
            inside("name", made).some((name) => program.scopes.of(name))
          )
            continue;
          yield fix(
            program.moved(statement, "before", program.statementOf(owner)),
            `Each call makes a new, empty ${code(table)}, so no call finds another's results. All must share one.`,
            { isCertain: true },
          );
        }
      }
    },
  },
  {
    id: "kept-between-cases",
    rank: "likely",
    cures: ["state"],
    mends: {
      js: "const memo = new Map();\nfunction knightProbability(n, k, row, column) {\n« →   memo.clear();\n»  return memo.get(k);\n}",
    },
    leaves: { js: "const memo = new Map();\nreturn memo.get(k);" },
    *find(program) {
      const { scopes, write, entry } = program;
      // In a program, a case begins where its numbers have been read.
      const isRead = (one: Node): boolean =>
        around("loop", one) !== undefined &&
        coreOf(one).kind !== "loop" &&
        inside("name", one).some((name) => program.roleOf(name));
      const [first] = entry ? program.bodyOf(entry.node) : program.statements.filter(isRead);
      if (!first) return;
      const reset = (name: string, statement: string) =>
        fix(
          entry ? program.before(first, statement) : program.after(first, statement),
          `${code(name)} now starts afresh for each case.`,
        );
      for (const variable of (["container", "function", "number"] as const).flatMap((shape) =>
        program.variablesAt(first, shape),
      )) {
        const [name, made] = [scopes.nameOf(variable), program.firstValueOf(variable.definitions[0])];
        const { parent } = variable.definitions[0];
        // Of the functions, only one under a decorator can have a cache.
        const isPlainFunction = parent?.kind === "function" && parent.parent?.kind === "block";
        const isConstant = scopes.constant(variable.definitions[0]) !== undefined;
        if ((entry && holds(entry.node, variable.scope)) || parent?.kind === "owner" || isPlainFunction || isConstant)
          continue;
        if (scopes.shapeOf(variable) !== "number") yield* write.clear(name).map((statement) => reset(name, statement));
        if (made && made.kind !== "function" && inside("number", made).length < 4)
          yield reset(name, `${name} = ${made.text}${write.end}`);
      }
      for (const node of program.nodes.filter(
        ({ kind, parent }) => kind !== "function" && parent?.kind !== "function",
      )) {
        const word = tokenOf(node, "static");
        if (word)
          yield fix(
            replace({ from: word.from, to: word.to + 1 }, ""),
            "This is no longer `static`, so each case has its own.",
          );
      }
    },
  },
];
