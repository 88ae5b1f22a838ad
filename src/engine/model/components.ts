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
  const { offsets, slides, jumps, choices, stays } = field;
  // 0 for a cell not seen yet, 1 for one at an even depth of its search, and 2 for one at an odd depth.
  const colours = new Uint8Array(field.size);
  // A bit for each of a slider's lines through a cell.
  const followed = new Uint8Array(field.size);
  const queue = new Int32Array(field.size);
  for (const root of roots) if (free[root] && colours[root] === 0) yield search(root);

  /** Breadth first. */
  function search(root: number): Component {
    const found = { depth: 0, gap: Infinity, volume: 0, mostOptions: 0, exits: 0 };
    let [low, high] = [root, root];
    let length = 1;
    let landings = 0;
    let alternates = true;
    queue[0] = root;
    colours[root] = 1;
    function meet(next: number, colour: number): void {
      if (!free[next]) found.exits++;
      else if (colours[next] === colour) alternates = false;
      else if (colours[next] === 0) {
        colours[next] = colour === 1 ? 2 : 1;
        queue[length++] = next;
      }
    }
    /** Each line is followed once, from the first of its cells that is met. */
    function slideFrom(cell: number, colour: number): void {
      for (const next of jumps.get(cell) ?? []) meet(next, colour);
      for (const [line, step] of slides.filter((one) => one > 0).entries()) {
        if (followed[cell] & (1 << line)) continue;
        let others = 0;
        for (const way of [step, -step]) {
          for (let next = cell + way; choices[next] > 0; next += way) {
            followed[next] |= 1 << line;
            others += free[next];
            meet(next, colour);
          }
        }
        // Three cells on a line are a triangle of moves.
        if (others > 1) alternates = false;
      }
    }

    for (let head = 0; head < length; head++) {
      const cell = queue[head];
      const colour = colours[cell];
      if (head > 0 && colour !== colours[queue[head - 1]]) found.depth++;
      if (found.depth < found.gap && goals?.[cell]) found.gap = found.depth;
      found.volume += choices[cell];
      found.mostOptions = Math.max(found.mostOptions, options * choices[cell]);
      landings += stays[cell];
      if (stays[cell] > 0) alternates = false;
      if (cell < low) low = cell;
      if (cell > high) high = cell;
      for (let i = 0; i < offsets.length; i++) {
        if (choices[cell + offsets[i]] === 0) continue;
        landings++;
        meet(cell + offsets[i], colour);
      }
      if (slides.length > 0) slideFrom(cell, colour);
    }
    const sides = alternates ? splitByColour(queue.subarray(0, length), colours) : [queue.slice(0, length)];
    const falls = slides.length > 0 ? Number(options > 1) : options * found.volume - landings;
    return { ...found, sides, range: [low, high], falls };
  }
}

/** One pass, since on a million cells `filter` takes several times as long. */
function splitByColour(cells: Int32Array, colours: Uint8Array): Int32Array[] {
  const even = new Int32Array(cells.length);
  const odd = new Int32Array(cells.length);
  let evens = 0;
  for (let i = 0; i < cells.length; i++) {
    if (colours[cells[i]] === 1) even[evens++] = cells[i];
    else odd[i - evens] = cells[i];
  }
  return [even.subarray(0, evens), odd.subarray(0, cells.length - evens)];
}
