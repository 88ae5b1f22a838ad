// C and C++.
import { parser } from "@lezer/cpp";
import { BRACED, grouped, type Language } from "../../syntax/language.js";
import { insert, matches, replace } from "../../syntax/patches.js";
import { C_PRECEDENCE } from "../../syntax/precedence.js";
import { partsOf, type Reader, splitAt } from "../../syntax/reading.js";
import { as, descendants, type Node, only, type Parameter } from "../../syntax/tree.js";

const SPELT_OPERATORS: Record<string, string> = { and: "&& ", or: "||", not: "!  " };
const TEMPLATE =
  /^(vector|array|pair|tuple|(unordered_)?(multi)?(map|set)|deque|(priority_)?queue|stack|list|function|optional|bitset|valarray|span|get|hash|greater|less|plus|min|max|complex|numeric_limits|initializer_list|make_\w+|\w+_(cast|ptr|distribution)|[A-Z][a-z]\w*)$/;
const HEADER_OF: Record<string, string> = {
  pow: "math.h",
  memset: "string.h",
  abs: "stdlib.h",
  accumulate: "numeric",
  fill: "algorithm",
  to_string: "string",
};

/** Hides what the preprocessor would leave out. */
function withoutDeadBranches(text: string): string {
  /** For each open #if, whether its present branch is on; undefined where that is not known. */
  const open: (boolean | undefined)[] = [];
  const lines = text.split("\n").map((line) => {
    const [, word, condition] = /^\s*#\s*(if\w*|else|elif|endif)\b\s*(\w*)/.exec(line) ?? [];
    if (word?.startsWith("if"))
      open.push(word === "if" ? { 0: false, false: false, 1: true, true: true }[condition] : undefined);
    else if (word) {
      const was = open.pop();
      if (word !== "endif") open.push(was ? false : was === false && word === "else" ? true : undefined);
    }
    return word || open.includes(false) ? " ".repeat(line.length) : line;
  });
  return lines.join("\n");
}

