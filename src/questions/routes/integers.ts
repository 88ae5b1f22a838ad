// Picks the route for any exact or modular task: move by move, or by a linear recurrence.
import { area, type Box } from "../../model/box.js";
import { buildChain, mostNext } from "../../model/chain.js";
import { paddingOf } from "../../model/field.js";
import { layOut, type Task } from "../../model/task.js";
import { overPower } from "../../numeric/fraction.js";
import { inverseModulo, isPrime, powerModulo } from "../../numeric/integers.js";
import { commonDenominator, integerChain, type Reader, stepInIntegers } from "../../solvers/walk/integer-chain.js";
import { jumpInIntegers } from "../../solvers/walk/recurrence.js";
import { checkInvertible, exactAnswer } from "../answers.js";
import type { Working } from "../input.js";
import type { Answer, Residue } from "../types.js";
import { integerSteppingCost, productCost, recurrenceCost, roughIntegerCost } from "./costs.js";
import { checkAmount, checkDigits, checkTime, MOST_BYTES, MOST_EXACT_CELLS } from "./limits.js";
import { describe, LARGEST_JUMP_WINDOW, SMALLER, weights } from "./task.js";

/** The task's answers, in the order of its series or of its open squares. */
export function solveInIntegers(task: Task, window: Box, { modulus, progress }: Working): (Answer | Residue)[] {
  const k = Number(task.moves);
  const what = `${modulus ? "a residue" : "an exact answer"} for ${describe(task)}`;
  const advice = modulus
    ? `${SMALLER}, and any other mod up to 12 × 12`
    : `ask for ${task.counting ? "approx" : "floating point"} or for a residue (mod)`;
  checkAmount(what, paddingOf(task.walk, window).size, "squares", MOST_EXACT_CELLS, advice);
  // A large chain takes a second to build, so a rough estimate gets the first word.
  if (area(window) > LARGEST_JUMP_WINDOW) checkTime(what, roughIntegerCost(task, window, !modulus), advice);

  const layout = layOut(task, window);
  const chain = buildChain(layout);
  const denominator = commonDenominator(chain);
  const { factor, divisor } = weights(layout);
  if (modulus) checkInvertible(denominator * BigInt(denominator % BigInt(divisor) === 0n ? 1 : divisor), modulus);

  const squares = task.read === "squares" ? chain.watched.length : 1;
  const busiest = mostNext(chain);
  const bits = modulus ? undefined : k * Math.log2(busiest === 0 ? 1 : Math.max(busiest, Number(denominator)));
  const answers = task.each ? (k + 1) / 2 : squares;
  checkDigits(what, answers * (bits ?? 0) * Math.log10(2), advice);
  checkAmount(what, (3 * chain.size * (bits ?? 0)) / 8, "bytes", MOST_BYTES, advice);
  const prime = modulus && isPrime(modulus) ? modulus : undefined;
  const stepping = integerSteppingCost(chain, k, bits);
  const jumping = task.each ? Infinity : recurrenceCost(chain, k, bits, prime !== undefined, squares);
  // Lowest terms and decimal digits cost about ten products.
  checkTime(what, Math.min(stepping, jumping) + 10 * answers * productCost(bits ?? 0), advice);

  const integers = integerChain(chain, modulus);
  const read: Reader =
    task.read === "squares"
      ? (values) => Array.from(chain.watched, (state) => values[state])
      : (values) => [chain.watched.reduce((total, state) => total + values[state], 0n)];
  const method = jumping < stepping ? "recurrence" : "integer-stepping";
  const results =
    method === "recurrence"
      ? jumpInIntegers(integers, task.moves, read, prime, progress)
      : stepInIntegers(integers, k, read, task.each, progress);

  return results.map((result, i) => {
    const numerator = result * BigInt(factor(i));
    const moves = task.each ? BigInt(i) : task.moves;
    if (!modulus) return exactAnswer(overPower(numerator, BigInt(divisor), denominator, moves), method);
    const inverse = inverseModulo(BigInt(divisor) * powerModulo(denominator, moves, modulus), modulus);
    return { residue: (numerator * inverse) % modulus, method };
  });
}
