// Slow and plain references, which share no code with the product.
import { expect } from "vitest";

export const range = (length) => Array.from({ length }, (_, i) => i);
export const squaresOf = (rows, columns = rows) =>
  range(rows).flatMap((row) => range(columns).map((column) => [row, column]));

const OFFSETS = squaresOf(13).map(([r, c]) => [r - 6, c - 6]);
const knownLeaps = new WeakMap();

export function leapsOf(patterns) {
  const fits = ([r, c]) =>
    patterns.some(([a, b]) => (Math.abs(r) === a && Math.abs(c) === b) || (Math.abs(r) === b && Math.abs(c) === a));
  if (!knownLeaps.has(patterns)) knownLeaps.set(patterns, OFFSETS.filter(fits));
  return knownLeaps.get(patterns);
}

const KNIGHT = leapsOf([[1, 2]]);
const knownCounts = [];

/** counts[h][row][column]: the knight's walks of h moves that stay on the board. */
export function knightCounts(n, k) {
  knownCounts[n] ??= [range(n).map(() => range(n).map(() => 1n))];
  const counts = knownCounts[n];
  const countAt = (h, i, j) => (i >= 0 && i < n && j >= 0 && j < n ? counts[h][i][j] : 0n);
  for (let h = counts.length - 1; h < k; h++)
    counts.push(
      range(n).map((i) => range(n).map((j) => KNIGHT.reduce((sum, [r, c]) => sum + countAt(h, i + r, j + c), 0n))),
    );
  return counts.slice(0, k + 1);
}

const gcd = (a, b) => {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
};

export function fraction(numerator, denominator = 1n) {
  const shared = gcd(numerator, denominator) * (denominator < 0n ? -1n : 1n);
  return { numerator: numerator / shared, denominator: denominator / shared };
}

export const add = (a, b) =>
  fraction(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);
const multiply = (a, b) => fraction(a.numerator * b.numerator, a.denominator * b.denominator);
export const toDouble = ({ numerator, denominator }) => Number((numerator << 900n) / denominator) / 2 ** 900;

/** The equally likely squares after one move; undefined stands for a fall. */
export function options({ rows, columns, holes, patterns, edge }, [row, column]) {
  const isOpen = ([r, c]) =>
    (rows === Infinity || (r >= 0 && r < rows && c >= 0 && c < columns)) && !holes.some(([i, j]) => i === r && j === c);
  const ends = leapsOf(patterns).map(([r, c]) => [row + r, column + c]);
  if (edge === "legal") return ends.some(isOpen) ? ends.filter(isOpen) : [[row, column]];
  return ends.map((end) => (isOpen(end) ? end : edge === "stay" ? [row, column] : undefined));
}

/** Every walk of k moves, cut short where it falls, with 1 / its chance. */
export function allWalks(rules, from, k) {
  let walks = [{ path: [from], odds: 1n }];
  for (let move = 0; move < k; move++) {
    walks = walks.flatMap((walk) => {
      if (!walk.path.at(-1)) return [walk];
      const ends = options(rules, walk.path.at(-1));
      return ends.map((end) => ({ path: [...walk.path, end], odds: walk.odds * BigInt(ends.length) }));
    });
  }
  return walks;
}

/** The mean time by Gauss–Jordan elimination in fractions, or undefined where it is infinite. */
export function meanTime(rules, from, to) {
  const key = (square) => square?.join();
  const states = [from];
  for (const state of states) {
    for (const end of options(rules, state)) {
      if (!end && to) return undefined;
      if (end && key(end) !== key(to) && !states.some((known) => key(known) === key(end))) states.push(end);
    }
  }
  const rows = states.map((state, i) => {
    const ends = options(rules, state);
    const arrivals = (other) => (key(other) === key(to) ? 0 : ends.filter((end) => key(end) === key(other)).length);
    return [...states.map((other, j) => (i === j ? ends.length : 0) - arrivals(other)), ends.length].map((entry) =>
      fraction(BigInt(entry)),
    );
  });
  for (const [i, pivot] of rows.entries()) {
    if (pivot[i].numerator === 0n) return undefined;
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = multiply(row[i], fraction(-pivot[i].denominator, pivot[i].numerator));
      for (const j of row.keys()) row[j] = add(row[j], multiply(factor, pivot[j]));
    }
  }
  return multiply(rows[0].at(-1), fraction(rows[0][0].denominator, rows[0][0].numerator));
}

export function expectRelative(value, truth, tolerance, label = "") {
  if (!(Math.abs(value - truth) <= tolerance * truth))
    expect.fail(`${label}: ${value} is not within ${tolerance} of ${truth}`);
}

/** The promise's measure: the error in ln p, over max(1, |ln p|). */
export function expectLog10(log10, truth, tolerance, label = "") {
  const close = Number.isFinite(truth) && Math.abs(log10 - truth) <= tolerance * Math.max(Math.LOG10E, Math.abs(truth));
  if (!close && !(log10 === -Infinity && truth === -Infinity))
    expect.fail(`${label}: log10 ${log10} is not within ${tolerance} of ${truth}`);
}

export function expectResidue({ residue }, { numerator, denominator }, modulus) {
  expect(residue >= 0n && residue < modulus).toBe(true);
  expect((residue * denominator - numerator) % modulus).toBe(0n);
}

/** A k at which a test starts to hold, between one where it does not and one where it does. */
export function switchBetween(below, above, holds) {
  while (above - below > 1) {
    const k = Math.floor((below + above) / 2);
    if (holds(k)) above = k;
    else below = k;
  }
  return above;
}
