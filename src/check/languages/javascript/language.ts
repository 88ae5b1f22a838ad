// JavaScript and TypeScript.
import { parser } from "@lezer/javascript";
import { BRACED, type Language, type Source, starPower } from "../../syntax/language.js";
import { insert } from "../../syntax/patches.js";
import { C_PRECEDENCE } from "../../syntax/precedence.js";
import { partsOf, type Reader, splitAt } from "../../syntax/reading.js";
import { ancestors, as, descendants, inside, type Node } from "../../syntax/tree.js";
import { adapt, declare, READS_INPUT, syntaxError, translate } from "./loading.js";

const HARMLESS = /^["'](node:)?(assert(\/strict)?|lodash|perf_hooks|readline|util|@datastructures-js\/.*)["']$/;

function read(node: Node, all: Node[], reader: Reader): Node | undefined {
  const { type, children } = node;
  if (type === "VariableDeclaration") {
    const declarators = splitAt(all.slice(1), /^[,;]$/).filter((run) => partsOf(run).length > 0);
    return reader.regroup(node, [all[0], ...declarators.map((run) => reader.assignment(run, true))]);
  }
  // A method, or a field, is a member of its class.
  if (/^(Method|Property)Declaration$/.test(type)) {
    const name = children.find((child) => child.type === "PropertyDefinition");
    if (name) reader.set(name, "name", { id: name.text, defines: true });
    if (name && type === "PropertyDeclaration")
      return reader.assignment(all.slice(all.indexOf(name)), true, undefined, node);
  }
  // The grammar takes the names in `[a, b] = [b, a]` for new ones.
  if (type === "AssignmentExpression")
    for (const name of inside("name", children[0])) Object.assign(name, { defines: false });
  if (type === "Property" && children.some((child) => reader.is("parameters", child)))
    return reader.set(node, "function", {
      name: children[0],
      parameters: reader.parameters(children[1]),
      body: children[children.length - 1],
    });
  if (type === "Property" && all.length === 1) reader.set(children[0], "name", { id: node.text });
  return undefined;
}

/** A program may read its input with fs, but do nothing else with it. */
function importsOutside({ root, code }: Source): boolean {
  const reads =
    /\breadFileSync\b/.test(code) &&
    !/\b(?!readFileSync)\w+Sync\b|(?<!stdout)\.(write\w*|append\w*|unlink|rm\w*|rename|promises|create\w+Stream)\b/.test(
      code,
    );
  const names = descendants(root).flatMap((node) => {
    if (node.kind === "import") return inside("string", node);
    if (node.type === "DynamicImport") return node.children;
    return node.kind === "call" && node.callee.text === "require" ? node.items : [];
  });
  return names.some(({ text }) => !HARMLESS.test(text) && !(reads && /^.(node:)?fs.$/.test(text)));
}

const dialect = (id: "javascript" | "typescript"): Language => ({
  id,
  parser: id === "typescript" ? parser.configure({ dialect: "ts" }) : parser,
  kinds: {
    name: "VariableName",
    definition: "VariableDefinition",
    number: "Number",
    string: "TemplateString",
    binary: "BinaryExpression",
    unary: "UnaryExpression PostfixExpression",
    choice: "ConditionalExpression",
    assign: "AssignmentExpression",
    call: "CallExpression NewExpression",
    arguments: "ArgList",
    member: "MemberExpression",
    list: "ArrayExpression ArrayPattern",
    group: "ParenthesizedExpression",
    if: "IfStatement",
    loop: "ForStatement WhileStatement DoStatement",
    return: "ReturnStatement",
    jump: "BreakStatement ContinueStatement",
    function: "FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration",
    parameters: "ParamList",
    owner: "ClassDeclaration ClassExpression",
    block: "Script Block ClassBody",
    import: "ImportDeclaration",
  },
  precedence: ["??", ...C_PRECEDENCE, "**"],
  read,
  scoping: { blocks: true, owner: "this." },
  isCompiled: false,
  speed: 1e7,
  buildCost: { build: 0.1, version: 0.002 },
  allowsMissingArguments: true,
  declare,
  clashes: (node) =>
    as("name", node)?.defines === true &&
    ancestors(node).filter(({ kind }) => kind === "block").length === 1 &&
    (/^(function|owner)$/.test(node.parent?.kind ?? "") ||
      /^(function|list)$/.test(as("assign", node.parent)?.value?.kind ?? "")),
  readsInput: READS_INPUT,
  outside:
    /(?<!\.)\b(process(?!\.(stdin|stdout|exit|argv|hrtime|memoryUsage)\b)|require(?!\s*\(|\.main)|fetch|eval|Function|globalThis|global|WebSocket|XMLHttpRequest|Worker|Deno|Bun)\b|\.constructor\b/,
  importsOutside,
  adapt,
  translate: (text) => translate(text, id === "typescript"),
  syntaxError: (text) => syntaxError(text, id === "typescript"),
  errors: {
    kinds: {
      syntax: /^SyntaxError\b/m,
      overflow: /past 2\^53/,
      recursion: /Maximum call stack|too much recursion/,
      memory: /out of memory|Invalid array length|invalid size error|maximum size exceeded/,
    },
    unknownName: /([\w$]+) is not (?:defined|a function)|Can't find variable: ([\w$]+)/g,
  },
  overflowChecks: "calls",
  hasOnlyDoubles: true,
  comment: "//",
  starter({ name, parameters }) {
    const type = id === "typescript" ? ": number" : "";
    return `function ${name}(${parameters.map((one) => one.name + type).join(", ")})${type} {\n  return 0;\n}\n`;
  },
  write: {
    ...BRACED,
    real: (value) => `${value}`,
    power: starPower,
    abs: (value) => `Math.abs(${value})`,
    min: (a, b) => `Math.min(${a}, ${b})`,
    swap: (a, b) => `[${a}, ${b}] = [${b}, ${a}];`,
    key: (names) => [`\`${names.map((name) => `\${${name}}`)}\``],
    lookUp: (table, key) => [[`${table}.has(${key})`, `${table}.get(${key})`]],
    copy: (name) => [`${name}.map((line) => [...line])`, `[...${name}]`, `structuredClone(${name})`],
    total: (name) => [`${name}.flat().reduce((a, b) => a + b, 0)`],
    clear: (name) => [`${name}.clear();`, `for (const line of ${name}) line.fill(0);`, `${name}.fill(0);`],
    store: (table, key, value) => `${table}.set(${key}, ${value})`,
    quotient: (a, b) => `Math.floor(${a} / ${b})`,
    repeated: (item, count) => `Array.from({ length: ${count} }, () => ${item.startsWith("{") ? `(${item})` : item})`,
    orZero: ({ text }) => `(${text} ?? 0)`,
    unset: (entry, isSet) => [`${entry} ${isSet ? "!==" : "==="} undefined`],
    callAtStart: (body, call) =>
      body.kind !== "block" && body.parent?.kind === "function"
        ? [insert(body.from, `(${call}, `), insert(body.to, ")")]
        : undefined,
    members:
      "length size push pop shift has get set add fill map from forEach reduce flat slice join keys values entries pow abs min max floor Math Array Map Set undefined",
  },
});

export const javascript: Language = dialect("javascript");
export const typescript: Language = dialect("typescript");
