// JSON and JSON Lines. A case is an object with named fields, or an array of numbers.
import { type CaseFields, type Entry, fieldNamed, type InOrder, locateFields } from "./entry.js";

type Json = string | boolean | null | Json[] | { [key: string]: Json };

const TOKEN = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*|[{[]/g;
/** No one's own key: JSON text would have to escape it. */
const LINE = "\u0001";
const LINE_IN_JSON = JSON.stringify(LINE);
/** A file, its list of cases, a case: nothing sensible lies deeper than a few more. */
const DEEPEST = 8;

export function isJson(lines: readonly string[]): boolean {
  const opening = lines
    .slice(0, 1000)
    .filter((text) => !isComment(text))
    .join("")
    .trimStart();
  return /^(\{|\[\s*[[{\]\d])/.test(opening);
}

const isComment = (text: string): boolean => /^\s*(#|\/\/)/.test(text);

/**
 * Quotes every number, as JSON.parse would round a k above 2^53 and forget how many decimals an
 * expected value had, and gives each object and array its line number as a first member.
 */
function annotate(text: string, line: number): string {
  if (isComment(text)) return "";
  return text.replace(TOKEN, (token) => {
    if (token === "{") return `{${LINE_IN_JSON}:"${line}",`;
    if (token === "[") return `["${line}",`;
    // In JSON 1.000 is 1, and no thousand.
    return token.startsWith('"') ? token : `"${token.replace(/^([1-9]\d*\.\d{3})$/, "$1e0")}"`;
  });
}

function tryParse(annotated: string): Json | undefined {
  try {
    // Empty containers now end in a comma, as some hand-written ones do.
    return JSON.parse(annotated.replace(/("(?:[^"\\]|\\.)*")|,(?=\s*(?:[\]}]|$))/g, "$1"));
  } catch {
    return undefined;
  }
}

export function readJson(lines: readonly string[], inOrder: InOrder): Entry[] {
  const annotated = lines.map((text, i) => annotate(text, i + 1));
  // Whole first; then as objects that follow one another, each over as many lines as it likes.
  const whole =
    tryParse(annotated.join("\n")) ?? tryParse(`["1",${annotated.join("\n").replace(/^\}\s*\n(?=\{)/gm, "},\n")}]`);
  if (whole !== undefined) return casesIn(whole, 1, 0, inOrder);
  if (!lines.some((text) => /^\s*(\{.*\}|\[.*\d.*\]),?\s*$/.test(text))) {
    return [
      { line: 1, error: "the input begins like JSON but is not valid: look for a missing comma, quote or bracket" },
    ];
  }
  return annotated.flatMap((text, i) => {
    if (text.trim() === "") return [];
    const value = tryParse(text);
    return value === undefined
      ? [{ line: i + 1, error: "this line is not valid JSON" }]
      : casesIn(value, i + 1, 0, inOrder);
  });
}

function casesIn(value: Json, outerLine: number, depth: number, inOrder: InOrder): Entry[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST) {
    return [
      { line: outerLine, error: "a case must be an object with n, k, row and column, or an array of those numbers" },
    ];
  }
  if (Array.isArray(value)) {
    const [line, ...items] = value;
    if (items.length > 0 && items.every((item) => typeof item === "string")) return [inOrder(Number(line), items)];
    return items.flatMap((item) => casesIn(item, Number(line), depth + 1, inOrder));
  }
  const line = Number(value[LINE]);
  // {"input": {…}, "output": …} is one case.
  const { input } = value;
  const members = Object.entries(typeof input === "object" && !Array.isArray(input) ? { ...value, ...input } : value);
  const lists = members.filter(
    ([key, member]) => Array.isArray(member) && !fieldNamed(key) && member.some((item) => typeof item === "object"),
  );
  if (lists.length > 0) return lists.flatMap(([, list]) => casesIn(list, line, depth + 1, inOrder));
  try {
    const fields: CaseFields = {};
    for (const [field, place] of locateFields(members.map(([key]) => key))) {
      const member = members[place][1];
      if (member !== null && member !== "")
        fields[field] = typeof member === "object" ? "a list or object" : `${member}`;
    }
    return [{ line, fields }];
  } catch (error) {
    return [{ line, error: (error as Error).message }];
  }
}
