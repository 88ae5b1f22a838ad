import { parser } from "@lezer/rust";
import { BRACED, grouped, type Language } from "../../syntax/language.js";
import { matches, replace } from "../../syntax/patches.js";
import type { Reader } from "../../syntax/reading.js";
import { ancestors, as, type Node, only } from "../../syntax/tree.js";

/** A repository of many solutions declares the struct once, elsewhere. */
const MAIN_OR_STRUCT = /(?<=\bfn\s+)main\b|^use\s+(crate|super)::([\w:]+::)?Solution;/gm;

function read(node: Node, all: Node[], reader: Reader): Node | undefined {
  const { type, children, from, to } = node;
  if (/^(LetDeclaration|ConstItem|StaticItem)$/.test(type)) return reader.assignment(all, true, undefined, node);
  if (type === "ArrayExpression" && reader.code.endsWith("vec!", from))
    return reader.make("list", all, { items: children }, { from: from - 4, to });
  // `if` and the loops are expressions, which stand as statements too.
  if (type === "ExpressionStatement" && /^(if|loop)$/.test(children[0]?.kind)) return children[0];
  if (type === "ImplItem" && children.length > 1)
    return reader.set(node, "owner", { name: only("type", children).at(-1)?.text ?? "", isClass: true });
  return undefined;
}

export const rust: Language = {
  id: "rust",
  parser,
  // The parser does not look inside a macro, so vec![…] becomes an array, and any other a call.
  mask: (text) => text.replace(/\bvec!(?=\[)/g, "    ").replace(/(?<=\w)!(?=\()/g, "_"),
  kinds: {
    name: "Identifier",
    definition: "BoundIdentifier",
    number: "Integer Float",
    binary: "BinaryExpression RangeExpression",
    unary: "UnaryExpression TypeCastExpression ReferenceExpression",
    assign: "AssignmentExpression",
    call: "CallExpression",
    arguments: "ArgList",
    index: "IndexExpression",
    member: "FieldExpression",
    list: "ArrayExpression TupleExpression TuplePattern",
    group: "ParenthesizedExpression",
    if: "IfExpression",
    loop: "ForExpression WhileExpression LoopExpression",
    return: "ReturnExpression",
    jump: "BreakExpression ContinueExpression",
    function: "FunctionItem ClosureExpression",
    parameters: "ParamList",
    owner: "ModItem",
    block: "SourceFile Block DeclarationList",
    import: "UseDeclaration",
  },
  precedence: [".. ..=", "||", "&&", "< <= > >= == !=", "|", "^", "&", "<< >>", "+ -", "* / %", "as…"],
  read,
  scoping: { blocks: true },
  isCompiled: true,
  speed: 1e7,
  buildCost: { build: 0.5, version: 0.02 },
  returnsImplicitly: () => true,
  clashes: (node) =>
    as("function", node.parent)?.name === node &&
    only("owner", ancestors(node)).every(({ name }) => name === "Solution"),
  readsInput: /\bstdin\b/,
  outside: /\b(fs|net|process\s*::\s*(?!exit)|File|Command|extern|include(_\w+)?|asm)\b/,
  adapt: ({ code }, entry) =>
    entry ? matches(code, MAIN_OR_STRUCT).map((found) => replace(found, found.text === "main" ? "own_main" : "")) : [],
  errors: {
    kinds: {
      overrun: /index out of bounds/,
      overflow: /attempt to (add|multiply) with overflow/,
      recursion: /overflowed its stack/,
      memory: /memory allocation of/,
    },
    unknownName: /cannot find \w+ `(\w+)`/g,
    noise: /^note: run with/,
  },
  overflowChecks: "compiler",
  comment: "//",
  starter({ name, parameters, result }) {
    const types = { real: "f64", int: "i32", long: "i64" };
    const snake = (word: string): string => word.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const typed = parameters.map((one) => `${snake(one.name)}: ${types[one.type]}`).join(", ");
    return `impl Solution {\n    pub fn ${snake(name)}(${typed}) -> ${types[result]} {\n        ${result === "real" ? "0.0" : "0"}\n    }\n}\n`;
  },
  write: {
    ...BRACED,
    guarded: (test, statement) => `if ${test} { ${statement} }`,
    power: (base, exponent) => `${Number.parseFloat(base)}_f64.powi(${exponent} as i32)`,
    abs: (value) => `${grouped(value)}.abs()`,
    min: (a, b) => `${grouped(a)}.min(${b})`,
    swap: (a, b) => `std::mem::swap(&mut ${a}, &mut ${b});`,
    key: (names) => [`(${names.join(", ")})`],
    lookUp: (table, key) => [[`let Some(&known) = ${table}.get(&${grouped(key)})`, "known"]],
    copy: () => [],
    total: (name) => [`${name}.iter().flatten().sum()`],
    clear: (name) => [
      `for line in ${name}.iter_mut() { line.fill(Default::default()); }`,
      `${name}.fill(Default::default());`,
      `${name}.clear();`,
    ],
    wider: (type) => (type === "f32" ? { real: "f64" } : /^[iu]32$/.test(type) ? { whole: `${type[0]}64` } : {}),
    toReal: (value) => `${grouped(value)} as f64`,
    store: (table, key, value) => `${table}.insert(${key}, ${value})`,
    long: (term) => `${grouped(term)} as i64`,
    index: (value) => `${value} as usize`,
    longerKey: ({ code }) => matches(code, /(?<=Map<\((\w+),\s*\w+)(?=\))/g).map((end) => replace(end, ", i32")),
    members: "",
  },
};
