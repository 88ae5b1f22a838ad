// Patches that make a solution report on its own run.
import type { Source } from "./language.js";
import { insert, replace, type Span } from "./patches.js";
import { ancestors, descendants, inside, type Node } from "./tree.js";

/** Each driver keeps this many counts. Any further blocks go uncounted. */
const MOST_BLOCKS = 200;
/** A function that the compiler itself runs cannot count. */
const COMPILE_TIME = /^[^({]*\b(constexpr|const fn)\b/;
/** Nothing may stand before a constructor's call of another. */
const CALLS_CONSTRUCTOR = /^\{\s*(super|this)\s*\(/;

function callAtStart(source: Source, body: Node, call: string): Span[] {
  const own = source.language.write.callAtStart?.(body, call, source);
  if (own) return own;
  if (body.kind === "block") return [insert(body.from + 1, `${call};`)];
  const isStatement = body.parent?.kind !== "function" && body.kind !== "token";
  return isStatement ? [insert(body.from, `{${call};`), insert(body.to, "}")] : [];
}

function isBody(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === "function") return node === parent.body && !CALLS_CONSTRUCTOR.test(node.text);
  return (parent?.kind === "loop" || parent?.kind === "if") && (node === parent.body || node.kind === "block");
}

/** The bodies of functions, loops and branches whose runs are counted. A block's number is its place in this list. */
export function countedBlocks(source: Source): Node[] {
  return descendants(source.root, ({ kind, text }) => kind === "function" && COMPILE_TIME.test(text))
    .filter((node) => isBody(node) && callAtStart(source, node, "").length > 0)
    .slice(0, MOST_BLOCKS);
}

/** Counts a step whenever a block is run. That lets a driver stop an endless run, and shows which lines a case needs. */
export const countersByBlock = (source: Source): { block: Node; patches: Span[] }[] =>
  countedBlocks(source).map((block, i) => ({ block, patches: callAtStart(source, block, `kwTick(${i})`) }));

export const stepCounters = (source: Source): Span[] => countersByBlock(source).flatMap(({ patches }) => patches);

const CHECKED: Record<string, string> = { "+": "kwAdd", "*": "kwMultiply" };

/** Turns each sum and product of numbers into a call that stops the run if its result does not fit. */
export function overflowChecks({ root, scopes }: Source): Span[] {
  const isIndex = (node: Node): boolean => ancestors(node).some(({ kind }) => kind === "index");
  return descendants(root).flatMap((node) => {
    if ((node.kind !== "binary" && node.kind !== "assign") || !node.operator) return [];
    const call = CHECKED[node.kind === "assign" ? node.operator.text.slice(0, -1) : node.operator.text];
    if (!call || isIndex(node) || inside("string", node).length > 0 || scopes.constant(node) !== undefined) return [];
    if (node.kind === "binary")
      return [insert(node.from, ` ${call}(`), replace(node.operator, ","), insert(node.to, ")")];
    return node.value ? [replace(node.operator, `= ${call}(${node.target.text},`), insert(node.value.to, ")")] : [];
  });
}
