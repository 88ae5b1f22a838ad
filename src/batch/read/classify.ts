// Says what a line of free text holds: a pasted statement, a judge's result pane, source code, or just numbers.
// Labels may be in any language, so the shape of a line counts before its words.
import type { Pair } from "../entry.js";
import type { Schema } from "../schema.js";
import { isNumeric, isValue, isVerdict, looksLikeChance, withoutMarkup } from "../values.js";

/** A line is one of these or several, as `Input: n = 3, … Output: 0.25` is. */
export type Part =
  | { kind: "fields"; pairs: Pair[] }
  | { kind: "numbers"; words: string[] }
  /** A label such as `Output:`. Without values, they are on the lines below. */
  | { kind: "answers"; label: string; values: string[] }
  /** One number under a label that is not known to mean an answer. */
  | { kind: "number"; label: string; value: string }
  /** A heading: `Stdout`, or a few words that mean nothing here. */
  | { kind: "prints" | "other"; label: string }
  /** `Input:`, which starts a new group. */
  | { kind: "input" }
  | { kind: "prose" };

const PROSE: readonly Part[] = [{ kind: "prose" }];
const NAME = /(?<![\p{L}\d_])([\p{L}_]+)["']?\s*(?::\s*(?:int|number)\s*=|:=|[=:])(?!=)\s*/gu;
/** The value after a name. It may hold commas and spaces only between digits. */
const VALUE = /^(?:\d+(?:,\d+| \d{3}(?!\d))+|[^\s,;=:)}、。]+)(?![^\s,;]*\s*=)/;
const VALUE_OF: Partial<Record<string, RegExp>> = {
  holes: /^(?:[[(\s]*(?:[a-z]\d+|\d+, ?\d+)(?::[a-z\d,]*\d)?[\])]*[,;+]?)+|^\[\s*\]|^[^\s,;]+/i,
  piece: /^["']?(?:\w+(?:,\d+)?\+?)+/,
};
const NUMBER = /10\^\(-[\d.e]+\)|(?<![\w.#])[-+<]?\.?\d[\d.,/]*(?:e[-+]?\d+)?(?: ?%)?|-?\b(?:nan|inf|infinity)\b/gi;
/** "Output:", "Case #2:", or the start of a sentence that ends in a colon. */
const LABEL = /(\p{L}[^\d:=]{0,60}?#?\s?\d{0,7})\s*(?<![<>!])[:=](?!=)/gu;
/** Up to three words with no colon, and perhaps a number: "Output 0.25". */
const LOOSE_LABEL = /^(\p{L}{1,40}(?: \p{L}{1,40}){0,2})(?: ([-+]?[.,]?\d\S*))?$/u;
const INPUT_LABEL = /\b(input|example|sample|case|test|stdin)\b|^输入$|^示例/i;
const PRINTS_LABEL = /^(stdout|console|标准输出|標準輸出)$/i;
/** A program has failed, so a number among these words is not its answer: "Exited with code 0". */
const FAILURE = /error|exception|exceeded|timed? ?out|\b(exit(ed)?|killed|crash(ed)?|fault|signal|panic(ked)?)\b/i;
/** `assert knightProbability(3, 2, 0, 0) == 0.0625` counts as its numbers. */
const CALL = /^(?:assert )?(?:[\w()]+\.)?knight_?probability\((?=\d)([\d, ]+)\)/i;

const withoutStop = (value: string): string => value.replace(/[.,;]$/, "");
const numbersIn = (text: string): string[] => (text.match(NUMBER) ?? []).map(withoutStop);
/** The first number in an answer such as "0.25 (that is 2/8)", or else its words, which are judged as they stand. */
export const answerIn = (text: string): string =>
  FAILURE.test(text) && !isNumeric(text) ? text : (numbersIn(text)[0] ?? withoutStop(text));
/** "Runtime Error:" is no label, but a part of the answer. */
const labelsIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(LABEL)].filter(([, label]) => !FAILURE.test(label) || /output|expected/i.test(label));
export const hasLabel = (text: string): boolean => labelsIn(text).length > 0;

export function classify(saved: string, schema: Schema): Part[] {
  // Most lines of a long file are plain numbers, and need none of the tests below.
  if (/^\d+(\.\d+)?( \d+(\.\d+)?)*$/.test(saved)) return [{ kind: "numbers", words: saved.split(" ") }];
  const text = withoutMarkup(saved).replace(CALL, "$1 ");
  const { pairs, rest } = assignmentsIn(text, schema);
  const labels = labelsIn(rest);
  const lead = rest.slice(0, labels[0]?.index);
  const parts: Part[] = [];
  if (pairs.length > 0) {
    parts.push({ kind: "fields", pairs });
    const values = FAILURE.test(lead) ? [lead.replace(/^\W+/, "")] : numbersIn(lead);
    for (const value of values) parts.push({ kind: "answers", label: "answer", values: [value] });
  } else if (labels.length === 0 || /\d/.test(lead)) parts.push(...unlabelled(lead, schema));
  for (const [i, { 0: head, 1: label, index }] of labels.entries()) {
    const value = rest.slice(index + head.length, labels[i + 1]?.index).trim();
    // `int ans = 0;` is source code.
    const isCode = head.endsWith("=") && pairs.length === 0 && /^\d+;?$/.test(value) && !/expect|output/i.test(label);
    parts.push(...(isCode ? PROSE : labelled(label.trim(), value, schema)));
  }
  return parts;
}

/** The named fields of a line, and the text after the last. A sentence that mentions "k = 1" has none. */
export function assignmentsIn(text: string, schema: Schema): { pairs: Pair[]; rest: string } {
  const pairs: Pair[] = [];
  let between = "";
  let end = 0;
  for (const { 0: head, 1: name, index } of text.matchAll(NAME)) {
    const start = index + head.length;
    const value = (VALUE_OF[schema.fieldOf(name) ?? ""] ?? VALUE).exec(text.slice(start))?.[0];
    if (index < end || !value || schema.roleOf(name) === "answer") continue;
    // An unknown name counts among the fields, unless it may be the label of an answer.
    if (schema.roleOf(name) === "other" && (!head.includes("=") || looksLikeChance(value))) continue;
    pairs.push([name, withoutStop(value.trim()).replace(/^["'](?=\D)|["']$/g, "")]);
    between += ` ${text.slice(end, index)}`;
    end = start + value.length;
  }
  const isGiven = ([name, value]: Pair): boolean =>
    schema.roleOf(name) === "rule" || (schema.roleOf(name) === "parameter" && isNumeric(value));
  const given = pairs.filter(isGiven).length;
  const rest = text.slice(end);
  const otherWords = (): number =>
    `${between.replace(/^[^:]*:/, "")} ${rest.replace(/\p{L}+\s*:.*/u, "")}`.match(/\p{L}+/gu)?.length ?? 0;
  return given >= 3 || (given > 0 && otherWords() <= given) ? { pairs, rest } : { pairs: [], rest: text };
}

/** Where spaces, tabs or semicolons separate a case's numbers, a comma between digits is inside one. */
function wordsOf(text: string, schema: Schema): string[] {
  const bare = text.replace(/(#|\/\/).*|[[\]()"|:]|->|=+>?/g, " ").trim();
  const spaced = bare.split(/,?[\s;]+,?/).filter(Boolean);
  const isOneNumber = /^(\d{1,3}(,\d{3}){1,2}|[01],\d{3,}|0,\d\d)$/.test(bare);
  if (spaced.length >= schema.order.length || isOneNumber) return spaced.map((word) => word.replace(/,$/, ""));
  return spaced.flatMap((word) => (/^(0,\d{3,}|1,0{3,})$/.test(word) ? word : word.split(",").filter(Boolean)));
}

function unlabelled(text: string, schema: Schema): readonly Part[] {
  const words = wordsOf(text, schema);
  const values = words.filter(isValue).length;
  // A case with a bad number or two is still a case. "1 <= n <= 25" and "Accepted 150,000" are none.
  const isMostlyValues = values === words.length || (words.length <= 5 && 2 * values > words.length);
  if (values > 0 && isMostlyValues && !/[<≤]|^\p{L}{3,} [\d,]+$/u.test(text))
    return [{ kind: "numbers", words: words.map(withoutStop) }];
  const [, label, value = ""] = (FAILURE.test(text) ? /^(output) (.*)/i : LOOSE_LABEL).exec(text) ?? [];
  return label === undefined ? PROSE : labelled(label, INPUT_LABEL.test(label) ? "" : value, schema);
}

function labelled(label: string, text: string, schema: Schema): readonly Part[] {
  const words = wordsOf(text, schema);
  const numbers = numbersIn(text);
  const isAllValues = words.length > 0 && words.every(isValue);
  const labelWords = label.split(" ").length;

  if (PRINTS_LABEL.test(label)) return [{ kind: "prints", label }];
  if (schema.roleOf(label) === "answer" && labelWords <= 5) {
    if (text === "" || (isAllValues && numbers.length > 1)) return [{ kind: "answers", label, values: numbers }];
    // "Output: Time Limit Exceeded" is a wrong answer. "Why the answer holds: …" and "Result: Accepted" are prose.
    const isRemark = isVerdict(text) || (labelWords > 2 && words.length > 2 && numbers.length === 0);
    return isRemark && !/(output|expected)$/i.test(label)
      ? PROSE
      : [{ kind: "answers", label, values: [answerIn(text)] }];
  }
  const isInput = /input|输入/i.test(label);
  if (text === "")
    return isInput || /example|sample|示例/i.test(label) ? [{ kind: "input" }] : [{ kind: "other", label }];
  if (!isAllValues || text.includes("), ")) return PROSE;
  if (numbers.length === 1 && words.length < 3 && !isInput) return [{ kind: "number", label, value: numbers[0] }];
  const isCase = schema.fitsOrder(words.length) || INPUT_LABEL.test(label);
  return isCase ? [{ kind: "input" }, { kind: "numbers", words }] : PROSE;
}
