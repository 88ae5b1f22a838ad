import { type Box, fillBox, height, width } from "./box.js";
import type { Leap } from "./pieces.js";
import type { Walk } from "./walk.js";

/**
 * A walk laid out on a window of its board, one cell a square, with closed cells as padding.
 * A move turns values f into (Σ f[cell + offset] + stays[cell] · f[cell]) / choices[cell].
 */
export interface Field {
  readonly window: Box;
  readonly stride: number;
  readonly size: number;
  readonly offsets: Int32Array;
  /** How many equally likely options a square has: 0 on a closed cell, 1 when walks are counted. */
  readonly choices: Uint8Array;
  /** How many of those leave the piece where it is. */
  readonly stays: Uint8Array;
  cell(row: number, column: number): number;
}

interface Padding {
  readonly leaps: readonly Leap[];
  readonly stride: number;
  readonly origin: number;
  readonly size: number;
}

/** A leap longer than the window needs no padding: it never lands. Rows share the gap between them. */
export function paddingOf(walk: Walk, window: Box): Padding {
  const leaps = walk.leaps.filter(([r, c]) => Math.abs(r) < height(window) && Math.abs(c) < width(window));
  const rowPadding = Math.max(0, ...leaps.map(([r]) => r));
  const columnPadding = Math.max(0, ...leaps.map(([, c]) => c));
  // Odd, so that a cell's parity is its colour.
  const stride = width(window) + columnPadding + ((width(window) + columnPadding + 1) % 2);
  const origin = rowPadding * stride + columnPadding;
  return { leaps, stride, origin, size: height(window) * stride + 2 * origin };
}

export function buildField(walk: Walk, window: Box, counting: boolean): Field {
  const { leaps, stride, origin, size } = paddingOf(walk, window);
  const cell = (row: number, column: number): number => origin + (row - window.top) * stride + (column - window.left);
  const [choices, stays] = [new Uint8Array(size), new Uint8Array(size)];
  const field = {
    window,
    stride,
    size,
    offsets: Int32Array.from(leaps, ([r, c]) => r * stride + c),
    choices,
    stays,
    cell,
  };
  const all = walk.leaps.length;
  const [inside, holes] = [maskOf(field, [window]), maskOf(field, walk.holes)];
  const misses = walk.edge === "fall" ? undefined : missedLeaps(walk, field);
  for (let at = 0; at < size; at++) {
    if (!inside[at] || holes[at]) continue;
    choices[at] = misses && walk.edge === "legal" ? Math.max(1, all - misses[at]) : counting ? 1 : all;
    if (misses) stays[at] = walk.edge === "stay" ? misses[at] : Number(misses[at] === all);
  }
  return field;
}

/** 1 on the cells of some boxes. */
export function maskOf({ window, stride, size, cell }: Field, boxes: readonly Box[]): Uint8Array {
  const mask = new Uint8Array(size);
  for (const box of boxes) fillBox(mask, window, cell(window.top, window.left), stride, box);
  return mask;
}

/** The leaps from each square that end off the board. The window's own rim is no edge. */
function missedLeaps(walk: Walk, field: Field): Uint8Array {
  const misses = new Uint8Array(field.size);
  for (const [r, c] of walk.leaps) {
    const before = (box: Box): Box => ({
      top: box.top - r,
      left: box.left - c,
      bottom: box.bottom - r,
      right: box.right - c,
    });
    const [lands, inHole] = [maskOf(field, [before(walk.board)]), maskOf(field, walk.holes.map(before))];
    for (let at = 0; at < field.size; at++) misses[at] += inHole[at] | (1 - lands[at]);
  }
  return misses;
}

/** The open cells that one move from a cell can end on, once for each option. */
export function destinations({ offsets, choices, stays }: Field, cell: number): number[] {
  const cells = new Array<number>(stays[cell]).fill(cell);
  for (const offset of offsets) if (choices[cell + offset] > 0) cells.push(cell + offset);
  return cells;
}
