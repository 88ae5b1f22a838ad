// A solution may be right, but for another exercise, another order of the numbers, or squares counted from 1.
import type { Host } from "../judging/host.js";
import { type Opened, tellingProbe } from "../judging/open.js";
import { planOf } from "../judging/plan.js";
import { firstFailure, runPlan } from "../judging/run.js";
import type { Terms, Trial } from "../judging/solution.js";
import { judgesOrder, usualOrder } from "../source/entry.js";
import type { Diagnosis } from "./causes.js";

type Pace = Pick<Host, "width" | "now">;

/** Whether it passes the whole plan under other terms. */
async function isRight(host: Pace, { solution, subject }: Opened, terms: Partial<Terms>): Promise<boolean> {
  const other = solution.under(terms);
  const { exercise } = other.terms;
  if (await firstFailure([other], [tellingProbe(exercise), ...exercise.probes])) return false;
  const { failure } = await runPlan(host, other, planOf(exercise, subject, 1, true), { seconds: 0 });
  other.restart();
  return failure === undefined;
}

export async function diagnoseExercise(
  host: Pace,
  opened: Opened,
  { problem, value }: Trial,
): Promise<Diagnosis | undefined> {
  for (const { exercise, words } of opened.solution.terms.exercise.kin?.() ?? []) {
    if (
      !(Math.abs(Number(exercise.answer(problem)) - value) <= opened.solution.terms.tolerance) ||
      !(await isRight(host, opened, { exercise }))
    )
      continue;
    return {
      cause: "other-exercise",
      advice: `it solves another exercise: in every case tried, it is right for ${words}.`,
      isOther: true,
    };
  }
  return undefined;
}

const permutations = (names: readonly string[]): string[][] =>
  names.length < 2
    ? [[...names]]
    : names.flatMap((name) => permutations(names.filter((one) => one !== name)).map((rest) => [name, ...rest]));

export async function diagnoseOrder(host: Pace, opened: Opened): Promise<Diagnosis | undefined> {
  const { exercise, order, oneBased } = opened.solution.terms;
  const entry = opened.subject?.entry;
  // A judge's function is called as the judge calls it, unless another judge has the same problem.
  const isJudges = entry !== undefined && judgesOrder(exercise, entry.name) !== undefined;
  const any = isJudges || order.length > 4 ? [] : permutations(usualOrder(exercise));
  const orders = entry?.isOrderShown ? [order] : [order, ...Object.values(exercise.functions), ...any];
  const countings = isJudges || !exercise.parameters.some(({ below }) => below) ? [oneBased] : [oneBased, !oneBased];
  const tried = new Set([`${order} ${oneBased}`]);
  for (const other of orders) {
    for (const fromOne of countings) {
      if (
        tried.size === tried.add(`${other} ${fromOne}`).size ||
        !(await isRight(host, opened, { order: other, oneBased: fromOne }))
      )
        continue;
      const changes = [
        ...(`${other}` === `${order}` ? [] : [[`it takes its numbers as ${other.join(", ")}`, `add --order ${other}`]]),
        ...(fromOne === oneBased
          ? []
          : [[`it counts squares from ${Number(fromOne)}`, `${fromOne ? "add" : "leave out"} --one-based`]]),
      ];
      const [facts, options] = [0, 1].map((i) => changes.map((change) => change[i]).join(" and "));
      return {
        cause: "order",
        advice: `${facts}: asked that way, it is right in every case tried.`,
        option: options,
        isOther: true,
      };
    }
  }
  return undefined;
}
