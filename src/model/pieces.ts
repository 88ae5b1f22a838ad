import { shown } from "./checks.js";

/** A change of row and a change of column. */
export type Leap = readonly [number, number];

const NAMED_PIECES: ReadonlyMap<string, readonly Leap[]> = new Map([
  ["knight", [[1, 2]]],
  [
    "king",
    [
      [0, 1],
      [1, 1],
    ],
  ],
  ["wazir", [[0, 1]]],
  ["ferz", [[1, 1]]],
  ["camel", [[1, 3]]],
  ["zebra", [[2, 3]]],
  ["giraffe", [[1, 4]]],
]);

/** The steps that a slider repeats. */
const SLIDERS: ReadonlyMap<string, string> = new Map([
  ["rook", "wazir"],
  ["bishop", "ferz"],
  ["queen", "king"],
]);

export const PIECE_NAMES: readonly string[] = [...NAMED_PIECES.keys(), ...SLIDERS.keys()];

export interface Piece {
  /** Sorted, and closed under the square's eight symmetries, so every leap can be taken back. */
  readonly leaps: readonly Leap[];
  /** Steps of one square, each repeated any number of times. */
  readonly slides: readonly Leap[];
}

/** Whether a leap goes the way of one of some slides. */
export function isAlong([rows, columns]: Leap, slides: readonly Leap[]): boolean {
  const length = Math.max(Math.abs(rows), Math.abs(columns));
  return length > 0 && slides.some(([r, c]) => r * length === rows && c * length === columns);
}

/** Eight leapers' worth; the solvers' cost estimates were measured up to here. */
const MOST_LEAPS = 64;

/** The moves of a piece such as "knight", "3,4" or "queen+knight". A shared move counts once. */
export function pieceOf(piece: string): Piece {
  const parts = piece.split("+").map((part) => part.trim().toLowerCase());
  return {
    leaps: leapsOf(
      parts.filter((part) => !SLIDERS.has(part)),
      piece,
    ),
    slides: leapsOf(
      parts.flatMap((part) => SLIDERS.get(part) ?? []),
      piece,
    ),
  };
}

function leapsOf(parts: readonly string[], piece: string): readonly Leap[] {
  const leaps = new Map<string, Leap>();
  for (const [a, b] of parts.flatMap((part) => patternsOf(part, piece))) {
    for (const [rows, columns] of [
      [a, b],
      [b, a],
    ]) {
      // 0 − x, because −x would make a negative zero.
      for (const down of [0 - rows, rows]) {
        for (const right of [0 - columns, columns]) leaps.set(`${down},${right}`, [down, right]);
      }
    }
  }
  if (leaps.size > MOST_LEAPS) {
    throw new RangeError(`piece ${shown(piece)} has ${leaps.size} leaps, past the limit of ${MOST_LEAPS}`);
  }
  return [...leaps.values()].sort((p, q) => p[0] - q[0] || p[1] - q[1]);
}

function patternsOf(part: string, piece: string): readonly Leap[] {
  const named = NAMED_PIECES.get(part);
  if (named) return named;
  const [, a, b] = (/^\s*(\d{1,9})(?:\s*,\s*|\s+)(\d{1,9})\s*$/.exec(part) ?? []).map(Number);
  if (a >= 0) return [[a, b]];
  throw new RangeError(
    `piece must be ${PIECE_NAMES.join(", ")}, a leaper A,B (each below 1e9), ` +
      `or a union such as king+knight; got ${shown(piece)}`,
  );
}

export const KNIGHT_LEAPS: readonly Leap[] = pieceOf("knight").leaps;
