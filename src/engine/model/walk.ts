import { around, type Box, contains, grow, height, type Square, width } from "./box.js";
import { KNIGHT_LEAPS, type Piece } from "./pieces.js";

export const EDGES = ["fall", "stay", "legal"] as const;

/**
 * What a leap off the board does. `fall`: the piece leaves for good. `stay`: it uses the move and
 * stays where it is. `legal`: it picks only among the leaps that land, and stays if there is none.
 */
export type Edge = (typeof EDGES)[number];

/** A slider has no move off the board. */
export const defaultEdge = ({ slides }: Piece): Edge => (slides.length > 0 ? "legal" : "fall");

/** The rules of a random walk, already checked. */
export interface Walk extends Piece {
  readonly board: Box;
  /** Blocks of the board that count as off it. They may overlap. */
  readonly holes: readonly Box[];
  readonly edge: Edge;
}

export const isInfinite = (walk: Walk): boolean => walk.board.top === -Infinity;
export const isHole = ({ holes }: Walk, square: Square): boolean => holes.some((hole) => contains(hole, ...square));

/** The board's longer side. */
export const side = (walk: Walk): number => Math.max(height(walk.board), width(walk.board));

/** The most lines that one move crosses. The leaps are sorted by their rows. */
export const longestMove = (walk: Walk): number =>
  walk.slides.length > 0 ? side(walk) : walk.leaps[walk.leaps.length - 1][0];

/** No square has more moves. */
export const mostMoves = (walk: Walk): number =>
  walk.leaps.length + (walk.slides.length > 0 ? (walk.slides.length / 2) * side(walk) : 0);

/** Where some moves can lead from a box or a square, were there no edge. */
export function spread(walk: Walk, from: Box | Square, moves: number): Box {
  return grow("top" in from ? from : around([from]), moves * longestMove(walk));
}

/** Whether this is the plain problem: a knight that may fall off a whole square board. */
export function isPlain(walk: Walk): boolean {
  const { board, holes, leaps, slides, edge } = walk;
  const hasKnightLeaps = leaps.length === KNIGHT_LEAPS.length && leaps.every(([r, c]) => Math.abs(r * c) === 2);
  const isWholeSquare = holes.length === 0 && !isInfinite(walk) && height(board) === width(board);
  return hasKnightLeaps && slides.length === 0 && edge === "fall" && isWholeSquare;
}
