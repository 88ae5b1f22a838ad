import { parser } from "@lezer/python";
import { type Language, starPower } from "../../syntax/language.js";
import { indentAt, insert } from "../../syntax/patches.js";
import { partsOf, type Reader, splitAt } from "../../syntax/reading.js";
import { declaredByHeading } from "../../syntax/source.js";
import { descendants, inside, type Node, only, ownNodes } from "../../syntax/tree.js";

/** The modules that only compute. */
const HARMLESS =
  /^(__future__|array|bisect|collections|copy|dataclasses|decimal|enum|fractions|functools|heapq|itertools|json|math|numpy|operator|queue|random|re|sortedcontainers|statistics|string|sys|time|typing|unittest)$/;
const MODULE_OF: Record<string, string> = {
  lru_cache: "functools",
  cache: "functools",
  reduce: "functools",
  defaultdict: "collections",
  deque: "collections",
  Counter: "collections",
  deepcopy: "copy",
  comb: "math",
};

/** Python declares a variable by binding it. */
function bind(nodes: readonly Node[], defines = true): void {
  for (const node of nodes)
    if (node.kind === "name" && !node.isMember) Object.assign(node, { defines });
    else if (/^(list|group)$/.test(node.kind)) bind(node.children, defines);
}

function read(node: Node, all: Node[], reader: Reader): Node | undefined {
  const { type, children } = node;
  // The names between each `for` and its `in`, in a loop or a comprehension.
  const clauses = splitAt(all, /^for$/).slice(1);
  for (const clause of clauses) bind(splitAt(clause, /^in$/)[0]);
  if (clauses.length > 0 && type !== "ForStatement") reader.set(node, "comprehension");
  if (type === "ArgList")
    for (const [name] of splitAt(all, /^[(,]$/).filter((run) => run[1]?.text === "=")) reader.set(name, "other");
  if (type === "ImportStatement")
    bind(all.filter((_, i) => /^(import|as|,|\()$/.test(all[i - 1]?.text) && all[i + 1]?.text !== "as"));
  if (type === "ClassDefinition" || type === "FunctionDefinition") bind(children.slice(0, 1));
  if (type === "ParamList") bind(splitAt(all, /^[(,]$/).flatMap((run) => partsOf(run).slice(0, 1)));
  if (type === "FunctionDefinition") {
    const own = ownNodes(node);
    const outer = own
      .filter((one) => one.type === "ScopeStatement")
      .flatMap((one) => one.children.map(({ text }) => text));
    bind(
      only("name", own).filter(({ id }) => outer.includes(id)),
      false,
    );
  }
  if (/^(AssignStatement|UpdateStatement|NamedExpression)$/.test(type)) {
    const assign = reader.assignment(all, false, undefined, node);
    if (assign.kind === "assign") bind([assign.target]);
    return assign;
  }
  if (type === "MemberExpression" && children[1]?.type === "Subscript")
    return reader.make(
      "index",
      [children[0], ...children[1].children],
      { table: children[0], items: children[1].children },
      node,
    );
  return node.kind === "comprehension" ? node : undefined;
}

export const python: Language = {
  id: "python",
  parser,
  kinds: {
    name: "VariableName",
    number: "Number",
    string: "FormatString",
    binary: "BinaryExpression",
    unary: "UnaryExpression",
    choice: "ConditionalExpression",
    call: "CallExpression",
    arguments: "ArgList",
    member: "MemberExpression",
    list: "ArrayExpression TupleExpression SetExpression",
    group: "ParenthesizedExpression",
    if: "IfStatement",
    loop: "ForStatement WhileStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    function: "FunctionDefinition LambdaExpression",
    parameters: "ParamList",
    owner: "ClassDefinition",
    block: "Script Body",
    import: "ImportStatement",
  },
  precedence: ["||", "&&", "!…", "< <= > >= == !=", "|", "^", "&", "<< >>", "+ -", "* / // % @", "**"],
  read,
  scoping: { blocks: false, owner: "self." },
  isCompiled: false,
  speed: 4e5,
  buildCost: { build: 0.1, version: 0.003 },
  takesReceiver: true,
  declare(node) {
    const { parent } = node;
    const name = parent?.kind === "assign" && parent.target.kind === "name" ? parent.target : node.name;
    return declaredByHeading({ ...node, name });
  },
  readsInput: /\b(raw_)?input\s*\(|\bstdin\b|\bopen\s*\(\s*0\b/,
  outside:
    /\b(open(?!\s*\(\s*0\b)|exec|eval|__import__|__builtins__|getattr|FileIO)\b|\.(modules|save|savez|savetxt|tofile|memmap|dump)\b/,
  importsOutside: ({ root }) =>
    inside("import", root)
      .flatMap(({ text }) => (/^from\s+(\S+)/.exec(text)?.[1] ?? text.slice("import".length)).split(","))
      .some((name) => !HARMLESS.test(name.trim().split(/[.\s]/)[0])),
  errors: {
    kinds: {
      syntax: /^(Syntax|Indentation|Tab)Error\b/m,
      overrun: /IndexError/,
      recursion: /RecursionError/,
      memory: /MemoryError/,
    },
    unknownName: /name '(\w+)' is not defined|has no attribute '(\w+)'/g,
    // A trace ends with the innermost call.
    line: /.*"solution\.py", line (\d+)/s,
    advice: [
      [
        /Missing parentheses in call to 'print'|'(xrange|raw_input|iteritems|itervalues|iterkeys|has_key|maxint)'/,
        "This is Python 2, and check runs Python 3: write print(x), range for xrange and items() for iteritems().",
      ],
    ],
  },
  comment: "#",
  starter({ name, parameters, result }) {
    const typed = parameters.map((one) => `${one.name}: int`).join(", ");
    return `class Solution:\n    def ${name}(self, ${typed}) -> ${result === "real" ? "float" : "int"}:\n        return 0\n`;
  },
  write: {
    and: "and",
    or: "or",
    not: "not ",
    end: "",
    guarded: (test, statement) => `if ${test}: ${statement}`,
    real: (value) => `${value}`,
    power: starPower,
    abs: (value) => `abs(${value})`,
    min: (a, b) => `min(${a}, ${b})`,
    swap: (a, b) => `${a}, ${b} = ${b}, ${a}`,
    key: (names) => [`(${names.join(", ")})`],
    lookUp: (table, key) => [
      [`${key.includes(",") && !key.startsWith("(") ? `(${key})` : key} in ${table}`, `${table}[${key}]`],
    ],
    copy: (name) => [`[line[:] for line in ${name}]`, `${name}.copy()`],
    total: (name) => [`sum(map(sum, ${name}))`, `sum(${name}.values())`, `sum(${name})`],
    clear: (name) => [`${name}.clear()`, `${name}.cache_clear()`],
    quotient: (a, b) => `${a} // ${b}`,
    repeated: (item, count) => `[${item} for _ in range(${count})]`,
    orZero(entry) {
      if (entry.kind !== "index") return entry.text.replace(/\)$/, ", 0)");
      return `${entry.table.text}.get(${entry.items.length > 1 ? `(${entry.items.map(({ text }) => text).join(", ")})` : entry.items[0].text}, 0)`;
    },
    unset: (entry, isSet) => [`${entry} is ${isSet ? "not " : ""}None`],
    members:
      "append appendleft pop popleft get items keys values add copy clear extend setdefault range len sum print float int enumerate min max abs zip list dict set tuple pow map True False None",
    importOf(word, { root, code }) {
      if (descendants(root).some((node) => node.kind === "name" && node.defines && node.id === word)) return undefined;
      if (Object.hasOwn(MODULE_OF, word))
        return code.includes(`from ${MODULE_OF[word]} import *`) ? undefined : `from ${MODULE_OF[word]} import ${word}`;
      return /^(math|sys|functools|collections|itertools)$/.test(word) ? `import ${word}` : undefined;
    },
    callAtStart({ kind, from, children: [first] }, call, { text }) {
      if (kind !== "block" || !first) return [];
      const hasOwnLine = text.slice(from, first.from).includes("\n");
      return [insert(from + 1, hasOwnLine ? `\n${indentAt(text, first.from)}${call}` : `${call};`)];
    },
  },
};
