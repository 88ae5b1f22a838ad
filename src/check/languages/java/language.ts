import { parser } from "@lezer/java";
import { BRACED, grouped, type Language, type Source } from "../../syntax/language.js";
import { blank, insert, matches, replace, type Span } from "../../syntax/patches.js";
import { C_PRECEDENCE } from "../../syntax/precedence.js";
import type { Reader } from "../../syntax/reading.js";
import { descendants, inside, type Node, only, tokenOf } from "../../syntax/tree.js";

/** The annotations that need no library. */
const BUILT_IN = /^@(Override|SuppressWarnings|Deprecated|FunctionalInterface|SafeVarargs)\b/;
const TEST = /^@(org\.|Test|Before|After|Parameterized|Repeated|Nested|Rule)/;
/** The parser takes these for keywords everywhere, though they are only in a module's declaration. */
const MODULE_WORDS = /\b(to|with|opens?|uses|provides|requires|exports|transitive)\b/g;
const BOXED: Record<string, string> = { int: "Integer", long: "Long", double: "Double" };

function read(node: Node, all: Node[], reader: Reader): Node | undefined {
  const { type, children } = node;
  if (type === "VariableDeclarator")
    return reader.assignment(
      all.filter((one) => one.type !== "Dimension"),
      true,
      undefined,
      node,
    );
  if (/^(LocalVariable|Field)Declaration$/.test(type))
    for (const assign of only("assign", children)) Object.assign(assign, { declared: only("type", children)[0] });
  if (type !== "MethodInvocation" || children.length < 2) return undefined;
  // The grammar has no node for `owner.method`.
  const [name, list] = [children[children.length - 2].children[0] ?? children[0], children[children.length - 1]];
  const owner = children.length > 2 && children[0].text !== "this" ? children[0] : undefined;
  const callee = owner ? reader.make("member", [owner, name], { owner, property: reader.set(name, "other") }) : name;
  return reader.make("call", [callee, list], { callee, name: name.text, owner, items: list.children }, node);
}

/** A method with no class around it, as a snippet or a compact source file has, stands where the grammar wants none. */
const looseMethodsFrom = (code: string): number | undefined => {
  let outer = code;
  for (let last = ""; last !== outer; )
    [last, outer] = [outer, outer.replace(/\{[^{}]*\}/g, (block) => " ".repeat(block.length))];
  if (!/(?<!\brecord)(?<=[\w>\]])\s+\w+\s*\(/.test(outer)) return undefined;
  return matches(outer, /\b(package|import)\s[^;]*;/g).at(-1)?.to ?? 0;
};

/** Without its package, its project's imports and `public`, a class may stand in a file of any name. */
function adapt({ code, root }: Source): Span[] {
  // The driver's own imports stand for the module java.base, which an older compiler cannot import.
  const loose = matches(code, /\bpackage\s[^;]*;|\bimport\s+(?!(static\s+)?java)[^;]*;/g);
  const open = only("owner", root.children).flatMap(({ children }) => tokenOf(children[0], "public") ?? []);
  // A test goes with its annotation, as its library is not there.
  const foreign = descendants(root)
    .filter(({ type, text }) => /^(Marker)?Annotation$/.test(type) && !BUILT_IN.test(text))
    .map((node) => {
      const member = node.parent?.parent;
      return TEST.test(node.text) &&
        member &&
        !inside("function", member).some(({ result }) => result && result.text !== "void")
        ? member
        : node;
    });
  const start = looseMethodsFrom(code);
  const wrapped = start === undefined ? [] : [insert(start, "class Solution {"), insert(code.length, "\n}")];
  return [...[...loose, ...open, ...foreign].map(blank), ...wrapped];
}

/** The parser may take the >> that closes two types for a shift, so the inner type's arguments are hidden. */
function withoutInnerTypes(text: string): string {
  const masked = text.replace(/(?<=\b[A-Z]\w*)<[\w\s,.?[\]]*>(?=\s*>)/g, (inner) => inner.replace(/\S/g, " "));
  return masked === text ? text : withoutInnerTypes(masked);
}

