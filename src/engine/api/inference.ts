// How a result's type follows from the query's, and the faults in a query that show at compile time.
import type { PieceName } from "../model/pieces.js";
import type { Answer, ExactAnswer, Residue, Simulation } from "../routes/answers.js";
import type { Formula } from "../routes/formula.js";
import type { Grid, Series, Targets } from "./types.js";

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
export type BoardOf<Q, Key extends PropertyKey, Hole = "holes" extends keyof Q ? null : never> = If<
  Q,
  Key,
  Targets,
  ItemsOf<Q>,
  Grid<ItemOf<Q>, Hole>
>;

/** What `count` gives, which is exact unless Q says otherwise. */
export type CountOf<Q> = ItemsOf<Q, ItemOf<Q, If<Q, "approx", true, Answer, ExactAnswer>>>;

/** `Result`, unless Q asks for a formula or a rate. */
export type ResultOf<Q, Result> = [Q] extends [{ readonly formula: true }]
  ? Formula
  : [Q] extends [{ readonly rate: true }]
    ? Answer
    : Result;

type IsPiece<Text extends string> = Text extends `${infer First}+${infer Rest}`
  ? IsPiece<First> | IsPiece<Rest>
  : Text extends ` ${infer Inner}` | `${infer Inner} `
    ? IsPiece<Inner>
    : Lowercase<Text> extends PieceName | `${number}${"," | " "}${string}`
      ? true
      : // Text that is not known in full, such as `string`, is left to the check at run time.
        Record<never, never> extends Record<Text, true>
        ? true
        : false;

/** The fields at fault in an object literal. Interfaces and classes have no index signature, and may hold more. */
type Faults<Q, Allowed> =
  Q extends Record<string, unknown>
    ? {
        [Key in keyof Q]-?: undefined extends Q[Key]
          ? never
          : Key extends keyof Allowed
            ? Key extends "piece"
              ? false extends IsPiece<Q[Key] & string>
                ? Key
                : never
              : never
            : Key;
      }[keyof Q]
    : never;

type Soundness<Q, Allowed> = Q extends unknown ? ([Faults<Q, Allowed>] extends [never] ? "sound" : "faulty") : never;

/**
 * Q, with no misspelt option or piece. It is a look-up and not a conditional type, because TypeScript resolves a
 * look-up by a type parameter's constraint, so that generic wrappers compile.
 */
export type Checked<Q, Allowed> = Q &
  {
    sound: unknown;
    faulty: { readonly [Key in Faults<Q, Allowed>]: Key extends "piece" ? PieceName : "is not an option" };
  }[Soundness<Q, Allowed>];
