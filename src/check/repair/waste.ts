// Code that is dead or useless. An edit that adds to it has hidden the mistake, not mended it.

import { coreOf, type Program } from "../source/program.js";
import { compact } from "../syntax/patches.js";
import { isWritten } from "../syntax/scopes.js";
import { ancestors, around, as, bare, COMPARISONS, type Node, operation, termsOf } from "../syntax/tree.js";

/** The terms of a sum or the factors of a product, each with its sign. */
function signedTerms(node: Node, plus: string, minus: string, sign = 1): { text: string; sign: number }[] {
  const pair = operation(bare(node), plus, minus);
  if (!pair) return [{ text: compact(bare(node)).replace(/\.0*$/, ""), sign }];
  const rightSign = pair.operator.text === plus ? sign : -sign;
  return [...signedTerms(pair.left, plus, minus, sign), ...signedTerms(pair.right, plus, minus, rightSign)];
}

/** As x + 0, x * 1, x - x and x / x are. */
function hasIdleTerm(node: Node, plus: string, minus: string): boolean {
  const terms = signedTerms(node, plus, minus);
  const isIdleFactor = ({ text, sign }: (typeof terms)[0]): boolean =>
    plus === "*" && text === "1" && (sign < 0 || terms.every((other) => other.sign > 0));
  const cancels = ({ text, sign }: (typeof terms)[0]): boolean =>
    terms.some((other) => other.text === text && other.sign !== sign);
  return terms.some((term) => term.text === "0" || isIdleFactor(term) || cancels(term));
}

const IDLE_VALUES: Record<string, number> = { "+=": 0, "-=": 0, "*=": 1, "/=": 1 };

function isUseless(node: Node, { scopes }: Program): boolean {
  if (node.kind === "assign" && node.value && node.operator) {
    if (node.operator.text === "=") return compact(node.target) === compact(node.value);
    return node.value.kind === "number" && node.value.value === IDLE_VALUES[node.operator.text];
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
  if (sign === "+" || sign === "-") return hasIdleTerm(node, "+", "-");
  return (sign === "*" || sign === "/") && hasIdleTerm(node, "*", "/");
}

/** How much of it there is: what is never reached, never read, or has no effect. */
function wasteIn(program: Program): number {
  const { nodes, statements, scopes } = program;
  const unreached = statements.filter((node) => {
    const next = node.parent?.children[node.parent.children.indexOf(node) + 1];
    const { kind } = coreOf(node);
    return (kind === "return" || kind === "jump") && next !== undefined && next.kind !== "function";
  });
  // A counter may go unread, and so may an import.
  const isDeclaredInBlock = (name: Node): boolean =>
    ancestors(name).find(({ kind }) => ["loop", "block", "comprehension", "import"].includes(kind))?.kind === "block";
  const unread = scopes.variables.filter(
    ({ definitions: [first], uses }) => first.id !== "self" && isDeclaredInBlock(first) && uses.every(isWritten),
  );
  // The last thing that is done to a local variable, outside any loop, is to assign to it.
  const deadStores = program.all("assign").filter((assign) => {
    const variable = scopes.of(assign.target);
    const isLocal = variable && around("function", variable.definitions[0]) === around("function", assign);
    return isLocal && !around("loop", assign) && variable.uses.every(({ from }) => from < assign.to);
  });
  return unreached.length + unread.length + deadStores.length + nodes.filter((node) => isUseless(node, program)).length;
}

export const addsWaste = (original: Program, edited: Program): boolean => wasteIn(edited) > wasteIn(original);
