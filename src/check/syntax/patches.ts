// Stretches of a text, and changes to them.

/** A stretch with its own text or, as a patch, with the text that is to replace it. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export const replace = ({ from, to }: Omit<Span, "text">, text: string): Span => ({ from, to, text });
export const insert = (at: number, text: string): Span => ({ from: at, to: at, text });
/** Keeps every line in its place. */
export const blank = (span: Span): Span => replace(span, span.text.replace(/[^\n]/g, " "));
export const holds = (outer: Span, inner: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;
/** For comparing code, whatever its spacing. */
export const compact = ({ text }: Pick<Span, "text">): string => text.replace(/\s+/g, "");

export function matches(code: string, pattern: RegExp): Span[] {
  return Array.from(code.matchAll(pattern), ({ 0: text, index }) => ({ from: index, to: index + text.length, text }));
}

/** Insertions at one place keep their order. A patch inside another is left out. */
export function applyPatches(text: string, patches: readonly Span[]): string {
  const isWide = ({ from, to }: Span): number => Number(to > from);
  let [result, done] = ["", 0];
  for (const patch of patches.toSorted((a, b) => a.from - b.from || isWide(a) - isWide(b) || b.to - a.to)) {
    if (patch.from < done) continue;
    result += text.slice(done, patch.from) + patch.text;
    done = patch.to;
  }
  return result + text.slice(done);
}

/** A span's own text, with patches made inside it. */
export const patchedText = ({ from, text }: Span, patches: readonly Span[]): string =>
  applyPatches(
    text,
    patches.map((patch) => ({ from: patch.from - from, to: patch.to - from, text: patch.text })),
  );

/** Counted from 1. */
export const lineAt = (text: string, index: number): number =>
  (text.slice(0, index).match(/\r\n?|\n/g)?.length ?? 0) + 1;
export const lineStart = (text: string, index: number): number =>
  index > 0 ? text.lastIndexOf("\n", index - 1) + 1 : 0;
export const indentAt = (text: string, index: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, index), index))?.[0] ?? "";
