import type { Edge, Square } from "../../index.js";
import { isPlainQuery } from "../../text/rules.js";
import { defaultEdge, pieceOf, sameSquare, type TextbookMethod } from "../../text/terms.js";

/** What the numbers depend on. */
export interface Problem {
  readonly rows: number;
  readonly columns: number;
  readonly moves: bigint;
  readonly start: Square;
  readonly piece: string;
  readonly edge: Edge;
  readonly holes: readonly Square[];
}

export const VIEWS = ["answer", "steps"] as const;
export const MAPS = ["survive", "where"] as const;
export const SCALES = ["linear", "log"] as const;
export const LANGUAGES = ["python", "java", "cpp", "typescript", "go"] as const;
export type Language = (typeof LANGUAGES)[number];

/** All that a link holds. */
export interface State extends Problem {
  readonly view: (typeof VIEWS)[number];
  readonly map: (typeof MAPS)[number];
  readonly scale: (typeof SCALES)[number];
  readonly method: TextbookMethod;
  readonly step: number;
  /** Left out, Python. */
  readonly language?: Language;
  readonly embed?: true;
}

/** Links leave out what is the default, so these values are part of the link format. */
export const DEFAULTS: State = {
  rows: 8,
  columns: 8,
  moves: 5n,
  start: [6, 4],
  piece: "knight",
  edge: "fall",
  holes: [],
  view: "answer",
  map: "survive",
  scale: "linear",
  method: "table",
  step: 0,
};

export const slides = (piece: string): boolean => pieceOf(piece).slides.length > 0;
export const usualEdge = (piece: string): Edge => defaultEdge(pieceOf(piece));
export const isHole = ({ holes }: Pick<Problem, "holes">, square: Square): boolean =>
  holes.some((hole) => sameSquare(hole, square));

/** A problem in the library's terms. */
export interface ProblemQuery {
  readonly board: number | readonly [number, number];
  readonly piece: string;
  readonly edge: Edge;
  readonly holes: readonly Square[];
}

export function walkQuery({ rows, columns, piece, edge, holes }: Problem): ProblemQuery {
  return { board: rows === columns ? rows : [rows, columns], piece, edge, holes };
}

export const isPlainProblem = (problem: Problem): boolean => isPlainQuery(walkQuery(problem));

/** Beyond these a square is too small to point at, and there are too many steps to watch. */
export const [LARGEST_DRAWN, LARGEST_STEPPED, MOST_STEPPED_MOVES] = [200, 10, 50];
export const isDrawn = ({ rows, columns }: Problem): boolean => Math.max(rows, columns) <= LARGEST_DRAWN;
export const isSteppable = (problem: Problem): boolean =>
  isPlainProblem(problem) && problem.rows <= LARGEST_STEPPED && problem.moves <= MOST_STEPPED_MOVES;
