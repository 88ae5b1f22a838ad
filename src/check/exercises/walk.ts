// Every exercise counts walks on a grid. A wrong model is the same walk with one thing changed.
import type { Leap, Square } from "../../engine/index.js";
import { sum } from "../lists.js";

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
  /** Where the move with this number, counted from 1, lands. Undefined is off the board. */
  land?(to: Square, move: number): Square | undefined;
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

/** The walk's answer, by following every square through every move. */
export function play(walk: Walk, changes: Changes = {}): number {
  const { board, goal, target, divisor, modulus } = walk;
  const { land = (to) => (isOn(board, to) ? to : undefined), leapsFrom = () => walk.leaps, onArrival } = changes;
  const add = (a: number, b: number): number => (modulus ? (a + b) % modulus : a + b);
  const targetKey = target ? keyOf(target) : Number.NaN;
  let layer = new Map(walk.starts.map((start) => [keyOf(start), 1]));
  let [fallen, arrivedEarly] = [0, 0];
  for (let move = 1; move <= walk.moves; move++) {
    if (onArrival) arrivedEarly = add(arrivedEarly, layer.get(targetKey) ?? 0);
    if (onArrival === "stop") layer.delete(targetKey);
    const next = new Map<number, number>();
    for (const [key, weight] of layer) {
      const from = squareOf(key);
      for (const leap of leapsFrom(from)) {
        const to = land(after(from, leap), move);
        if (to) next.set(keyOf(to), add(next.get(keyOf(to)) ?? 0, weight / divisor));
        else fallen = add(fallen, weight / divisor);
      }
    }
    layer = next;
  }
  if (goal === "leave") return fallen;
  if (goal === "arrive") return add(arrivedEarly, layer.get(targetKey) ?? 0);
  return modulus ? [...layer.values()].reduce(add, 0) : sum(layer.values());
}
