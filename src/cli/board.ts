import { type Answer, formatAnswer, type Grid, type Residue } from "../engine/index.js";

/** Enough to tell squares apart, and few enough that a chessboard fits 80 columns. */
const DIGITS = 3;
export const HOLE = "#";
/** Dark blue to pale yellow among the terminal's 256 colours: ordered by lightness alone. */
const SHADES = [17, 18, 24, 25, 31, 37, 73, 115, 151, 187, 229];
const FIRST_LIGHT_SHADE = 5;
const [BLACK, WHITE] = [16, 231];

/** The board as lines of text, with its rows and columns numbered. */
export function* drawBoard({ grid, origin = [0, 0] }: Grid<Answer | Residue>, colour: boolean): Generator<string> {
  const texts = grid.map((row) => row.map((answer) => (answer ? formatAnswer(answer, DIGITS) : HOLE)));
  const rowLabels = grid.map((_, i) => `${origin[0] + i}`);
  const columnLabels = grid[0].map((_, j) => `${origin[1] + j}`);
  const longest = (words: string[]): number => words.reduce((most, word) => Math.max(most, word.length), 0);
  const margin = longest(rowLabels);
  const width = texts.reduce((most, row) => Math.max(most, longest(row)), longest(columnLabels));
  const peak = grid.reduce((most, row) => row.reduce((top, answer) => Math.max(top, log10Of(answer)), most), -Infinity);

  const cell = (text: string, answer: Answer | Residue | null): string => {
    const padded = ` ${text.padStart(width)}`;
    if (!colour || log10Of(answer) === -Infinity) return padded;
    const shade = Math.round(10 ** (log10Of(answer) - peak) * (SHADES.length - 1));
    return `\x1b[48;5;${SHADES[shade]};38;5;${shade < FIRST_LIGHT_SHADE ? WHITE : BLACK}m${padded}\x1b[0m`;
  };
  yield " ".repeat(margin + 1) + columnLabels.map((label) => cell(label, null)).join("");
  for (const [i, row] of texts.entries()) {
    yield `${rowLabels[i].padStart(margin)} ${row.map((text, j) => cell(text, grid[i][j])).join("")}`;
  }
}

/** What has no known leading digit is left unshaded, like a zero: holes and residues too. */
function log10Of(answer: Answer | Residue | null): number {
  return answer && "log10" in answer && answer.accuracy < 1 && !answer.reason ? answer.log10 : -Infinity;
}
