// What the exercises that count modulo a number share.
import type { Case, Exercise, Law, Model, Seen } from "./exercise.js";

export const LEETCODE_MODULUS = 1_000_000_007;

/** What --max-n and --max-k leave of an exercise's range. */
export interface Limits {
  readonly size?: number;
  readonly moves?: number;
}

/** `count` gives the answer modulo any number, or without one in full. */
export function counting(
  count: (problem: Case, mod?: number) => bigint,
  modulus = LEETCODE_MODULUS,
): Pick<Exercise, "answer" | "isChance" | "modulus" | "models" | "laws"> {
  const other = (written: string, mod: number, advice: string): Model => ({
    cause: "modulus",
    advice: `it reduces modulo ${written}. ${advice}`,
    predict: (problem) => Number(count(problem, mod)),
  });
  const XOR = "The sign ^ is exclusive or, not a power: write 1000000007.";
  const misspelt = [other("26, the value of 10 ^ 9 + 7", 26, XOR), other("10, the value of (10 ^ 9) + 7", 10, XOR)];
  const near = [1e9, 1e9 + 9, 1e8 + 7, 1e10 + 7, 1e7 + 7, 1e6 + 7, LEETCODE_MODULUS].filter((mod) => mod !== modulus);
  const unreduced: Model = {
    cause: "modulus",
    advice: `its answers are right modulo ${modulus}, but are not reduced. Take the remainder of the answer too.`,
    accepts: ({ whole = -1n, expected }) => whole >= 0n && Number(whole % BigInt(modulus)) === expected,
  };
  const wrapped = [32, 64].map(
    (bits): Model => ({
      cause: "overflow",
      advice: `it counts in ${bits} bits and takes the remainder too late, after the count has overflowed. Reduce each sum as it is made.`,
      predict: (problem) => Number(BigInt.asIntN(bits, count(problem)) % BigInt(modulus)),
    }),
  );
  // These answers follow no simple model, so each waits for a repair to bear it out.
  const late = (cause: string, advice: string): Model => ({ cause, advice, accepts: () => true, isTentative: true });
  return {
    answer: (problem) => count(problem, modulus),
    isChance: false,
    modulus,
    models: () => [
      ...(modulus === LEETCODE_MODULUS ? misspelt : []),
      ...near.map((mod) => other(`${mod}`, mod, `The exercise asks for ${modulus}.`)),
      unreduced,
      ...wrapped,
      late("overflow", "a value outgrows its type before the remainder is taken."),
      late(
        "precision",
        "a value passes 2^53, where floating point loses the last digits, before the remainder is taken.",
      ),
    ],
    *laws<T extends Seen>(seen: readonly T[]): Generator<Law<T>> {
      yield [
        `It gives ${modulus} or more, which no remainder modulo that can be.`,
        [seen.find(({ value }) => value >= modulus)],
      ];
    },
  };
}
