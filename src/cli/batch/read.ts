import { readBare } from "./bare.js";
import type { Argument, Entry, InOrder } from "./entry.js";
import { isJson, readJson } from "./json.js";
import { hasAssignments, readStatement } from "./statement.js";
import { findHeader, readTable } from "./table.js";

export interface Reading {
  readonly entries: Entry[];
  /** Whether some case came as numbers without names, and so relied on the order. */
  readonly ordered: boolean;
}

/** Tells the format from the text itself, so that a pipe works as well as a file. */
export function readEntries(lines: readonly string[], order: readonly Argument[]): Reading {
  let ordered = false;
  const inOrder: InOrder = (line, words) => {
    if (words.length < 4 || words.length > 5) {
      return {
        line,
        error: `a case is four numbers (${order.join(", ")}) and perhaps its expected value; got ${words.length}`,
      };
    }
    ordered = true;
    return {
      line,
      fields: {
        [order[0]]: words[0],
        [order[1]]: words[1],
        [order[2]]: words[2],
        [order[3]]: words[3],
        expected: words[4],
      },
    };
  };
  const entries = readAny(lines, inOrder);
  return { entries, ordered };
}

function readAny(lines: readonly string[], inOrder: InOrder): Entry[] {
  if (isJson(lines)) return readJson(lines, inOrder);
  const header = findHeader(lines);
  // "…takes n, k, row, column" in a statement looks like a header, but no row of numbers follows it.
  if (header?.hasData) return readTable(lines, header);
  if (lines.some(hasAssignments)) return readStatement(lines, inOrder);
  return header ? readTable(lines, header) : readBare(lines, inOrder);
}
