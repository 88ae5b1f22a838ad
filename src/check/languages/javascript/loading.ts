// How a file of JavaScript or TypeScript is made fit to run. Its text then calls kw.found with the function to judge.
import { transform } from "sucrase";
import { CompileError, type Declared, type Definition, type Source } from "../../syntax/language.js";
import { blank, holds, insert, matches, replace, type Span } from "../../syntax/patches.js";
import { ancestors, as, descendants, type Node, type Of, only, tokenOf } from "../../syntax/tree.js";

export const READS_INPUT: RegExp = /\bstdin\b|\breadFileSync\s*\(|\bcreateInterface\b/;
/** Tests for a framework that is not there. */
const TESTS = /^(test|it|describe)\s*[.(]/m;

/** The variable, property or assigned place that a value is given to. */
function targetOf({ parent }: Node): Node | undefined {
  if (parent?.kind === "assign") return parent.target;
  if (parent?.kind === "group") return targetOf(parent);
  // As in _.memoize(function …).
  if (/memo|cache/i.test(as("call", parent?.parent)?.callee.text ?? "")) return targetOf(parent?.parent as Node);
  return parent?.type === "Property" ? parent.children[0] : undefined;
}

const ownName = ({ children }: Node): Node | undefined =>
  children.find(({ type }) => /^(Variable|Property)Definition$/.test(type));
const nameOf = (node: Node): Node | undefined =>
  /Expression$|^Arrow/.test(node.type) ? targetOf(node) : ownName(node);
/** The class or object that a function is a member of. */
const ownerOf = (name: Node | undefined): Node | undefined =>
  name?.type === "PropertyDefinition"
    ? ancestors(name).find(({ kind, type }) => kind === "owner" || type === "ObjectExpression")
    : undefined;

/** A function that runs when the file is loaded, and only wraps its code. */
function isWrapper(node: Of<"function">, { scopes }: Source): boolean {
  const name = nameOf(node);
  const isCalled = (use: Node): boolean => use.parent?.kind === "call" && only("function", ancestors(use)).length === 0;
  return name === undefined || (node.parameters.length === 0 && (scopes.of(name)?.uses.some(isCalled) ?? false));
}

export function declare(node: Of<"function">, source: Source): Declared | undefined {
  const name = nameOf(node);
  const isLocal = only("function", ancestors(node)).some((outer) => !isWrapper(outer, source));
  if (!name)
    return node.parent?.type === "ExportDeclaration" ? { name: "exports.default", path: [], isLocal } : undefined;
  const [, maker, method] = /^(\w+)\.prototype\.(\w+)$/.exec(name.text) ?? [];
  const owner = ownerOf(name);
  const holder = maker ?? (owner && (nameOf(owner)?.text ?? "exports.default"));
  const [, place, last] = /^(?:(.*)\.)?([^.]*)$/s.exec(name.text) ?? [];
  const outer = holder ?? place;
  return { name: method ?? last, path: outer ? [{ name: outer, isClass: holder !== undefined }] : [], isLocal };
}

/** Sucrase drops a namespace, so it becomes a block that fills an object. */
function openNamespace(node: Node): Span[] {
  const [names, block] = [node.children.slice(0, -1), node.children[node.children.length - 1]];
  const exported = block.children.filter(({ type }) => type === "ExportDeclaration");
  const values = exported.flatMap(
    ({ children: [first] }) => (first && ownName(as("assign", first.children[0]) ?? first)?.text) || [],
  );
  const paths = names.map((_, i) =>
    names
      .slice(0, i + 1)
      .map(({ text }) => text)
      .join("."),
  );
  const start = node.parent?.type === "ExportDeclaration" ? node.parent.from : node.from;
  return [
    {
      from: start,
      to: names[names.length - 1].to,
      text: `var ${paths.map((path) => `${path} = ${path} || {};`).join("")}`,
    },
    ...exported.map(({ tokens }) => blank(tokens[0])),
    insert(block.to - 1, `;Object.assign(${paths.at(-1)}, {${values}});`),
  ];
}

/** Node knows no decorators, so those of a class or a method are applied by a static block. */
function applyDecorators(node: Node): Span[] {
  const decorators = node.children.filter(({ type }) => type === "Decorator");
  if (decorators.length === 0) return [];
  const list = decorators.map(({ text }) => text.slice(1).replace(/\s+/g, " "));
  const body = node.children[node.children.length - 1];
  if (node.kind === "owner")
    return [
      ...decorators.map(blank),
      insert(
        body.to - 1,
        `;static { ${ownName(node)?.text ? `kw.replaced.set(this, kw.decorate(this, [${list}]))` : ""} }`,
      ),
    ];
  if (node.type !== "MethodDeclaration")
    throw new RangeError("a decorator on a field or a parameter cannot be run: take it off");
  const call = `kw.decorate(this, [${list}], "${ownName(node)?.text}", ${Boolean(tokenOf(node, "static"))})`;
  return [insert(node.from, `static { ${call} } `), ...decorators.map(blank)];
}

export function adapt(source: Source, entry: Definition | undefined): Span[] {
  const { root, code, text, scopes } = source;
  const patches = descendants(root).flatMap((node) => {
    if (node.type === "ImportMeta") return replace(node, "kw.meta");
    return node.type === "NamespaceDeclaration" && node.children.length > 1
      ? openNamespace(node)
      : applyDecorators(node);
  });
  if (text.startsWith("#!")) patches.push({ from: 0, to: 2, text: "//" });
  // A module may make a `require` of its own, but its imports become calls of the driver's.
  if (scopes.variables.some(({ id }) => id === "require"))
    patches.push(...matches(code, /(?<![.\w])require\b/g).map((name) => insert(name.to, "_")));
  if (!entry) return patches;

  // The author's own trial calls could fill a cache, fail, or never end. `f.skipped?.(…)` calls nothing.
  const isOther = (node: Node): boolean =>
    node.kind === "function" && (node === entry.node || !holds(node, entry.node));
  const trials = only("call", descendants(root, isOther)).filter(
    ({ from, name }) => from >= entry.node.to && name === entry.name,
  );
  patches.push(...trials.map(({ callee }) => insert(callee.to, ".skipped?.")));
  const mayFail = trials.length > 0 || READS_INPUT.test(code) || TESTS.test(code);

  const owner = ownerOf(nameOf(entry.node));
  const found = (holder: string): string => `kw.found((...kwCase) => ${holder}${entry.name}(...kwCase), ${mayFail})`;
  if (owner?.type === "ObjectExpression")
    return [...patches, insert(owner.from, `((kwOwner) => (${found("kwOwner.")}, kwOwner))(`), insert(owner.to, ")")];
  const { name, isClass } = entry.path.at(-1) ?? {};
  const holder = !name ? "" : isClass ? `kw.holder(${name}, "${entry.name}").` : `${name}.`;
  // It comes first in its block, so that the function is found even if the trial calls then throw.
  const block = ancestors(entry.node).find(({ type }) => type === "Block") ?? root;
  const first = block.children.find((node) => node.type !== "Hashbang" && !/^["']use strict/.test(node.text)) as Node;
  return [insert(first.from, `;${found(holder)};`), ...patches];
}

/** Sucrase keeps every line in its place. Its change of modules makes code strict, so scripts are spared it. */
export function translate(text: string, typed: boolean): string {
  const modular = /(^|[;}])\s*(import|export)\b|\bimport\s*\(/m.test(text);
  if (!typed && !modular) return text;
  try {
    const transforms = [...(typed ? ["typescript" as const] : []), ...(modular ? ["imports" as const] : [])];
    return transform(text, { transforms, disableESTransforms: true }).code;
  } catch (error) {
    throw new CompileError(`SyntaxError: ${(error as Error).message.replace(/ \(\d+:\d+\)$/, "")}`);
  }
}

function firstError(read: () => unknown): string {
  try {
    read();
    return "";
  } catch (error) {
    return `${error}`;
  }
}

/** Sucrase and the engines see a changed text, and a browser names no line at all. */
export async function syntaxError(text: string, typed: boolean): Promise<string | undefined> {
  const { parse } = await import("@babel/parser");
  try {
    const plugins = [...(typed ? ["typescript" as const] : []), "decorators-legacy" as const];
    const options = { sourceType: "unambiguous", allowReturnOutsideFunction: true, plugins } as const;
    const { errors } = parse(text, {
      ...options,
      errorRecovery: /already been declared/.test(firstError(() => parse(text, options))),
    });
    // An earlier attempt under the same name is no error here.
    const [first] = (errors ?? []).filter(
      ({ reasonCode, loc }) => reasonCode !== "VarRedeclaration" || /^\s/.test(text.split("\n")[loc.line - 1]),
    );
    if (first) throw first;
    return undefined;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    if (!loc) return undefined;
    const line = text.split("\n")[loc.line - 1];
    const token = /^([\w$]+|\S)/.exec(line.slice(loc.column))?.[0];
    const words = message.replace(/\.? \(\d+:\d+\)$/, "");
    return `solution.js:${loc.line}\n${line}\n${line.slice(0, loc.column).replace(/[^\t]/g, " ")}^\nSyntaxError: ${words}, at ${token ? `"${token}"` : "the end"}`;
  }
}
