import type { Box } from "./box.js";
import { buildField, destinations, type Field, maskOf } from "./field.js";
import type { Task } from "./task.js";

/** A task as plain data on the cells of a field. It is all that a solver knows of the question. */
export interface Layout {
  readonly field: Field;
  /** The values before the first move, each 0 or 1. */
  readonly first: Uint8Array;
  /** The cells whose values never change. */
  readonly fixed: Int32Array;
  readonly cumulative: boolean;
  /** The cells to read: each by itself if `separate`, and otherwise added up. */
  readonly watched: Int32Array;
  readonly separate: boolean;
  /** The i-th reading is still to be multiplied by factor(i) / divisor. */
  factor(i: number): number;
  readonly divisor: number;
}

export const readingCount = ({ separate, watched }: Layout): number => (separate ? watched.length : 1);

function cellsOf(mask: ArrayLike<number>): Int32Array {
  const cells = new Int32Array(mask.length);
  let count = 0;
  for (let cell = 0; cell < mask.length; cell++) if (mask[cell] > 0) cells[count++] = cell;
  return cells.slice(0, count);
}

export function layOut({ walk, counting, targets, absorbing, cumulative, read, reversed }: Task, window: Box): Layout {
  const field = buildField(walk, window, counting);
  const { choices } = field;
  const first = maskOf(field, targets ?? [window]);
  for (let cell = 0; cell < field.size; cell++) if (choices[cell] === 0) first[cell] = 0;
  const shared = { field, first, fixed: cellsOf(absorbing ? first : []), cumulative, separate: read === "squares" };
  if (typeof read !== "string") {
    const start = field.cell(...read);
    const watched = Int32Array.from(absorbing ? destinations(field, start) : [start]);
    return { ...shared, watched, factor: () => 1, divisor: absorbing ? choices[start] : 1 };
  }
  const watched = cellsOf(choices);
  if (!reversed) return { ...shared, watched, factor: () => 1, divisor: 1 };
  // Run backward, a walk's chance changes only by its two ends' numbers of choices.
  return { ...shared, watched, factor: (i) => choices[watched[i]], divisor: choices[first.indexOf(1)] };
}

/** 1 on the open cells that are not fixed. */
export function freeCells({ field, fixed }: Layout): Uint8Array {
  const free = new Uint8Array(field.size);
  for (let cell = 0; cell < field.size; cell++) free[cell] = field.choices[cell] > 0 ? 1 : 0;
  for (const cell of fixed) free[cell] = 0;
  return free;
}
