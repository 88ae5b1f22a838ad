// The first part of a solution that the code lacks. Where that cannot be told, no hint is given.
import type { HintTopic } from "../exercises/exercise.js";
import type { Trial } from "../judging/solution.js";
import { accessOf, memoIn } from "../source/memo.js";
import { coreOf, type Program } from "../source/program.js";
import { compact } from "../syntax/patches.js";
import { around, as, inside, type Node, type Of, operation } from "../syntax/tree.js";
import type { Cause } from "./diagnosis.js";

/** A recursion counts its moves in a parameter, but never tests that. */
function lacksBaseCase(program: Program, owner: Of<"function">): boolean {
  const calls = program.recursionsOf(owner);
  const counters = program
    .parametersOf(owner)
    .filter(({ text }, i) =>
      [`${text}-1`, `${text}+1`].some((step) => calls.every(({ items }) => items[i] && compact(items[i]) === step)),
    );
  const tests: Node[] = [...inside("if", owner).map(({ test }) => test), ...inside("choice", owner)];
  const tested = tests.flatMap((test) => inside("name", test)).map(({ text }) => text);
  return counters.length > 0 && !counters.some(({ text }) => tested.includes(text));
}

/** Whether any value is built from others: from a recursive call, or in a loop. */
function hasRecurrence(program: Program): boolean {
  const calls = program.recursiveFunctions().flatMap((owner) => program.recursionsOf(owner));
  const isUsed = (call: Node): boolean => coreOf(program.statementOf(call)) !== call;
  const repeats = (node: Node): boolean =>
    calls.length > 0 || (around("loop", node) ?? around("comprehension", node)) !== undefined;
  const adds = program
    .all("assign")
    .filter(({ operator, parent }) => /^[+*/]=$/.test(operator?.text ?? "") && parent?.kind !== "loop");
  const sums = program.nodes.filter(
    (node) => accessOf(node) && (operation(node.parent, "+", "*", "/") || around("call", node)),
  );
  const steps = program.all("unary").filter((node) => node.operator.text === "++" && node.parent?.kind !== "loop");
  return calls.some(isUsed) || [...adds, ...sums].some(repeats) || (calls.length > 0 && steps.length > 0);
}

/** For a solution that gives no answers worth the name. */
function firstMissing(program: Program): HintTopic | undefined {
  if (program.recursiveFunctions().some((owner) => lacksBaseCase(program, owner))) return "base case";
  if (hasRecurrence(program)) return undefined;
  const hasHelper = program
    .all("function")
    .some((owner) => owner !== program.entry?.node && program.parametersOf(owner).length > 0);
  const hasTable = program
    .all("assign")
    .some(
      ({ target, value }) => program.shapeOf(target) === "container" && inside("number", value ?? target).length < 4,
    );
  if (!hasHelper && !hasTable && program.recursiveFunctions().length === 0) return "state";
  const startsFromOne = program
    .all("number")
    .some(
      (one) =>
        one.value === 1 && !operation(one.parent, "+", "-") && (around("return", one) || as("assign", one.parent)),
    );
  return startsFromOne ? "recurrence" : "base case";
}

/** Whether it gives the same to every case that has a move, be that a number, nothing, or a recursion that never ends. */
function isUnfinished(program: Program, trials: readonly Trial[]): boolean {
  const moving = trials.filter(
    ({ problem, expected }) => problem.moves > program.exercise.moves.least && Number(expected) > 0,
  );
  return new Set(moving.map(({ text }) => text)).size === 1;
}

export function missingPart(
  program: Program,
  cause: Cause | undefined,
  trials: readonly Trial[],
): HintTopic | undefined {
  if (cause === "exponential") return memoIn(program) ? undefined : "memo";
  if (cause === "loop-order") return "loop order";
  const mayBeUnfinished = cause === undefined || cause === "no-return" || cause === "endless-recursion";
  const computes = program.operations("*", "/", "//", "**").length > 1;
  const topic = mayBeUnfinished && isUnfinished(program, trials) ? firstMissing(program) : undefined;
  // A formula has no states.
  return topic === "state" && computes ? undefined : topic;
}