/** Writes what the parser would misread as something of the same length that it can read. */
function mask(text: string): string {
  const loops = Array.from(text.matchAll(/^\s*#\s*define\s+(\w\w+)\(.*\)\s*for\b/gm), ([, name]) => name);
  const own = Array.from(
    text.matchAll(/\btemplate\s*<[^>]*>\s*(?:using|struct|class|[\w:]+)\s+(\w+)/g),
    ([, name]) => name,
  );
  // It takes `vector<int> a(n), b(n);` for comparisons, so a type with its arguments becomes one word.
  const joined = (whole: string, name: string): string =>
    TEMPLATE.test(name) || own.includes(name) ? `${name.padEnd(whole.length - 1, "_")} ` : whole;
  let masked = withoutDeadBranches(text);
  for (let last = ""; last !== masked; ) [last, masked] = [masked, masked.replace(/\b(\w+) ?<[\w ,:*+()]*>/g, joined)];
  return (
    masked
      .replace(/\b(and|or|not)\b/g, (word) => SPELT_OPERATORS[word])
      // A constant becomes a declaration, and a loop's macro an `if`.
      .replace(/#define(\s+\w+)[ \t]([-+*(). \d]*\d[-+*(). \deL]*)\n/g, "auto   $1=$2;")
      .replace(/(?<!define\s+)\b\w+(?=\s*\()/g, (name) => (loops.includes(name) ? "if".padEnd(name.length) : name))
      // It cannot read `memo[{a, b}]`, but can read it with round brackets.
      .replace(/\[\{([^{}]*)\}\]/g, "[($1)]")
      // It knows ~ only in a destructor's name.
      .replace(/(?<=[([=&|,] ?)~/g, "!")
      // In a < b || c > d it would see a template.
      .replace(/(?<!(template|include)\s*|<)<(?![<=])/g, ">")
      // It cannot read `int a = 1, b = 2;` in a class, so a class becomes a block with a label.
      .replace(/(?<!(>|enum|typedef|\()\s*)\b(class|struct)\s+\w+\s*(final\s*)?(:[^{};()]*)?(?=\{)/g, (head) =>
        "c:".padEnd(head.length),
      )
      .replace(/\b(public|private|protected)\s*:/g, (label) => " ".repeat(label.length))
  );
}

/** The names that a declarator declares, without those in its sizes and arguments. */
function declare(declarator: Node): Node[] {
  if (declarator.kind === "name") return [Object.assign(declarator, { defines: true })];
  if (!declarator.type.endsWith("Declarator")) return [];
  return declarator.children.slice(0, declarator.type.startsWith("Structured") ? undefined : 1).flatMap(declare);
}

function parametersOf(declarator: Node): Parameter[] {
  const list = descendants(declarator).find(({ type }) => type === "ParameterList");
  return (list?.children ?? [])
    .filter(({ text }) => text !== "void")
    .map((node) => {
      const isOptional = node.type.startsWith("Optional");
      const parts = node.children.slice(0, isOptional ? -1 : undefined);
      const [name] = parts.flatMap(declare);
      const initial = isOptional ? node.children.at(-1) : undefined;
      return {
        node,
        name: as("name", name),
        type: only("type", parts)[0],
        initial,
        isOptional,
        isRest: node.text.includes("..."),
      };
    });
}

/** Each declarator becomes an assignment of its own. `v(n, 0)` and `v{1, 2}` have their brackets as their value. */
function declaration(node: Node, all: Node[], reader: Reader): Node {
  const at = all.findIndex(({ kind }) => kind === "type");
  if (at < 0) return node;
  const declarators = splitAt(all.slice(at + 1), /^,$/).flatMap((run) => {
    const parts = partsOf(run).flatMap((part) => (part.type === "InitDeclarator" ? part.children : part));
    const [target] = parts.length > 0 ? declare(parts[0]) : [];
    if (!target) return run;
    // The parser takes `v(n)` for a function, and n for a type.
    if (parts[0].type === "FunctionDeclarator")
      for (const word of descendants(parts[0]).filter(({ type }) => type === "TypeIdentifier"))
        reader.set(word, "name", { id: word.text });
    const operator = parts[1] && reader.operator(parts[0].to, parts[1].from);
    return reader.make("assign", parts, { target, value: parts[1], operator, declares: true, declared: all[at] });
  });
  return reader.regroup(node, [...all.slice(0, at + 1), ...declarators]);
}

function read(node: Node, all: Node[], reader: Reader): Node | undefined {
  const { type, children, text } = node;
  const [first, last] = [children[0], children[children.length - 1]];
  if (type.endsWith("Identifier") && all.length === 0 && text.includes("<")) {
    const numbers = matches(text, /\b(long long|long|int|float|double|ll)\b/g);
    const inner = numbers.map(({ from, to }) =>
      reader.make("type", [], undefined, { from: node.from + from, to: node.from + to }),
    );
    // The mask has left a space in place of the last >.
    return reader.make("type", inner, undefined, { from: node.from, to: node.to + 1 });
  }
  if (/^(Field)?Declaration$/.test(type)) return declaration(node, all, reader);
  if (type === "CommaExpression")
    return reader.regroup(
      node,
      children.flatMap((one) => (one.type === type ? one.children : one)),
    );
  if (type === "ParenthesizedExpression" && text.startsWith("{"))
    return reader.make("list", first.children, { items: first.children }, node);
  if (type === "CompoundLiteralExpression" && first.text === "") return last;
  const [heading, className] = (type === "LabeledStatement" && /^(?:class|struct)\s+(\w+)/.exec(text)) || [];
  if (heading) {
    const end = node.from + heading.length;
    const name = reader.make("name", [], { id: className, defines: true }, { from: end - className.length, to: end });
    return reader.make("owner", [name, last], { name: className, isClass: true }, node);
  }
  if (type === "ForRangeLoop") children.slice(0, -2).flatMap(declare);
  if (type === "IfStatement" && !text.startsWith("if") && last !== first) {
    const [counter] = only("name", descendants(first)).slice(0, 1).flatMap(declare);
    return reader.set(node, "loop", { body: last, counter, over: first });
  }
  if (!/^(FunctionDefinition|LambdaExpression)$/.test(type) || last?.kind !== "block") return undefined;
  const declarator = descendants(node, (one) => one === last).find((one) => /FunctionDeclarator$/.test(one.type));
  const name = type === "LambdaExpression" ? undefined : declarator?.children[0];
  if (name) declare(name);
  return reader.set(node, "function", {
    name,
    parameters: declarator ? parametersOf(declarator) : [],
    body: last,
    result: only("type", children)[0],
  });
}

const dialect = (id: "c" | "cpp"): Language => ({
  id,
  parser,
  mask,
  kinds: {
    name: "Identifier FieldIdentifier",
    number: "Number",
    binary: "BinaryExpression",
    unary: "UnaryExpression UpdateExpression CastExpression PointerExpression",
    choice: "ConditionalExpression",
    assign: "AssignmentExpression",
    call: "CallExpression",
    arguments: "ArgumentList",
    index: "SubscriptExpression",
    member: "FieldExpression",
    list: "InitializerList",
    group: "ParenthesizedExpression ConditionClause",
    if: "IfStatement",
    loop: "ForStatement ForRangeLoop WhileStatement DoStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    owner: "ClassSpecifier StructSpecifier NamespaceDefinition",
    block: "Program CompoundStatement FieldDeclarationList",
    import: "PreprocDirective UsingDeclaration",
  },
  precedence: C_PRECEDENCE,
  read,
  scoping: { blocks: true },
  isCompiled: true,
  speed: 1e7,
  buildCost: { build: 0.9, version: 0.014 },
  clashes: (node) =>
    as("owner", node.parent)?.isClass === true && node.parent?.children[0] === node && !node.parent.parent?.parent,
  // Under another name, main must say what it returns.
  adapt: ({ definitions }) =>
    definitions.flatMap(({ name, node }) =>
      name === "main" &&
      node.result?.text !== "void" &&
      node.text.endsWith("}") &&
      !descendants(node).some(({ kind }) => kind === "error")
        ? insert(node.to - 1, "return 0;")
        : [],
    ),
  readsInput: /\bcin\b|\bscanf(_s)?\b|\bstdin\b|\bgetchar\b/,
  outside:
    /\b(f?open\w*|freopen|[io]?fstream|filesystem|system|popen|v?fork|exec[lv]\w*|posix_spawn\w*|socket|connect|unlink|rmdir|mkdir|creat|kill|syscall|dlopen|asm|__asm__|CreateFile\w*|CreateProcess\w*)\b|(?<![.>\w])(remove|rename)\s*\(/,
  importsOutside: ({ text }) => /^\s*#\s*include\s*"(?!bits)/m.test(text),
  errors: {
    kinds: {
      overrun: /out of bounds for type|(buffer|container)-(over|under)flow|__n < this->size\(\)|index out of bounds$/m,
      overflow: /signed integer overflow/,
      recursion: /stack-overflow/,
      memory: /bad_alloc|out of memory|allocation-size-too-big/,
    },
    unknownName:
      /['‘](\w+)['’] (?:was not declared|undeclared)|undeclared identifier '(\w+)'|undefined reference to .(?:\w+::)*(\w+)|"_?(?:\w+::)*(\w+).*", referenced/g,
    // Of a sanitizer's report, only its first words and the frames in the solution say anything.
    noise:
      /^\s+#\d+ (?!.*solution\.c)|^(=+|=>.*|0x.*|SUMMARY.*|Shadow.*|HINT.*|Address.*|AddressSanitizer.*|allocated by.*|==\d+==(?!ERROR).*)$|^ {2}(0x|\w[\w ]*: +[\da-f]{2})/,
  },
  comment: "//",
  starter({ name, parameters, result }) {
    const types = { real: "double", int: "int", long: "long long" };
    const heading = `${types[result]} ${name}(${parameters.map((one) => `${types[one.type]} ${one.name}`).join(", ")})`;
    return id === "c"
      ? `${heading} {\n    return 0;\n}\n`
      : `class Solution {\npublic:\n    ${heading} {\n        return 0;\n    }\n};\n`;
  },
  write: {
    ...BRACED,
    power: (base, exponent) => `pow(${base}, ${exponent})`,
    abs: (value) => `abs(${value})`,
    min: (a, b) => (id === "c" ? `(${a} < ${b} ? ${a} : ${b})` : `min(${a}, ${b})`),
    swap: (a, b) => `swap(${a}, ${b});`,
    key: (names) => [names.map((name) => `to_string(${name})`).join(' + "," + ')],
    lookUp: (table, key) => [[`${table}.count(${key})`, `${table}[${key}]`]],
    copy: () => [],
    total: (name) => [
      `accumulate(${name}.begin(), ${name}.end(), 0.0, [](double sum, auto& row) { return accumulate(row.begin(), row.end(), sum); })`,
    ],
    clear: (name) => [
      `memset(${name}, 0, sizeof ${name});`,
      ...(id === "c"
        ? []
        : [
            `${name}.clear();`,
            `for (auto& line : ${name}) fill(line.begin(), line.end(), 0);`,
            `fill(${name}.begin(), ${name}.end(), 0);`,
          ]),
    ],
    wider: (type) =>
      type === "int"
        ? { real: "double", whole: "long long" }
        : /^(long|unsigned|float|u?int64_t|u?ll)\b(?!\s+double)/.test(type)
          ? { real: "double" }
          : {},
    toReal: (value) => `(double) ${grouped(value)}`,
    long: (term) => `(long long) ${grouped(term)}`,
    longerKey: ({ code }) => [
      ...matches(code, /(?<=map\s*<\s*)pair\s*<\s*int\s*,\s*int\s*>/g).map((type) =>
        replace(type, "tuple<int, int, int>"),
      ),
      ...matches(code, /\bmake_pair\b/g).map((name) => replace(name, "make_tuple")),
    ],
    members: "size count push_back begin end pow abs min max true false",
    importOf(word, { text }) {
      const header = Object.hasOwn(HEADER_OF, word) ? HEADER_OF[word] : undefined;
      const has = new RegExp(`<(bits/.*|c?${header?.replace(".h", "(\\.h)?")})>`).test(text);
      // A file with no includes at all leaves them to the judge.
      return header && /#\s*include/.test(text) && !has ? `#include <${header}>` : undefined;
    },
  },
});

export const c: Language = dialect("c");
export const cpp: Language = dialect("cpp");
