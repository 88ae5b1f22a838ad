// Text pasted from a problem statement: `n = 3, k = 2, row = 0, column = 0`, then `Output: 0.06250`.
// The labels may be in any language, so the reader goes by the shape of a line, not by its words.
import { wordsOf } from "./bare.js";
import {
  ARGUMENTS,
  type CaseFields,
  type Entry,
  type FieldName,
  fieldNamed,
  type InOrder,
  isNumeric,
} from "./entry.js";

/** A name, = or :, and a value, which may hold commas and spaces only between digits. */
const ASSIGNMENT =
  /(?<![\p{L}\d_])([\p{L}_]+)["']?\s*[=:]\s*((?:\d+(?:,\d+| \d{3}(?!\d))+|[^\s,;=:)}、。]+)(?![^\s,;]*\s*[=:]))/gu;
/** Any label without a digit, and one number. */
const LABELLED_NUMBER = /^(?:[^\d:=]*[:=>]|\p{L}+\s)?\s*([-+]?[.,]?\d[\d.,/eE+-]*\s?%?)$/u;
const OUTPUT_LABEL = /^(?:expected|output|expected output)\s*[:=]\s*(\S.*)$/i;

/** Markdown and HTML come along with a paste. */
const unmark = (text: string): string => text.replace(/<\/?[a-z]+>|(?<!\d)\*+|\*+(?![\d*])|[`$]/g, "").trim();
const withoutStop = (value: string): string => value.replace(/[.,;]$/, "");

function assignmentsIn(text: string): { field: FieldName; value: string; whole: string }[] {
  if (!/[=:]/.test(text)) return [];
  return [...text.matchAll(ASSIGNMENT)].flatMap(([whole, name, value]) => {
    const field = fieldNamed(name);
    return field ? [{ field, value: withoutStop(value), whole }] : [];
  });
}

/** The assignments of a line of input. A sentence that mentions one or two ("with k = 1 …") has none. */
function inputIn(text: string): ReturnType<typeof assignmentsIn> {
  const found = assignmentsIn(text);
  const given = found.filter(({ field }) => field !== "expected").length;
  const rest = found.reduce((left, { whole }) => left.replace(whole, " "), text).replace(/^[^:]*:/, "");
  const words = rest.match(/[\p{L}\d]+/gu) ?? [];
  return given >= 3 || (given > 0 && words.length <= given) ? found : [];
}

export function hasAssignments(text: string): boolean {
  const plain = unmark(text);
  return inputIn(plain).length > 0 || (plain.endsWith("=") && fieldNamed(plain.slice(0, -1)) !== undefined);
}

export function readStatement(lines: readonly string[], inOrder: InOrder): Entry[] {
  const entries: Entry[] = [];
  /** The case that later lines may still add to. */
  let open: CaseFields | undefined;
  const isComplete = (fields: CaseFields): boolean => ARGUMENTS.every((argument) => fields[argument] !== undefined);

  for (const { line, text } of joinedLines(lines)) {
    const input = inputIn(text);
    const words = wordsOf(text.replace(/^[^:]*:/, ""));
    if (input.length > 0) {
      if (input.length >= 3) open = undefined;
      for (const { field, value } of input) {
        if (!open || (field !== "expected" && open[field] !== undefined)) {
          open = {};
          entries.push({ line, fields: open });
        }
        open[field] = value;
      }
    } else if (words.length >= 4 && words.every(isNumeric) && !/[(<≤]/.test(text)) {
      const entry = inOrder(line, words);
      entries.push(entry);
      open = "fields" in entry ? entry.fields : undefined;
    } else if (open) {
      const output = OUTPUT_LABEL.exec(text) ?? (isComplete(open) ? LABELLED_NUMBER.exec(withoutStop(text)) : null);
      if (output) open.expected ??= withoutStop(output[1]);
      open = undefined;
    }
  }
  return entries;
}

/** The lines that hold something. A label or a `k =` is joined to a value on the next line. */
function* joinedLines(lines: readonly string[]): Generator<{ line: number; text: string }> {
  let waiting: { line: number; text: string } | undefined;
  for (const [i, raw] of lines.entries()) {
    const text = unmark(raw);
    if (text === "") continue;
    if (waiting && /^[-+]?[\d.][^\s:]*$/.test(text) && /^\D+$/.test(waiting.text)) {
      waiting.text += ` ${text}`;
      continue;
    }
    if (waiting) yield waiting;
    waiting = { line: i + 1, text };
  }
  if (waiting) yield waiting;
}
