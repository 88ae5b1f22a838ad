import { type Answer, formatAnswer, type Grid, type Residue } from "../engine/index.js";

/** Enough to tell squares apart, and few enough that a chessboard fits 80 columns. */
const DIGITS = 3;
export const HOLE = "#";
/** Dark blue to pale yellow among the terminal's 256 colours: ordered by lightness alone. */
const SHADES = [17, 18, 24, 25, 31, 37, 73, 115, 151, 187, 229];
/** From this shade on, the text is black and not white. */
const FIRST_LIGHT_SHADE = 5;
const BLACK = 16;
const WHITE = 231;

/** The board as lines of text, with its rows and columns numbered. */
export function* drawBoard({ grid, origin = [0, 0] }: Grid<Answer | Residue>, colour: boolean): Generator<string> {
  const texts = grid.map((row) => row.map((answer) => (answer ? formatAnswer(answer, DIGITS) : HOLE)));
  const rowLabels = grid.map((_, i) => `${origin[0] + i}`);
  const columnLabels = grid[0].map((_, j) => `${origin[1] + j}`);
  const margin = largest(rowLabels, (label) => label.length);
  const width = largest([columnLabels, ...texts], (row) => largest(row, (text) => text.length));
  const peak = largest(grid, (row) => largest(row, log10Of));

  const cell = (text: string, answer: Answer | Residue | null): string => {
    const padded = ` ${text.padStart(width)}`;
    if (!colour || log10Of(answer) === -Infinity) return padded;
    const shareOfPeak = 10 ** (log10Of(answer) - peak);
    return shaded(padded, Math.round(shareOfPeak * (SHADES.length - 1)));
  };
  yield " ".repeat(margin + 1) + columnLabels.map((label) => cell(label, null)).join("");
  for (const [i, row] of texts.entries()) {
    yield `${rowLabels[i].padStart(margin)} ${row.map((text, j) => cell(text, grid[i][j])).join("")}`;
  }
}

function largest<Item>(items: readonly Item[], sizeOf: (item: Item) => number): number {
  return items.reduce((most, item) => Math.max(most, sizeOf(item)), -Infinity);
}

/** Sets the background (48) and the text (38) to one of 256 colours, and then resets them. */
function shaded(text: string, shade: number): string {
  return `\x1b[48;5;${SHADES[shade]};38;5;${shade < FIRST_LIGHT_SHADE ? WHITE : BLACK}m${text}\x1b[0m`;
}

/** Holes, residues, infinite means and answers with no known leading digit count as zero, which is not shaded. */
function log10Of(answer: Answer | Residue | null): number {
  return answer && "log10" in answer && answer.accuracy < 1 && !answer.reason ? answer.log10 : -Infinity;
}
