// A solution's text with its syntax tree.
import type { Language } from "../languages/language.js";
import { braceScopes, type EntryPoint } from "./entry.js";
import { applyPatches, insert, type Node, type Patch, parse } from "./syntax.js";

export interface Source {
  readonly language: Language;
  readonly text: string;
  /** The text without its comments and strings, place for place. */
  readonly code: string;
  readonly root: Node;
}

export function readSource(language: Language, text: string): Source {
  return { language, text, ...parse(language.parser, text, language.mask?.(text)) };
}

/** People keep earlier attempts in the file. As in Python the last one counts, so the others are renamed. */
function renameEarlier({ code, language: { declaration } }: Source): Patch[] {
  const found = (declaration ? [...code.matchAll(declaration)] : []).filter(({ index }) =>
    braceScopes(code, index).every(({ kind }) => kind === "impl"),
  );
  return found.flatMap(({ 1: name, index }, i) => {
    const next = found.find((other, j) => j > i && other[1] === name);
    const uses = next ? [...code.slice(index, next.index).matchAll(new RegExp(`\\b${name}\\b`, "g"))] : [];
    return uses.map((use) => insert(index + use.index + name.length, `_${i + 1}`));
  });
}

/** What makes a source fit to run. No line leaves its place, so messages name the user's own lines. */
export const adaptations = (source: Source, entry: EntryPoint | undefined): Patch[] => [
  ...(source.language.adapt?.(source, entry) ?? []),
  ...renameEarlier(source),
];

export function runnable(source: Source, patches: readonly Patch[]): string {
  const text = applyPatches(source.text, patches);
  return source.language.translate?.(text) ?? text;
}
