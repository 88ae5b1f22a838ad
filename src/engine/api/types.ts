import type { Square } from "../model/box.js";
import type { Edge } from "../model/walk.js";
import type { Progress } from "../numeric/progress.js";
import type { Answer, Residue } from "../routes/answers.js";
import type { TextbookMethod } from "../routes/route.js";

/** `[row, column]`, counted from 0 with row 0 on top, or chess notation with "a1" at the bottom left. */
export type Place = Square | string;

/** A square, or a block by two opposite corners, which are included. "c3:f6" is a block too. */
export type Region = Place | { readonly from: Place; readonly to: Place };

/** Several targets mean any of them. */
export type Targets = Region | readonly Region[];

/** What every question takes. With `Targets` as its argument, a query's type admits blocks and lists of targets. */
export interface Query<Area extends Targets = Place> {
  /** A side, `[rows, columns]` or "infinite". Sides go up to 1e9. Default: 8. */
  readonly board?: number | readonly [rows: number, columns: number] | "infinite";
  /** A name such as "king" or "rook", a leaper such as "3,4", or a union such as "king+knight". Default: "knight". */
  readonly piece?: string;
  /** Default: "fall"; for a slider, "legal". */
  readonly edge?: Edge;
  /** Squares and blocks that count as off the board. */
  readonly holes?: readonly Extract<Area, Region>[];
  /** Also give the fraction, in lowest terms. */
  readonly exact?: boolean;
  /** Give only the residue modulo this number, which is below 2^64. */
  readonly mod?: number | bigint;
  /** Called often during long work with the share done, from 0 to 1. */
  readonly onProgress?: Progress;
}

interface Simulated {
  /** Also play this many random walks, for one answer that is not a count. */
  readonly simulate?: number;
  /** Of the simulation, from 0 to 2^32 − 1. Default: 1. */
  readonly seed?: number;
}

interface MovesQuery<Area extends Targets> extends Query<Area> {
  /** Up to 1e18; a bigint above 2^53. */
  readonly moves: number | bigint;
  /** Answer for every number of moves from 0. */
  readonly each?: boolean;
}

export interface SurviveQuery<Area extends Targets = Place> extends MovesQuery<Area>, Simulated {
  /** Left out, the answer is a grid over every start. */
  readonly from?: Place;
  /** A textbook method serves only the plain problem, in floating point. Default: "auto". */
  readonly method?: "auto" | TextbookMethod;
}

export interface WhereQuery<Area extends Targets = Place> extends MovesQuery<Area>, Simulated {
  readonly from: Place;
  /** Left out, the answer is a grid over every square. */
  readonly to?: Area;
}

export interface ReachQuery<Area extends Targets = Place> extends MovesQuery<Area>, Simulated {
  readonly from: Place;
  readonly to: Area;
}

export interface CountQuery<Area extends Targets = Place> extends Omit<MovesQuery<Area>, "edge"> {
  /** A square, or "all" to add up over every start. */
  readonly from: Place;
  /** Left out, a walk may end anywhere. */
  readonly to?: Area;
  /** Count the walks of 0 to `moves` moves. */
  readonly atMost?: boolean;
  /** Count in floating point. */
  readonly approx?: boolean;
}

export interface ExpectQuery<Area extends Targets = Place> extends Query<Area>, Simulated {
  readonly from: Place;
  /** Left out, the walk lasts until the piece leaves the board. */
  readonly to?: Area;
}

export type Optional<Q, Key extends keyof Q> = Omit<Q, Key> & Partial<Pick<Q, Key>>;

/** A query that may ask for a formula in place of `moves`. */
export type OrFormula<Q extends MovesQuery<Targets>> = Optional<Q, "moves"> & {
  /** The generating function for every k. */
  readonly formula?: boolean;
};

/** A query that has `moves`, `formula` or `rate`. */
export type OrRate<Q extends MovesQuery<Targets>> = OrFormula<Q> & {
  /** The limit of a(k)^(1/k). */
  readonly rate?: boolean;
} & ({ readonly moves: number | bigint } | { readonly formula: true } | { readonly rate: true });

/** Any question's options, before they are checked. */
export type AnyQuery = Partial<SurviveQuery<Targets> & CountQuery<Targets> & { formula: boolean; rate: boolean }>;

export type MatrixQuery = Pick<Query<Targets>, "board" | "piece" | "edge" | "holes">;

/** Entry i is the chance `chances[i]` of a move from `squares[rows[i]]` to `squares[columns[i]]`, row by row. */
export interface TransitionMatrix {
  /** The open squares, in reading order. */
  readonly squares: Square[];
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly chances: Float64Array;
}

export interface Grid<Item, Hole = null> {
  /** grid[row][column], with null for a hole. */
  readonly grid: (Item | Hole)[][];
  /** On the infinite board, the square of grid[0][0]; the grid covers all that is within reach. */
  readonly origin?: Square;
}

export interface Series<Item> {
  /** series[k] is the answer for k moves. */
  readonly series: Item[];
}

/** Whatever a question can return. */
export type Outcome = Answer | Residue | Grid<Answer | Residue> | Series<Answer | Residue>;
