import { LimitError } from "../../text/terms.js";

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** Room for a board's worth of holes in one cell. */
const LONGEST_LINE = 1e6;

/** Look-alike characters (no-break spaces, full-width signs) made plain, and invisible ones removed. */
export function plain(text: string): string {
  if (!/[^\t\n\r -~]/.test(text)) return text;
  // Or 10⁹ would become 109.
  return text
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/\p{Cf}|\cZ/gu, "");
}

/** One at a time, since millions of strings would fill the memory. */
export function* linesOf(whole: string): Generator<Line> {
  const ending = /\r{0,9}\n|\r|$/g;
  for (let [line, start] = [1, 0]; start < whole.length; line++, start = ending.lastIndex) {
    const end = (ending.exec(whole) as RegExpExecArray).index;
    if (end - start > LONGEST_LINE) {
      throw new LimitError(
        `line ${line} is past the limit of ${LONGEST_LINE} characters: put each case on a line of its own`,
      );
    }
    // A Markdown fence comes along when text is copied from a chat or a README.
    yield { line, text: whole.startsWith("```", start) ? "" : plain(whole.slice(start, end)) };
  }
}
