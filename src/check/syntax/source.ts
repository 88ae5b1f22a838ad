// Reads a solution's text, and makes the text that is run.
import type { Declared, Definition, Language, Source } from "./language.js";
import { applyPatches, insert, type Span } from "./patches.js";
import { Reader } from "./reading.js";
import { Scopes } from "./scopes.js";
import { ancestors, descendants, type Of, only } from "./tree.js";

export function declaredByHeading(node: Of<"function">): Declared | undefined {
  const outer = ancestors(node).reverse();
  // In C++ a member may be defined outside its class, as Solution::f.
  const [name, ...owners] = (node.name?.text ?? "").split(/\s*::\s*/).reverse();
  const path = [
    ...only("owner", outer),
    ...owners.reverse().map((owner, i) => ({ name: owner, isClass: i === owners.length - 1 })),
  ];
  return name
    ? { name, path: path.filter((owner) => owner.name), isLocal: only("function", outer).length > 0 }
    : undefined;
}

export function readSource(language: Language, text: string): Source {
  const { root, code } = new Reader(language, text);
  const definitions: Definition[] = [];
  const source = { language, text, code, root, scopes: new Scopes(root, language.scoping), definitions };
  for (const node of only("function", descendants(root))) {
    const declared = (language.declare ?? declaredByHeading)(node, source);
    if (declared) definitions.push({ ...declared, node });
  }
  return source;
}

/** People keep earlier attempts in the file. As in Python the last one counts, so the others are renamed. */
function renameEarlier({ code, root, language: { clashes } }: Source): Span[] {
  if (!clashes) return [];
  const found = descendants(root, ({ parent }) => parent?.kind === "function").filter(clashes);
  return found.flatMap(({ text: name, from }, i) => {
    const next = found.find((other, j) => j > i && other.text === name);
    const uses =
      next && /^\w+$/.test(name) ? [...code.slice(from, next.from).matchAll(new RegExp(`\\b${name}\\b`, "g"))] : [];
    return uses.map((use) => insert(from + use.index + name.length, `_${i + 1}`));
  });
}

/** The text that is run. No line leaves its place, so messages name the user's own lines. */
export function runnable(source: Source, entry: Definition | undefined): (patches?: readonly Span[]) => string {
  const { language, text } = source;
  const fixed = [...(language.adapt?.(source, entry) ?? []), ...renameEarlier(source)];
  return (patches = []) => {
    const patched = applyPatches(text, [...fixed, ...patches]);
    return language.translate?.(patched) ?? patched;
  };
}

/** Whether the code may touch files, processes or the network. A word that the file defines itself does not count. */
export function reachesOutside(source: Source): boolean {
  const { code, scopes, language } = source;
  const own = new Set(
    scopes.variables
      .filter(({ definitions }) => !ancestors(definitions[0]).some(({ kind }) => kind === "import"))
      .map(({ id }) => id),
  );
  const foreign = code
    .replace(/\.\s+/g, ".")
    .replace(/(?<![\w$])(?<!(?<!\b(?:self|this))\.)[\w$]+/g, (word) => (own.has(word) ? "_" : word));
  return language.outside.test(foreign) || (language.importsOutside?.(source) ?? false);
}
