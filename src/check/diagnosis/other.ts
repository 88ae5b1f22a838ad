// A solution may be right, but for another exercise, another order of the numbers, or squares counted from 1.
import { parametersOfKind, usualOrder } from "../exercises/exercise.js";
import { probesOf, tellingProbe } from "../judging/draw.js";
import type { Opened } from "../judging/open.js";
import { planOf } from "../judging/plan.js";
import { firstFailure, runPlan } from "../judging/run.js";
import type { Terms, Trial } from "../judging/solution.js";
import { uniqueBy } from "../lists.js";
import { judgesOrder } from "../source/entry.js";
import type { Diagnosis } from "./diagnosis.js";

/** Whether it passes the whole plan under other terms. */
async function isRight({ solution, subject }: Opened, terms: Partial<Terms>): Promise<boolean> {
  const other = solution.under(terms);
  const { exercise } = other.terms;
  if (
    (await other.probe(tellingProbe(exercise))).verdict !== "right" ||
    (await firstFailure(other, probesOf(exercise)))
  )
    return false;
  const { failure } = await runPlan(other, planOf(exercise, subject, 1), 1, {});
  other.restart();
  return failure === undefined;
}

export async function diagnoseExercise(opened: Opened, { problem, value }: Trial): Promise<Diagnosis | undefined> {
  const { exercise: set, tolerance } = opened.solution.terms;
  for (const { exercise, description } of set.relatives?.() ?? []) {
    if (Math.abs(Number(exercise.answer(problem)) - value) <= tolerance && (await isRight(opened, { exercise })))
      return {
        cause: "other-exercise",
        advice: `it solves another exercise. In every case tried, it is right for ${description}.`,
      };
  }
  return undefined;
}

function permutations(names: readonly string[]): string[][] {
  if (names.length < 2) return [[...names]];
  return names.flatMap((name) => permutations(names.filter((one) => one !== name)).map((rest) => [name, ...rest]));
}

export async function diagnoseOrder(opened: Opened): Promise<Diagnosis | undefined> {
  const { exercise, order, oneBased } = opened.solution.terms;
  const entry = opened.subject?.entry;
  // A judge's function is called as the judge calls it, unless another judge has the same problem.
  const isJudges = entry !== undefined && judgesOrder(exercise, entry.name) !== undefined;
  const any = isJudges || order.length > 4 ? [] : permutations(usualOrder(exercise));
  const orders = entry?.isOrderShown
    ? [order]
    : uniqueBy([order, ...Object.values(exercise.signature.functions), ...any], String);
  const countings = isJudges || parametersOfKind(exercise, "line").length === 0 ? [oneBased] : [oneBased, !oneBased];
  const [, ...others] = orders.flatMap((other) => countings.map((fromOne) => ({ order: other, oneBased: fromOne })));
  for (const terms of others) {
    if (!(await isRight(opened, terms))) continue;
    const changes: { fact: string; option: string }[] = [];
    if (terms.order !== order)
      changes.push({ fact: `it takes its numbers as ${terms.order.join(", ")}`, option: `add --order ${terms.order}` });
    if (terms.oneBased !== oneBased)
      changes.push({
        fact: `it counts squares from ${Number(terms.oneBased)}`,
        option: `${oneBased ? "leave out" : "add"} --one-based`,
      });
    return {
      cause: "order",
      advice: `${changes.map(({ fact }) => fact).join(" and ")}. Asked that way, it is right in every case tried.`,
      option: changes.map(({ option }) => option).join(" and "),
    };
  }
  return undefined;
}
