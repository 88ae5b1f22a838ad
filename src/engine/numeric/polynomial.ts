import { inverseModulo, residue } from "./integers.js";
import type { Progress } from "./progress.js";

/** Coefficients, from the constant term up. */
export type Polynomial = bigint[];

/** Brings an integer into the ring in use: its residue, or the integer itself. */
export type Reduce = (value: bigint) => bigint;

export const zeros = (length: number): bigint[] => new Array<bigint>(length).fill(0n);

/** The positions of the non-zero terms. A piece that changes colour leaves every second one zero. */
const support = (p: Polynomial): number[] => [...p.keys()].filter((i) => p[i] !== 0n);

export function product(p: Polynomial, q: Polynomial, reduce: Reduce): Polynomial {
  const result = zeros(p.length + q.length - 1);
  const terms = support(q);
  for (const i of support(p)) for (const j of terms) result[i + j] += p[i] * q[j];
  return result.map(reduce);
}

/** x^exponent modulo a monic polynomial. It never divides, so any ring will do. */
export function powerOfX(exponent: bigint, monic: Polynomial, reduce: Reduce, progress: Progress): Polynomial {
  const degree = monic.length - 1;
  const lowerTerms = support(monic).slice(0, -1);
  const bits = [...exponent.toString(2)].map(Number);
  let power = [1n];
  for (const [done, bit] of bits.entries()) {
    // The square, times x where the bit is set.
    const next = zeros(2 * power.length + bit);
    const terms = support(power);
    for (const [place, i] of terms.entries()) {
      const doubled = 2n * power[i];
      for (let earlier = 0; earlier < place; earlier++)
        next[i + terms[earlier] + bit] += doubled * power[terms[earlier]];
      next[2 * i + bit] += power[i] * power[i];
      progress((done + place / terms.length) / bits.length);
    }
    for (let top = next.length - 1; top >= degree; top--) {
      const lead = reduce(next[top]);
      if (lead !== 0n) for (const i of lowerTerms) next[top - degree + i] -= lead * monic[i];
    }
    power = next.slice(0, degree).map(reduce);
  }
  return power;
}

/** The monic polynomial of the shortest linear recurrence of a sequence (Berlekamp–Massey). */
export function shortestRecurrence(sequence: readonly bigint[], prime: bigint): Polynomial {
  let current = [1n];
  let length = 0;
  // The recurrence in use before the last lengthening, scaled to miss by 1, and when it missed.
  let fallback = [1n];
  let missedAt = -1;
  for (let at = 0; at < sequence.length; at++) {
    let miss = 0n;
    for (let i = 0; i < current.length && i <= at; i++) miss += current[i] * sequence[at - i];
    miss %= prime;
    if (miss === 0n) continue;
    const gap = at - missedAt;
    const mended = current.concat(zeros(Math.max(0, gap + fallback.length - current.length)));
    for (const [i, term] of fallback.entries()) mended[gap + i] = residue(mended[gap + i] - miss * term, prime);
    if (2 * length <= at) {
      const inverse = inverseModulo(miss, prime);
      fallback = current.map((term) => (term * inverse) % prime);
      missedAt = at;
      length = at + 1 - length;
    }
    current = mended;
  }
  return zeros(length + 1).map((_, i) => current[length - i] ?? 0n);
}

/** Exponents of Mersenne primes, each about twice the one before. */
const MERSENNE = [61, 127, 521, 1279, 2281, 4423, 9941, 21_701, 44_497];
export const LARGEST_RECURRENCE_BITS: number = MERSENNE[MERSENNE.length - 1] - 2;

/**
 * The shortest recurrence of a sequence that obeys a monic one over the integers, of at most half its length.
 * Modulo a prime it can only be shorter, so one that is found there and holds in the integers is the shortest.
 */
export function integerRecurrence(sequence: readonly bigint[]): Polynomial {
  for (const exponent of MERSENNE) {
    const prime = (1n << BigInt(exponent)) - 1n;
    const residues = sequence.map((term) => term % prime);
    const found = shortestRecurrence(residues, prime).map((term) => (2n * term > prime ? term - prime : term));
    const holdsAt = (start: number): boolean =>
      found.reduce((sum, term, i) => sum + term * sequence[start + i], 0n) === 0n;
    if (sequence.slice(found.length - 1).every((_, start) => holdsAt(start))) return found;
  }
  throw new Error("no recurrence was found");
}
