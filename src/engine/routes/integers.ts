// Exact and modular answers: move by move, or by a linear recurrence.
import { area } from "../model/box.js";
import { mostNext } from "../model/chain.js";
import { readingCount } from "../model/layout.js";
import { overPower } from "../numeric/fraction.js";
import { inverseModulo, isPrime, powerModulo } from "../numeric/integers.js";
import {
  commonDenominator,
  integerChain,
  type Reader,
  stepInIntegers,
  totalReader,
} from "../solvers/walk/integer-chain.js";
import { jumpInIntegers } from "../solvers/walk/recurrence.js";
import { type Answer, checkInvertible, exactAnswer, type Residue } from "./answers.js";
import { integerSteppingCost, productCost, recurrenceCost, roughIntegerCost } from "./costs.js";
import { checkAmount, checkDigits, checkTime, LARGEST_JUMP_WINDOW, MOST_BYTES } from "./limits.js";
import type { Job, Route } from "./route.js";

interface Integers {
  /** The size of the final integers, or undefined where they are residues. */
  readonly bits?: number;
  readonly read: Reader;
  /** Lowest terms and decimal digits cost about ten products. */
  readonly finishingCost: number;
  finish(results: bigint[], method: string): (Answer | Residue)[];
}

/** Checks the sizes, and says how to read the chain's integers and turn them into answers. */
function integersOf(job: Job): Integers {
  const { task, window, cells } = job;
  const { modulus } = job.arithmetic;
  // A large chain takes a second to build, so a rough estimate gets the first word.
  if (cells > LARGEST_JUMP_WINDOW) checkTime(roughIntegerCost(task, window, !modulus));
  const { chain, layout } = job;
  const k = Number(task.moves);
  const divisor = BigInt(layout.divisor);
  const denominator = commonDenominator(chain);
  if (modulus) checkInvertible(denominator * (denominator % divisor === 0n ? 1n : divisor), modulus);

  const busiest = mostNext(chain);
  const bits = modulus || busiest === 0 ? 0 : k * Math.log2(Math.max(busiest, Number(denominator)));
  // A series' answers have half the last one's digits, on average.
  const answers = task.each ? (k + 1) / 2 : readingCount(layout);
  checkDigits(answers * bits * Math.log10(2));
  checkAmount((3 * chain.size * bits) / 8, "bytes", MOST_BYTES);
  return {
    bits: modulus ? undefined : bits,
    read: layout.separate ? (values) => Array.from(chain.watched, (state) => values[state]) : totalReader(chain),
    finishingCost: 10 * answers * productCost(bits),
    finish: (results, method) =>
      results.map((result, i) => {
        const numerator = result * BigInt(layout.factor(i));
        const moves = task.each ? BigInt(i) : task.moves;
        if (!modulus) return exactAnswer(overPower(numerator, divisor, denominator, moves), method);
        const inverse = inverseModulo(divisor * powerModulo(denominator, moves, modulus), modulus);
        return { residue: (numerator * inverse) % modulus, method };
      }),
  };
}

export const integerStepping: Route = (job) => {
  const { task, arithmetic } = job;
  if (!arithmetic.exact) return undefined;
  const { bits, read, finishingCost, finish } = integersOf(job);
  const k = Number(task.moves);
  return {
    cost: integerSteppingCost(job.chain, k, bits) + finishingCost,
    run: (progress) =>
      finish(
        stepInIntegers(integerChain(job.chain, arithmetic.modulus), k, read, task.each, progress),
        "integer-stepping",
      ),
  };
};

export const integerRecurrence: Route = (job) => {
  const { task, arithmetic } = job;
  if (!arithmetic.exact || task.each || area(job.window) > LARGEST_JUMP_WINDOW) return undefined;
  const { bits, read, finishingCost, finish } = integersOf(job);
  const { chain, layout } = job;
  const prime = arithmetic.modulus && isPrime(arithmetic.modulus) ? arithmetic.modulus : undefined;
  return {
    cost: recurrenceCost(chain, Number(task.moves), bits, prime !== undefined, readingCount(layout)) + finishingCost,
    run: (progress) =>
      finish(jumpInIntegers(integerChain(chain, arithmetic.modulus), task.moves, read, prime, progress), "recurrence"),
  };
};
