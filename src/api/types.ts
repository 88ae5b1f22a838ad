import type { Square } from "../model/box.js";
import type { Edge } from "../model/walk.js";
import type { Progress } from "../numeric/progress.js";
import type { Answer, ExactAnswer, Residue, Simulation } from "../routes/answers.js";
import type { TextbookMethod } from "../routes/route.js";

/** `[row, column]`, counted from 0 with row 0 on top, or chess notation with "a1" at the bottom left. */
export type Place = Square | string;

/** A square, or a block by two opposite corners, which are included. "c3:f6" is a block too. */
export type Region = Place | { readonly from: Place; readonly to: Place };

/** What every question takes. */
export interface Query {
  /** A side, `[rows, columns]` or "infinite". Sides go up to 1e9. Default: 8. */
  readonly board?: number | readonly [rows: number, columns: number] | "infinite";
  /** A name such as "king" or "rook", a leaper such as "3,4", or a union such as "king+knight". Default: "knight". */
  readonly piece?: string;
  /** Default: "fall"; for a slider, "legal". */
  readonly edge?: Edge;
  /** Squares and blocks that count as off the board. */
  readonly holes?: readonly Region[];
  /** Also give the fraction, in lowest terms. */
  readonly exact?: boolean;
  /** Give only the residue modulo this number, which is below 2^64. */
  readonly mod?: number | bigint;
  /** Called often during long work with the share done, from 0 to 1. */
  readonly onProgress?: Progress;
}

/** Several targets mean any of them. */
export type Targets = Region | readonly Region[];

interface Simulated {
  /** Also play this many random walks, for one answer that is no count. */
  readonly simulate?: number;
  /** Of the simulation, from 0 to 2^32 − 1. Default: 1. */
  readonly seed?: number;
}

interface MovesQuery extends Query {
  /** Up to 1e18; a bigint above 2^53. */
  readonly moves: number | bigint;
  /** Answer for every number of moves from 0. */
  readonly each?: boolean;
}

export interface SurviveQuery extends MovesQuery, Simulated {
  /** Left out, the answer is a grid over every start. */
  readonly from?: Place;
  /** A textbook method serves only the plain problem, in floating point. Default: "auto". */
  readonly method?: "auto" | TextbookMethod;
}

export interface WhereQuery extends MovesQuery, Simulated {
  readonly from: Place;
  /** Left out, the answer is a grid over every square. */
  readonly to?: Targets;
}

export interface ReachQuery extends MovesQuery, Simulated {
  readonly from: Place;
  readonly to: Targets;
}

export interface CountQuery extends Omit<MovesQuery, "edge"> {
  /** A square, or "all" to add up over every start. */
  readonly from: Place;
  /** Left out, a walk may end anywhere. */
  readonly to?: Targets;
  /** Count the walks of 0 to `moves` moves. */
  readonly atMost?: boolean;
  /** Count in floating point. */
  readonly approx?: boolean;
}

export interface ExpectQuery extends Query, Simulated {
  readonly from: Place;
  /** Left out, the walk lasts until the piece leaves the board. */
  readonly to?: Targets;
}

/** A question with no k. */
export type Endless<Q> = Omit<Q, "moves" | "each"> & { readonly moves?: undefined };
export type WithFormula<Q> = Endless<Q> & { readonly formula: true };
export type WithRate<Q> = Endless<Q> & { readonly rate: true };

/** Any question's options, before they are checked. */
export type AnyQuery = Partial<SurviveQuery & CountQuery & { formula: boolean; rate: boolean }>;

export type MatrixQuery = Pick<Query, "board" | "piece" | "edge" | "holes">;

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

/** `Yes` where the query surely has such an option, `No` where it surely has not, and else both. */
type If<Q, Key extends PropertyKey, Value, Yes, No> = Q extends { readonly [K in Key]: Value }
  ? Yes
  : Key extends keyof Q
    ? [Extract<Q[Key], Value>] extends [never]
      ? No
      : Yes | No
    : No;

/** One answer to the query Q. */
export type ItemOf<Q, Otherwise = Answer> = If<
  Q,
  "mod",
  number | bigint,
  Residue,
  If<Q, "exact", true, ExactAnswer, Otherwise> & If<Q, "simulate", number, { readonly simulation: Simulation }, unknown>
>;

/** One answer or a series, as Q asks. */
export type ItemsOf<Q, Item = ItemOf<Q>> = If<Q, "each", true, Series<Item>, Item>;

/** The same, or a grid where Q leaves out the square `Key`. */
export type BoardOf<Q, Key extends PropertyKey> = If<
  Q,
  Key,
  Targets,
  ItemsOf<Q>,
  Grid<ItemOf<Q>, "holes" extends keyof Q ? null : never>
>;

/** Q with no option that its question lacks. A generic argument is otherwise not checked for those. */
export type Only<Q, Allowed> = Q & { readonly [Key in Exclude<keyof Q, keyof Allowed>]: never };

/** Where the query's type leaves open whether one number comes back, `value` and `log10` may be read, and may be undefined. */
export type Readable<Result> = [Extract<Result, Answer>] extends [never]
  ? Result
  : Extract<Result, Answer> | (Exclude<Result, Answer> & { readonly value?: undefined; readonly log10?: undefined });

/** What `count` gives, which is exact unless Q says otherwise. */
export type CountOf<Q> = ItemsOf<Q, ItemOf<Q, If<Q, "approx", true, Answer, ExactAnswer>>>;
