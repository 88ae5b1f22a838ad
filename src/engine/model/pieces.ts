import { shown } from "./checks.js";

/** A change of row and a change of column. */
export type Leap = readonly [number, number];

const STRAIGHT: Leap = [0, 1];
const DIAGONAL: Leap = [1, 1];

/** Each piece's moves, up to symmetry. A slide is a step that is repeated; its two numbers must share no factor. */
const PIECES = {
  knight: { leaps: [[1, 2]] },
  king: { leaps: [STRAIGHT, DIAGONAL] },
  wazir: { leaps: [STRAIGHT] },
  ferz: { leaps: [DIAGONAL] },
  camel: { leaps: [[1, 3]] },
  zebra: { leaps: [[2, 3]] },
  giraffe: { leaps: [[1, 4]] },
  rook: { slides: [STRAIGHT] },
  bishop: { slides: [DIAGONAL] },
  queen: { slides: [STRAIGHT, DIAGONAL] },
} satisfies Record<string, Partial<Piece>>;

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
  const parts = piece.split("+").map((text): Partial<Piece> => {
    const part = text.trim().toLowerCase();
    return Object.hasOwn(PIECES, part) ? PIECES[part as PieceName] : { leaps: [patternOf(part, piece)] };
  });
  const leaps = withImages(parts.flatMap((part) => part.leaps ?? []));
  if (leaps.length > MOST_LEAPS) {
    throw new RangeError(`piece ${shown(piece)} has ${leaps.length} leaps, past the limit of ${MOST_LEAPS}`);
  }
  return { leaps, slides: withImages(parts.flatMap((part) => part.slides ?? [])) };
}

/** Some leaps and their mirror images, each once and in order. */
function withImages(patterns: readonly Leap[]): Leap[] {
  const leaps = new Map<string, Leap>();
  for (const [a, b] of patterns) {
    // 0 − x, because −x would make a negative zero.
    for (const x of [0 - a, a]) {
      for (const y of [0 - b, b]) leaps.set(`${x},${y}`, [x, y]).set(`${y},${x}`, [y, x]);
    }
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
