// The limit of a(k)^(1/k), as the answer for so many moves that nothing else is left of it.
import type { Task } from "../model/task.js";
import { isInfinite, isPlain, side } from "../model/walk.js";
import { type Answer, promiseFor } from "../routes/answers.js";
import { ROUTES, solve } from "../routes/planner.js";
import { Job } from "../routes/route.js";
import type { Working } from "./input.js";

/** The slowest decay is 2.5e-17 a move, and a factor of e^10000 beside it is then lost in the last digits. */
const MOVES = 10n ** 32n;

export function rateOf(task: Task, working: Working): Answer {
  const { walk, counting, cumulative } = task;
  if (task.targets)
    throw new RangeError(
      "rate does not go with to: a piece that changes colour gives 0 at every second k, which has no limit",
    );
  if (isInfinite(walk) && walk.holes.length > 0)
    throw new RangeError("rate is not available on the infinite board with holes: give a finite board");
  // A leaper's count is its chance times leaps^k, and the chance keeps more digits of a rate near its greatest.
  const leaps = counting && walk.slides.length === 0 ? walk.leaps.length : 1;
  const anywhere = isPlain(walk) || isInfinite(walk) ? ([0, 0] as const) : "total";
  const read = typeof task.read === "string" ? anywhere : task.read;
  const long: Task = {
    ...task,
    read,
    goal: "last",
    moves: MOVES,
    counting: counting && leaps === 1,
    cumulative: false,
  };
  const { log10: total, method } = solve(new Job(long, working), ROUTES, working.progress)[0] as Answer;

  const log = (total * Math.LN10) / Number(MOVES);
  // The sum of a count that dies out stays at least 1.
  const value = Math.max(Number(cumulative), leaps * Math.exp(log));
  const error = Number.isFinite(log) ? promiseFor(side(walk)) * Math.abs(log) : 0;
  const log10 = value === leaps * Math.exp(log) ? log / Math.LN10 + Math.log10(leaps) : 0;
  const shortfall = !long.counting && log < 0 && log > -Infinity ? { shortfall: -Math.expm1(log) } : {};
  return { value, log10, accuracy: error + 2 * Number.EPSILON, method, ...shortfall };
}
