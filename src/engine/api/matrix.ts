import { area, forEachSquare, height, type Square, width } from "../model/box.js";
import { buildField, destinations, paddingOf } from "../model/field.js";
import { isInfinite, mostMoves } from "../model/walk.js";
import { checkAmount, explaining, MOST_ANSWERS, MOST_CELLS } from "../routes/limits.js";
import { checkOptions, readWalk } from "./input.js";
import type { MatrixQuery, TransitionMatrix } from "./types.js";

/** 16 bytes each: room for a knight on 1,200 × 1,200. */
const MOST_ENTRIES = 2e7;

/**
 * The chance of each single move, as a sparse matrix. Under `fall` a row adds up to less than 1.
 *
 * Takes a finite board of up to 1.5 million squares and 20 million entries, in time proportional to them.
 *
 * @example matrix({ board: 3 }).chances[0] // 0.125, from squares[rows[0]] to squares[columns[0]]
 */
export function matrix(query: MatrixQuery = {}): TransitionMatrix {
  checkOptions("matrix", query, ["edge", "board", "piece", "holes"]);
  const walk = readWalk(query);
  const { board } = walk;
  if (isInfinite(walk)) throw new RangeError("the infinite board has no matrix: give a finite board");
  const most = area(board) * Math.min(area(board), mostMoves(walk) + 1);
  explaining(`the matrix of the board ${height(board)} × ${width(board)}`, "try a smaller board", () => {
    checkAmount(area(board), "squares", MOST_ANSWERS);
    checkAmount(paddingOf(walk, board).size, "cells", MOST_CELLS);
    checkAmount(most, "entries", MOST_ENTRIES);
  });

  const field = buildField(walk, board, false);
  const squares: Square[] = [];
  const indices = new Int32Array(field.size);
  forEachSquare(board, (row, column) => {
    if (field.choices[field.cell(row, column)] > 0) indices[field.cell(row, column)] = squares.push([row, column]) - 1;
  });
  const rows = new Int32Array(most);
  const columns = new Int32Array(most);
  const chances = new Float64Array(most);
  let length = 0;
  for (const [index, square] of squares.entries()) {
    const cell = field.cell(...square);
    // Only staying in place can be several of the options.
    for (const end of new Set(destinations(field, cell).sort((a, b) => a - b))) {
      rows[length] = index;
      columns[length] = indices[end];
      chances[length++] = (end === cell ? field.stays[cell] : 1) / field.choices[cell];
    }
  }
  return {
    squares,
    rows: rows.subarray(0, length),
    columns: columns.subarray(0, length),
    chances: chances.subarray(0, length),
  };
}
