// The matrix command.
import { describeWalk, matrix, type TransitionMatrix } from "../engine/index.js";
import type { Flags } from "./options.js";
import { walkOptions } from "./question.js";
import { note, print } from "./terminal.js";

function* matrixMarket({ squares, rows, columns, chances }: TransitionMatrix, title: string): Generator<string> {
  yield "%%MatrixMarket matrix coordinate real general";
  // The format is ASCII.
  yield `% ${title.replaceAll("×", "x")}`;
  yield "% Entry (i, j) is the chance of moving from square i to square j. The squares, as: index row column";
  for (const [i, [row, column]] of squares.entries()) yield `% ${i + 1} ${row} ${column}`;
  yield `${squares.length} ${squares.length} ${chances.length}`;
  for (const [i, chance] of chances.entries()) yield `${rows[i] + 1} ${columns[i] + 1} ${chance}`;
}

/** A square with no move gets a row of chance 0, so that every index is there. */
function* csv({ squares, rows, columns, chances }: TransitionMatrix): Generator<string> {
  const line = (from: number, to: number, chance: number): string =>
    `${from},${to},${chance},${squares[from]},${squares[to]}`;
  yield "from,to,probability,from_row,from_column,to_row,to_column";
  // The entries are sorted by their row.
  let entry = 0;
  for (let from = 0; from < squares.length; from++) {
    if (rows[entry] !== from) yield line(from, from, 0);
    for (; rows[entry] === from; entry++) yield line(from, columns[entry], chances[entry]);
  }
}

export function writeMatrix(flags: Flags): void {
  const query = walkOptions(flags);
  const result = matrix(query);
  note(describeWalk(query));
  print(flags.csv ? csv(result) : matrixMarket(result, describeWalk(query)));
}
