// Faults in the number of moves, in the divisor, and in the size of the integers.
import type { Case } from "../cases/order.js";
import { chance, type Fault, neighbours, sum, walks } from "./fault.js";

export function movesFaults(): Fault[] {
  const ADVICE = new Map([
    [1, "it makes k + 1 moves. Look at the bounds of the loop over moves, and at the base case."],
    [
      -1,
      "it checks only k - 1 moves. Look at the loop over moves and at the layer that you return; in a recursion, test for the edge before the base case.",
    ],
  ]);
  // The divisor follows the moves made, or is 8^k all the same.
  return [...ADVICE].flatMap(([more, advice]) =>
    [more, 0].map((powers) => ({
      cause: "moves",
      advice,
      predict: (problem: Case) =>
        problem.k + more < 0 ? undefined : walks({ ...problem, k: problem.k + more }) / 8 ** (problem.k + powers),
    })),
  );
}

export function divisorFaults(): Fault[] {
  const fault = (advice: string, predict: Fault["predict"]): Fault => ({ cause: "divisor", advice, predict });
  const over = (written: string, divisor: (k: number) => number): Fault =>
    fault(
      `it divides the number of walks by ${written}. The divisor is 8 for each move: 8 to the power k.`,
      (problem) =>
        problem.k === 0 ? undefined : divisor(problem.k) === 0 ? Number.NaN : walks(problem) / divisor(problem.k),
    );
  return [
    fault("it returns the number of walks. Divide by 8 for each move.", walks),
    over("8 only once", () => 8),
    over("8 times k", (k) => 8 * k),
    over("8 ^ k, which is an exclusive or", (k) => 8 ^ k),
    over("k to the power 8", (k) => k ** 8),
    over("8 once too often", (k) => 8 ** (k + 1)),
    over("8 once too seldom", (k) => 8 ** (k - 1)),
    ...[(problem: Case) => Math.floor(chance(problem)), ({ k }: Case) => Number(k === 0)].map(
      (predict): Fault => ({
        ...fault("it divides in integers, which rounds each chance down. Keep chances in floating point.", predict),
        tentative: true,
      }),
    ),
    ...[0, Number.NaN].map((stuck) =>
      fault(
        "it divides by the number of leaps that stay on the board. The knight picks among all 8, so divide by 8.",
        (problem) => (walks(problem) > 0 ? 1 : stuck),
      ),
    ),
  ];
}

export function overflowFaults(): Fault[] {
  const exactEndings = ({ n, k, row, column }: Case): bigint[] => {
    const around = neighbours(n);
    let counts = around.map((_, cell) => BigInt(cell === row * n + column));
    for (let move = 0; move < k; move++)
      counts = around.map((cells) => cells.reduce((all, cell) => all + counts[cell], 0n));
    return counts;
  };
  const total = (counts: bigint[]): bigint => counts.reduce((a, b) => a + b);
  return [32, 64].flatMap((bits) =>
    [BigInt.asIntN, BigInt.asUintN].flatMap((cut) => {
      const wrap = (value: bigint): number => Number(cut(bits, value));
      // What wraps: the total, each square's count, or neither; and 8^k as a product, a shift, a cast, or not at all.
      const tops = [
        (counts: bigint[]) => wrap(total(counts)),
        (counts: bigint[]) => sum(counts.map(wrap)),
        (counts: bigint[]) => Number(total(counts)),
      ];
      const bottoms = [
        (k: number) => wrap(8n ** BigInt(k)),
        (k: number) => wrap(1n << BigInt((3 * k) % bits)),
        (k: number) => Math.min(8 ** k, 2 ** (bits - 1)),
        (k: number) => (8 ** k < 2 ** (bits - 1) ? 8 ** k : -(2 ** (bits - 1))),
        (k: number) => 8 ** k,
      ];
      const advice = `it counts walks in ${bits} bits, and there are up to 8^100 of them. Keep chances in floating point, and divide by 8 at each move.`;
      const pairs = tops.flatMap((top) => bottoms.map((bottom) => ({ top, bottom }))).slice(0, -1);
      return pairs.map(({ top, bottom }) => ({
        cause: "overflow",
        advice,
        predict(problem: Case): number {
          if (8 ** problem.k < 2 ** (bits - 1)) return chance(problem);
          return bottom(problem.k) === 0 ? Number.NaN : top(exactEndings(problem)) / bottom(problem.k);
        },
      }));
    }),
  );
}
