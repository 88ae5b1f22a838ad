// JavaScript and TypeScript. The text that is run calls kwFound with a function that takes a case's four numbers.
import { parser } from "@lezer/javascript";
import { transform } from "sucrase";
import { CompileError } from "../host.js";
import { argumentsOf, type Edit, edit, type Program } from "../repair/program.js";
import type { Declared, EntryPoint } from "../source/entry.js";
import type { Source } from "../source/source.js";
import {
  ancestors,
  blank,
  descendants,
  holds,
  insert,
  isFunction,
  type Node,
  type Patch,
  replace,
  rewritten,
  sibling,
} from "../source/syntax.js";
import { type Language, starPower } from "./language.js";

const READS_INPUT = /\bstdin\b|\breadFileSync\s*\(|\bcreateInterface\b/;
/** Tests for a framework that is not there. */
const TESTS = /^(test|it|describe)\s*[.(]/m;
const OUTSIDE =
  /\b(require|import|process|fetch|eval|Function|globalThis|global|WebSocket|XMLHttpRequest|Worker|Deno|Bun|constructor(?!\s*\())\b/;

/** The variable, property or assigned place that a value is given to. */
function targetOf(value: Node): Node | undefined {
  const { parent } = value;
  if (parent?.type === "AssignmentExpression") return parent.children[0];
  if (parent?.type === "ParenthesizedExpression") return targetOf(parent);
  // As in _.memoize(function …).
  if (parent?.type === "ArgList" && parent.parent && /memo|cache/i.test(parent.parent.children[0].text))
    return targetOf(parent.parent);
  if (!/^(VariableDeclaration|Property|PropertyDeclaration)$/.test(parent?.type ?? "")) return undefined;
  return parent?.children.findLast(({ type, to }) => to <= value.from && /Definition$/.test(type));
}

const ownName = (node: Node): Node | undefined =>
  node.children.find(({ type }) => /^(Variable|Property)Definition$/.test(type));
const nameOf = (node: Node): Node | undefined =>
  /Expression$|^Arrow/.test(node.type) ? targetOf(node) : ownName(node);
/** The class or object that a function is a member of. */
const ownerOf = (name: Node | undefined): Node | undefined =>
  name?.type === "PropertyDefinition"
    ? ancestors(name).find(({ type }) => /^(Class(Declaration|Expression)|ObjectExpression)$/.test(type))
    : undefined;

/** A function that runs when the file is loaded, and only wraps its code. */
function isWrapper(node: Node, { code }: Source): boolean {
  const name = nameOf(node)?.text;
  return (
    name === undefined ||
    (node.children.some(({ text }) => text === "()") &&
      new RegExp(`^${name.replace(/\W/g, "\\$&")}\\(\\)`, "m").test(code))
  );
}

function declaredWith({ parent }: Node, source: Source): Declared | undefined {
  if (!parent || !isFunction(parent) || parent.children.at(-1)?.type === ";") return undefined;
  const name = nameOf(parent);
  const local = ancestors(parent).some((outer) => isFunction(outer) && !isWrapper(outer, source));
  if (!name) return parent.parent?.type === "ExportDeclaration" ? { name: "exports.default", scopes: [] } : undefined;
  const [, maker, method] = /^(\w+)\.prototype\.(\w+)$/.exec(name.text) ?? [];
  const owner = ownerOf(name);
  const holder = maker ?? (owner && (nameOf(owner)?.text ?? "exports.default"));
  const [, place, last] = /^(?:(.*)\.)?([^.]*)$/s.exec(name.text) ?? [];
  const outer = holder ?? place;
  return {
    name: method ?? last,
    scopes: [
      ...(local ? [{ kind: "", name: "" }] : []),
      ...(outer ? [{ kind: holder ? "class" : "object", name: outer }] : []),
    ],
  };
}

/** Sucrase drops a namespace, so it becomes a block that fills an object. */
function openNamespaces({ root }: Source): Patch[] {
  return descendants(root).flatMap((node) => {
    const [name, block] = [ownName(node), node.children.at(-1)];
    if (node.type !== "NamespaceDeclaration" || !name || !block) return [];
    const exported = block.children.filter(({ type }) => type === "ExportDeclaration");
    const values = exported.flatMap(
      ({ children: [, declaration] }) => (declaration && ownName(declaration)?.text) || [],
    );
    const start = node.parent?.type === "ExportDeclaration" ? node.parent.from : node.from;
    return [
      { from: start, to: name.to, text: `var ${name.text} = ${name.text} || {};` },
      ...exported.map(({ children }) => blank(children[0])),
      insert(block.to - 1, `;Object.assign(${name.text}, {${values}});`),
    ];
  });
}

function adapt(source: Source, entry: EntryPoint | undefined): Patch[] {
  const { root, code, text } = source;
  const patches = openNamespaces(source);
  if (text.startsWith("#!")) patches.push({ from: 0, to: 2, text: "//" });
  if (!entry) return patches;

  // The author's own trial calls could fill a cache, fail, or never end. `f.skipped?.(…)` calls nothing.
  const trials = descendants(
    root,
    (node) => isFunction(node) && (node === entry.node || !holds(node, entry.node)),
  ).filter(
    ({ type, from, children }) =>
      type === "CallExpression" && from >= entry.node.to && children[0].text.split(".").at(-1) === entry.name,
  );
  patches.push(...trials.map(({ children }) => insert(children[0].to, ".skipped?.")));
  const mayFail = trials.length > 0 || READS_INPUT.test(code) || TESTS.test(code);

  const owner = ownerOf(nameOf(entry.node));
  const found = (holder: string): string => `kwFound((...kwCase) => ${holder}${entry.name}(...kwCase), ${mayFail})`;
  if (owner?.type === "ObjectExpression")
    return [...patches, insert(owner.from, `((kwOwner) => (${found("kwOwner.")}, kwOwner))(`), insert(owner.to, ")")];
  const { kind, name } = entry.scopes.at(-1) ?? {};
  const holder = !name ? "" : kind === "class" ? `("${entry.name}" in ${name} ? ${name} : new ${name}()).` : `${name}.`;
  // It comes first in its block, so that the function is found even if the trial calls then throw.
  const block = ancestors(entry.node).find(({ type }) => type === "Block") ?? root;
  const first = block.children.find(
    ({ type, text }) => !/^(\{|Hashbang)$/.test(type) && !/^["']use strict/.test(text),
  ) as Node;
  return [insert(first.from, `;${found(holder)};`), ...patches];
}

/** Sucrase keeps every line in its place. Its change of modules makes code strict, so scripts are spared it. */
function translate(text: string, typed: boolean): string {
  const modular = /(^|;)\s*(import|export)\b/m.test(text);
  if (!typed && !modular) return text;
  try {
    const transforms = [...(typed ? ["typescript" as const] : []), ...(modular ? ["imports" as const] : [])];
    return transform(text, { transforms, disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new CompileError(`solution.js:${loc?.line ?? 1}: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}

/** `Array(n).fill(row)` with a new row for each place, at every level. */
function unshared(node: Node): string {
  const [, size] =
    (node.type === "CallExpression" && /^(?:new )?Array(?:<.*>)?\(([^()]*)\)\s*\.fill$/.exec(node.children[0].text)) ||
    [];
  const [item] = size ? argumentsOf(node) : [];
  if (item && /^(new |Array|[[{])/.test(item.text))
    return `Array.from({ length: ${size} }, () => ${item.text.startsWith("{") ? `(${item.text})` : unshared(item)})`;
  return rewritten(node, unshared);
}

function* traps(program: Program): Generator<Edit> {
  for (const node of program.nodes) {
    const { type, text, parent } = node;
    if (type === "CallExpression" && /\.fill$/.test(node.children[0].text) && unshared(node) !== text)
      yield edit(0.3, replace(node, unshared(node)), "fill puts the same array into every place.");
    if (
      /^(New|Call)Expression$/.test(type) &&
      /^(new )?Array\([^()]*\)$/.test(text) &&
      sibling(node, 2)?.text !== "fill"
    )
      yield {
        ...edit(0.6, insert(node.to, ".fill(0)"), "A new array holds no values at all, not zeros."),
        group: "fill",
      };
    if (
      /^(ForSpec|ForOfSpec|ForInSpec|ExpressionStatement)$/.test(parent?.type ?? "") &&
      /^[\w$]+\s*=[^=]/.test(text) &&
      type === "AssignmentExpression"
    )
      yield { ...edit(0.8, insert(node.from, "let "), "Without let, all calls share one variable."), group: "let" };
    if (/^For(Of|In)Spec$/.test(type) && !/^(let|var|const)$/.test(node.children[1].text))
      yield edit(0.8, insert(node.children[1].from, "const "), "Without a declaration, all calls share one variable.");
    if (type === "var")
      yield { ...edit(1.2, replace(node, "let"), "A var belongs to the whole function."), group: "var" };
    if (
      type === "const" &&
      parent?.type === "VariableDeclaration" &&
      program.nodes.some(
        (other) =>
          /^(Assignment|Postfix)Expression$/.test(other.type) && other.children[0].text === ownName(parent)?.text,
      )
    )
      yield edit(0.5, replace(node, "let"), "A const cannot be assigned again.");
    if (type === "in" && parent?.type === "ForInSpec")
      yield edit(0.5, replace(node, "of"), "for … in gives the indexes, as strings.");
    if (type === "VariableName" && /^(Big)?(Int|Uint)\d+Array$/.test(text))
      yield { ...edit(0.4, replace(node, "Float64Array"), "This array holds only whole numbers."), group: "typed" };
    if (type === "ArrayExpression" && parent?.type !== "ArrayExpression" && /^\[[a-z]/i.test(text))
      yield { ...edit(0.9, insert(node.to, ".join()"), "Two arrays are never the same key."), group: `join ${text}` };
    const [, map, key, value] = (type === "CallExpression" && /^(\w+)\.set\((\w+|`.*`),\s*(.+)\)$/.exec(text)) || [];
    if (map)
      yield edit(
        1.2,
        replace(node, `${map}.set(${key}, (${map}.get(${key}) ?? 0) + ${value})`),
        "set replaces what other moves have added.",
      );
    if (/^(Member|Call)Expression$/.test(type) && /(\]|\.get\(.*\))$/.test(text) && parent?.type === "BinaryExpression")
      yield edit(2, replace(node, `(${text} ?? 0)`));
    if (type === "AssignmentExpression" && node.children[1].text === "+=" && node.children[0].text.endsWith("]"))
      yield edit(
        1.4,
        replace(node.children[1], `= (${node.children[0].text} ?? 0) +`),
        "A missing entry is undefined, not 0.",
      );
    if (type === "CallExpression" && /\.split$/.test(node.children[0].text))
      yield edit(0.6, insert(node.to, ".map(Number)"), "split gives strings, which + joins.");
    if (type === "CallExpression" && /\.reduce$/.test(node.children[0].text) && argumentsOf(node).length === 1)
      yield edit(0.7, insert(node.to - 1, ", 0"), "Without a first value, reduce starts from the first item.");
    // A line that starts with a bracket continues the one before.
    if (/^(MemberExpression|⚠)$/.test(type) && /\n\s*\[[^\n]*\]$/.test(text))
      yield edit(
        0.6,
        insert(node.from + text.lastIndexOf("\n"), ";"),
        "Without a semicolon the next line continues this one.",
      );
  }
}

const dialect = (id: "javascript" | "typescript"): Language => ({
  id,
  parser: id === "typescript" ? parser.configure({ dialect: "ts" }) : parser,
  declaredWith,
  declaration: /\b(?:class|const|let|var|function)\s+(\w+)(?=\s*(?:[({]|=\s*(?:function|[([])))/g,
  readsInput: READS_INPUT,
  adapt,
  translate: (text) => translate(text, id === "typescript"),
  idioms: {
    reachesOutside: ({ text }) =>
      OUTSIDE.test(
        text.replace(/^\s*(\/\/|\/?\*).*|require\(["']lodash["']\)|import .* from ["']lodash["']|require\.main/gm, ""),
      ),
    compiled: false,
    tick: "kwTick();",
    power: starPower,
    key: (names) => [`\`${names.map((name) => `\${${name}}`)}\``],
    copy: (name) => [`${name}.map((line) => [...line])`, `structuredClone(${name})`],
    total: (name) => [`${name}.flat().reduce((a, b) => a + b, 0)`],
    clear: (name) => [`${name}.clear();`, `for (const line of ${name}) line.fill(0);`],
    traps,
  },
});

export const javascript: Language = dialect("javascript");
export const typescript: Language = dialect("typescript");
