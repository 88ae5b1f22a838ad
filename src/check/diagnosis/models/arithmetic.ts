// A wrong divisor, a wrong modulus, and whole numbers that are too narrow.
import { LEETCODE_MODULUS } from "../../exercises/exercise.js";
import { after, isOn, keyOf, play, squareOf, type Walk } from "../../exercises/walk.js";
import { combinations } from "../../lists.js";
import type { Model, Sample } from "./model.js";

const walksOf = (walk: Walk): number => play({ ...walk, divisor: 1 });

/** The number of walks that count, with all its digits. */
function countExactly({ board, leaps, starts, moves, goal, target }: Walk): bigint {
  let layer = new Map(starts.map((start) => [keyOf(start), 1n]));
  let fallen = 0n;
  for (let move = 0; move < moves; move++) {
    const next = new Map<number, bigint>();
    for (const [key, count] of layer) {
      for (const to of leaps.map((leap) => after(squareOf(key), leap))) {
        if (isOn(board, to)) next.set(keyOf(to), (next.get(keyOf(to)) ?? 0n) + count);
        else fallen += count;
      }
    }
    layer = next;
  }
  if (goal === "leave") return fallen;
  return target ? (layer.get(keyOf(target)) ?? 0n) : [...layer.values()].reduce((a, b) => a + b, 0n);
}

/** Many models ask for the same walk's count. */
const counts = new WeakMap<Walk, bigint>();
function exactCount(walk: Walk): bigint {
  if (!counts.has(walk)) counts.set(walk, countExactly(walk));
  return counts.get(walk) as bigint;
}

function divisorModels({ exercise, walk: { divisor: d } }: Sample): Model[] {
  const over = (words: string, divisor: (k: number) => number): Model => ({
    cause: "divisor",
    advice: `it acts as if it divided the number of walks by ${words}. Each move has ${d} choices, so the divisor is ${d} to the power k.`,
    predict(walk) {
      if (walk.moves === 0) return undefined;
      return divisor(walk.moves) === 0 ? Number.NaN : walksOf(walk) / divisor(walk.moves);
    },
  });
  const overLanding = (whenStuck: number): Model => ({
    cause: "divisor",
    advice: `it acts as if it divided by the number of leaps that stay on the board. But the ${exercise.piece.name} picks among all ${d}, so divide by ${d}.`,
    predict: (walk) => (walksOf(walk) > 0 ? 1 : whenStuck),
  });
  return [
    {
      cause: "divisor",
      advice: `it gives the number of walks that stay on the board. Divide by ${d} for each move.`,
      predict: walksOf,
    },
    over(`${d} only once`, () => d),
    over(`${d} times k`, (k) => d * k),
    over(`${d} ^ k, which is an exclusive or`, (k) => d ^ k),
    over(`k to the power ${d}`, (k) => k ** d),
    over(`${d} once too often`, (k) => d ** (k + 1)),
    over(`${d} once too seldom`, (k) => d ** (k - 1)),
    overLanding(0),
    overLanding(Number.NaN),
  ];
}

/** A chance that is worked out as a count over d^k, where either may overflow. */
function overflowingChances({ walk: { divisor: d } }: Sample): Model[] {
  return [32, 64].flatMap((bits) =>
    [BigInt.asIntN, BigInt.asUintN].flatMap((cut) => {
      const wrap = (value: bigint): number => Number(cut(bits, value));
      const limit = 2 ** (bits - 1);
      const numerators = [(walk: Walk) => wrap(exactCount(walk)), walksOf];
      const totals = [
        ({ moves }: Walk) => d ** moves,
        // As a product, as a shift, and as the two ways in which a cast from floating point overflows.
        ({ moves }: Walk) => wrap(BigInt(d) ** BigInt(moves)),
        ({ moves }: Walk) => wrap(1n << BigInt(Math.round(Math.log2(d) * moves) % bits)),
        () => limit,
        () => -limit,
      ];
      return combinations([numerators, totals]).map(
        ([count, total]): Model => ({
          cause: "overflow",
          advice: `it acts as if it counted walks in ${bits} bits, which is too few for up to ${d} to the power k of them. Keep chances in floating point, and divide by ${d} at each move.`,
          predict(walk) {
            if (d ** walk.moves < limit) return play(walk);
            return total(walk) === 0 ? Number.NaN : count(walk) / total(walk);
          },
        }),
      );
    }),
  );
}

function modulusModels(modulus: number): Model[] {
  const other = (mod: number, advice: string, added = 0): Model => ({
    cause: "modulus",
    advice: `it acts as if it took remainders modulo ${mod}${advice}`,
    predict: (walk) => play({ ...walk, modulus: mod }) + added,
  });
  const XOR = "In code, ^ is an exclusive or, not a power: write 1000000007.";
  const misspelt = [
    other(26, `, which is the value of 10 ^ 9 + 7. ${XOR}`),
    other(10, `, which is the value of (10 ^ 9) + 7. ${XOR}`),
    other(1e9, ", and then added 7. Put brackets around the modulus.", 7),
  ];
  const near = [1e9, 1e9 + 9, 1e8 + 7, 1e10 + 7, 1e7 + 7, 1e6 + 7, LEETCODE_MODULUS].filter((mod) => mod !== modulus);
  const wrapped = [32, 64].flatMap((bits) =>
    // Its remainder is taken at the end, in the manner of C or of Python, or never.
    [(x: bigint, m: bigint) => x % m, (x: bigint, m: bigint) => ((x % m) + m) % m, (x: bigint) => x].map(
      (reduce): Model => ({
        cause: "overflow",
        advice: `it acts as if it counted in ${bits} bits, and let the count overflow. Take the remainder of each sum as it is made.`,
        predict: (walk) => Number(reduce(BigInt.asIntN(bits, exactCount(walk)), BigInt(modulus))),
      }),
    ),
  );
  return [
    ...(modulus === LEETCODE_MODULUS ? misspelt : []),
    ...near.map((mod) => other(mod, `. The exercise asks for ${modulus}.`)),
    ...wrapped,
  ];
}

export function arithmeticModels(sample: Sample): Model[] {
  const { modulus } = sample.walk;
  if (sample.exercise.isChance) return [...divisorModels(sample), ...overflowingChances(sample)];
  return modulus ? modulusModels(modulus) : [];
}
