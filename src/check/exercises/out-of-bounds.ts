// LeetCode 576, "Out of Boundary Paths".
import { count, pieceOf } from "../../engine/index.js";
import type { Case, Exercise } from "./exercise.js";
import { counting, type Limits } from "./modulus.js";

const at = (m: number, n: number, maxMove: number, startRow: number, startColumn: number): Case => ({
  m,
  n,
  maxMove,
  startRow,
  startColumn,
});

/** A walk of fewer than k moves goes on in 4 ways. Those that stay inside are the walks of 1 to k moves. */
function paths({ m, n, maxMove, startRow, startColumn }: Case, mod?: number): bigint {
  if (maxMove === 0) return 0n;
  const walks = (moves: number): bigint =>
    count({ board: [m, n], piece: "wazir", from: [startRow, startColumn], moves, atMost: true }).exact.numerator;
  const all = 4n * walks(maxMove - 1) - (walks(maxMove) - 1n);
  return mod ? all % BigInt(mod) : all;
}

export const outOfBounds = ({ size = 50, moves = 50 }: Limits): Exercise => ({
  id: "576",
  statement: "A ball on an m × n grid makes up to maxMove steps. In how many ways can it leave the grid, modulo 1e9+7?",
  functions: { findPaths: ["m", "n", "maxMove", "startRow", "startColumn"] },
  parameters: [
    { name: "maxMove", least: 0, most: moves, small: 3 },
    { name: "m", least: 1, most: size, small: 4 },
    { name: "n", least: 1, most: size, small: 4 },
    { name: "startRow", least: 0, most: size - 1, small: 3, below: "m" },
    { name: "startColumn", least: 0, most: size - 1, small: 3, below: "n" },
  ],
  ...counting(paths),
  work: ({ m, n, maxMove }) => m * n * (maxMove + 1),
  largest: at(size, size, moves, size >> 1, size >> 1),
  probes: [
    at(2, 2, 2, 0, 0),
    at(1, 3, 3, 0, 1),
    at(3, 4, 1, 2, 3),
    at(1, 1, 0, 0, 0),
    at(4, 3, 3, 1, 1),
    at(3, 2, 4, 2, 0),
    at(2, 5, 2, 1, 4),
    at(4, 5, 5, 2, 1),
  ],
  designed: [
    at(size, size, moves, size - 1, size - 1),
    at(size, 1, moves, 0, 0),
    at(1, size, moves, 0, size - 1),
    at(8, size, moves, 5, 26),
    at(12, 13, moves, 11, 1),
  ],
  draw(random, fixed, isLong) {
    const { maxMove = isLong ? random(15, 40) : random(1, 3), startRow = 0, startColumn = 0 } = fixed;
    const { m = startRow + random(2, 9), n = startColumn + random(2, 9) } = fixed;
    // Near an edge, or no path would leave.
    const line = (side: number): number =>
      random(0, 1) ? random(0, maxMove >> 1) : side - 1 - random(0, maxMove >> 1);
    return { ...at(m, n, maxMove, line(m), random(0, n - 1)), ...fixed };
  },
  growth: 2,
  leaps: pieceOf("wazir").leaps,
});
