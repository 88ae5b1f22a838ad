// A generating function in the notation of the OEIS, whose index is n.
import { type Fraction, lowestTerms } from "../numeric/fraction.js";
import { lcm, magnitude } from "../numeric/integers.js";
import type { Formula } from "../routes/formula.js";
import { formatFraction } from "./format.js";

/** Enough terms to search the OEIS by. */
const LEAST_TERMS = 12;

/** "3*a - b + 2", from coefficients and what each multiplies. */
function sumOf(coefficients: readonly bigint[], factorOf: (i: number) => string): string {
  let text = "";
  for (const [i, coefficient] of coefficients.entries()) {
    if (coefficient === 0n) continue;
    if (text !== "") text += coefficient < 0n ? " - " : " + ";
    else if (coefficient < 0n) text = "-";
    const size = magnitude(coefficient) === 1n && factorOf(i) ? "" : `${magnitude(coefficient)}`;
    text += [size, factorOf(i)].filter(Boolean).join("*");
  }
  return text || "0";
}

const polynomial = (p: readonly bigint[]): string => sumOf(p, (i) => ["", "x"][i] ?? `x^${i}`);

/** The first terms, by long division. */
function termsOf({ numerator, denominator }: Formula, count: number): string[] {
  const [lead] = denominator;
  const terms: Fraction[] = [];
  for (let n = 0; n < count; n++) {
    const earlier = terms.slice(Math.max(0, n + 1 - denominator.length)).reverse();
    const common = earlier.reduce((multiple, term) => lcm(multiple, term.denominator), 1n);
    let top = (numerator[n] ?? 0n) * common;
    for (const [i, term] of earlier.entries()) top -= denominator[i + 1] * term.numerator * (common / term.denominator);
    terms.push(lowestTerms(top, common * lead));
  }
  return terms.map(formatFraction);
}

/** The generating function, the recurrence of least order, and the terms that start it. */
export function formulaLines(formula: Formula): string[] {
  const { numerator, denominator } = formula;
  const [lead, ...rest] = denominator;
  const first = Math.max(numerator.length, rest.length);
  const weights = rest.map((term) => -term);
  const right = sumOf(weights, (i) => `a(n-${i + 1})`);
  return [
    `G.f.: (${polynomial(numerator)})/(${polynomial(denominator)}).`,
    `${sumOf([lead], () => "a(n)")} = ${right} for n >= ${first}.`,
    termsOf(formula, Math.max(LEAST_TERMS, first)).join(", "),
  ];
}
