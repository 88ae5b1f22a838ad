// Runs the cheapest route for a task, then the next if that one fails, and refuses if none is left.
import { height, width } from "../model/box.js";
import { LimitError } from "../model/checks.js";
import { type Goal, hasMoves, movesAsked } from "../model/task.js";
import { isInfinite } from "../model/walk.js";
import type { Progress } from "../numeric/progress.js";
import type { Answer, Residue } from "./answers.js";
import { CHEAP } from "./costs.js";
import { type Formula, formula } from "./formula.js";
import { integerRecurrence, integerStepping } from "./integers.js";
import { krylov, krylovRate } from "./krylov.js";
import { checkTime, explained, MOST_NANOSECONDS } from "./limits.js";
import { linearSolve } from "./linear.js";
import { chebyshev, reduced, reducedMean, reducedRate, stencil } from "./plain.js";
import type { Arithmetic, Deferred, Job, Plan, Route } from "./route.js";
import { meanByRule, rateByRule, rule } from "./rule.js";
import { share } from "./share.js";
import { squaring } from "./squaring.js";
import { stepping } from "./stepping.js";
import { textbook } from "./textbook.js";

type Result = Answer | Residue | Formula;

/** The routes to each goal, with those that are quick to plan first. */
export const ROUTES: Record<Goal, readonly Route<Result>[]> = {
  moves: [textbook, rule, stencil, chebyshev, reduced, stepping, krylov, integerStepping, squaring, integerRecurrence],
  mean: [meanByRule, reducedMean, linearSolve],
  ever: [linearSolve],
  share: [share],
  rate: [rateByRule, reducedRate, krylovRate],
  formula: [formula],
};

export function solve(job: Job, progress: Progress): Result[] {
  const unplanned = [...ROUTES[job.task.goal]];
  const plans: (Plan<Result> | Deferred<Result>)[] = [];
  let obstacle: LimitError | undefined;

  /** The cheapest plan left, if it costs less than `most`. Routes are planned only as far as it takes to tell. */
  function cheapest(most = Infinity): Plan<Result> | undefined {
    for (;;) {
      const [best] = plans;
      if (unplanned.length > 0 && !(best?.cost < CHEAP)) offer(unplanned.shift() as Route<Result>);
      else if (!best || best.cost > most) return undefined;
      else if ("run" in best) return best;
      else offer((plans.shift() as Deferred<Result>).plan);
    }
  }

  function offer(route: Route<Result>): void {
    try {
      const plan = route(job);
      if (plan) plans.push(plan);
      plans.sort((a, b) => a.cost - b.cost);
    } catch (error) {
      if (!(error instanceof LimitError) || job.arithmetic.method) throw error;
      obstacle ??= error;
    }
  }

  try {
    let plan = cheapest();
    if (plan) checkTime(plan.cost);
    for (; plan && plan.cost <= MOST_NANOSECONDS; plan = cheapest()) {
      plans.shift();
      // A route goes on until it has taken as long as the next one would.
      const results = plan.run(progress, (spent) => spent < MOST_NANOSECONDS && (spent < CHEAP || !cheapest(spent)));
      if (results) return results;
      obstacle = undefined;
    }
    throw obstacle ?? new LimitError("cannot be given its promised digits within the limit of 60 seconds");
  } catch (error) {
    throw error instanceof LimitError ? explained(error, describe(job), advise(job)) : error;
  }
}

function kindOf({ exact, modulus, method }: Arithmetic): string {
  if (method) return `method ${method}`;
  if (modulus) return "a residue";
  return exact ? "an exact answer" : "the answer";
}

function describe({ task, arithmetic }: Job): string {
  const { board } = task.walk;
  const place = isInfinite(task.walk) ? "the infinite board" : `the board ${height(board)} × ${width(board)}`;
  return `${kindOf(arithmetic)}${hasMoves(task) ? ` for moves k = ${movesAsked(task)}` : ""} on ${place}`;
}

function advise({ task, arithmetic: { exact, modulus, method } }: Job): string {
  if (method) return "the method auto takes any size";
  if (task.each) return "ask for fewer moves, or for the last alone";
  if (!hasMoves(task)) return `try a smaller board${exact ? ", or a number in floating point" : ""}`;
  if (modulus)
    return "try fewer moves or a smaller board; a prime mod takes any k up to 25 × 25, and any other up to 12 × 12";
  if (exact) return `ask for ${task.counting ? "approx" : "floating point"} or for a residue (mod)`;
  return "try fewer moves or a smaller board";
}
