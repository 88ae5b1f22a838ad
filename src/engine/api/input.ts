// Queries are checked here, once, and turned into the engine's own types.
import { area, around, type Box, height, type Square, width } from "../model/box.js";
import {
  checkChoice,
  checkLine,
  checkModulus,
  checkMoves,
  checkSide,
  checkWhole,
  LARGEST_SIDE,
  LimitError,
  shown,
} from "../model/checks.js";
import { KNIGHT_LEAPS, pieceOf } from "../model/pieces.js";
import type { Goal, Task } from "../model/task.js";
import { defaultEdge, EDGES, isHole, type Walk } from "../model/walk.js";
import { NO_PROGRESS, type Progress } from "../numeric/progress.js";
import { type Arithmetic, TEXTBOOK_METHODS } from "../routes/route.js";
import type { AnyQuery, MatrixQuery, Region, Targets } from "./types.js";

/** How a query is to be worked out, as against what it asks. */
export interface SolveOptions extends Arithmetic {
  readonly progress: Progress;
  readonly trials?: number;
  readonly seed: number;
}

const METHODS = ["auto", ...TEXTBOOK_METHODS] as const;
const SWITCHES = ["exact", "each", "atMost", "approx", "formula", "rate"];

/** Refuses an option that the question does not have, since ignoring it would answer another one. */
export function checkOptions(question: string, query: unknown, options: readonly string[]): void {
  if (typeof query !== "object" || query === null) {
    throw new TypeError(`${question} takes an object of options; got ${shown(query)}`);
  }
  for (const name of Object.keys(query)) {
    const value: unknown = query[name as keyof object];
    if (value === undefined) continue;
    if (!options.includes(name)) {
      throw new TypeError(`${question} has no option ${shown(name)}; it takes ${options.join(", ")}`);
    }
    if (SWITCHES.includes(name) && typeof value !== "boolean") {
      throw new TypeError(`${name} must be true or false; got ${shown(value)}`);
    }
  }
}

export function readSolveOptions(query: AnyQuery): SolveOptions {
  const { exact = false, mod, onProgress: progress = NO_PROGRESS, simulate: trials, seed } = query;
  const method = checkChoice("method", query.method ?? "auto", METHODS);
  if (typeof progress !== "function") throw new TypeError(`onProgress must be a function; got ${shown(progress)}`);
  if (seed !== undefined && trials === undefined)
    throw new RangeError("seed goes only with simulate: nothing else is random");
  if (exact && mod !== undefined)
    throw new RangeError("exact and mod do not go together: ask for the fraction or for its residue");
  const modulus = mod === undefined ? undefined : checkModulus(mod);
  return {
    exact: exact || mod !== undefined,
    modulus,
    method: method === "auto" ? undefined : method,
    progress,
    trials,
    seed: seed ?? 1,
  };
}

/** The goals that stand for every k, each with the options that it rules out and the reason. */
const FOR_EVERY_K = [
  ["formula", ["rate", "moves", "each", "mod", "approx", "simulate", "method"], "one exact expression for every k"],
  ["rate", ["moves", "each", "mod", "exact", "simulate", "method"], "a limit as k grows, in floating point"],
] as const;

const isSet = (value: unknown): boolean => value !== undefined && value !== false && value !== "auto";

/** The goal and the k of a question about moves. `endless` is its goal where it has no k. */
export function readGoal(query: AnyQuery, endless?: Goal): Pick<Task, "goal" | "moves" | "each"> {
  for (const [goal, excluded, meaning] of FOR_EVERY_K) {
    if (!query[goal]) continue;
    const other = excluded.find((name) => isSet(query[name]));
    if (other) throw new RangeError(`${goal} does not go with ${other}: it is ${meaning}`);
    return { goal, moves: 0n, each: false };
  }
  if (query.moves !== undefined || !endless)
    return { goal: "moves", moves: BigInt(checkMoves(query.moves)), each: query.each ?? false };
  if (query.each) throw new RangeError("each needs moves: it lists the answers up to that k");
  return { goal: endless, moves: 0n, each: false };
}

