import type { Field } from "./field.js";

/** Free cells that walks connect. Each component has a spectrum of its own. */
export interface Component {
  /** Its cells: in two sides if every move changes side, and else in one. */
  readonly sides: readonly Int32Array[];
  /** Its first and last cell. */
  readonly range: readonly [number, number];
  /** No cell is more moves than this from the one where the search began. */
  readonly depth: number;
  /** Nor is any of the search's `goals` fewer moves from it than this. */
  readonly gap: number;
  /** The sum of its cells' choices. */
  readonly volume: number;
  readonly mostOptions: number;
  /** Positive if some option leads off the board; and if some leads to a cell that is not free. */
  readonly falls: number;
  readonly exits: number;
}

export const isClosed = ({ falls, exits }: Component): boolean => falls + exits === 0;

/** No mean time in a component is longer than its diameter times its volume, nor is its relaxation time. */
export const longestStay = ({ depth, volume }: Component): number => (2 * depth + 1) * volume;

/** The components that hold some cells. `options` is how many a cell has for each of its choices. */
export function* componentsOf(
  field: Field,
  free: Uint8Array,
  roots: Int32Array,
  options: number,
  goals?: Uint8Array,
): Generator<Component> {
  // 0 for a cell not seen yet, and else 1 + the parity of its depth.
  const marks = new Uint8Array(field.size);
  const [queue, followed] = [new Int32Array(field.size), new Uint8Array(field.size)];
  for (const root of roots)
    if (free[root] && !marks[root]) yield search(field, free, root, { marks, queue, followed }, options, goals);
}

function search(
  field: Field,
  free: Uint8Array,
  root: number,
  { marks, queue, followed }: { marks: Uint8Array; queue: Int32Array; followed: Uint8Array },
  options: number,
  goals?: Uint8Array,
): Component {
  const { offsets, slides, jumps, choices, stays } = field;
  let [length, levelEnd, depth, volume, landings, exits, low, high, odd] = [1, 1, 0, 0, 0, 0, root, root, 0];
  let [alternates, mostChoices, gap] = [true, 0, Infinity];
  queue[0] = root;
  marks[root] = 1;
  function meet(next: number, mark: number): void {
    if (!free[next]) exits++;
    else if (marks[next] === mark) alternates = false;
    else if (marks[next] === 0) {
      marks[next] = 3 - mark;
      queue[length++] = next;
    }
  }
  /** Each line is followed once, from the first of its cells that is met. */
  function slideFrom(cell: number, mark: number): void {
    for (const next of jumps.get(cell) ?? []) meet(next, mark);
    for (const [line, step] of slides.filter((one) => one > 0).entries()) {
      if (followed[cell] & (1 << line)) continue;
      let others = 0;
      for (const way of [step, -step]) {
        for (let next = cell + way; choices[next] > 0; next += way) {
          followed[next] |= 1 << line;
          others += free[next];
          meet(next, mark);
        }
      }
      // Three cells on a line are a triangle of moves.
      if (others > 1) alternates = false;
    }
  }

  for (let head = 0; head < length; head++) {
    if (head === levelEnd) {
      levelEnd = length;
      depth++;
    }
    const cell = queue[head];
    const mark = marks[cell];
    if (depth < gap && goals?.[cell]) gap = depth;
    odd += mark - 1;
    volume += choices[cell];
    if (choices[cell] > mostChoices) mostChoices = choices[cell];
    landings += stays[cell];
    if (stays[cell] > 0) alternates = false;
    if (cell < low) low = cell;
    if (cell > high) high = cell;
    for (let i = 0; i < offsets.length; i++) {
      if (choices[cell + offsets[i]] === 0) continue;
      landings++;
      meet(cell + offsets[i], mark);
    }
    if (slides.length > 0) slideFrom(cell, mark);
  }
  const sides = alternates ? [new Int32Array(length - odd), new Int32Array(odd)] : [queue.slice(0, length)];
  for (let i = 0, a = 0, b = 0; alternates && i < length; i++) {
    if (marks[queue[i]] === 1) sides[0][a++] = queue[i];
    else sides[1][b++] = queue[i];
  }
  return {
    sides,
    range: [low, high],
    depth,
    gap,
    volume,
    mostOptions: options * mostChoices,
    falls: slides.length > 0 ? Number(options > 1) : options * volume - landings,
    exits,
  };
}
