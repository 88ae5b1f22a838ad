// Overflow is shown, not guessed: the failing case is run again with every sum and product checked.
import { isSmall } from "../exercises/case.js";
import type { Exercise } from "../exercises/exercise.js";
import { tellingProbe } from "../judging/draw.js";
import type { Host, Subject } from "../judging/host.js";
import { Solution, type Trial } from "../judging/solution.js";
import { span } from "../lists.js";
import { overflowChecks } from "../syntax/instrument.js";
import { CompileError, type Language } from "../syntax/language.js";
import { runnable } from "../syntax/source.js";
import { inside, operation } from "../syntax/tree.js";
import type { Diagnosis } from "./diagnosis.js";

export function overflowAt(
  { isChance, modulus }: Exercise,
  { hasOnlyDoubles }: Language,
  line: number | undefined,
): Diagnosis {
  const event = hasOnlyDoubles ? "passes 2^53, where a number loses its last digits" : "overflows its type";
  let advice = "Use a wider type.";
  if (isChance) advice = "Keep chances in floating point, and divide at each move.";
  else if (modulus)
    advice = `Take the remainder after each addition and multiplication, or work in ${hasOnlyDoubles ? "BigInt" : "64 bits until you take it"}.`;
  return {
    cause: hasOnlyDoubles ? "precision" : "overflow",
    advice: `on that case a sum or a product ${event}. ${advice}`,
    line,
  };
}

/** On the smallest failing case a sum has wrapped round only a few times. A fit by chance is about one in 250,000. */
const MOST_WRAPS = 1000;

/** For an overflow that no check of + and * sees, as in a library's sum: the answer is off by a multiple of 2^32 or 2^64. */
export function diagnoseWrapping({ modulus }: Exercise, { whole, expected }: Trial): Diagnosis | undefined {
  if (!modulus || modulus < 1e9 || whole === undefined) return undefined;
  const isOffBy = (lost: bigint): boolean => (whole + lost - BigInt(expected)) % BigInt(modulus) === 0n;
  const bits = [32n, 64n].find((size) =>
    span(1, MOST_WRAPS).some((wraps) => isOffBy(BigInt(wraps) << size) || isOffBy(-BigInt(wraps) << size)),
  );
  if (!bits) return undefined;
  return {
    cause: "overflow",
    advice: `it acts as if a sum had overflowed ${bits} bits: its answer is off by a small multiple of 2^${bits}. Take the remainder after each addition.`,
  };
}

export async function diagnoseOverflow(
  host: Host,
  solution: Solution,
  subject: Subject,
  failure: Trial,
): Promise<Diagnosis | undefined> {
  const { exercise } = solution.terms;
  const { source, entry } = subject;
  const { language } = source;
  // On a small case only a product of remainders can be large. And doubles hold a chance well, however many walks there are.
  const hasProduct = inside("binary", source.root).some(
    (node) => operation(node, "%") && inside("binary", node).some((inner) => operation(inner, "*")),
  );
  const mayOverflow = !isSmall(exercise, failure.problem) || (exercise.modulus !== undefined && hasProduct);
  if (!language.overflowChecks || !mayOverflow || (exercise.isChance && language.hasOnlyDoubles)) return undefined;

  let checked: Solution;
  try {
    const text = runnable(source, entry)(language.overflowChecks === "calls" ? overflowChecks(source) : []);
    checked = new Solution(await host.build({ ...subject, stopsAtOverflow: true }, text), solution.terms);
  } catch (error) {
    // A sum of things that are no numbers cannot be checked.
    if (error instanceof CompileError) return undefined;
    throw error;
  }
  const { error } = await checked.probe(failure.problem);
  const probe = tellingProbe(exercise);
  // An overflow that also happens where the answer is right is meant, as in a hash.
  const isHarmless =
    (await checked.probe(probe)).error?.line === error?.line && (await solution.probe(probe)).verdict === "right";
  checked.restart();
  return error?.kind === "overflow" && !isHarmless ? overflowAt(exercise, language, error.line) : undefined;
}
