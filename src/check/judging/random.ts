import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Case, Random } from "../exercises/exercise.js";

/** Up to 2^63, a double holds every multiple of this. */
const STRIDE = 1024;

export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  return (least, most) =>
    most <= Number.MAX_SAFE_INTEGER
      ? uniformInt(generator, least, Math.max(least, most))
      : STRIDE * uniformInt(generator, Math.ceil(least / STRIDE), Math.floor(most / STRIDE));
}

/** Makes a value past 2^53 odd, so that no double holds it. */
export const roughened = (random: Random, problem: Case): Case =>
  Object.values(problem).some((value) => value > Number.MAX_SAFE_INTEGER)
    ? { ...problem, rest: 1 - 2 * random(1, STRIDE / 2) }
    : problem;
