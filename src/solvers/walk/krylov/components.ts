import { destinations, type Field } from "../../../model/field.js";

/** Free cells that walks connect. Each component has a spectrum of its own. */
export interface Component {
  /** Its cells: in two sides if every move changes side, and else in one. */
  readonly sides: readonly Int32Array[];
  /** Its first and last cell. */
  readonly range: readonly [number, number];
  /** No cell is more moves than this from the one where the search began. */
  readonly depth: number;
  /** The sum of its cells' choices. */
  readonly volume: number;
  readonly mostOptions: number;
  /** How many options lead off the board, and how many to a cell that is not free. */
  readonly falls: number;
  readonly exits: number;
}

/** The components that hold some cells. `options` is how many a cell has for each of its choices. */
export function* componentsOf(
  field: Field,
  free: Uint8Array,
  roots: Int32Array,
  options: number,
): Generator<Component> {
  // 0 for a cell not seen yet, and else 1 + the parity of its depth.
  const marks = new Uint8Array(field.size);
  const queue = new Int32Array(field.size);
  for (const root of roots) if (free[root] && !marks[root]) yield search(field, free, root, marks, queue, options);
}

function search(
  field: Field,
  free: Uint8Array,
  root: number,
  marks: Uint8Array,
  queue: Int32Array,
  options: number,
): Component {
  const { offsets, choices, stays } = field;
  let [length, levelEnd, depth, volume, landings, exits, low, high, odd] = [1, 1, 0, 0, 0, 0, root, root, 0];
  let [alternates, mostChoices] = [true, 0];
  queue[0] = root;
  marks[root] = 1;
  for (let head = 0; head < length; head++) {
    if (head === levelEnd) {
      levelEnd = length;
      depth++;
    }
    const cell = queue[head];
    const mark = marks[cell];
    odd += mark - 1;
    volume += choices[cell];
    if (choices[cell] > mostChoices) mostChoices = choices[cell];
    landings += stays[cell];
    if (stays[cell] > 0) alternates = false;
    if (cell < low) low = cell;
    if (cell > high) high = cell;
    for (let i = 0; i < offsets.length; i++) {
      const next = cell + offsets[i];
      if (choices[next] === 0) continue;
      landings++;
      if (!free[next]) exits++;
      else if (marks[next] === mark) alternates = false;
      else if (marks[next] === 0) {
        marks[next] = 3 - mark;
        queue[length++] = next;
      }
    }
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
    volume,
    mostOptions: options * mostChoices,
    falls: options * volume - landings,
    exits,
  };
}

/**
 * x·(I − P²)·x, where y = P·x lies on the cells `ys`. Written as a sum of squares it keeps its
 * relative accuracy, which 1 − λ² loses when it is as small as 1e-7.
 */
export function lossInTwoMoves(
  field: Field,
  free: Uint8Array,
  xs: Int32Array,
  x: (cell: number) => number,
  ys: Int32Array,
  y: (cell: number) => number,
): number {
  const inside = (cell: number): number[] => destinations(field, cell).filter((next) => free[next]);
  let loss = 0;
  for (const cell of xs) loss += (field.choices[cell] - inside(cell).length) * x(cell) ** 2;
  for (const cell of ys) {
    const [nexts, value] = [inside(cell), y(cell)];
    loss += nexts.reduce(
      (sum, next) => sum + (x(next) - value) ** 2,
      (field.choices[cell] - nexts.length) * value ** 2,
    );
  }
  return loss;
}
