// A memo whose key confuses states, that is never written or read, or that outlives its case.
import { grouped } from "../../languages/language.js";
import { compact, holds, insert, matches, replace, type Span } from "../../languages/patches.js";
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
} from "../../languages/tree.js";
import { coreOf, type Program } from "../program.js";
import { fix, type Rule, SCRIPTS } from "./rule.js";

/** A read or a write of a table: `memo[key]`, `memo.get(key)` or `key in memo`. */
interface Access {
  readonly node: Node;
  readonly table: Node;
  /** Several, in `memo[a, b]`. */
  readonly key: Node[];
}

function accessOf(node: Node | undefined): Access | undefined {
  if (node?.kind === "index") return { node, table: node.table, key: node.items };
  if (node?.kind === "binary" && /\bin$/.test(node.operator.text)) return { node, table: node.right, key: [node.left] };
  const isAccess =
    node?.kind === "call" && /^(get\w*|has|put\w*|set|contains\w*|count|find|insert|at|entry)$/.test(node.name);
  return isAccess && node.owner && node.items[0] ? { node, table: node.owner, key: [node.items[0]] } : undefined;
}

const writesIn = (owner: Node): Access[] =>
  ownNodes(owner).flatMap(
    (node) =>
      accessOf(
        node.kind === "assign"
          ? node.target
          : /^(put|set|insert)$/.test(as("call", node)?.name ?? "")
            ? node
            : undefined,
      ) ?? [],
  );

interface Key {
  readonly owner: Of<"function">;
  /** Each place where it is written out. A key of several indexes has no node of its own. */
  readonly places: (Span & { node?: Node })[];
  readonly names: string[];
}

/** The keys that a recursive function makes from two or more of its numbers. */
function keysIn(program: Program): Key[] {
  const keys = new Map<string, Key>();
  for (const owner of program.all("function").filter((one) => program.recursionsOf(one).length > 0)) {
    for (const { key } of ownNodes(owner).flatMap((node) => accessOf(node) ?? [])) {
      const first = as("unary", key[0])?.operand ?? key[0];
      const node = key.length === 1 ? bare(program.scopes.valueOf(first) ?? first) : undefined;
      const span = node ?? {
        from: key[0].from,
        to: key[key.length - 1].to,
        text: program.source.text.slice(key[0].from, key[key.length - 1].to),
      };
      const names = [
        ...new Set(
          (node ? [node] : key)
            .flatMap((one) => inside("name", one))
            .filter((name) => program.shapeOf(name) === "number")
            .map(({ text }) => text),
        ),
      ];
      const id = `${owner.from} ${names}`;
      const known = keys.get(id) ?? { owner, places: [], names };
      if (names.length > 0 && !known.places.some(({ from }) => from === span.from))
        keys.set(id, { ...known, places: [...known.places, { ...span, node }] });
    }
  }
  return [...keys.values()];
}

/** Ways to write a key that tells these values apart. */
function keysOf({ write, exercise }: Program, names: readonly string[]): string[] {
  const base = 2 * Math.min(1000, Math.max(...exercise.parameters.map(({ most }) => most))) + 1;
  return [...write.key(names), names.reduce((all, name) => `${grouped(all)} * ${base} + ${name}`)];
}

const listIn = (node: Node | undefined): Node[] | undefined =>
  node &&
  [node, ...node.children].flatMap((one) =>
    one.kind === "list" || (one === node && one.kind === "call" && one.items.length > 1) ? [one.items] : [],
  )[0];

/** The tests of a memo's entry against 0, or for its truth. */
function zeroTests(program: Program): { test: Node; access: Access }[] {
  return program.all("if").flatMap(({ test }) => {
    const compared = operation(test, "!=", ">", "==");
    const read = compared
      ? program.scopes.constant(compared.right) === 0
        ? compared.left
        : undefined
      : (as("unary", test)?.operand ?? test);
    const access = read?.kind !== "binary" && accessOf(read);
    return access && !/^(has|contains|count)/.test(as("call", read)?.name ?? "") ? { test, access } : [];
  });
}

const STALE =
  "`{0}` kept what an earlier case had put into it, though that was for another board. Now each case starts afresh.";

