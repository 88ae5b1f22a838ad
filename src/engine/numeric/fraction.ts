import { bitLength, gcd } from "./integers.js";
import { type Scaled, scaled, ZERO } from "./scaled.js";

/** A non-negative fraction in lowest terms. An infinite mean is 1/0. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export function lowestTerms(numerator: bigint, denominator: bigint): Fraction {
  const shared = gcd(numerator, denominator);
  return { numerator: numerator / shared, denominator: denominator / shared };
}

/**
 * numerator / (factor · base^exponent) in lowest terms, for a small factor and base. Their few
 * primes are cancelled one by one, since a gcd of million-digit numbers would take minutes.
 */
export function overPower(numerator: bigint, factor: bigint, base: bigint, exponent: bigint): Fraction {
  if (numerator === 0n) return { numerator, denominator: 1n };
  let denominator = 1n;
  for (let prime = 2n; factor > 1n || base > 1n; prime++) {
    let power = 0n;
    for (; factor % prime === 0n; factor /= prime) power += 1n;
    for (; base % prime === 0n; base /= prime) power += exponent;
    // Strides that double, then halve, find the shared power in logarithmically many divisions.
    for (let stride = 1n; power > 0n && stride > 0n; ) {
      const divisor = stride <= power ? prime ** stride : 0n;
      if (divisor > 0n && numerator % divisor === 0n) {
        numerator /= divisor;
        power -= stride;
        stride *= 2n;
      } else stride /= 2n;
    }
    denominator = prime === 2n ? denominator << power : denominator * prime ** power;
  }
  return { numerator, denominator };
}

export function fractionToScaled({ numerator, denominator }: Fraction): Scaled {
  if (numerator === 0n) return ZERO;
  // A quotient of about 80 bits rounds to the right double.
  const exponent = bitLength(numerator) - bitLength(denominator) - 80;
  const quotient =
    exponent < 0 ? (numerator << BigInt(-exponent)) / denominator : numerator / (denominator << BigInt(exponent));
  return scaled(Number(quotient), exponent);
}

/**
 * The fraction with a denominator up to `bound` that lies within 1/(2·bound²) of top/bottom.
 * If there is one, it is the last convergent of the continued fraction that obeys the bound.
 */
export function recognise(top: bigint, bottom: bigint, bound: bigint): Fraction {
  let [numerator, earlierNumerator] = [1n, 0n];
  let [denominator, earlierDenominator] = [0n, 1n];
  while (bottom !== 0n) {
    const term = top / bottom;
    const nextDenominator = term * denominator + earlierDenominator;
    if (nextDenominator > bound) break;
    [numerator, earlierNumerator] = [term * numerator + earlierNumerator, numerator];
    [denominator, earlierDenominator] = [nextDenominator, denominator];
    [top, bottom] = [bottom, top - term * bottom];
  }
  return { numerator, denominator };
}
