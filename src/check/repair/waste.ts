// Code that is dead or useless. An edit that adds to it has hidden the mistake, not mended it.
import { compact } from "../languages/patches.js";
import { isWritten } from "../languages/scopes.js";
import { ancestors, as, bare, COMPARISONS, type Node, operation, termsOf } from "../languages/tree.js";
import { coreOf, type Program } from "./program.js";

/** The terms of a sum or the factors of a product, each with its sign. */
function signedTerms(node: Node, [plus, minus]: string, sign = 1): [text: string, sign: number, node: Node][] {
  const pair = operation(bare(node), plus, minus);
  if (!pair) return [[compact(bare(node)).replace(/\.0*$/, ""), sign, bare(node)]];
  return [
    ...signedTerms(pair.left, plus + minus, sign),
    ...signedTerms(pair.right, plus + minus, pair.operator.text === plus ? sign : -sign),
  ];
}

function isUseless(node: Node, { scopes }: Program): boolean {
  if (node.kind === "assign") {
    const idle = { "+=": 0, "-=": 0, "*=": 1, "/=": 1 }[node.operator?.text ?? ""];
    return idle === undefined
      ? node.value !== undefined && node.operator?.text === "=" && compact(node.target) === compact(node.value)
      : as("number", node.value)?.value === idle;
  }
  if (node.kind === "if") return bare(node.test).kind === "number" || /^(true|false)$/i.test(node.test.text);
  if (node.kind !== "binary") return false;
  const sign = node.operator.text;
  if (COMPARISONS.includes(sign))
    return (
      compact(node.left) === compact(node.right) || node.children.every((side) => scopes.constant(side) !== undefined)
    );
  if (sign === "&&" || sign === "||")
    return new Set(termsOf(node, sign).map(compact)).size < termsOf(node, sign).length;
  if (sign === "**") return as("number", node.right)?.value === 0 || as("number", node.right)?.value === 1;
  const signs = ["+-", "*/"].find((pair) => pair.includes(sign));
  const terms = signs ? signedTerms(node, signs) : [];
  const isIdle = ([text, power]: (typeof terms)[0]): boolean =>
    text === "0" || (signs === "*/" && text === "1" && (power < 0 || terms.every(([, other]) => other > 0)));
  return terms.some(isIdle) || terms.some(([text, one]) => terms.some(([other, two]) => text === other && one !== two));
}

/** How much of it there is: what is never reached, never read, or has no effect. */
export function wasteIn(program: Program): number {
  const { nodes, statements, scopes } = program;
  const unreached = statements.filter((node) => {
    const next = node.parent?.children[node.parent.children.indexOf(node) + 1];
    return /^(return|jump)$/.test(coreOf(node).kind) && next !== undefined && next.kind !== "function";
  });
  // A counter may go unread, and so may an import.
  const isCounter = (name: Node): boolean =>
    ancestors(name).find(({ kind }) => /^(loop|block|comprehension|import)$/.test(kind))?.kind !== "block";
  const unread = scopes.variables.filter(
    ({ definitions: [first], uses }) => first.id !== "self" && !isCounter(first) && uses.every(isWritten),
  );
  return unreached.length + unread.length + nodes.filter((node) => isUseless(node, program)).length;
}
