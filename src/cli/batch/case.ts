// From the text of an entry to the numbers of a case.
import { checkLine, checkSide, shown } from "../../model/checks.js";
import { parseWhole } from "../../text/parse.js";
import { ARGUMENTS, type Argument, type CaseFields, fieldNamed } from "./entry.js";

export interface Case {
  readonly n: number;
  readonly k: bigint;
  readonly row: number;
  readonly column: number;
}

const JUDGES = new Map([
  ["leetcode", "n,k,row,column"],
  ["geeksforgeeks", "n,row,column,k"],
  ["gfg", "n,row,column,k"],
]);

export function parseOrder(text = "leetcode"): Argument[] {
  const order = (JUDGES.get(text.toLowerCase()) ?? text).split(/[\s,]+/).map(fieldNamed);
  if (order.length === 4 && ARGUMENTS.every((argument) => order.includes(argument))) return order as Argument[];
  throw new RangeError(`order must be leetcode, geeksforgeeks, or n, k, row and column in a list; got ${shown(text)}`);
}

export function readCase(fields: CaseFields, oneBased: boolean): Case {
  const whole = (argument: Argument, name: string): bigint => {
    const text = fields[argument];
    if (text === undefined) throw new RangeError(`${argument} is missing: a case needs n, k, row and column`);
    return parseWhole(name, plainDigits(name, text));
  };
  const n = checkSide(Number(whole("n", "board size n")));
  const line = (name: "row" | "column"): number => {
    const value = Number(whole(name, name));
    if (!oneBased) return checkLine(name, value, n);
    if (value >= 1 && value <= n) return value - 1;
    throw new RangeError(`${name} ${value} is off the board: with --one-based it must be from 1 to ${n}`);
  };
  return { n, k: whole("k", "moves k"), row: line("row"), column: line("column") };
}

/** Removes a spreadsheet's thousands separators, and makes a decimal comma a point. */
function plainDigits(name: string, text: string): string {
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    throw new RangeError(
      `${name} ${shown(text)} is ambiguous, as its mark may part thousands or decimals: write digits only`,
    );
  }
  const grouped = /^([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]0+)?$/.exec(text);
  return grouped ? grouped[1].replace(/\D/g, "") : text.replace(/^(\d+),(\d+(?:e[+-]?\d+)?)$/i, "$1.$2");
}
