import type { Chain } from "../../model/chain.js";
import { lcm, residue } from "../../numeric/integers.js";
import { type Reduce, zeros } from "../../numeric/polynomial.js";
import type { Progress } from "../../numeric/progress.js";

/** A chain without fractions: its values after k moves are `denominator`^k times the true ones. */
export interface IntegerChain {
  readonly chain: Chain;
  readonly initial: bigint[];
  readonly reduce: Reduce;
  /** One move, worked out for the first `states` states only. */
  step(values: readonly bigint[], states?: number): bigint[];
}

/** The results that a task wants from the values of the states. */
export type Reader = (values: readonly bigint[]) => bigint[];

/** One result: the sum over the watched states. */
export function totalReader({ watched }: Chain): Reader {
  return (values) => [watched.reduce((total, state) => total + values[state], 0n)];
}

/** The least common multiple of the states' numbers of choices. */
export function commonDenominator(chain: Chain): bigint {
  return Array.from(new Set(chain.choices), BigInt).reduce(lcm, 1n);
}

export function integerChain(chain: Chain, modulus?: bigint): IntegerChain {
  const { size, starts, next, choices } = chain;
  const denominator = commonDenominator(chain);
  const multipliers = Array.from(choices, (count) => denominator / BigInt(count));
  const reduce: Reduce = modulus === undefined ? (value) => value : (value) => residue(value, modulus);
  return {
    chain,
    reduce,
    initial: Array.from(chain.initial, (value) => reduce(BigInt(value))),
    step(values: readonly bigint[], states = size): bigint[] {
      const result = zeros(size);
      for (let state = 0; state < states; state++) {
        let sum = 0n;
        for (let edge = starts[state]; edge < starts[state + 1]; edge++) sum += values[next[edge]];
        if (sum !== 0n) result[state] = reduce(multipliers[state] === 1n ? sum : sum * multipliers[state]);
      }
      return result;
    },
  };
}

/** Makes every move, leaving out the states that are too far off to affect the result in time. */
export function stepInIntegers(
  integers: IntegerChain,
  k: number,
  read: Reader,
  each: boolean,
  progress: Progress,
): bigint[] {
  const series: bigint[] = [];
  let values = integers.initial;
  for (let move = 1; move <= k; move++) {
    if (each) series.push(...read(values));
    values = integers.step(values, integers.chain.within[k - move]);
    progress(move / k);
  }
  return series.concat(read(values));
}
