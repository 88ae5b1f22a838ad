// Picks the route for any task in floating point: move by move, or by squaring.
import { area, type Box } from "../../model/box.js";
import { buildChain, type Chain, diameterBound, mostNext } from "../../model/chain.js";
import { paddingOf } from "../../model/field.js";
import { layOut, likelyWindow, type Task } from "../../model/task.js";
import { side } from "../../model/walk.js";
import type { Progress } from "../../numeric/progress.js";
import { plus, type Scaled, scaled, times, ZERO } from "../../numeric/scaled.js";
import { squareInDoubles } from "../../solvers/walk/squaring.js";
import { stepInDoubles } from "../../solvers/walk/stepping.js";
import { asChance, floatAnswer } from "../answers.js";
import type { Answer } from "../types.js";
import { squaringCost, steppingCost } from "./costs.js";
import { checkAmount, checkTime, MOST_CELLS } from "./limits.js";
import { describe, LARGEST_JUMP_WINDOW, SMALLER, weights } from "./task.js";

/** Below this many nanoseconds of stepping, it is not worth costing a jump. */
const CHEAP = 1e6;
/** From 1 down to the smallest normal double. */
const DOUBLE_RANGE_BITS = 1022;

/** The task's answers, in the order of its series or of its open squares. */
export function solveInDoubles(task: Task, reachable: Box, progress: Progress): Answer[] {
  const k = Number(task.moves);
  const what = describe(task);
  const window = likelyWindow(task, reachable);
  checkAmount(what, paddingOf(task.walk, window).size, "squares", MOST_CELLS, SMALLER);
  const stepping = steppingCost(task, window);
  const mayJump = !task.each && stepping > CHEAP && area(window) <= LARGEST_JUMP_WINDOW;
  if (!mayJump) checkTime(what, stepping, SMALLER);

  const layout = layOut(task, window);
  const chain = mayJump ? buildChain(layout) : undefined;
  const squaring = chain && fitsRows(task, chain) ? squaringCost(chain.size, k) : Infinity;
  checkTime(what, Math.min(stepping, squaring), SMALLER);
  const jump = chain !== undefined && squaring < stepping;
  const results = jump ? bySquaring(task, chain, progress) : stepInDoubles(layout, progress);

  const { factor, divisor } = weights(layout);
  return results.map((result, i) => {
    const weighted = times(result, scaled(factor(i) / divisor));
    const moves = (task.each ? i : k) + Number(task.absorbing);
    return floatAnswer(
      task.counting ? weighted : asChance(weighted),
      jump ? "squaring" : "stepping",
      side(task.walk),
      moves,
    );
  });
}

/**
 * Squaring keeps one exponent a row, and a row's entries can differ by a factor of the number of
 * leaps for each move between them. The longest corridor that fits 25 × 25 spans about 800 bits.
 */
function fitsRows({ walk }: Task, chain: Chain): boolean {
  return side(walk) <= 25 || diameterBound(chain) * Math.log2(mostNext(chain) || 1) <= DOUBLE_RANGE_BITS;
}

function bySquaring(task: Task, chain: Chain, progress: Progress): Scaled[] {
  const values = squareInDoubles(chain, task.moves, progress);
  const watched = Array.from(chain.watched, (state) => values[state]);
  return task.read === "squares" ? watched : [watched.reduce(plus, ZERO)];
}
