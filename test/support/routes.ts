// Single routes, whichever the planner would pick.
import { readSolveOptions } from "../../src/engine/api/input.js";
import { QUESTIONS } from "../../src/engine/api/tasks.js";
import { Job } from "../../src/engine/routes/route.js";

export function jobOf(question, query) {
  const how = readSolveOptions(query);
  return new Job(QUESTIONS[question].compile(query, how), how);
}

export function planOf(route, job) {
  const offer = route(job);
  return offer?.plan ? offer.plan() : offer;
}

export const run = (plan, nanoseconds = Infinity) =>
  plan.run(
    () => {},
    (spent) => spent < nanoseconds,
  );
export const by = (route, question, query) => run(planOf(route, jobOf(question, query)));
