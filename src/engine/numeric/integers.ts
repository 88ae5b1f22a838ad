/** The number of binary digits of a non-negative integer. */
export function bitLength(value: bigint): number {
  const hex = value.toString(16);
  return 4 * (hex.length - 1) + 32 - Math.clz32(Number.parseInt(hex[0], 16));
}

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return magnitude(a);
}

export const lcm = (a: bigint, b: bigint): bigint => (a / gcd(a, b)) * b;

/** The remainder from 0 to modulus − 1. */
export function residue(value: bigint, modulus: bigint): bigint {
  const remainder = value % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}

export function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n % modulus;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === "1" ? base : 1n)) % modulus;
  return result;
}

/** The inverse of a value that shares no factor with the modulus, by Euclid's algorithm. */
export function inverseModulo(value: bigint, modulus: bigint): bigint {
  let [a, b] = [residue(value, modulus), modulus];
  // Throughout, a = x · value and b = y · value in the ring.
  let [x, y] = [1n, 0n];
  while (b !== 0n) {
    [x, y] = [y, x - (a / b) * y];
    [a, b] = [b, a % b];
  }
  return residue(x, modulus);
}

/** With the first twelve primes as bases, Miller–Rabin makes no mistake below 2^64. */
const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

export function isPrime(n: bigint): boolean {
  if (n <= 37n) return WITNESSES.includes(n);
  return WITNESSES.every((witness) => {
    // Modulo a prime, the square roots of witness^(n − 1) = 1 are 1 until one of them is −1.
    for (let exponent = n - 1n; ; exponent /= 2n) {
      const power = powerModulo(witness, exponent, n);
      if (power !== 1n) return power === n - 1n && exponent < n - 1n;
      if (exponent % 2n === 1n) return true;
    }
  });
}
