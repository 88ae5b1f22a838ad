import { parser } from "@lezer/rust";
import { BRACED, grouped, type Language } from "./language.js";
import { matches, replace } from "./patches.js";
import type { Reader } from "./reading.js";
import { ancestors, as, type Node, only } from "./tree.js";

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
  returnsLast: true,
  clashes: (node) =>
    as("function", node.parent)?.name === node &&
    only("owner", ancestors(node)).every(({ name }) => name === "Solution"),
  readsInput: /\bstdin\b/,
  outside: /\b(fs|net|process\s*::\s*(?!exit)|File|Command|extern|include(_\w+)?|asm)\b/,
  adapt: ({ code }, entry) =>
    entry ? matches(code, MAIN_OR_STRUCT).map((found) => replace(found, found.text === "main" ? "own_main" : "")) : [],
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
    wider: (type) => (type === "f32" ? { real: "f64" } : type === "i32" ? { whole: "i64" } : {}),
    long: (term) => `${grouped(term)} as i64`,
    index: (value) => `${value} as usize`,
    longerKey: ({ code }) => matches(code, /(?<=Map<\((\w+),\s*\w+)(?=\))/g).map((end) => replace(end, ", i32")),
    members: "",
  },
};
