import { LimitError } from "../../engine/index.js";

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** Room for a board's worth of holes in one cell. */
const LONGEST_LINE = 1e6;
/** Enough for LeetCode's range, and four of them fit one small integer. */
export const SMALL_BITS = 7;
const [TAB, FEED, RETURN, SPACE, ZERO] = [9, 10, 13, 32, 48];

/** Look-alike characters (no-break spaces, full-width signs) made plain, and invisible ones removed. */
export function plain(text: string): string {
  if (!/[^\t\n\r -~]/.test(text)) return text;
  // Or 10⁹ would become 109.
  return text
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/\p{Cf}|\cZ/gu, "");
}

/** Reading past the end would give NaN, and make the engine treat every code as a double. */
const codeAt = (text: string, at: number): number => (at < text.length ? text.charCodeAt(at) : 0);

/** The lines of a text that may come in pieces. One at a time, since millions of strings would fill the memory. */
export class Lines {
  /** The number of the line that was read last. */
  line = 0;
  private piece = "";
  private start = 0;
  private readonly ending = /\r{0,9}\n|\r|$/g;

  *of(piece: string): Generator<Line> {
    for (this.piece = piece, this.start = 0; this.start < piece.length; ) {
      const { start, ending } = this;
      ending.lastIndex = start;
      const end = (ending.exec(piece) as RegExpExecArray).index;
      const line = ++this.line;
      this.start = ending.lastIndex;
      if (end - start > LONGEST_LINE) {
        throw new LimitError(
          `line ${line} is past the limit of ${LONGEST_LINE} characters: put each case on a line of its own`,
        );
      }
      // A Markdown fence comes along when text is copied from a chat or a README.
      yield { line, text: piece.startsWith("```", start) ? "" : plain(piece.slice(start, end)) };
    }
  }

  /** Takes the next line if it is four small whole numbers, and packs them, the first highest. Otherwise gives -1. */
  takeSmall(): number {
    const { piece } = this;
    let at = this.start;
    let packed = 0;
    for (let count = 0; count < 4; count++) {
      let code = codeAt(piece, at);
      while (code === SPACE || code === TAB) code = codeAt(piece, ++at);
      const first = at;
      let value = 0;
      for (; code >= ZERO && code <= ZERO + 9; code = codeAt(piece, ++at)) value = 10 * value + code - ZERO;
      if (at === first || value >= 1 << SMALL_BITS) return -1;
      packed = (packed << SMALL_BITS) | value;
    }
    if (codeAt(piece, at) === RETURN) at++;
    if (codeAt(piece, at) !== FEED) return -1;
    this.start = at + 1;
    this.line++;
    return packed;
  }
}

export const linesOf = (whole: string): Generator<Line> => new Lines().of(whole);
