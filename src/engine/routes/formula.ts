// The generating function of a task's answers. A chain of s states obeys a recurrence of order s at
// most, so one that holds on the first 2s terms holds for ever: the formula is proved, not fitted.
import { mostNext } from "../model/chain.js";
import { gcd } from "../numeric/integers.js";
import { integerRecurrence, LARGEST_RECURRENCE_BITS, type Polynomial, product } from "../numeric/polynomial.js";
import { phase } from "../numeric/progress.js";
import { commonDenominator, integerChain, stepInIntegers, totalReader } from "../solvers/walk/integer-chain.js";
import { integerSteppingCost, productCost } from "./costs.js";
import { checkAmount, LARGEST_JUMP_WINDOW } from "./limits.js";
import { checkFinite, type Route } from "./route.js";

/** Σ a(k)·x^k as a quotient of polynomials with integer coefficients from x⁰ up, in lowest terms. */
export interface Formula {
  /** Empty where every a(k) is 0. */
  readonly numerator: bigint[];
  /** Its first coefficient is positive. */
  readonly denominator: bigint[];
  readonly method: string;
}

const trimmed = (p: Polynomial): Polynomial => p.slice(0, p.findLastIndex((term) => term !== 0n) + 1);

export const formula: Route<Formula> = (job) => {
  checkFinite(job, "a formula, which need not be a quotient of polynomials there", "give a finite board");
  if (job.task.read === "squares")
    throw new RangeError("formula does not go with a whole board: name the squares, with from and to");
  checkAmount(job.cells, "squares", LARGEST_JUMP_WINDOW);
  const { chain, layout } = job;
  const { size } = chain;
  const scale = commonDenominator(chain);
  // Every root is at most a row's sum, which bounds the coefficients.
  const bits = size * Math.log2(1 + Math.max(Number(scale), mostNext(chain)));
  checkAmount(bits, "bits in a coefficient", LARGEST_RECURRENCE_BITS);
  return {
    cost: integerSteppingCost(chain, 2 * size, 2 * bits) + size * (8 * size + bits / 2) * productCost(bits),
    run(progress) {
      const terms = stepInIntegers(integerChain(chain), 2 * size, totalReader(chain), true, phase(progress, 0, 0.3));
      const below = integerRecurrence(terms).reverse();
      const order = below.length - 1;
      const above = product(below, terms.slice(0, order + 1), (value) => value).slice(0, order);
      // The k-th term is scale^k times too large, and reading may have made one more move.
      const unscaled = (p: Polynomial): Polynomial => p.map((term, i) => term * scale ** BigInt(order - i));
      const numerator = trimmed([...(job.task.absorbing ? [0n] : []), ...unscaled(above)]);
      const denominator = trimmed(unscaled(below)).map((term) => term * BigInt(layout.divisor));
      const shared = [...denominator, ...numerator].reduce(gcd);
      const lowest = (p: Polynomial): Polynomial => p.map((term) => term / shared);
      return [{ numerator: lowest(numerator), denominator: lowest(denominator), method: "recurrence" }];
    },
  };
};
