import type { Edge, Square } from "../../index.js";
import { isPlainQuery } from "../../text/rules.js";
import type { TextbookMethod } from "../../text/terms.js";
import { sameSquare } from "../../text/terms.js";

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

/** All that a link holds. */
export interface State extends Problem {
  readonly view: (typeof VIEWS)[number];
  readonly map: (typeof MAPS)[number];
  readonly scale: (typeof SCALES)[number];
  readonly method: TextbookMethod;
  readonly step: number;
}

export type Change = (patch: Partial<State>) => void;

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

export const PLAIN_RULES: Partial<State> = { piece: DEFAULTS.piece, edge: DEFAULTS.edge, holes: DEFAULTS.holes };

/** The worked example, which ends at 1/16. */
export const EXAMPLE: Partial<State> = { ...PLAIN_RULES, rows: 3, columns: 3, moves: 2n, start: [0, 0], view: "steps" };

/** Applies a change. A board that shrinks takes the start with it, and a new problem starts at step 0. */
export function changed(state: State, patch: Partial<State>): State {
  const next = { ...state, ...patch };
  const { rows, columns } = next;
  const start: Square = [Math.min(next.start[0], rows - 1), Math.min(next.start[1], columns - 1)];
  const holes = next.holes.filter((hole) => hole[0] < rows && hole[1] < columns && !sameSquare(hole, start));
  const keepsStep = Object.keys(patch).every((key) => ["view", "map", "scale"].includes(key));
  return { ...next, start, holes, step: patch.step ?? (keepsStep ? state.step : 0) };
}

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

export function isPlainProblem(problem: Problem): boolean {
  return isPlainQuery(walkQuery(problem));
}

export const isHole = ({ holes }: Pick<Problem, "holes">, square: Square): boolean =>
  holes.some((hole) => sameSquare(hole, square));
