// What one step of a method shows, as data. The boards, the sum, the code and the quiz all draw on it.
import { KNIGHT_LEAPS, type Square } from "../../engine/index.js";

/** Undefined for a square that has no value yet. */
export type Values = readonly (readonly (number | undefined)[])[];

export interface Board {
  readonly title: string;
  readonly note: string;
  readonly values: Values;
  /** Squares whose value is left over, or already used, are drawn without colour. */
  readonly isLeftOver?: (row: number, column: number) => boolean;
  readonly focus?: Square;
  readonly focusKind?: "hit" | "miss" | "return" | "waiting" | "final";
  /** The square whose eight leaps are drawn. */
  readonly leapsFrom?: Square;
  /** Every square with a value is part of the sum. */
  readonly summed?: boolean;
}

/** The statement of a model solution that is running. */
export type Statement = "first" | "call" | "hit" | "miss" | "write" | "answer";

export interface Scene {
  readonly boards: readonly Board[];
  /** The values flow from the second board to the first. */
  readonly reversed?: boolean;
  /** A quiz shows its question in place of these two. */
  readonly calculation?: string;
  readonly remark?: string;
  readonly statement: Statement;
  readonly variables?: Readonly<Record<string, number>>;
}

/** The next value that the method works out, as a question. */
export interface Quiz {
  /** The step that shows its answer. */
  readonly step: number;
  /** That step's scene, with the answer left out. */
  readonly scene: Scene;
  /** The board on which to pick, and the square that the leaps start from. */
  readonly board: number;
  readonly from: Square;
  readonly pickPrompt: string;
  readonly valuePrompt: string;
  /** The numbers that are added up, and then divided by 8. */
  readonly terms: readonly number[];
  /** The board that shows them. */
  readonly termsBoard: number;
}

export const leapsFrom = ([row, column]: Square): Square[] =>
  KNIGHT_LEAPS.map(([down, right]) => [row + down, column + right]);
export const termsAt = (values: Values, square: Square): (number | undefined)[] =>
  leapsFrom(square).map(([row, column]) => values[row]?.[column]);
export const sum = (terms: readonly (number | undefined)[]): number =>
  terms.reduce<number>((total, term) => total + (term ?? 0), 0);

export function valuesOf(n: number, at: (row: number, column: number) => number | undefined): Values {
  return Array.from({ length: n }, (_, row) => Array.from({ length: n }, (_, column) => at(row, column)));
}
