import { around, type Box, contains, grow, overlap, type Square } from "./box.js";
import { buildField, cellOf, destinations, type Field } from "./field.js";
import { longestLeap, type Walk } from "./walk.js";

/**
 * Every question about k moves, in one form: put 1 on the seed, apply the move k times, and read
 * the result. A square then holds the chance of (or the count of) walks from it that end on the seed.
 */
export interface Task {
  readonly walk: Walk;
  readonly moves: bigint;
  /** Count walks, and do not weigh them by their chance. */
  readonly counting: boolean;
  /** Left out, every square is a seed. */
  readonly seed?: Square;
  /** The seed keeps a piece that arrives. The start is then read one move early, to let it leave. */
  readonly absorbing: boolean;
  /** Add up the results for 0, 1, …, k moves. */
  readonly cumulative: boolean;
  /** One square, the total of all squares, or each open square in reading order. */
  readonly read: Square | "total" | "squares";
  /** Give the result for every number of moves. */
  readonly each: boolean;
}

/** A task laid out on the cells of a field. */
export interface Layout {
  readonly task: Task;
  readonly field: Field;
  /** The seed's cell, or −1 for every cell. */
  readonly seed: number;
  /** The cells to report one by one if the task reads "squares", and otherwise to add up. */
  readonly watched: ArrayLike<number> & Iterable<number>;
}

export function layOut(task: Task, window: Box): Layout {
  const field = buildField(task.walk, window, task.counting);
  return { task, field, seed: task.seed ? cellOf(field, task.seed) : -1, watched: watchedCells(task, field) };
}

function watchedCells({ read, absorbing }: Task, field: Field): Layout["watched"] {
  if (typeof read !== "string") return absorbing ? destinations(field, cellOf(field, read)) : [cellOf(field, read)];
  const cells = new Int32Array(field.size);
  let count = 0;
  for (let cell = 0; cell < field.size; cell++) if (field.choices[cell] > 0) cells[count++] = cell;
  return cells.subarray(0, count);
}

/** The squares whose values can affect the result with `movesLeft` to go. */
export function audible({ walk, read, absorbing }: Task, movesLeft: number): Box {
  if (typeof read === "string") return walk.board;
  return grow(around([read]), (movesLeft + Number(absorbing)) * longestLeap(walk));
}

/** The squares that some walk of the task can touch, or undefined if there is no such walk. */
export function reachableWindow(task: Task): Box | undefined {
  const { walk, seed, read } = task;
  const range = (Number(task.moves) + Number(task.absorbing)) * longestLeap(walk);
  const ends = endsOf(task);
  if (ends.length === 0) return walk.board;
  if (!seed || typeof read === "string") return overlap(walk.board, grow(around(ends), range));
  if (!contains(grow(around([read]), range), ...seed)) return undefined;
  // Out to a line and on to the other end is at most `range` in all.
  const low = (axis: number): number => Math.ceil((seed[axis] + read[axis] - range) / 2);
  const high = (axis: number): number => Math.floor((seed[axis] + read[axis] + range) / 2);
  return overlap(walk.board, { top: low(0), left: low(1), bottom: high(0), right: high(1) });
}

/**
 * The part of a window that matters in floating point. Away from its ends and the holes a walk
 * strays d lines with chance about exp(−d²/2kL²), for leaps of up to L lines, and exp(−2d²/kL²) if
 * it must come back. The margins put both near e^-50, as a share of the answer however small.
 */
export function likelyWindow(task: Task, window: Box): Box {
  const ends = endsOf(task);
  if (ends.length === 0 || task.read === "squares") return window;
  const deviations = ends.length === 2 ? 5 : 10;
  const margin = Math.ceil(deviations * Math.sqrt(Number(task.moves) + 1)) * longestLeap(task.walk);
  const holes = task.walk.holes.filter((hole) => contains(window, ...hole));
  return overlap(window, grow(around([...ends, ...holes]), margin));
}

function endsOf({ seed, read }: Task): Square[] {
  return [seed, read].filter((end) => typeof end === "object");
}
