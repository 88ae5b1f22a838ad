// Faults in the number of moves, in the divisor, and in the size of the integers.
import { type Case, type Model, sum } from "../exercise.js";
import { neighbours, type Walk, walks } from "./walk.js";

export function movesModels(walk: Walk): Model[] {
  const ADVICE = new Map([
    [1, "it makes k + 1 moves. Look at the bounds of the loop over moves, and at the base case."],
    [
      -1,
      "it checks only k - 1 moves. Look at the loop over moves and at the layer that you return; in a recursion, test for the edge before the base case.",
    ],
  ]);
  // The divisor follows the moves made, or is that of k moves all the same. Or the last move is made, but not tested.
  return [...ADVICE].flatMap(([more, advice]) =>
    (walk.divisor > 1 ? [walk.divisor ** -more, 1] : [1, walk.leaps.length ** -more]).map((factor) => ({
      cause: "moves",
      advice,
      predict: (problem: Case) =>
        problem.k + more < 0
          ? undefined
          : (factor * walks(walk, { ...problem, k: problem.k + more })) / walk.divisor ** problem.k,
    })),
  );
}

export function divisorModels(walk: Walk): Model[] {
  const d = walk.divisor;
  const model = (advice: string, predict: Model["predict"]): Model => ({ cause: "divisor", advice, predict });
  const over = (written: string, divisor: (k: number) => number): Model =>
    model(
      `it divides the number of walks by ${written}. The divisor is ${d} for each move: ${d} to the power k.`,
      (problem) =>
        problem.k === 0 ? undefined : divisor(problem.k) === 0 ? Number.NaN : walks(walk, problem) / divisor(problem.k),
    );
  return [
    model(`it returns the number of walks. Divide by ${d} for each move.`, (problem) => walks(walk, problem)),
    over(`${d} only once`, () => d),
    over(`${d} times k`, (k) => d * k),
    over(`${d} ^ k, which is an exclusive or`, (k) => d ^ k),
    over(`k to the power ${d}`, (k) => k ** d),
    over(`${d} once too often`, (k) => d ** (k + 1)),
    over(`${d} once too seldom`, (k) => d ** (k - 1)),
    ...[(problem: Case) => Math.floor(walks(walk, problem) / d ** problem.k), ({ k }: Case) => Number(k === 0)].map(
      (predict): Model => ({
        ...model("it divides in integers, which rounds each chance down. Keep chances in floating point.", predict),
        isTentative: true,
      }),
    ),
    ...[0, Number.NaN].map(
      (stuck): Model => ({
        ...model(
          `it divides by the number of leaps that stay on the board. The ${walk.piece} picks among all ${d}, so divide by ${d}.`,
          (problem) => (walks(walk, problem) > 0 ? 1 : stuck),
        ),
        idea(problem) {
          const staying = walks(walk, { ...problem, k: 1 });
          return `On the first move ${staying} of the ${d} leaps stay on the board: your code takes that for ${staying}/${staying}, not ${staying}/${d}.`;
        },
      }),
    ),
  ];
}

/** For a piece of 8 leaps. */
export function overflowModels(walk: Walk): Model[] {
  function exactEndings(problem: Case): bigint[] {
    const around = neighbours(walk, problem);
    let counts = around.map((_, cell) => BigInt(cell === problem.row * walk.sizeOf(problem)[1] + problem.column));
    for (let move = 0; move < problem.k; move++)
      counts = around.map((cells) => cells.reduce((all, cell) => all + counts[cell], 0n));
    return counts;
  }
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
      const advice = `it counts walks in ${bits} bits, and there are up to 8^k of them. Keep chances in floating point, and divide by 8 at each move.`;
      const pairs = tops.flatMap((top) => bottoms.map((bottom) => ({ top, bottom }))).slice(0, -1);
      return pairs.map(({ top, bottom }) => ({
        cause: "overflow",
        advice,
        predict(problem: Case): number {
          if (8 ** problem.k < 2 ** (bits - 1)) return walks(walk, problem) / 8 ** problem.k;
          return bottom(problem.k) === 0 ? Number.NaN : top(exactEndings(problem)) / bottom(problem.k);
        },
      }));
    }),
  );
}
