// CSV, TSV and other tables with a header, as spreadsheets save them.
import { CsvError, parse } from "csv-parse/sync";
import { LimitError } from "../../engine/index.js";
import { badCase, type Pair, type Reader } from "../entry.js";
import type { Schema } from "../schema.js";
import { isNumeric } from "../values.js";

interface Header {
  readonly line: number;
  readonly delimiter: string;
}

const DELIMITERS = [",", ";", "\t", "|", " "];
/** Titles and notes above a header are a few lines, not a few hundred. */
const HEADER_SEARCH_LINES = 200;
const LONGEST_HEADER = 5000;
/** With `ltrim`, a quotation mark after ", " still opens a cell. */
const CSV_OPTIONS = { relax_quotes: true, ltrim: true };
const SUMMARY =
  /^((grand |sub)?totals?|sum|average|avg|mean|summe|gesamt|mittelwert|somme|moyenne|totale|promedio|合计|总计|平均|итого|всего):?$/i;

/** The line under a Markdown table's header is blank too. */
const isBlank = (text: string): boolean => /^[\s,;|":+-]*$/.test(text);
const numbersIn = (text: string, delimiter: string): number =>
  text.replaceAll('"', "").split(delimiter).filter(isNumeric).length;
/** Spreadsheets keep a number as text by writing '8 or ="8". */
const unwrapped = (cell: string): string => cell.trim().replace(/^=?"(.*)"$|^'(.*?)'?$/, "$1$2");

/** Finds the line and the delimiter that name the most parameters. Excel's `sep=;` line is then just a title. */
export function findHeader(lines: readonly string[], schema: Schema): Header | undefined {
  const fewest = Math.min(2, schema.order.length);
  let best: Header | undefined;
  let mostNamed = fewest - 1;
  for (const [i, text] of lines.slice(0, HEADER_SEARCH_LINES).entries()) {
    const rows = lines.slice(i + 1, i + HEADER_SEARCH_LINES).filter((row) => !isBlank(row) && !row.startsWith("# "));
    // "…takes n, k, row, column" in a statement looks like a header, but `n = 3` follows it.
    if (text.length > LONGEST_HEADER || /^[^,;\t]{0,999}[a-z] ?= ?\d/i.test(rows[0] ?? "")) continue;
    for (const delimiter of DELIMITERS) {
      const cells = text.split(delimiter).filter((cell) => cell.trim() !== "");
      const named = schema.order.filter((field) => cells.some((cell) => schema.fieldOf(cell) === field)).length;
      // Any sentence splits at its spaces, so there a header must be little else than the names.
      if (delimiter === " " && (2 * named < cells.length || /[=#]/.test(text))) continue;
      if (named <= mostNamed || !rows.slice(0, 5).some((row) => numbersIn(row, delimiter) >= fewest)) continue;
      best = { line: i + 1, delimiter };
      mostNamed = named;
    }
  }
  return best;
}

export class TableReader implements Reader {
  /** Room for a board's worth of holes in one cell. */
  readonly longestLine = 1e6;
  allowsRules = false;
  private names: string[] | undefined;
  /** A row with a quoted cell that goes on in the next line. */
  private open: { line: number; row: string } | undefined;

  constructor(
    private readonly header: Header,
    private readonly schema: Schema,
  ) {}

  read(line: number, text: string): readonly Pair[] | undefined {
    const { delimiter } = this.header;
    if (line < this.header.line) {
      if (numbersIn(text, delimiter) >= Math.max(2, this.schema.order.length))
        this.schema.sink.take(badCase(line, "this row of numbers stands above the header"));
      else if (!isBlank(text) && !text.startsWith("sep=")) this.schema.sink.passOver("line", line);
      return undefined;
    }
    const first = this.open?.line ?? line;
    const added = delimiter === " " ? text.trim().replace(/\s+/g, " ") : text;
    const row = this.open ? `${this.open.row}\n${added}` : added;
    if (row.length > this.longestLine)
      throw new LimitError(`line ${first}: a quotation mark opens here, and is not closed within a million characters`);
    const cells = this.open && !text.replaceAll('""', "").includes('"') ? undefined : cellsOf(row, delimiter);
    this.open = cells ? undefined : { line: first, row };
    return cells && this.readRow(first, cells.map(unwrapped));
  }

  finish(): void {
    const error = "a quotation mark opens here and is never closed, so the rest of the file cannot be read";
    if (this.open) this.schema.sink.take(badCase(this.open.line, error));
  }

  private readRow(line: number, cells: string[]): readonly Pair[] | undefined {
    const { names, schema } = this;
    if (!names) this.readHeader(line, cells);
    if (!names || cells.every(isBlank) || cells.every((cell, i) => cell === names[i])) return undefined;

    const pairs = names.map((name, i): Pair => [name || `${i + 1}`, cells[i] ?? ""]).filter(([, cell]) => cell !== "");
    const lead = cells.find(Boolean) ?? "";
    const isRemark = SUMMARY.test(lead) || (lead.startsWith("# ") && !cells.some(isNumeric));
    if (!isRemark && cells.slice(names.length).some(Boolean)) {
      const error = `the row has ${cells.length} cells and the header ${names.length}: is a number's comma unquoted?`;
      schema.sink.take(badCase(line, error));
    } else if (isRemark || !pairs.some((pair) => schema.fitsName(pair))) schema.sink.passOver("line", line);
    else {
      schema.sink.take(schema.entryOf(line, pairs, "column"));
      return pairs;
    }
    return undefined;
  }

  private readHeader(line: number, names: string[]): void {
    const { schema } = this;
    // Two columns for one parameter are refused here, once, and not in every row.
    schema.fieldsOf(names.filter((name) => schema.roleOf(name) === "parameter").map((one) => [one, ""]));
    const missing = schema.order.filter((field) => !names.some((name) => schema.fieldOf(name) === field));
    if (missing.length > 0) throw new RangeError(`line ${line}: the header has no column for ${missing.join(" or ")}`);
    this.allowsRules = names.some((name) => schema.roleOf(name) === "rule");
    this.names = names;
  }
}

/** Gives undefined if a quoted cell is not closed. */
function cellsOf(row: string, delimiter: string): string[] | undefined {
  try {
    // Only quotation marks need the parser, which takes longer than all the rest.
    return row.includes('"') ? parse(row, { ...CSV_OPTIONS, delimiter })[0] : row.split(delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return undefined;
  }
}
