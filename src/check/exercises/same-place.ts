// LeetCode 1269, "Number of Ways to Stay in the Same Place After Some Steps".
import { count } from "../../engine/index.js";
import type { Case, Exercise } from "./exercise.js";
import { counting, type Limits } from "./modulus.js";

const at = (steps: number, arrLen: number): Case => ({ steps, arrLen });

function ways({ steps, arrLen }: Case, mod?: number): bigint {
  // The leap 0,0 is a step that stays.
  const query = { board: [1, arrLen], piece: "wazir+0,0", from: [0, 0], to: [0, 0], moves: steps } as const;
  return mod ? count({ ...query, mod }).residue : count(query).exact.numerator;
}

export const samePlace = ({ size = 1e6, moves = 500 }: Limits): Exercise => ({
  id: "1269",
  statement:
    "A pointer at index 0 of an array steps left, right or not at all. In how many ways is it back after its steps, modulo 1e9+7?",
  functions: { numWays: ["steps", "arrLen"] },
  parameters: [
    { name: "steps", least: 1, most: moves, small: 8 },
    { name: "arrLen", least: 1, most: size, small: 8 },
  ],
  ...counting(ways),
  work: ({ steps, arrLen }) => steps * Math.min(steps, arrLen),
  largest: at(moves, size),
  ramp: at(moves, Math.min(size, 100)),
  probes: [at(3, 2), at(2, 4), at(4, 2), at(1, 1), at(6, 7), at(5, 3), at(4, 1), at(7, 4)],
  designed: [at(moves, 1), at(moves, 2), at(moves, moves >> 1), at(moves - 1, moves), at(2, size)],
  draw: (random, fixed, isLong) => ({ ...at(isLong ? random(25, 150) : random(1, 8), random(2, 40)), ...fixed }),
  growth: 2,
});
