// A number as a person or a program writes it, with the precision that its digits claim.

/** The value is digits · 10^exponent, give or take halfUnit · 10^exponent. */
export interface Decimal {
  readonly digits: number;
  readonly exponent: number;
  readonly halfUnit: number;
}

/** More than a double holds. */
const KEPT_DIGITS = 20;

/** "0.0625", "0,0625", "6.25e-2", "6.25%" or "1/16". */
export function parseDecimal(text: string): Decimal | undefined {
  const [, top, bottom] = /^\s*(\d+)\s*\/\s*(0*[1-9]\d*)\s*$/.exec(text) ?? [];
  if (top) {
    const [a, b] = [leading(top), leading(bottom)];
    return { digits: a.digits / b.digits, exponent: a.exponent - b.exponent, halfUnit: 0 };
  }
  const match = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:e([+-]?\d{1,15}))?\s*(%)?$/i.exec(text.trim());
  if (!match) return undefined;
  const [, sign, whole, decimals = "", tens = "0", percent] = match;
  const { digits, exponent } = leading(whole + decimals);
  return {
    digits: sign === "-" ? -digits : digits,
    exponent: exponent + Number(tens) - decimals.length - (percent ? 2 : 0),
    halfUnit: 0.5,
  };
}

function leading(text: string): { digits: number; exponent: number } {
  const significant = text.replace(/^0+/, "");
  return { digits: Number(significant.slice(0, KEPT_DIGITS)), exponent: Math.max(0, significant.length - KEPT_DIGITS) };
}

export function nearestDouble({ digits, exponent }: Decimal): number {
  const [mantissa, tens] = digits.toExponential().split("e");
  return Number(`${mantissa}e${Number(tens) + exponent}`);
}
