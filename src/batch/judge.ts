// Whether an answer agrees with a value that someone wrote down.
import { type Answer, type Decimal, nearestDouble, parseDecimal, shown } from "../engine/index.js";
import type { Claim } from "./entry.js";
import { roleOfOther } from "./names.js";
import { asksForCount, type BatchOptions } from "./options.js";
import type { Result } from "./solve.js";
import { isDigits, isNonNumber, isNumeric, isValue, plainText, withoutMarkup } from "./values.js";

export interface Verdict extends Claim {
  /** The written value: a number where a double holds it, and otherwise its text. */
  readonly expected: number | string;
  readonly matches: boolean;
}

const STRICTEST_RELATIVE = 1e-12;
const LOOSEST_ABSOLUTE = 1e-5;
/** The loosest tolerance that judges use. */
const CLOSE = 1e-3;

/** `chanceOf` gives the chance itself, where the answer is its residue. */
export function judge(answer: Result, claim: Claim, options: BatchOptions, chanceOf: () => Answer): Verdict {
  const { label, text } = claim;
  // Beside the residue of a chance, digits alone are a residue, and any other number is the chance.
  const isCount = asksForCount(options) || ("residue" in answer && isDigits(text));
  const found = isCount
    ? compareCount(answer, claim)
    : compareChance("residue" in answer ? chanceOf() : answer, text, options.tolerance);
  // Words from a program are a wrong answer. Words as the expected value are a fault of the file.
  if (!found && /expect/i.test(label) && !isNonNumber(text))
    throw new RangeError(`the expected value must be a number or a fraction; got ${shown(text)}`);
  return { label, text, expected: found?.expected ?? text, matches: found?.matches ?? false };
}

/** Like `compareChance`, it gives undefined if the text is no number. */
function compareCount(answer: Result, { label, text }: Claim): Partial<Verdict> | undefined {
  if (!isNumeric(text)) return undefined;
  // Our own JSON and CSV give a count twice: in full, and rounded to a double as its "value".
  if (label === "value" && "value" in answer) return { matches: Number(text) === answer.value };
  const digits = text.replace(/\.0*$/, "");
  const whole = "residue" in answer ? answer.residue : answer.exact?.numerator;
  return { matches: isDigits(digits) && BigInt(digits) === whole };
}

function compareChance(answer: Answer, text: string, tolerance: number | undefined): Partial<Verdict> | undefined {
  const { value, log10, accuracy } = answer;
  // These two are our own ways of writing what is too small for digits: "<2.3e-308" and "10^(-1.24e17)".
  if (/^<[\d.e-]+$/.test(text)) return { matches: value < Math.min(LOOSEST_ABSOLUTE, Number(text.slice(1))) };
  const power = parseDecimal(/^10\^\((-[\d.e]+)\)$/.exec(text)?.[1] ?? "");
  if (power) {
    const isNear = Math.abs(log10 - nearestDouble(power)) <= 0.5 * 10 ** power.exponent + accuracy;
    return { matches: value <= LOOSEST_ABSOLUTE && isNear };
  }
  const decimal = parseDecimal(text);
  if (!decimal) return undefined;
  const double = nearestDouble(decimal);
  const fitsDouble = Number.isFinite(double) && (double !== 0 || decimal.digits === 0);
  return { expected: fitsDouble ? double : text, matches: isWithin(answer, decimal, tolerance) };
}

function isWithin(answer: Answer, expected: Decimal, tolerance: number | undefined): boolean {
  const written = nearestDouble(expected);
  const difference = Math.abs(answer.value - written);
  if (tolerance !== undefined) return difference <= tolerance * Math.max(1, Math.abs(written));
  if (!(difference <= LOOSEST_ABSOLUTE)) return false;
  if (answer.underflow) return written === 0;
  // The rest is in units of the last digit written, so that values too small for a double are compared too.
  const { digits, exponent, halfUnit } = expected;
  const ours =
    answer.value > 1e-280 && exponent > -300 ? answer.value * 10 ** -exponent : 10 ** (answer.log10 - exponent);
  const floor = Math.max(STRICTEST_RELATIVE, answer.accuracy) * ours;
  // The few roundings more let both neighbours of a tie pass.
  return ours < Infinity && Math.abs(ours - digits) <= Math.max(halfUnit + 4 * Number.EPSILON * ours, floor);
}

/** For a near miss, the power of ten that would let it pass. */
export function toleranceFor(answer: Result, { expected }: Verdict): string | undefined {
  const difference = "value" in answer && typeof expected === "number" ? Math.abs(answer.value - expected) : Infinity;
  return difference <= CLOSE ? `1e${Math.max(-12, Math.ceil(Math.log10(difference)))}` : undefined;
}

/** The claims in a file of answers: one a line, perhaps after a label, or several numbers separated by spaces. */
export function* claimsIn(file: string): Generator<Claim> {
  let line = 0;
  for (const [, saved] of file.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    line++;
    const whole = plainText(saved);
    const text = withoutMarkup(whole.slice(Math.max(whole.lastIndexOf(":"), whole.lastIndexOf("=")) + 1));
    const isTitle = line === 1 && !/\d/.test(text) && roleOfOther(text) === "answer";
    if (text === "" || isTitle || whole.startsWith("```")) continue;
    const words = text.split(/,?\s+/);
    for (const value of words.some(isValue) ? words : [text])
      yield { label: `line ${line} of the answers`, text: value };
  }
}
