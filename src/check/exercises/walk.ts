// Every exercise counts walks on a grid. A wrong model is the same walk with one thing changed.
import type { Leap, Square } from "../../engine/index.js";

export interface Piece {
  readonly name: string;
  readonly leaps: readonly Leap[];
  /** A slider repeats one of these steps any number of times. No wrong model covers it. */
  readonly slides: readonly Leap[];
}

/** The first and the last row and column. A line without ends has infinite ones. */
export interface Board {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  readonly holes: ReadonlySet<number>;
}

export interface Walk {
  readonly board: Board;
  readonly leaps: readonly Leap[];
  readonly starts: readonly Square[];
  readonly moves: number;
  /** Which walks count: those that stay on the board, those that leave it, or those that end on the target. */
  readonly goal: "stay" | "leave" | "arrive";
  readonly target?: Square;
  /** Each move divides by this: the number of leaps for a chance, and 1 for a count. */
  readonly divisor: number;
  readonly modulus?: number;
}

/** How a wrong model departs from the rules. */
export interface Changes {
  /** Where a move lands. Undefined is off the board. */
  land?(to: Square, isLast: boolean): Square | undefined;
  leapsFrom?(square: Square): readonly Leap[];
  /** A walk counts whenever it is on the target, and then either stops or goes on. */
  readonly onArrival?: "stop" | "go on";
}

/** A square as one number. No walk that is followed goes this far from square 0, 0. */
const FAR = 2 ** 24;
export const keyOf = ([row, column]: Square): number => (row + FAR) * 2 * FAR + column + FAR;
export const squareOf = (key: number): Square => [Math.floor(key / (2 * FAR)) - FAR, (key % (2 * FAR)) - FAR];

const NO_HOLES: ReadonlySet<number> = new Set();
export const boardOf = (rows: number, columns: number, holes = NO_HOLES): Board => ({
  top: 0,
  bottom: rows - 1,
  left: 0,
  right: columns - 1,
  holes,
});

export function isOn({ top, bottom, left, right, holes }: Board, square: Square): boolean {
  const [row, column] = square;
  return row >= top && row <= bottom && column >= left && column <= right && !holes.has(keyOf(square));
}

export const after = ([row, column]: Square, [down, right]: Leap): Square => [row + down, column + right];

/** The most rows or columns that one leap crosses. */
export const reachOf = (leaps: readonly Leap[]): number => Math.max(1, ...leaps.flat());

/** The squares that one move leads to. */
export const landingsFrom = ({ board, leaps }: Walk, square: Square): Square[] =>
  leaps.map((leap) => after(square, leap)).filter((to) => isOn(board, to));

const OFF = -1;

/** The walk's answer, by following every square through every move. */
export function play(walk: Walk, changes: Changes = {}): number {
  const { board, goal, target, divisor, modulus } = walk;
  const { land = (to) => (isOn(board, to) ? to : undefined), leapsFrom = () => walk.leaps, onArrival } = changes;
  const add = (a: number, b: number): number => (modulus ? (a + b) % modulus : a + b);
  // Thousands of models are played, so squares are numbered as they are met, and their landings are found only once.
  const squares: Square[] = [];
  const numbers = new Map<number, number>();
  function numberOf(square: Square | undefined): number {
    if (!square) return OFF;
    if (!numbers.has(keyOf(square))) numbers.set(keyOf(square), squares.push(square) - 1);
    return numbers.get(keyOf(square)) as number;
  }
  const landingsOf = (from: Square, isLast: boolean): number[] =>
    leapsFrom(from).map((leap) => numberOf(land(after(from, leap), isLast)));
  const landings: number[][] = [];
  let layer = walk.starts.map(numberOf).map(() => 1);
  const arrival = numberOf(target);
  let fallen = 0;
  let arrivedEarly = 0;
  for (let move = 1; move <= walk.moves; move++) {
    if (onArrival) arrivedEarly = add(arrivedEarly, layer[arrival] ?? 0);
    if (onArrival === "stop") layer[arrival] = 0;
    const next = squares.map(() => 0);
    for (let from = 0; from < layer.length; from++) {
      if (!layer[from]) continue;
      landings[from] ??= landingsOf(squares[from], false);
      for (const to of move < walk.moves ? landings[from] : landingsOf(squares[from], true)) {
        if (to === OFF) fallen = add(fallen, layer[from] / divisor);
        else next[to] = add(next[to] ?? 0, layer[from] / divisor);
      }
    }
    layer = next;
  }
  if (goal === "leave") return fallen;
  return goal === "arrive" ? add(arrivedEarly, layer[arrival] ?? 0) : layer.reduce(add, 0);
}
