// LeetCode 576, "Out of Boundary Paths".
import { count, pieceOf } from "../../engine/index.js";
import {
  type Case,
  type Exercise,
  LEETCODE_MODULUS,
  type Limits,
  MODULUS_SENTENCE,
  type Teaching,
} from "./exercise.js";
import { boardOf } from "./walk.js";

const STEPS = pieceOf("wazir").leaps;

/** Each walk of fewer than maxMove moves goes on in 4 ways. Those that stay inside are the walks of 1 to maxMove moves. */
function answer({ moves, values: { m, n, startRow, startColumn } }: Case): bigint {
  if (moves === 0) return 0n;
  const modulus = BigInt(LEETCODE_MODULUS);
  const walksUpTo = (most: bigint): bigint =>
    count({ board: [m, n], piece: "wazir", from: [startRow, startColumn], moves: most, atMost: true, mod: modulus })
      .residue;
  const inside = walksUpTo(BigInt(moves)) - 1n;
  return (4n * walksUpTo(BigInt(moves) - 1n) - inside + modulus) % modulus;
}

const TEACHING: Teaching = {
  title: "Out of Boundary Paths",
  statement: [
    "A ball lies at (startRow, startColumn) on a grid of m rows and n columns, both counted from 0. " +
      "A move takes it one cell up, down, left or right. It may come back to a cell, and it stops once it has left the grid.",
    `How many different paths take it out of the grid in at most maxMove moves? ${MODULUS_SENTENCE}`,
  ],
  examples: () => ({
    cases: [
      { moves: 2, values: { m: 2, n: 2, startRow: 0, startColumn: 0 } },
      { moves: 20, values: { m: 8, n: 7, startRow: 1, startColumn: 5 } },
    ],
    working:
      "Up and left take it out at once: 2 paths. Down and right each lead to another corner, " +
      "from which 2 moves lead out: 4 more.",
  }),
  hints: {
    state:
      "How the ball can still get out depends only on its cell, and on the moves that are left. Let paths(row, column, " +
      "left) be the number of ways out from there. The answer is paths(startRow, startColumn, maxMove).",
    "base case":
      "A ball that is outside the grid has found 1 path, however many moves are left. A ball inside with no move left has 0. " +
      "Test in that order.",
    recurrence:
      "The next move goes one of four ways, so paths(row, column, left) is the sum of paths(..., left - 1) over the four " +
      "neighbours. Take the remainder of each sum; four terms together may not fit in 32 bits.",
    memo:
      "There are at most m times n times maxMove states, but the recursion meets each of them again and again. " +
      "Store each result under (row, column, left), and look there before you work it out. A result can be 0.",
    "loop order":
      "A table can replace the recursion. All values for left - 1 must be ready before any for left, " +
      "so the loop over moves goes outside the loops over rows and columns.",
    "two layers":
      "The grid of values for one number of moves is made from the grid for one move fewer. " +
      "Keep just those two, and make a new one for each move.",
  },
  words: { board: "grid", square: "cell", move: "move" },
};

export const outOfBounds = ({ size = 50, moves = 50 }: Limits): Exercise => ({
  id: "576",
  signature: {
    functions: { findPaths: ["m", "n", "maxMove", "startRow", "startColumn"] },
    parameterNames: { maxMove: /^k$|move|step/i },
    topic: /max_?move|paths|boundar/i,
  },
  moves: { name: "maxMove", least: 0, most: moves, small: 3 },
  parameters: [
    { name: "m", kind: "size", least: 1, most: size, small: 4 },
    { name: "n", kind: "size", least: 1, most: size, small: 4 },
    { name: "startRow", kind: "line", below: "m", least: 0, most: size - 1, small: 3 },
    { name: "startColumn", kind: "line", below: "n", least: 0, most: size - 1, small: 3 },
  ],
  isChance: false,
  modulus: LEETCODE_MODULUS,
  piece: { name: "ball", leaps: STEPS, slides: [] },
  walkOf: ({ moves: maxMove, values }) => ({
    board: boardOf(values.m, values.n),
    leaps: STEPS,
    starts: [[values.startRow, values.startColumn]],
    moves: Number(maxMove),
    goal: "leave",
    divisor: 1,
    modulus: LEETCODE_MODULUS,
  }),
  answer,
  teaching: TEACHING,
});
