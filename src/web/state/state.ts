import type { Edge, Hole, Square, TextbookMethod } from "../../engine/index.js";
import { cornersOf, defaultEdge, holeBetween, isPlainQuery, pieceOf } from "../../engine/index.js";

/** What the numbers depend on. */
export interface Problem {
  readonly rows: number;
  readonly columns: number;
  readonly moves: bigint;
  readonly start: Square;
  readonly piece: string;
  readonly edge: Edge;
  readonly holes: readonly Hole[];
}

export const VIEWS = ["answer", "steps", "check"] as const;
export const MAPS = ["survive", "where"] as const;
export const SCALES = ["linear", "log"] as const;
export const LANGUAGES = ["python", "java", "cpp", "typescript", "go"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a teacher's link sets for the Check view. They have names of their own, so that no other view changes them. */
export const TASK_FIELDS = [
  "exercise",
  "set-piece",
  "set-board",
  "set-holes",
  "set-width",
  "set-question",
  "set-mod",
  "set-max-n",
  "set-max-k",
  "hints",
] as const;
export type TaskField = (typeof TASK_FIELDS)[number];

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
  /** As typed. The Check view reads it. */
  readonly task?: Partial<Record<TaskField, string>>;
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

/** Whether a teacher's link holds back some of the check's help. */
export const isHelpLimited = ({ task }: State): boolean => (task?.hints ?? "repair") !== "repair";

export const slides = (piece: string): boolean => pieceOf(piece).slides.length > 0;
export const usualEdge = (piece: string): Edge => defaultEdge(pieceOf(piece));

function covers(hole: Hole, [row, column]: Square): boolean {
  const [[top, left], [bottom, right]] = cornersOf(hole);
  return row >= top && row <= bottom && column >= left && column <= right;
}

export const isHole = ({ holes }: Pick<Problem, "holes">, square: Square): boolean =>
  holes.some((hole) => covers(hole, square));

/** The holes with one square filled in, which leaves up to four parts of a block. */
export function filledIn(holes: readonly Hole[], square: Square): Hole[] {
  const [row, column] = square;
  return holes.flatMap((hole): Hole[] => {
    if (!covers(hole, square)) return [hole];
    const [[top, left], [bottom, right]] = cornersOf(hole);
    const parts = [
      [top, left, row - 1, right],
      [row, left, row, column - 1],
      [row, column + 1, row, right],
      [row + 1, left, bottom, right],
    ];
    return parts
      .filter(([y0, x0, y1, x1]) => y0 <= y1 && x0 <= x1)
      .map(([y0, x0, y1, x1]) => holeBetween([y0, x0], [y1, x1]));
  });
}

/** A piece that cannot fall survives for certain, so the page asks when it is back on its start, and where it is. */
export const canFall = ({ edge }: Pick<Problem, "edge">): boolean => edge === "fall";
export const mapOf = (state: State): State["map"] => (canFall(state) ? state.map : "where");

/** A problem in the library's terms. */
export type ProblemQuery = Pick<Problem, "piece" | "edge" | "holes"> & { readonly board: number | Square };
export type Walk = ProblemQuery & { readonly from: Square; readonly moves: bigint };

export function walkQuery({ rows, columns, piece, edge, holes }: Problem): ProblemQuery {
  return { board: rows === columns ? rows : [rows, columns], piece, edge, holes };
}

export const timedWalk = (problem: Problem): Walk => ({
  ...walkQuery(problem),
  from: problem.start,
  moves: problem.moves,
});
export const isPlainProblem = (problem: Problem): boolean => isPlainQuery(walkQuery(problem));

/** Beyond these a square is too small to point at, and there are too many steps to watch. */
export const LARGEST_DRAWN = 200;
export const LARGEST_STEPPED = 10;
export const MOST_STEPPED_MOVES = 50;
export const isDrawn = ({ rows, columns }: Problem): boolean => Math.max(rows, columns) <= LARGEST_DRAWN;
export const isSteppable = (problem: Problem): boolean =>
  isPlainProblem(problem) && problem.rows <= LARGEST_STEPPED && problem.moves <= MOST_STEPPED_MOVES;
