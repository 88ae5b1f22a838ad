// What the two routers of general tasks share.
import { height, width } from "../../model/box.js";
import { cellOf } from "../../model/field.js";
import type { Layout, Task } from "../../model/task.js";
import { isInfinite } from "../../model/walk.js";

/** Even folded eightfold, a larger window is too large for a jump. */
export const LARGEST_JUMP_WINDOW = 20_000;
export const SMALLER = "try fewer moves or a smaller board; up to 25 × 25, floating point and a prime mod take any k";

export function describe({ walk, moves, absorbing }: Task): string {
  const board = isInfinite(walk) ? "the infinite board" : `the board ${height(walk.board)} × ${width(walk.board)}`;
  return `moves k = ${moves + BigInt(absorbing)} on ${board}`;
}

/** What the i-th result is still to be multiplied and divided by. */
export function weights({ task, field, seed, watched }: Layout): { factor(i: number): number; divisor: number } {
  // The move out of the start, which `watched` has added up.
  if (task.absorbing && typeof task.read !== "string")
    return { factor: () => 1, divisor: field.choices[cellOf(field, task.read)] };
  // The solvers give walks to the seed. Run backward, a walk's chance changes only by its ends' choices.
  if (task.seed && task.read === "squares")
    return { factor: (i) => field.choices[watched[i]], divisor: field.choices[seed] };
  return { factor: () => 1, divisor: 1 };
}