export const java: Language = {
  id: "java",
  parser,
  mask: (text) => withoutInnerTypes(text).replace(MODULE_WORDS, (word) => word.toUpperCase()),
  enclose(text) {
    const at = looseMethodsFrom(
      text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\n])*"|'.'/g, (words) => " ".repeat(words.length)),
    );
    return at === undefined ? undefined : { at, opening: "class Solution {" };
  },
  kinds: {
    name: "Identifier",
    definition: "Definition",
    number: "IntegerLiteral FloatingPointLiteral",
    binary: "BinaryExpression",
    unary: "UnaryExpression UpdateExpression CastExpression",
    choice: "TernaryExpression",
    assign: "AssignmentExpression",
    call: "ObjectCreationExpression",
    arguments: "ArgumentList",
    index: "ArrayAccess",
    member: "FieldAccess",
    list: "ArrayInitializer",
    group: "ParenthesizedExpression",
    if: "IfStatement",
    loop: "ForStatement EnhancedForStatement WhileStatement DoStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    function: "MethodDeclaration ConstructorDeclaration LambdaExpression",
    parameters: "FormalParameters InferredParameters",
    owner: "ClassDeclaration InterfaceDeclaration EnumDeclaration RecordDeclaration",
    block: "Program Block ConstructorBody ClassBody InterfaceBody EnumBody RecordBody",
    import: "ImportDeclaration PackageDeclaration",
  },
  precedence: C_PRECEDENCE,
  read,
  scoping: { blocks: true },
  isCompiled: true,
  speed: 1e7,
  buildCost: { build: 1.6, version: 0.008 },
  clashes: ({ kind, parent }) => kind === "name" && parent?.kind === "owner" && !parent.parent?.parent,
  readsInput: /\bSystem\s*\.\s*in\b|\bIO\s*\.\s*readln\b/,
  outside:
    /\b(File\w*|Paths?|RandomAccessFile|Runtime|Process\w*|\w*Socket\w*|UR[LI]|HttpClient|ClassLoader|forName|loadLibrary|native)\b|\bnew\s+(Print(Writer|Stream)|Formatter)\s*\(\s*(?!System|new\b|\s)/,
  adapt,
  errors: {
    kinds: {
      overrun: /IndexOutOfBounds/,
      overflow: /(integer|long) overflow/,
      recursion: /StackOverflowError/,
      memory: /OutOfMemoryError/,
    },
    unknownName: /symbol: +(?:class|variable|method) (\w+)|package (\w+) does not exist/g,
  },
  overflowChecks: "calls",
  comment: "//",
  starter({ name, parameters, result }) {
    const typed = parameters.map((one) => `${one.type} ${one.name}`).join(", ");
    return `class Solution {\n    public ${result === "real" ? "double" : result} ${name}(${typed}) {\n        return 0;\n    }\n}\n`;
  },
  write: {
    ...BRACED,
    power: (base, exponent) => `Math.pow(${base}, ${exponent})`,
    abs: (value) => `Math.abs(${value})`,
    min: (a, b) => `Math.min(${a}, ${b})`,
    swap: (a, b) => `var older = ${a}; ${a} = ${b}; ${b} = older;`,
    key: (names) => [names.join(' + "," + ')],
    lookUp: (table, key) => [[`${table}.containsKey(${key})`, `${table}.get(${key})`]],
    copy: (name) => [
      ...["double", "long", "int"].map(
        (type) => `Arrays.stream(${name}).map(${type}[]::clone).toArray(${type}[][]::new)`,
      ),
      `${name}.clone()`,
    ],
    total: (name) => [`Arrays.stream(${name}).flatMapToDouble(Arrays::stream).sum()`],
    clear: (name) => [`${name}.clear();`, `for (var line : ${name}) Arrays.fill(line, 0);`, `Arrays.fill(${name}, 0);`],
    wider: (type) =>
      ({
        int: { real: "double", whole: "long" },
        long: { real: "double" },
        float: { real: "double" },
        Integer: { real: "Double", whole: "Long" },
        Long: { real: "Double" },
        Float: { real: "Double" },
      })[type] ?? {},
    toReal: (value) => `(double) ${grouped(value)}`,
    store: (table, key, value) => `${table}.put(${key}, ${value})`,
    long: (term) => `(long) ${grouped(term)}`,
    narrowed: ["(int) (", ")"],
    unset(entry, isSet, { root }) {
      // A boxed number starts as null. Its type stands wherever a table of as many dimensions is declared or made.
      const depth = entry.split("][").length;
      const isTable = ({ text }: Node): boolean =>
        text
          .replace(/\[[^\]]*\]/g, "[]")
          .replace(/^new |\s/g, "")
          .match(/^\w+((\[\])+)$/)?.[1].length ===
        2 * depth;
      const types = inside("type", root).filter(
        ({ text, parent }) => Object.hasOwn(BOXED, text) && parent && isTable(parent),
      );
      return [
        `${entry} ${isSet ? "!=" : "=="} null`,
        types
          .filter(({ parent }) => !/\{\s*\{/.test(parent?.parent?.text ?? ""))
          .map((type) => replace(type, BOXED[type.text])),
      ];
    },
    members: "length size get put containsKey getOrDefault add fill pow abs min max Math",
    importOf: (word, { code }) =>
      /^(Arrays|List)$/.test(word) &&
      /\bimport\s/.test(code) &&
      !new RegExp(`java\\.util\\.(\\*|${word}\\b)|java\\.base`).test(code)
        ? `import java.util.${word};`
        : undefined,
  },
};
