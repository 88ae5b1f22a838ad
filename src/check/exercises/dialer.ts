// LeetCode 935, "Knight Dialer".
import { count, KNIGHT_LEAPS, type Leap } from "../../engine/index.js";
import type { Case, Exercise } from "./exercise.js";
import { counting, LEETCODE_MODULUS, type Limits } from "./modulus.js";

/** The keys * and #. */
const HOLES: Leap[] = [
  [3, 0],
  [3, 2],
];
const KEYS: Leap[] = [[3, 1], ...Array.from({ length: 9 }, (_, i): Leap => [Math.floor(i / 3), i % 3])];

function numbers(n: number, mod?: number, holes = HOLES): bigint {
  const query = { board: [4, 3], holes, from: "all", moves: n - 1 } as const;
  return mod ? count({ ...query, mod }).residue : count(query).exact.numerator;
}

export function dialer({ size, moves = size ?? 5000 }: Limits): Exercise {
  const shared = counting(({ n }, mod) => numbers(n, mod));
  const cases = (...values: number[]): Case[] => values.map((n) => ({ n }));
  const oneOff = (more: number, words: string) => ({
    cause: "moves",
    advice: `it dials one digit too ${words}. A number of n digits takes n - 1 leaps.`,
    predict: ({ n }: Case) => (n > 1 ? Number(numbers(n + more, LEETCODE_MODULUS)) : undefined),
  });
  return {
    id: "935",
    statement:
      "A knight leaps between the digits of a telephone's keypad. How many numbers of n digits can it dial, modulo 1e9+7?",
    functions: { knightDialer: ["n"] },
    parameters: [{ name: "n", least: 1, most: moves, small: 10 }],
    ...shared,
    models: () => [
      ...shared.models(),
      oneOff(1, "many"),
      oneOff(-1, "few"),
      {
        cause: "bounds",
        advice: "it lets the knight stand on * and #, which are no digits.",
        predict: ({ n }) => Number(numbers(n, LEETCODE_MODULUS, [])),
      },
    ],
    work: ({ n }) => 10 * n,
    largest: { n: moves },
    probes: cases(3, 2, 1, 6, 4, 5, 7),
    designed: cases(moves - 1, 3131),
    draw: (random, fixed, isLong) => ({ n: isLong ? random(11, 300) : random(1, 10), ...fixed }),
    growth: 1.7,
    leaps: KNIGHT_LEAPS,
    holes: HOLES,
    neighbours: KEYS.map(([a, b]) => KEYS.flatMap(([c, d], key) => (Math.abs((a - c) * (b - d)) === 2 ? key : []))),
  };
}
