// A Lezer tree as plain nodes that know their text, and edits of that text.
import type { Parser } from "@lezer/common";

export interface Node {
  readonly type: string;
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly parent?: Node;
  /** Without comments. */
  readonly children: Node[];
}

/** Replaces a stretch of the text. */
export interface Patch {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

const COMMENT = /Comment$/;
const STRING = /^(String|StringLiteral|TextBlock|RawString|CharLiteral|CharacterLiteral|Char|Rune|RegExp)$/;

/** `masked` is what the parser reads, place for place. Also gives it with comments and strings blanked. */
export function parse(parser: Parser, text: string, masked = text): { root: Node; code: string } {
  const blanks: Patch[] = [];
  const open: Node[] = [];
  let root: Node | undefined;
  parser.parse(masked).iterate({
    enter({ name: type, from, to }) {
      const whole = text.slice(from, to);
      if (COMMENT.test(type) || STRING.test(type)) blanks.push(blank({ from, to, text: whole }));
      if (COMMENT.test(type)) return false;
      // Python's blocks take in the line ends after them.
      const trimmed = whole.trimEnd();
      const node = { type, from, to: from + trimmed.length, text: trimmed, parent: open.at(-1), children: [] };
      open.at(-1)?.children.push(node);
      root ??= node;
      open.push(node);
      return true;
    },
    leave: () => void open.pop(),
  });
  return { root: root as Node, code: applyPatches(masked, blanks) };
}

export function descendants(node: Node, skip?: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  for (const waiting = [node]; waiting.length > 0; ) {
    const next = waiting.pop() as Node;
    if (skip?.(next)) continue;
    found.push(next);
    for (let i = next.children.length - 1; i >= 0; i--) waiting.push(next.children[i]);
  }
  return found;
}

/** Innermost first. */
export function ancestors(node: Node): Node[] {
  const found: Node[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) found.push(outer);
  return found;
}

export const sibling = (node: Node, offset: number): Node | undefined =>
  node.parent?.children[node.parent.children.indexOf(node) + offset];
export const holds = (outer: Patch, inner: Patch): boolean => outer.from <= inner.from && inner.to <= outer.to;

export const FUNCTION: RegExp =
  /^(Function(Definition|Declaration|Expression|Decl|Item|Literal)|Method(Declaration|Decl)|ArrowFunction|LambdaExpression)$/;
export const PARAMETERS: RegExp = /^(ParamList|FormalParameters|ParameterList|Parameters)$/;
export const BLOCK: RegExp = /^(Body|Block|CompoundStatement)$/;
export const LOOP: RegExp = /^((For|While|Do|EnhancedFor)Statement|ForRangeLoop)$/;

/** In JavaScript an object's method is a property with parameters. */
export const isFunction = (node: Node): boolean =>
  FUNCTION.test(node.type) || (node.type === "Property" && node.children.some(({ type }) => PARAMETERS.test(type)));

export const replace = ({ from, to }: Patch, text: string): Patch => ({ from, to, text });
export const insert = (at: number, text: string): Patch => ({ from: at, to: at, text });
/** Keeps every line in its place. */
export const blank = (stretch: Patch): Patch => replace(stretch, stretch.text.replace(/[^\n]/g, " "));

export function matches(code: string, pattern: RegExp): Patch[] {
  return Array.from(code.matchAll(pattern), ({ 0: text, index }) => ({ from: index, to: index + text.length, text }));
}

/** Insertions at one place keep their order. A patch inside another is left out. */
export function applyPatches(text: string, patches: readonly Patch[]): string {
  const isWide = ({ from, to }: Patch): number => Number(to > from);
  let [result, done] = ["", 0];
  for (const patch of patches.toSorted((a, b) => a.from - b.from || isWide(a) - isWide(b) || b.to - a.to)) {
    if (patch.from < done) continue;
    result += text.slice(done, patch.from) + patch.text;
    done = patch.to;
  }
  return result + text.slice(done);
}

/** A node's text, with each child written anew. */
export const rewritten = ({ from, text, children }: Node, write: (child: Node) => string): string =>
  applyPatches(
    text,
    children.map((child) => ({ from: child.from - from, to: child.to - from, text: write(child) })),
  );

/** Counted from 1. */
export const lineAt = (text: string, index: number): number =>
  (text.slice(0, index).match(/\r\n?|\n/g)?.length ?? 0) + 1;
export const lineStart = (text: string, index: number): number =>
  index > 0 ? text.lastIndexOf("\n", index - 1) + 1 : 0;
export const indentAt = (text: string, index: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, index), index))?.[0] ?? "";
