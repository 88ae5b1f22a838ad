// LeetCode 2400, "Number of Ways to Reach a Position After Exactly k Steps".
import { count } from "../../engine/index.js";
import type { Case, Exercise } from "./exercise.js";
import { counting, type Limits } from "./modulus.js";

const at = (startPos: number, endPos: number, k: number): Case => ({ startPos, endPos, k });

function ways({ startPos, endPos, k }: Case, mod?: number): bigint {
  const gap = Math.abs(endPos - startPos);
  // The line has no ends, but no walk that arrives goes over k / 2 past either square.
  const spare = k >> 1;
  const query = {
    board: [1, gap + 2 * spare + 1],
    piece: "wazir",
    from: [0, spare],
    to: [0, spare + gap],
    moves: k,
  } as const;
  return mod ? count({ ...query, mod }).residue : count(query).exact.numerator;
}

export const exactSteps = ({ size = 1000, moves = 1000 }: Limits): Exercise => ({
  id: "2400",
  statement:
    "A walker on an endless line steps left or right. In how many ways can it go from startPos to endPos in exactly k steps, modulo 1e9+7?",
  functions: { numberOfWays: ["startPos", "endPos", "k"] },
  parameters: [
    { name: "k", least: 1, most: moves, small: 7 },
    { name: "startPos", least: 1, most: size, small: 6 },
    { name: "endPos", least: 1, most: size, small: 6 },
  ],
  ...counting(ways),
  work: ({ k }) => k * k,
  // With an even k no walk arrives, which defeats a memo that takes 0 for "not known".
  largest: at(1, 2, moves),
  probes: [at(1, 2, 3), at(4, 1, 5), at(2, 2, 4), at(2, 5, 6), at(1, 6, 2), at(3, 2, 1), at(1, 1, 6), at(5, 9, 8)],
  designed: [at(size, size, moves), at(1, size, moves - 1), at(size, 1, moves - 1), at(1, size, 1), at(size, 1, 2)],
  draw(random, fixed, isLong) {
    const { k = isLong ? random(30, 120) : random(1, 7) } = fixed;
    const gap = k - 2 * random(k >> 2, k - (k >> 2));
    const { startPos = (fixed.endPos ?? random(1, size)) - gap } = fixed;
    return { ...at(startPos, startPos + gap, k), ...fixed };
  },
  growth: 1.5,
});
