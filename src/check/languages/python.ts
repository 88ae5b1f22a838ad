import { parser } from "@lezer/python";
import { argumentsOf, asKey, before, type Edit, edit, operatorOf, type Program } from "../repair/program.js";
import type { Source } from "../source/source.js";
import { ancestors, descendants, insert, type Node, replace, rewritten, sibling } from "../source/syntax.js";
import { type Language, starPower } from "./language.js";

const PYTHON_2 =
  /Missing parentheses in call to 'print'|'(xrange|raw_input|iteritems|itervalues|iterkeys|has_key|maxint)'/;
/** The modules that only compute. */
const HARMLESS =
  /^(__future__|array|bisect|collections|copy|dataclasses|decimal|enum|fractions|functools|heapq|itertools|math|numpy|operator|queue|random|statistics|string|sys|time|typing|unittest)$/;
const OUTSIDE =
  /\b(open(?!\s*\(\s*0\b)|exec|eval|__import__|__builtins__|getattr|modules|FileIO|save\w*|load\w*|tofile|memmap)\b/;

function reachesOutside({ code }: Source): boolean {
  const imported = Array.from(code.matchAll(/\bfrom\s+([\w.]+)\s+import\b|\bimport\s+([^\n;]+)/g), (match) =>
    (match[1] ?? match[2]).split(","),
  );
  return OUTSIDE.test(code) || imported.flat().some((name) => !HARMLESS.test(name.trim().split(/[. ]/)[0]));
}

/** `[[0] * n] * n` as comprehensions, at every level that holds a list. */
function unshared(node: Node): string {
  const [list, count] = [node.children[0], node.children.at(-1) as Node];
  const repeats = node.type === "BinaryExpression" && operatorOf(node)?.text === "*" && list.type === "ArrayExpression";
  const item = repeats ? list.children[1] : undefined;
  if (item && /^[[{]|^\w+\(|^[a-z_]\w*$/.test(item.text))
    return `[${unshared(item)} for _ in range(${count.text.replace(/^\((.*)\)$/, "$1")})]`;
  return rewritten(node, unshared);
}

function* traps(program: Program): Generator<Edit> {
  for (const node of program.nodes) {
    if (node.type === "BinaryExpression" && /^\[/.test(node.text) && unshared(node) !== node.text)
      yield edit(0.3, replace(node, unshared(node)), "Multiplying a list repeats the same row; it does not copy it.");
    if (node.type === "AssignStatement" && node.children[0].type === "MemberExpression" && node.children.length === 3) {
      const [, table, key] = /^([\w.]+)\[(.*)\]$/.exec(node.children[0].text) ?? [];
      const held = `${table}.get(${asKey(key)}, 0) + `;
      if (table && !key.includes("]["))
        yield edit(1.2, insert(node.children[2].from, held), "Assigning replaces what other moves have added.");
    }
    if (node.type === "UpdateStatement" && /^\w+\[[^\]]*\] *\+=/.test(node.text)) {
      const [, table, key] = /^(\w+)\[([^\]]*)\]/.exec(node.text) ?? [];
      yield edit(1.4, replace(node.children[1], `= ${table}.get(${asKey(key)}, 0) +`));
    }
    if (
      node.type === "AssignStatement" &&
      /^\w+ *= *\[/.test(node.text) &&
      node.parent?.parent?.children[1]?.text === node.children[0].text
    )
      yield edit(0.6, insert(node.children[0].to, "[:]"), "Assigning to a loop's variable leaves the list as it was.");
    if (node.text === "{}" && node.children.length > 0) yield edit(1.3, replace(node, "defaultdict(float)"));
    if (node.type === "Decorator" && /lru_cache(?!\((maxsize *= *)?None)/.test(node.text))
      yield edit(
        0.4,
        replace(node, node.text.replace(/lru_cache.*/, "lru_cache(None)")),
        "This cache is too small to hold every state.",
      );
    if (node.type === "CallExpression" && /^(np|numpy)\.(zeros|ones|full)/.test(node.text))
      for (const type of argumentsOf(node).filter(({ text }) => /int/.test(text)))
        yield edit(0.5, replace(type, "float"));
    if (node.type !== "FunctionDefinition") continue;

    const [name, body] = [node.children[1].text, node.children.at(-1) as Node];
    // A cache on top would hide a slip in the memo that is there.
    const hasMemo = /\breturn [\w.]+\[/.test(body.text);
    if (new RegExp(`\\b${name}\\(`).test(body.text) && node.parent?.type !== "DecoratedStatement")
      yield edit(
        hasMemo ? 2.4 : 0.7,
        before(program, node, "@lru_cache(None)"),
        "Nothing remembers the states that are already worked out.",
      );
    const updated = descendants(body).filter(
      ({ type, children }) => type === "UpdateStatement" && children[0].type === "VariableName",
    );
    for (const variable of new Set(updated.map(({ children }) => children[0].text)))
      if (body.children[1] && ancestors(node).some(({ type }) => type === "FunctionDefinition"))
        yield edit(1.5, before(program, body.children[1], `nonlocal ${variable}`));
  }
}

export const python: Language = {
  id: "python",
  parser,
  declaredWith(parameters) {
    if (parameters.parent?.type !== "FunctionDefinition") return undefined;
    const outer = ancestors(parameters.parent).filter(({ type }) => /^(Class|Function)Definition$/.test(type));
    return {
      name: sibling(parameters, sibling(parameters, -1)?.type === "VariableName" ? -1 : -2)?.text ?? "",
      scopes: outer
        .reverse()
        .map(({ type, children }) => ({ kind: type === "ClassDefinition" ? "class" : "", name: children[1].text })),
    };
  },
  readsInput: /\b(raw_)?input\s*\(|\bstdin\b|\bopen\s*\(\s*0\b/,
  advise: (message) =>
    PYTHON_2.test(message)
      ? "This is Python 2, and check runs Python 3: write print(x), range for xrange and items() for iteritems()."
      : undefined,
  idioms: {
    reachesOutside,
    compiled: false,
    tick: "kwTick()",
    power: starPower,
    key: (names) => [`(${names.join(", ")})`],
    copy: (name) => [`[line[:] for line in ${name}]`, `${name}.copy()`],
    total: (name) => [`sum(map(sum, ${name}))`, `sum(${name}.values())`],
    clear: (name) => [`${name}.clear()`, `${name}.cache_clear()`],
    traps,
  },
};
