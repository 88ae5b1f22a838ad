import { type Box, fillBox, height, moved, width } from "./box.js";
import { isAlong, type Leap } from "./pieces.js";
import type { Walk } from "./walk.js";

/**
 * A walk laid out on a window of its board, one cell a square, with closed cells as padding.
 * A move turns values f into the sum of f over a cell's `destinations`, divided by its choices.
 */
export interface Field {
  readonly window: Box;
  readonly stride: number;
  readonly size: number;
  /** The leaps, and the steps that are repeated up to a closed cell. */
  readonly offsets: Int32Array;
  readonly slides: readonly number[];
  /** Leaps along a slide's line, from the few cells where a hole keeps the slide from the same square. */
  readonly jumps: ReadonlyMap<number, readonly number[]>;
  /** How many equally likely options a square has: 0 on a closed cell, 1 when walks are counted. */
  readonly choices: Uint8Array | Uint32Array;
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

export const isSliding = ({ slides }: Field | Walk): boolean => slides.length > 0;

/** A leap longer than the window needs no padding: it never lands. Rows share the gap between them. */
export function paddingOf(walk: Walk, window: Box): Padding {
  const leaps = walk.leaps.filter(([r, c]) => (r || c) && Math.abs(r) < height(window) && Math.abs(c) < width(window));
  const rowPadding = Math.max(0, ...[...leaps, ...walk.slides].map(([r]) => r));
  const columnPadding = Math.max(0, ...[...leaps, ...walk.slides].map(([, c]) => c));
  // Odd, so that a cell's parity is its colour.
  // A slide's offset must not be 0 or another slide's, as it could be on a narrow board.
  const least = Math.max(width(window) + columnPadding, ...walk.slides.map(([, c]) => 2 * c + 1));
  const stride = least | 1;
  const origin = rowPadding * stride + columnPadding;
  return { leaps, stride, origin, size: height(window) * stride + 2 * origin };
}

export function buildField(walk: Walk, window: Box, counting: boolean): Field {
  const { leaps, stride, origin, size } = paddingOf(walk, window);
  const offsetOf = ([r, c]: Leap): number => r * stride + c;
  const choices = isSliding(walk) ? new Uint32Array(size) : new Uint8Array(size);
  const stays = new Uint8Array(size);
  const offsets = Int32Array.from(leaps.filter((leap) => !isAlong(leap, walk.slides)).map(offsetOf));
  const jumps = new Map<number, number[]>();
  const cell = (row: number, column: number): number => origin + (row - window.top) * stride + (column - window.left);
  const field: Field = {
    window,
    stride,
    size,
    offsets,
    slides: walk.slides.map(offsetOf),
    jumps,
    choices,
    stays,
    cell,
  };
  const open = maskOf(field, [window]);
  const holes = maskOf(field, walk.holes);
  for (let at = 0; at < size; at++) if (holes[at]) open[at] = 0;

  const all = walk.leaps.length;
  const rests = Number(walk.leaps.some(([r, c]) => r === 0 && c === 0));
  const misses = walk.edge === "fall" ? undefined : missedLeaps(walk, field);
  for (let at = 0; at < size; at++) {
    if (!open[at]) continue;
    choices[at] = misses && walk.edge === "legal" ? all - misses[at] : all;
    stays[at] = rests + (misses && walk.edge === "stay" ? misses[at] : 0);
  }
  for (const direction of walk.slides) {
    const step = offsetOf(direction);
    const lengths = slideLengths(open, step);
    const along = leaps.filter((leap) => isAlong(leap, [direction])).map(offsetOf);
    for (let at = 0; at < size; at++) {
      if (!open[at]) continue;
      choices[at] += lengths[at];
      for (const offset of along) {
        // A square that both a leap and a slide reach counts once.
        if (offset / step <= lengths[at]) choices[at]--;
        else if (open[at + offset]) jumps.set(at, [...(jumps.get(at) ?? []), at + offset]);
      }
    }
  }
  for (let at = 0; at < size; at++) {
    if (counting) choices[at] = open[at];
    else if (open[at] && choices[at] === 0) choices[at] = stays[at] = 1;
  }
  return field;
}

/** How many steps lead from each cell before a closed one. */
function slideLengths(open: Uint8Array, step: number): Uint32Array {
  const lengths = new Uint32Array(open.length);
  for (let i = 0; i < open.length; i++) {
    const at = step < 0 ? i : open.length - 1 - i;
    if (open[at] && open[at + step]) lengths[at] = lengths[at + step] + 1;
  }
  return lengths;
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
    const before = (box: Box): Box => moved(box, -r, -c);
    const lands = maskOf(field, [before(walk.board)]);
    const inHole = maskOf(field, walk.holes.map(before));
    for (let at = 0; at < field.size; at++) misses[at] += inHole[at] | (1 - lands[at]);
  }
  return misses;
}

/** The open cells that one move from a cell can end on, once for each option. */
export function destinations({ offsets, slides, jumps, choices, stays }: Field, cell: number): number[] {
  const cells = new Array<number>(stays[cell]).fill(cell);
  for (const offset of offsets) if (choices[cell + offset] > 0) cells.push(cell + offset);
  for (const step of slides) for (let next = cell + step; choices[next] > 0; next += step) cells.push(next);
  if (jumps.size > 0) cells.push(...(jumps.get(cell) ?? []));
  return cells;
}
