// A generating function in the notation of the OEIS, whose index is n.
import { gcd } from "../numeric/integers.js";
import type { Formula } from "../routes/formula.js";
import { formatFraction } from "./format.js";

/** Enough terms to search the OEIS by. */
const LEAST_TERMS = 12;

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/** "3*a - b + 2", from coefficients and what each multiplies. */
function sumOf(coefficients: readonly bigint[], factorOf: (i: number) => string): string {
  const terms = coefficients.flatMap((coefficient, i) => {
    const size = magnitude(coefficient) === 1n && factorOf(i) ? "" : `${magnitude(coefficient)}`;
    return coefficient === 0n ? [] : `${coefficient < 0n ? "-" : "+"} ${[size, factorOf(i)].filter(Boolean).join("*")}`;
  });
  return terms.join(" ").replace(/^\+ |(?<=^-) /, "") || "0";
}

const polynomial = (p: readonly bigint[]): string => sumOf(p, (i) => ["", "x"][i] ?? `x^${i}`);

/** The first terms, by long division. */
function termsOf({ numerator, denominator }: Formula, count: number): string[] {
  const [lead] = denominator;
  const terms: [top: bigint, bottom: bigint][] = [];
  for (let n = 0; n < count; n++) {
    const earlier = terms.slice(Math.max(0, n + 1 - denominator.length)).reverse();
    const common = earlier.reduce((multiple, [, bottom]) => (multiple / gcd(multiple, bottom)) * bottom, 1n);
    const top = earlier.reduce(
      (sum, [a, b], i) => sum - denominator[i + 1] * a * (common / b),
      (numerator[n] ?? 0n) * common,
    );
    const shared = gcd(magnitude(top), common * lead);
    terms.push([top / shared, (common * lead) / shared]);
  }
  return terms.map(([top, bottom]) => formatFraction({ numerator: top, denominator: bottom }));
}

/** The generating function, the recurrence of least order, and the terms that start it. */
export function formulaLines(formula: Formula): string[] {
  const { numerator, denominator } = formula;
  const [lead, ...rest] = denominator;
  const first = Math.max(numerator.length, rest.length);
  const right = sumOf(
    rest.map((term) => -term),
    (i) => `a(n-${i + 1})`,
  );
  return [
    `G.f.: (${polynomial(numerator)})/(${polynomial(denominator)}).`,
    `${sumOf([lead], () => "a(n)")} = ${right} for n >= ${first}.`,
    termsOf(formula, Math.max(LEAST_TERMS, first)).join(", "),
  ];
}
