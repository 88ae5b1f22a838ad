import { height, width } from "./box.js";
import { destinations } from "./field.js";
import type { Layout } from "./layout.js";

/**
 * A task as a sparse chain on the squares that can affect its result, with squares that are mirror
 * images merged. A move turns values f into Σ f[next] / choices[state].
 */
export interface Chain {
  readonly size: number;
  /** A state's next states are next[starts[state]] up to next[starts[state + 1]], with repeats. */
  readonly starts: Int32Array;
  readonly next: Int32Array;
  readonly choices: Uint32Array;
  /** The values before the first move, each 0 or 1. */
  readonly initial: Uint8Array;
  /** The states of the layout's watched cells. */
  readonly watched: Int32Array;
  /** The first within[d] states are those at most d moves from a watched one. */
  readonly within: readonly number[];
}

export function buildChain(layout: Layout): Chain {
  const { field, first, fixed, cumulative } = layout;
  const representative = representatives(layout);
  // A running total needs no solver of its own: one more state, always 1, feeds the targets each move.
  const source = field.size;
  const isTarget = (cell: number): boolean => cell === source || first[cell] === 1;
  const fixedCells = new Set(fixed).add(source);
  const isFixed = (cell: number): boolean => fixedCells.has(cell);

  const cells: number[] = [];
  const states = new Int32Array(field.size + 1).fill(-1);
  const stateOf = (cell: number): number => {
    const chosen = cell === source ? cell : representative(cell);
    if (states[chosen] < 0) states[chosen] = cells.push(chosen) - 1;
    return states[chosen];
  };

  const watched = Int32Array.from(layout.watched, stateOf);
  const starts = [0];
  const next: number[] = [];
  const within: number[] = [];
  for (let state = 0; state < cells.length; state++) {
    if (state === (within.at(-1) ?? 0)) within.push(cells.length);
    const cell = cells[state];
    for (const to of isFixed(cell) ? [cell] : destinations(field, cell)) next.push(stateOf(to));
    if (cumulative && cell !== source && isTarget(cell)) next.push(stateOf(source));
    starts.push(next.length);
  }
  return {
    size: cells.length,
    starts: Int32Array.from(starts),
    next: Int32Array.from(next),
    choices: Uint32Array.from(cells, (cell) => (isFixed(cell) ? 1 : field.choices[cell])),
    initial: Uint8Array.from(cells, (cell) => Number(isTarget(cell))),
    watched,
    within,
  };
}

/** The most next states that any state has. */
export function mostNext({ choices, starts }: Chain): number {
  return choices.reduce((most, _, state) => Math.max(most, starts[state + 1] - starts[state]), 0);
}

/** No two connected states are more moves apart than this: twice the depth of a search from one. */
export function diameterBound({ size, starts, next }: Chain): number {
  const depths = new Int32Array(size).fill(-1);
  for (let root = 0; root < size; root++) {
    if (depths[root] >= 0) continue;
    depths[root] = 0;
    const queue = [root];
    for (const state of queue) {
      for (const to of next.subarray(starts[state], starts[state + 1])) {
        if (depths[to] >= 0) continue;
        depths[to] = depths[state] + 1;
        queue.push(to);
      }
    }
  }
  return 2 * depths.reduce((deepest, depth) => Math.max(deepest, depth), 0);
}

/** Maps a cell to the first of its images under those symmetries of the window that keep the task. */
function representatives({ field, first }: Layout): (cell: number) => number {
  const { window, stride, choices, stays } = field;
  const [rows, columns] = [height(window), width(window)];
  const origin = field.cell(window.top, window.left);

  // The three bits of a symmetry: flip the rows, flip the columns, swap the axes.
  const image = (cell: number, symmetry: number): number => {
    const row = Math.floor((cell - origin) / stride);
    const column = cell - origin - row * stride;
    const i = symmetry & 1 ? rows - 1 - row : row;
    const j = symmetry & 2 ? columns - 1 - column : column;
    return origin + (symmetry & 4 ? j * stride + i : i * stride + j);
  };
  const keepsTask = (symmetry: number): boolean =>
    choices.every((count, cell) => {
      if (count === 0) return true;
      const other = image(cell, symmetry);
      return choices[other] === count && stays[other] === stays[cell] && first[other] === first[cell];
    });

  const symmetries = (rows === columns ? [1, 2, 3, 4, 5, 6, 7] : [1, 2, 3]).filter(keepsTask);
  return (cell) => symmetries.reduce((least, symmetry) => Math.min(least, image(cell, symmetry)), cell);
}
