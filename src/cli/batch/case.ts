// From the text of an entry to a question.

import {
  checkLine,
  checkSide,
  type Edge,
  formatRegion,
  parseSquares,
  parseWhole,
  type Region,
  shown,
} from "../../engine/index.js";
import { type Argument, describeCase } from "../order.js";
import type { Written } from "./entry.js";

/** The rules are there only where the entry gave them. */
export interface Problem {
  readonly n: number;
  readonly k: number | bigint;
  readonly row: number;
  readonly column: number;
  readonly width?: number;
  readonly piece?: string;
  readonly edge?: Edge;
  readonly holes?: Region[];
}

export function readProblem(fields: Written["fields"], oneBased: boolean): Problem {
  return readSimple(fields, Number(oneBased)) ?? readAny(fields, oneBased);
}

/** NaN unless the text is a few digits. */
function smallWhole(text = ""): number {
  let value = text.length > 0 && text.length < 10 ? 0 : Number.NaN;
  for (let i = 0; i < text.length && value >= 0; i++) {
    const digit = text.charCodeAt(i) - 48;
    value = digit >= 0 && digit <= 9 ? 10 * value + digit : Number.NaN;
  }
  return value;
}

/** The usual case, which would otherwise take longer to read than to solve. */
function readSimple(fields: Written["fields"], first: number): Problem | undefined {
  if ((fields.width ?? fields.piece ?? fields.edge ?? fields.holes) !== undefined) return undefined;
  const [n, k] = [smallWhole(fields.n), smallWhole(fields.k)];
  const [row, column] = [smallWhole(fields.row) - first, smallWhole(fields.column) - first];
  return k >= 0 && Math.min(row, column) >= 0 && Math.max(row, column) < n ? { n, k, row, column } : undefined;
}

function readAny(fields: Written["fields"], oneBased: boolean): Problem {
  const whole = (name: string, text: string): bigint =>
    parseWhole(name, /\D/.test(text) ? plainDigits(name, text) : text);
  const given = (argument: Argument): string => {
    const text = fields[argument];
    if (text === undefined) throw new RangeError(`${argument} is missing: a case needs n, k, row and column`);
    return text;
  };
  // The board may come in one piece: "3x9" or [3, 9].
  const [, rows = given("n"), columns] = /^\[?\s*(\d+)\s*(?:[x×]|,(?=.*\]))\s*(\d+)\s*\]?$/i.exec(given("n")) ?? [];
  if (columns !== undefined && fields.width !== undefined) throw new RangeError("the board's width is given twice");
  const [n, width] = [rows, columns ?? fields.width].map((text) =>
    text === undefined ? undefined : checkSide(Number(whole("board size n", text))),
  ) as [number, number | undefined];
  const line = (name: string, value: number, lines: number): number => {
    if (!oneBased) return checkLine(name, value, lines);
    if (value >= 1 && value <= lines) return value - 1;
    throw new RangeError(`${name} ${value} is off the board: with --one-based it must be from 1 to ${lines}`);
  };
  return {
    n,
    k: whole("moves k", given("k")),
    row: line("row", Number(whole("row", given("row"))), n),
    column: line("column", Number(whole("column", given("column"))), width ?? n),
    width,
    piece: fields.piece?.replace(/^\[(.*)\]$/, "$1"),
    edge: fields.edge?.toLowerCase() as Edge | undefined,
    holes: fields.holes === undefined ? undefined : parseSquares("hole", fields.holes, Number(oneBased)),
  };
}

/** The rules as output shows them, which a batch reads back. */
export function rulesOf({ width, piece, edge, holes }: Problem): Record<string, string | number | undefined> {
  return { width, piece, edge, holes: holes?.length ? holes.map(formatRegion).join(" ") : undefined };
}

export function describeProblem(problem: Problem): string {
  if ((problem.width ?? problem.piece ?? problem.edge ?? problem.holes) === undefined) return describeCase(problem);
  const rules = Object.entries(rulesOf(problem)).filter(([, value]) => value !== undefined);
  return describeCase(problem) + rules.map(([name, value]) => `, ${name} = ${value}`).join("");
}

/** Removes a spreadsheet's thousands separators, and makes a decimal comma a point. */
function plainDigits(name: string, text: string): string {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    throw new RangeError(
      `${name} ${shown(text)} is ambiguous, as its mark may separate thousands or decimals: write digits only`,
    );
  }
  const grouped = /^([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]0+)?$/.exec(text);
  return grouped ? grouped[1].replace(/\D/g, "") : text.replace(/^(\d+),(\d+(?:e[+-]?\d+)?)$/i, "$1.$2");
}
