// A teacher's setting as it is typed, on the command line or in a link.
import {
  checkChoice,
  checkSide,
  LARGEST_SIDE,
  MOST_MOVES,
  parseBoard,
  parseBounded,
  parseRegion,
  parseWhole,
  shown,
} from "../../engine/index.js";
import type { Setting } from "./index.js";

export interface SettingText {
  readonly exercise?: string;
  readonly piece?: string;
  readonly board?: string;
  readonly holes?: readonly string[];
  /** Any text makes the board a rectangle. */
  readonly width?: string;
  readonly question?: string;
  readonly mod?: string;
  readonly maxN?: string;
  readonly maxK?: string;
}

/** The largest double that is no larger. */
function parseMostMoves(text: string): number {
  const moves = parseWhole("max k", text);
  if (moves < 0 || moves > MOST_MOVES)
    throw new RangeError(`max k must be from 0 to the limit of 1e18; got ${shown(text)}`);
  const nearest = Number(moves);
  return BigInt(nearest) > moves ? nearest * (1 - Number.EPSILON) : nearest;
}

function parseFixedBoard(text: string): [number, number] {
  const board = parseBoard(text);
  if (board === "infinite")
    throw new RangeError("no piece leaves an infinite board: an exercise's board must be a side or ROWSxCOLUMNS");
  const sides: [number, number] = typeof board === "number" ? [board, board] : [...board];
  for (const side of sides) checkSide(side);
  return sides;
}

export function parseSetting({
  exercise,
  piece,
  board,
  holes,
  width,
  question,
  mod,
  maxN,
  maxK,
}: SettingText): Setting {
  const read = <Value>(text: string | undefined, parse: (text: string) => Value): Value | undefined =>
    text === undefined ? undefined : parse(text);
  return {
    exercise,
    piece: piece?.trim().toLowerCase(),
    board: read(board, parseFixedBoard),
    holes: holes?.length ? holes.map((hole) => parseRegion("hole", hole)) : undefined,
    hasWidth: read(width, () => true as const),
    question: read(question, (text) => checkChoice("question", text, ["survive", "count"] as const)),
    mod: read(mod, (text) => parseBounded("an exercise's mod", text, 2, Number.MAX_SAFE_INTEGER)),
    size: read(maxN, (text) => parseBounded("max n", text, 1, LARGEST_SIDE)),
    moves: read(maxK, parseMostMoves),
  };
}
