import { area, around, type Box, grow, hull, overlap, type Square } from "./box.js";
import { isInfinite, longestMove, spread, type Walk } from "./walk.js";

/**
 * Every question, in one form: put 1 on the targets, apply the backward move k times, and read the
 * result. A square then holds the chance of (or the count of) walks from it that end on a target.
 */
export interface Task {
  readonly walk: Walk;
  /** Count walks, and do not weigh them by their chance. */
  readonly counting: boolean;
  /** Left out, every square is a target. */
  readonly targets?: readonly Box[];
  /** The targets keep a piece that arrives. Reading then makes one more move, which lets it leave the start. */
  readonly absorbing: boolean;
  /** Add up the results for 0, 1, …, k moves. */
  readonly cumulative: boolean;
  /** One square, the total of all squares, or each open square in reading order. */
  readonly read: Square | "total" | "squares";
  /** The one target is really the start, and the walks are read the other way. */
  readonly reversed: boolean;
  readonly goal: Goal;
  /** 0 where the goal has no k. */
  readonly moves: bigint;
  /** Give the result after each number of moves up to k. */
  readonly each: boolean;
}

/**
 * The result after k moves. Or, with no k: the mean time until a target or a fall, the chance of ever arriving,
 * the long-run share of time, the limit of the k-th root of the result, or the results' generating function.
 */
export type Goal = "moves" | "mean" | "ever" | "share" | "rate" | "formula";

export function taskOf(options: Pick<Task, "walk" | "read" | "goal"> & Partial<Task>): Task {
  const { walk, read, goal, targets, moves = 0n, each = false } = options;
  const { counting = false, absorbing = false, cumulative = false, reversed = false } = options;
  return { walk, read, goal, targets, moves, each, counting, absorbing, cumulative, reversed };
}

export const hasMoves = ({ goal }: Task): boolean => goal === "moves";

/** The moves that were asked for, with the one that reading makes. */
export const movesAsked = (task: Task): bigint => task.moves + BigInt(task.absorbing);

/** The squares whose values can affect the result with `movesLeft` to go. */
export function relevantSquares({ walk, read, absorbing }: Task, movesLeft: number): Box {
  return typeof read === "string" ? walk.board : spread(walk, read, movesLeft + Number(absorbing));
}

/** On the infinite board, a walk without end stays in bounds only if holes and targets fence it in. */
export const fencedBox = ({ walk, targets = [] }: Task): Box => hull([...walk.holes, ...targets]);

/** The squares to work on. It is empty where no walk of the task exists. */
export function windowOf(task: Task, exact: boolean): Box {
  const { walk, read, targets } = task;
  if (!hasMoves(task)) return isInfinite(walk) ? spread(walk, fencedBox(task), 1) : walk.board;
  const k = Number(movesAsked(task));
  const ends = [targets && hull(targets), typeof read === "string" ? undefined : around([read])].filter((end) => !!end);
  if (ends.length === 0 || (read === "squares" && !isInfinite(walk))) return walk.board;
  const [a, b = a] = ends;
  if (area(overlap(spread(walk, a, k), b)) === 0) return around([]);
  if (walk.slides.length > 0) return walk.board;
  // Out to a line and on to the other end is k moves in all, so it is within k/2 of their middle.
  const reach = (k / ends.length) * longestMove(walk);
  const window = overlap(walk.board, {
    top: Math.ceil((a.top + b.top) / 2 - reach),
    left: Math.ceil((a.left + b.left) / 2 - reach),
    bottom: Math.floor((a.bottom + b.bottom) / 2 + reach),
    right: Math.floor((a.right + b.right) / 2 + reach),
  });
  if (exact || read === "squares") return window;

  // Away from its ends and the holes a walk strays d lines with chance about exp(−d²/2kL²), for leaps
  // of up to L lines, and exp(−2d²/kL²) if it must come back. These margins put both near e^-50, as a
  // share of the answer however small.
  const margin = Math.ceil((10 / ends.length) * Math.sqrt(Number(task.moves) + 1)) * longestMove(walk);
  const holes = walk.holes.map((hole) => overlap(window, hole)).filter((hole) => area(hole) > 0);
  return overlap(window, grow(hull([...ends, ...holes]), margin));
}