/** Counting takes no edge rule: a walk that leaves the board is not counted. */
export function readWalk({ board = 8, piece, edge, holes = [] }: MatrixQuery, counting = false): Walk {
  if (piece !== undefined && typeof piece !== "string") {
    throw new TypeError(`piece must be a string such as "knight" or "3,4"; got ${shown(piece)}`);
  }
  if (!Array.isArray(holes)) throw new TypeError(`holes must be an array of squares; got ${shown(holes)}`);
  const box = readBoard(board);
  const { leaps, slides } = piece === undefined ? { leaps: KNIGHT_LEAPS, slides: [] } : pieceOf(piece);
  const rule = checkChoice("edge", counting ? "fall" : (edge ?? defaultEdge({ leaps, slides })), EDGES);
  if (slides.length > 0 && board === "infinite") {
    throw new RangeError(
      `piece ${shown(piece)} slides, so on the infinite board it has no end of moves: give a finite board`,
    );
  }
  if (slides.length > 0 && !counting && rule !== "legal") {
    throw new RangeError(
      `piece ${shown(piece)} slides and has no move off the board, so its edge rule is legal; got ${rule}`,
    );
  }
  return { board: box, holes: [...holes].map((hole) => readRegion("hole", hole, box)), leaps, slides, edge: rule };
}

function readBoard(board: unknown): Box {
  if (board === "infinite") return { top: -Infinity, left: -Infinity, bottom: Infinity, right: Infinity };
  const sides = typeof board === "number" ? [board, board] : board;
  if (!Array.isArray(sides) || sides.length !== 2) {
    throw new TypeError(`board must be a number, [rows, columns] or "infinite"; got ${shown(board)}`);
  }
  return { top: 0, left: 0, bottom: checkSide(sides[0]) - 1, right: checkSide(sides[1]) - 1 };
}

/** The square of `from` or `to`, which must not be a hole. */
export function readSquare(name: "from" | "to", place: unknown, walk: Walk): Square {
  if (place === undefined) throw new TypeError(`${name} is missing: give a square`);
  const square = readPlace(name, place, walk.board);
  if (isHole(walk, square)) {
    throw new RangeError(`${name} ${square.join()} is a hole: it must be a square of the board`);
  }
  return square;
}

/** A square or a block, as a box. */
function readRegion(name: string, region: unknown, board: Box): Box {
  let corners = [region];
  if (typeof region === "string") corners = region.split(/:(.*)/, 2);
  else if (typeof region === "object" && region && "from" in region && "to" in region)
    corners = [region.from, region.to];
  return around(corners.map((corner) => readPlace(name, corner, board)));
}

/** A pair of numbers is one square, and any other array is a list. */
export const listOfTargets = (to: Targets): Region[] =>
  Array.isArray(to) && typeof to[0] !== "number" ? [...to] : [to as Region];

/** One square or block, or a list of them. A block may cover holes; a single square may not be one. */
export function readTargets(to: Targets | undefined, walk: Walk): Box[] {
  if (to === undefined) throw new TypeError("to is missing: give a square");
  const regions = listOfTargets(to);
  if (regions.length === 0) throw new RangeError("to is an empty list: give a square");
  return regions.map((region) => {
    const box = readRegion("to", region, walk.board);
    if (area(box) === 1) readSquare("to", [box.top, box.left], walk);
    return box;
  });
}

function readPlace(name: string, place: unknown, board: Box): Square {
  if (typeof place === "string") return readChess(name, place, board);
  if (!Array.isArray(place) || place.length !== 2) {
    throw new TypeError(`${name} must be [row, column] or a square such as "e2"; got ${shown(place)}`);
  }
  const line = (axis: string, value: unknown, lines: number): number => {
    if (lines < Infinity) return checkLine(`${name}: ${axis}`, value, lines);
    const whole = checkWhole(`${name}: ${axis}`, value);
    if (Math.abs(whole) > LARGEST_SIDE) throw new LimitError(`${name}: ${axis} ${whole} is past the limit of ±1e9`);
    return whole;
  };
  return [line("row", place[0], height(board)), line("column", place[1], width(board))];
}

function readChess(name: string, text: string, board: Box): Square {
  const [rows, columns] = [height(board), width(board)];
  const match = /^([a-z])(\d+)$/.exec(text.trim().toLowerCase());
  if (/^\s*-?\d+\s*,\s*-?\d+\s*$/.test(text))
    throw new RangeError(`${name} ${shown(text)} is text: pass the numbers, as [${text}]`);
  if (!match) throw new RangeError(`${name} must be a row and a column, or a square such as e2; got ${shown(text)}`);
  if (rows === Infinity) {
    throw new RangeError(
      `${name} ${shown(text)}: the infinite board has no chess notation, so give a row and a column`,
    );
  }
  const column = match[1].charCodeAt(0) - "a".charCodeAt(0);
  const rank = Number(match[2]);
  if (column < columns && rank >= 1 && rank <= rows) return [rows - rank, column];
  const lastFile = String.fromCharCode("a".charCodeAt(0) + Math.min(columns, 26) - 1);
  throw new RangeError(`${name} ${shown(text)} is off the board, which runs from a1 to ${lastFile}${rows}`);
}
