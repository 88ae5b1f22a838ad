import { shown } from "./checks.js";

/** A change of row and a change of column. */
export type Leap = readonly [number, number];

/** Each piece's moves, up to symmetry. A slide is a step that is repeated; its two numbers must share no factor. */
const PIECES = {
  knight: { leaps: "1,2" },
  king: { leaps: "0,1+1,1" },
  wazir: { leaps: "0,1" },
  ferz: { leaps: "1,1" },
  camel: { leaps: "1,3" },
  zebra: { leaps: "2,3" },
  giraffe: { leaps: "1,4" },
  rook: { slides: "0,1" },
  bishop: { slides: "1,1" },
  queen: { slides: "0,1+1,1" },
};

export type PieceName = keyof typeof PIECES;
export const PIECE_NAMES: readonly string[] = Object.keys(PIECES);

export interface Piece {
  /** Sorted, and closed under the square's eight symmetries, so every leap can be taken back. */
  readonly leaps: readonly Leap[];
  /** Steps, each repeated any number of times. */
  readonly slides: readonly Leap[];
}

/** Whether a leap goes the way of one of some slides. */
export function isAlong([rows, columns]: Leap, slides: readonly Leap[]): boolean {
  return slides.some(([r, c]) => r * columns === c * rows && r * rows + c * columns > 0);
}

/** Eight leapers' worth; the solvers' cost estimates were measured up to here. */
const MOST_LEAPS = 64;

/** The moves of a piece such as "knight", "3,4" or "queen+knight". A shared move counts once. */
export function pieceOf(piece: string): Piece {
  const parts = piece.split("+").map((text): Partial<Record<keyof Piece, string>> => {
    const part = text.trim().toLowerCase();
    return Object.hasOwn(PIECES, part) ? PIECES[part as PieceName] : { leaps: part };
  });
  const moves = (kind: keyof Piece): readonly Leap[] =>
    leapsOf(
      parts.flatMap((part) => part[kind]?.split("+") ?? []),
      piece,
    );
  return { leaps: moves("leaps"), slides: moves("slides") };
}

function leapsOf(parts: readonly string[], piece: string): readonly Leap[] {
  const leaps = new Map<string, Leap>();
  for (const [a, b] of parts.map((part) => patternOf(part, piece))) {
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

function patternOf(part: string, piece: string): Leap {
  const [, a, b] = (/^\s*(\d{1,9})(?:\s*,\s*|\s+)(\d{1,9})\s*$/.exec(part) ?? []).map(Number);
  if (a >= 0) return [a, b];
  throw new RangeError(
    `piece must be ${PIECE_NAMES.join(", ")}, a leaper A,B (each below 1e9), ` +
      `or a union such as king+knight; got ${shown(piece)}`,
  );
}

export const KNIGHT_LEAPS: readonly Leap[] = pieceOf("knight").leaps;
