import { parser } from "@lezer/go";
import { BRACED, type Language } from "../../syntax/language.js";
import { blank, matches, replace } from "../../syntax/patches.js";
import { rebindSuffix } from "../../syntax/precedence.js";
import type { Reader } from "../../syntax/reading.js";
import { declaredByHeading } from "../../syntax/source.js";
import { inside, type Node, only, tokenOf } from "../../syntax/tree.js";

const HARMLESS = /"(bufio|cmp|container\/\w+|errors|fmt|maps|math(\/\w+)?|os|slices|sort|strconv|strings|sync|time)"/g;

function read(node: Node, all: Node[], reader: Reader): Node | undefined {
  const { type, children } = node;
  if (/^(VarSpec|ConstSpec|Assignment)$/.test(type) || (type === "VarDecl" && tokenOf(node, ":=")))
    return reader.assignment(all, type !== "Assignment", undefined, node);
  if (/^(Index|Call|Selector)Expr$/.test(type)) return rebindSuffix(node, all, reader);
  if ((type === "Element" || type === "Key") && children.length === 1) return children[0];
  if (!/^(Function(Decl|Literal)|MethodDecl)$/.test(type) || children.at(-1)?.kind !== "block") return undefined;
  // A receiver stands before the name, and named results after the parameters.
  const parts = children.slice(Number(type === "MethodDecl"));
  const at = parts.findIndex((part) => part.type === "Parameters");
  const parameters = (parts[at]?.children ?? []).flatMap((group) =>
    only("name", group.children).map((name) => ({
      node: group,
      name,
      type: group.children.at(-1),
      isOptional: false,
      isRest: group.text.includes("..."),
    })),
  );
  const name = type === "FunctionLiteral" ? undefined : parts[0];
  return reader.set(node, "function", {
    name,
    parameters,
    body: parts[parts.length - 1],
    result: parts.slice(at + 1, -1)[0],
  });
}

export const go: Language = {
  id: "go",
  parser,
  // The parser is older than `for range k`.
  mask: (text) => text.replace(/\bfor range\b/g, "for      "),
  kinds: {
    name: "VariableName",
    definition: "DefName",
    number: "Number",
    binary: "BinaryExp",
    unary: "UnaryExp IncDecStatement",
    call: "CallExpr",
    arguments: "Arguments",
    index: "IndexExpr",
    member: "SelectorExpr",
    list: "LiteralValue",
    group: "ParenthesizedExpr",
    if: "IfStatement",
    loop: "ForStatement",
    return: "ReturnStatement",
    jump: "GotoStatement",
    block: "SourceFile Block",
    import: "ImportDecl PackageClause",
  },
  precedence: ["||", "&&", "< <= > >= == !=", "+ - | ^", "* / % << >> &"],
  read,
  scoping: { blocks: true },
  isCompiled: true,
  speed: 1e7,
  buildCost: { build: 0.4, version: 0.005 },
  // A bare `return` gives the results that the heading names.
  returnsImplicitly: ({ result }) => result !== undefined && inside("name", result).length > 0,
  declare: (node) => (node.type === "FunctionDecl" ? declaredByHeading(node) : undefined),
  // Go allows any number of init and _.
  clashes: (node) =>
    node.kind === "name" && node.defines === true && !/^(init|_)$/.test(node.id) && node.parent?.type !== "Parameter",
  readsInput: /\bos\.Stdin\b|\bfmt\.Scan/,
  outside: /\bos\.(?!Std|Exit)/,
  importsOutside: ({ root }) => inside("import", root).some(({ text }) => text.replace(HARMLESS, "").includes('"')),
  adapt: ({ code }, entry) => [
    ...matches(code, /^[ \t]*package[ \t]+\w+;?/gm).map(blank),
    ...(entry ? matches(code, /(?<=\bfunc\s+)main\b/g).map((name) => replace(name, "ownMain")) : []),
  ],
  errors: {
    kinds: {
      overrun: /index out of range/,
      overflow: /integer overflow/,
      recursion: /stack overflow/,
      memory: /out of memory/,
    },
    unknownName: /(?:undefined|undeclared name): (\w+)/g,
    // Of a trace, only the frames in the solution say anything.
    noise:
      /^# command-line-arguments|^goroutine|^runtime[:. ]|^(main|reflect)\.|^panic\(|^created by|^\[?(signal|\.\.\.)|^\t(?!.*solution\.go).*\.(go|s):\d/,
  },
  overflowChecks: "calls",
  comment: "//",
  starter({ name, parameters, result }) {
    const typed = parameters.map((one) => `${one.name} int`).join(", ");
    return `func ${name}(${typed}) ${result === "real" ? "float64" : "int"} {\n\treturn 0\n}\n`;
  },
  write: {
    ...BRACED,
    end: "",
    guarded: (test, statement) => `if ${test} { ${statement} }`,
    power: (base, exponent) => `math.Pow(${base}, float64(${exponent}))`,
    abs: (value) => `max(${value}, -(${value}))`,
    min: (a, b) => `min(${a}, ${b})`,
    swap: (a, b) => `${a}, ${b} = ${b}, ${a}`,
    key: (names) => [`fmt.Sprint(${names.join(", ")})`],
    lookUp: (table, key) => [[`known, ok := ${table}[${key}]; ok`, "known"]],
    copy: () => [],
    total: () => [],
    clear: (name) => [
      `for i := range ${name} { for j := range ${name}[i] { ${name}[i][j] = 0 } }`,
      `for i := range ${name} { ${name}[i] = 0 }`,
      `for key := range ${name} { delete(${name}, key) }`,
    ],
    wider: (type) =>
      /^(u?int(64)?|float32)$/.test(type) ? { real: "float64" } : type === "int32" ? { whole: "int64" } : {},
    toReal: (value) => `float64(${value})`,
    longerKey: ({ code }) =>
      matches(code, /(?<=map\[\[)2(?=\]int)|(?<=\[)2(?=\]int\{[a-z])/g).map((size) => replace(size, "3")),
    members: "",
    importOf: (word, { text }) =>
      /^(math|fmt)$/.test(word) && /^package\s/m.test(text) && !text.includes(`"${word}"`)
        ? `import "${word}"`
        : undefined,
  },
};
