// Exact and modular results for huge k. If P(M)·v = 0 for the chain's matrix M and a monic P, then
// M^k·v = R(M)·v with R = x^k mod P: log k polynomial products, and fewer moves than P's degree.

import { type Polynomial, powerOfX, product, shortestRecurrence, zeros } from "../../numeric/polynomial.js";
import { type Progress, phase } from "../../numeric/progress.js";
import type { IntegerChain, Reader } from "./integer-chain.js";

/** Give `prime` where the ring is the integers modulo that prime: finding P is then much cheaper. */
export function jumpInIntegers(
  integers: IntegerChain,
  k: bigint,
  read: Reader,
  prime: bigint | undefined,
  progress: Progress,
): bigint[] {
  const finding = phase(progress, 0, 0.4);
  const annihilator = prime ? minimalPolynomial(integers, prime, finding) : characteristicPolynomial(integers, finding);
  const remainder = powerOfX(k, annihilator, integers.reduce, phase(progress, 0.4, 1));
  return evaluate(integers, remainder, integers.initial, read);
}

/** read(p(M)·values), for a linear `read`. */
function evaluate({ step, reduce }: IntegerChain, p: Polynomial, values: bigint[], read: Reader): bigint[] {
  const totals = zeros(read(values).length);
  for (const coefficient of p) {
    if (coefficient !== 0n) for (const [i, value] of read(values).entries()) totals[i] += coefficient * value;
    values = step(values);
  }
  return totals.map(reduce);
}

/** Berkowitz's method: it grows the matrix by a row and a column at a time, and never divides. */
function characteristicPolynomial({ chain, step, reduce }: IntegerChain, progress: Progress): Polynomial {
  let highestFirst = [1n];
  for (let last = 0; last < chain.size; last++) {
    // 1, then minus the weight of the walks of each length that first return to the new state.
    const returns = [1n];
    let values = zeros(chain.size).fill(1n, last, last + 1);
    for (let length = 0; length <= last; length++) {
      values = step(values, last + 1);
      returns.push(-values[last]);
      values[last] = 0n;
    }
    highestFirst = product(highestFirst, returns, reduce).slice(0, last + 2);
    progress(((last + 1) / chain.size) ** 3);
  }
  return highestFirst.reverse();
}

/**
 * Wiedemann's method: the recurrence of one state's values divides P. It may miss a factor, which
 * then shows as a non-zero P(M)·v, and is found from that in turn. So the result is certain.
 */
function minimalPolynomial(integers: IntegerChain, prime: bigint, progress: Progress): Polynomial {
  let found = [1n];
  let rest = integers.initial;
  for (let state = rest.findIndex(Boolean); state >= 0; state = rest.findIndex(Boolean)) {
    const sequence: bigint[] = [];
    const length = 2 * (integers.chain.size + 1 - found.length);
    for (let values = rest; sequence.length < length; values = integers.step(values)) {
      sequence.push(values[state]);
      if (found.length === 1) progress(sequence.length / length);
    }
    const factor = shortestRecurrence(sequence, prime);
    rest = evaluate(integers, factor, rest, (values) => [...values]);
    found = product(found, factor, integers.reduce);
  }
  return found;
}
