// Picks the cheapest route for a task, passes to the next if it hands over, and refuses if none is left.
import { height, width } from "../model/box.js";
import { LimitError, MOST_MOVES } from "../model/checks.js";
import { hasMoves, movesAsked } from "../model/task.js";
import { isInfinite } from "../model/walk.js";
import type { Progress } from "../numeric/progress.js";
import { integerRecurrence, integerStepping } from "./integers.js";
import { knight } from "./knight.js";
import { krylov } from "./krylov.js";
import { checkTime, explained, MOST_NANOSECONDS } from "./limits.js";
import { linearSolve } from "./linear.js";
import type { Job, Plan, Route } from "./route.js";
import { rule } from "./rule.js";
import { share } from "./share.js";
import { squaring } from "./squaring.js";
import { stepping } from "./stepping.js";
import { textbook } from "./textbook.js";

/** Those that are quick to plan come first. */
export const ROUTES: readonly Route[] = [
  textbook,
  rule,
  knight,
  stepping,
  integerStepping,
  linearSolve,
  share,
  squaring,
  krylov,
  integerRecurrence,
];

/** Below this many nanoseconds, planning a further route would cost more than it can save. */
const CHEAP = 2e5;

export function solve<Result>(job: Job, routes: readonly Route<Result>[], progress: Progress): Result {
  const plans: Plan<Result>[] = [];
  let obstacle: LimitError | undefined;
  try {
    for (const route of routes) {
      try {
        const plan = route(job);
        if (plan && plans.push(plan) && plan.cost < CHEAP) break;
      } catch (error) {
        if (!(error instanceof LimitError) || job.arithmetic.method) throw error;
        obstacle ??= error;
      }
    }
    plans.sort((a, b) => a.cost - b.cost);
    for (const [i, { cost, run }] of plans.entries()) {
      if (i === 0) checkTime(cost);
      const result =
        cost <= MOST_NANOSECONDS
          ? run(progress, Math.min(MOST_NANOSECONDS, plans[i + 1]?.cost ?? Infinity))
          : undefined;
      if (result) return result;
    }
    throw obstacle ?? new LimitError("cannot be given its promised digits within the limit of 60 seconds");
  } catch (error) {
    throw explained(error, describe(job), advise(job));
  }
}

function describe({ task, arithmetic: { exact, modulus, method } }: Job): string {
  const { board } = task.walk;
  const place = isInfinite(task.walk) ? "the infinite board" : `the board ${height(board)} × ${width(board)}`;
  if (task.moves > MOST_MOVES) return `the rate on ${place}`;
  if (task.goal === "formula") return `the formula on ${place}`;
  const kind = method ? `method ${method}` : modulus ? "a residue" : exact ? "an exact answer" : "the answer";
  return `${kind}${hasMoves(task) ? ` for moves k = ${movesAsked(task)}` : ""} on ${place}`;
}

function advise({ task, arithmetic: { exact, modulus, method } }: Job): string {
  if (method) return "the method auto takes any size";
  if (task.goal === "each") return "ask for fewer moves, or for the last alone";
  if (task.goal === "formula" || task.moves > MOST_MOVES) return "try a smaller board";
  if (!hasMoves(task)) return exact ? "ask for floating point, or try a smaller board" : "try a smaller board";
  if (modulus)
    return "try fewer moves or a smaller board; a prime mod takes any k up to 25 × 25, and any other up to 12 × 12";
  if (exact) return `ask for ${task.counting ? "approx" : "floating point"} or for a residue (mod)`;
  return "try fewer moves or a smaller board";
}