export const MEMO: Rule[] = [
  {
    id: "keys-collide",
    rank: "trap",
    why: "`{0}` gives some different states the same key, so they shared one entry. `{1}` keeps them apart.",
    cures: ["memo-key"],
    examples: {
      js: 'const key = «"" + row + column + k → `${row},${column},${k}`»; memo.set(key, knightProbability(n, k - 1, row, column));',
    },
    *find(program) {
      for (const { places, names } of keysIn(program))
        for (const key of names.length > 1 && places.every(({ node }) => node && !listIn(node))
          ? keysOf(program, names)
          : [])
          yield fix(
            places.map((place) => replace(place, key)),
            places[0],
            key,
          );
    },
  },
  {
    id: "key-lacks-a-part",
    rank: "trap",
    why: "The memo's key left out `{0}`, so states that differ only in that shared one entry. Now each has its own.",
    cures: ["memo-key", "state"],
    examples: {
      py: "if (row, column« → , k») not in memo: memo[row, column« → , k»] = knightProbability(n, k - 1, row, column)",
      ts: "const key: string = «`${row}${column}` → `${row},${column},${k}`»; memo.set(key, knightProbability(n, k - 1, row, column));",
    },
    *find(program) {
      for (const { owner, places, names } of keysIn(program)) {
        const parameters = program.parametersOf(owner).filter((name) => program.shapeOf(name) === "number");
        for (const name of new Set(
          [...parameters.map(({ text }) => text), ...program.sizesAt(owner.body)].filter((one) => !names.includes(one)),
        )) {
          const appended = places.map((place) => insert(listIn(place.node)?.at(-1)?.to ?? place.to, `, ${name}`));
          if (places.every(({ node }) => !node || listIn(node)))
            yield fix([...appended, ...(program.write.longerKey?.(program.source) ?? [])], name);
          else
            for (const key of keysOf(program, [...names, name]))
              yield fix(
                places.map((place) => replace(place, key)),
                name,
              );
        }
      }
    },
  },
  {
    id: "array-as-key",
    rank: "trap",
    only: [...SCRIPTS, "java"],
    why: "Two arrays are never the same key, even with the same numbers, so `{0}` was never found again. `{1}` is compared by its content.",
    cures: ["exponential"],
    examples: {
      js: "const state = [row, column, k]« → .join()»; memo.set(state, knightProbability(n, k - 1, row, column));",
      java: "Map<«int[] → List<Integer>», Double> memo = null; «int[] → List<Integer>» state = «new int[] {row, k} → List.of(row, k)»; memo.put(state, knightProbability(n, k - 1, row, column));",
    },
    *find(program) {
      for (const { places } of keysIn(program)) {
        const made = places.flatMap(({ node }) => (node && listIn(node) && node.kind !== "call" ? node : []));
        const keys = made.map((node) =>
          replace(node, program.write.valueKey?.((listIn(node) ?? []).map(({ text }) => text)) ?? ""),
        );
        const declared = made.flatMap(({ parent }) => as("assign", parent)?.declared ?? []);
        const inMaps = program
          .all("type")
          .filter(
            (type) =>
              compact(type) === "int[]" &&
              ancestors(type).some((outer) => outer.kind === "type" && outer.text.includes("Map")),
          );
        const types = inMaps.length > 0 ? [...declared, ...inMaps].map((type) => replace(type, "List<Integer>")) : [];
        if (made.length > 0) yield fix([...keys, ...types], made[0], keys[0]);
      }
    },
  },
  {
    id: "zero-for-unknown",
    rank: "trap",
    why: "`{0}` takes an answer of 0 for one that is not known yet, so those were worked out again and again. Now a known 0 counts as known.",
    cures: ["exponential"],
    examples: {
      js: "const memo = {}; if (memo[k]« →  !== undefined») return memo[k];",
      cpp: "vector<int> memo(k, «0 → -1»); if (memo[k] != «0 → -1») return memo[k];",
    },
    *find(program) {
      const zeros = program
        .all("number")
        .filter(
          (zero) =>
            zero.value === 0 &&
            ancestors(zero).some((outer) => outer.kind === "assign" && program.shapeOf(outer.target) === "container"),
        );
      for (const { test, access } of zeroTests(program)) {
        const isKnown = test.kind !== "unary" && !operation(test, "==");
        for (const zero of zeros)
          yield fix([replace(zero, "-1"), replace(test, `${access.node.text} ${isKnown ? "!=" : "=="} -1`)], test);
        const [unset, boxed] = program.write.unset?.(access.node.text, isKnown, program.source) ?? [];
        if (unset) yield fix([replace(test, unset), ...(boxed ?? [])], test);
      }
    },
  },
  {
    id: "memset-makes-nan",
    rank: "trap",
    only: ["cpp", "c"],
    why: "`memset` fills bytes, and -1 in each makes a `double` NaN, not -1, so `{0}` never told the truth. `{1}` does, as NaN fails every comparison.",
    examples: { cpp: "memset(memo, -1, sizeof memo); if («memo[k] != -1 → memo[k] >= 0») return 1;" },
    *find(program) {
      for (const node of program.source.code.includes("memset") && program.exercise.isChance
        ? program.operations("==", "!=")
        : []) {
        const test = node.operator.text === "!=" ? `${node.left.text} >= 0` : `!(${node.left.text} >= 0)`;
        if (program.scopes.constant(node.right) === -1) yield fix(replace(node, test), node, test);
      }
    },
  },
  {
    id: "passed-by-copy",
    rank: "trap",
    only: ["cpp"],
    why: "Without `&`, `{0}` is a copy, and what is written into it is lost. With `&` it is the thing itself.",
    cures: ["exponential"],
    examples: { cpp: "for (auto« → &» line : table) line[0] = 1;" },
    *find(program) {
      for (const { type, name, node } of program.all("function").flatMap(({ parameters }) => parameters))
        if (type && name && program.shapeOf(name) === "container" && !/[&*[]/.test(node.text))
          yield fix(insert(type.to, "&"), name);
      for (const { counter, children } of program.all("loop"))
        if (counter?.kind === "name" && children[0].kind === "type")
          yield { ...fix(insert(children[0].to, "&"), counter), group: "&" };
    },
  },
  {
    id: "never-stored",
    rank: "trap",
    why: "The memo was read, but `{0}` was never put into it, so each state was worked out again and again. Now it is stored before it is returned.",
    cures: ["exponential"],
    examples: {
      py: "if k in memo: return memo[k]\ntotal = knightProbability(n, k - 1, row, column)\n« → memo[k] = total\n»return total",
    },
    *find(program) {
      for (const owner of program.all("function").filter((one) => program.recursionsOf(one).length > 0)) {
        const last = program.bodyOf(owner).at(-1);
        const value = last && (as("return", coreOf(last))?.value ?? coreOf(last));
        for (const access of only("return", ownNodes(owner)).flatMap(
          (one) => accessOf(one.value && (as("unary", one.value)?.operand ?? one.value)) ?? [],
        )) {
          const tableOf = ({ table }: Access): string => inside("name", table)[0]?.text;
          if (
            !last ||
            !value ||
            holds(last, access.node) ||
            writesIn(owner).some((write) => tableOf(write) === tableOf(access))
          )
            continue;
          // A value that calls again would be worked out twice.
          const isCostly = inside("call", value).some((call) => program.calleeOf(call) === owner);
          const stores =
            access.node.kind === "index"
              ? [`${access.node.text} = ${value.text}`]
              : ["put", "set"].map((name) => `${access.table.text}.${name}(${access.key[0].text}, ${value.text})`);
          for (const store of stores)
            yield fix(
              [
                program.before(last, store + program.write.end),
                ...(isCostly ? [replace(value, access.node.text)] : []),
              ],
              isCostly ? "the result" : value,
            );
        }
      }
    },
  },
  {
    id: "never-read",
    rank: "slip",
    why: "`{0}` was filled, but never looked at, so each state was worked out again and again. Now a known state is returned at once.",
    cures: ["exponential"],
    examples: {
      py: "if k == 0: return 1\n« → if k in memo: return memo[k]\n»memo[k] = knightProbability(n, k - 1, row, column)",
    },
    *find(program) {
      const { write } = program;
      for (const owner of program.all("function").filter((one) => program.recursionsOf(one).length > 0)) {
        const next = program
          .bodyOf(owner)
          .find((statement) => program.recursionsOf(owner).some((call) => holds(statement, call)));
        for (const { node, table, key } of next ? writesIn(owner) : []) {
          const filled =
            node.kind === "index" ? ["!= null", "!= -1"].map((test) => [`${node.text} ${test}`, node.text]) : [];
          const above = program.bodyOf(owner).findLast((one) => one.kind === "if" && one.to < (next as Node).from);
          for (const place of [program.bodyOf(owner)[program.bodyOf(owner).indexOf(above as Node) + 1], next as Node])
            for (const [test, value] of [
              ...write.lookUp(table.text, key.map(({ text }) => text).join(", ")),
              ...filled,
            ])
              yield fix(
                program.before(place, write.guarded(test, `return ${value}${write.end}`)),
                inside("name", table)[0] ?? table,
              );
        }
      }
    },
  },
  {
    id: "no-cache",
    rank: "slip",
    only: ["python"],
    why: "Nothing kept the results of `{0}`, so each state was worked out again for every path to it. The cache keeps them.",
    cures: ["exponential"],
    examples: {
      py: "« → from functools import lru_cache\n»def knightProbability(n, k, row, column):\n« →   @lru_cache(None)\n»  def go(left): return go(left - 1)",
    },
    *find(program) {
      // A cache on top would hide a slip in the memo that is there.
      const hasMemo = (owner: Node): boolean => inside("assign", owner).some(({ target }) => target.kind === "index");
      for (const owner of program.all("function"))
        if (owner.name && owner.parent?.kind === "block" && program.recursionsOf(owner).length > 0 && !hasMemo(owner))
          yield fix(program.before(owner, "@lru_cache(None)"), owner.name);
    },
  },
  {
    id: "small-cache",
    rank: "trap",
    only: ["python"],
    why: "This cache keeps too few states (128, unless it is told otherwise), so the rest were worked out again. With `None` it keeps all.",
    cures: ["exponential"],
    examples: { py: "@lru_cache«() → (None)»\ndef go(left): return left" },
    find: ({ source }) =>
      matches(source.code, /(?<=@[\w.]*lru_cache)\b(?!\s*\([^)]*None)(\s*\([^)]*\))?/g).map((size) =>
        fix(replace(size, "(None)")),
      ),
  },
  {
    id: "kept-between-cases",
    rank: "slip",
    why: STALE,
    cures: ["state"],
    examples: {
      js: "const memo = new Map();\nfunction knightProbability(n, k, row, column) {\n« →   memo.clear();\n»  return memo.get(k);\n}",
    },
    *find(program) {
      const { scopes, write, entry } = program;
      // In a program, a case begins where its numbers have been read.
      const reads = program.statements.filter(
        (one) =>
          around("loop", one) &&
          coreOf(one).kind !== "loop" &&
          inside("name", one).some((name) => program.roleOf(name)),
      );
      const [first] = entry ? program.bodyOf(entry.node) : reads;
      if (!first) return;
      const put = (statement: string): Span =>
        entry ? program.before(first, statement) : program.after(first, statement);
      for (const variable of (["container", "function", "number"] as const).flatMap((shape) =>
        program.variablesAt(first, shape),
      )) {
        const [name, made] = [scopes.nameOf(variable), as("assign", variable.definitions[0].parent)?.value];
        const { parent } = variable.definitions[0];
        // Of the functions, only one under a decorator can have a cache.
        if (
          (entry && holds(entry.node, variable.scope)) ||
          parent?.kind === "owner" ||
          (parent?.kind === "function" && parent.parent?.kind === "block")
        )
          continue;
        for (const statement of scopes.shapeOf(variable) === "number" ? [] : write.clear(name))
          yield fix(put(statement), name);
        if (made && made.kind !== "function" && inside("number", made).length < 4)
          yield fix(put(`${name} = ${made.text}${write.end}`), name);
      }
      for (const word of program.nodes.flatMap(
        (node) => (node.kind !== "function" && node.parent?.kind !== "function" && tokenOf(node, "static")) || [],
      ))
        yield fix(
          { from: word.from, to: word.to + 1, text: "" },
          inside("assign", program.statementOf(word))[0]?.target ?? word,
        );
    },
  },
  {
    id: "shared-default",
    rank: "trap",
    only: ["python"],
    why: "A default value is made once, for all calls, so `{0}` kept an earlier case's answers. Now each case passes a new one.",
    cures: ["state"],
    examples: { py: "def go(left, memo={}): return go(left - 1« → , memo=memo»)\nreturn go(k« → , memo={}»)" },
    *find(program) {
      for (const owner of program.all("function")) {
        for (const { name, initial } of owner.parameters) {
          const calls = program
            .all("call")
            .filter(
              (call) => program.calleeOf(call) === owner && !inside("name", call).some(({ id }) => id === name?.id),
            );
          if (name && initial && /^[[{]/.test(initial.text))
            yield fix(
              calls.map((call) => insert(call.to - 1, `, ${name.id}=${holds(owner, call) ? name.id : initial.text}`)),
              name,
            );
        }
      }
    },
  },
];
