import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** A whole number from `least` to `most`, which are below 2^53. */
export type Random = (least: number, most: number) => number;

export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  return (least, most) => uniformInt(generator, least, Math.max(least, most));
}

/** The value itself or, past 2^53, an odd number just below it: no double holds that, so a solution must not round it. */
export function beyondDoubles(random: Random, value: number): number | bigint {
  return value > Number.MAX_SAFE_INTEGER ? BigInt(value) - BigInt(2 * random(0, 500) + 1) : value;
}

/** A number that is as likely to have one number of digits as another. */
export function anyScale(random: Random, least: number, most: number): number | bigint {
  const share = random(0, 1e9) / 1e9;
  const value = Math.floor((least + 1) * ((most + 2) / (least + 1)) ** share) - 1;
  return beyondDoubles(random, Math.max(least, Math.min(most, value)));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random(0, left.length - 1), 1)[0]);
}
