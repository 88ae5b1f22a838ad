// CSV, TSV and other tables with a header, as spreadsheets save them.
import { CsvError, parse } from "csv-parse/sync";
import { LimitError } from "../../engine/index.js";
import { badCase, type Case, type Pair, type Reader, type Sink } from "../entry.js";
import { isSpareName } from "../names.js";
import type { Schema } from "../schema.js";
import { isNumeric } from "../values.js";

interface Header {
  readonly line: number;
  readonly delimiter: string;
  /** Whether it names every parameter. */
  readonly isComplete: boolean;
}

const DELIMITERS = [",", ";", "\t", "|", " "];
/** Titles and notes above a header are a few lines, not a few hundred. */
const HEADER_SEARCH_LINES = 200;
const LONGEST_HEADER = 5000;
/** Room for a board's worth of holes in one cell. */
const LONGEST_ROW = 1e6;
const SUMMARY =
  /^((grand |sub)?totals?|sum|average|avg|mean|summe|gesamt|mittelwert|somme|moyenne|totale|promedio|合计|总计|平均|итого|всего):?$/i;

/** The line under a Markdown table's header is blank too. */
const isBlank = (text: string): boolean => /^[\s,;|":+-]*$/.test(text);
const numbersIn = (text: string, delimiter: string): number =>
  text.replaceAll('"', "").split(delimiter).filter(isNumeric).length;

/** Finds the line and the delimiter that name the most parameters. Excel's `sep=;` line is then just a title. */
export function findHeader(lines: readonly string[], schema: Schema): Header | undefined {
  const filled = lines.flatMap((text, i) => (isBlank(text) ? [] : { line: i + 1, text }));
  const fewest = Math.min(2, schema.required.length);
  let best: Header | undefined;
  let mostNamed = fewest - 1;
  for (const [i, { line, text }] of filled.slice(0, HEADER_SEARCH_LINES).entries()) {
    const rows = filled.slice(i + 1, i + HEADER_SEARCH_LINES).filter((row) => !row.text.startsWith("# "));
    // "…takes n, k, row, column" in a statement looks like a header, but `n = 3` follows it.
    const isStatement = /^[^,;\t]*[a-z] ?= ?\d/i.test(rows[0]?.text.slice(0, LONGEST_HEADER) ?? "");
    if (isStatement || text.length > LONGEST_HEADER) continue;
    for (const delimiter of DELIMITERS) {
      const cells = text.split(delimiter).filter((cell) => cell.trim() !== "");
      const named = new Set(cells.filter((cell) => schema.roleOf(cell) === "parameter").map((c) => schema.fieldOf(c)));
      // Any sentence splits at its spaces, so there a header must be little else than the names.
      if (delimiter === " " && (2 * named.size < cells.length || /[=#]/.test(text))) continue;
      if (named.size <= mostNamed || !rows.slice(0, 5).some((row) => numbersIn(row.text, delimiter) >= fewest))
        continue;
      best = { line, delimiter, isComplete: schema.required.every((name) => named.has(name)) };
      mostNamed = named.size;
    }
  }
  return best;
}

export class TableReader implements Reader {
  readonly longestLine = LONGEST_ROW;
  allowsRules = false;
  private names: string[] | undefined;
  /** The lines from one with a quotation mark on, which wait for the parser, and the number of the first. */
  private quoted = "";
  private quotedLine = 0;

  constructor(
    private readonly header: Header,
    private readonly schema: Schema,
    private readonly sink: Sink,
  ) {}

  read(line: number, text: string): readonly Pair[] | undefined {
    const { delimiter } = this.header;
    const row = delimiter === " " ? text.trim().replace(/\s+/g, " ") : text;
    if (line < this.header.line) this.readTitle(line, text);
    // Only quotation marks need the parser, which takes longer than all the rest.
    else if (this.quoted === "" && !row.includes('"')) return this.readRecord(line, row.split(delimiter));
    else {
      if (this.quoted === "") this.quotedLine = line;
      this.quoted += `${row}\n`;
    }
    return undefined;
  }

  repeat(entry: Case): void {
    this.sink.take(entry);
  }

  /** Parses the quoted rows. One whose cell is still open stays. */
  flush(): void {
    if (this.quoted === "") return;
    const bytes = Buffer.from(this.quoted);
    const firstLine = this.quotedLine;
    let parsed = 0;
    try {
      parse(bytes, {
        delimiter: this.header.delimiter,
        record_delimiter: "\n",
        relax_column_count: true,
        relax_quotes: true,
        // This lets a quotation mark after ", " still open a cell.
        ltrim: true,
        on_record: (record: string[], info) => {
          this.readRecord(this.quotedLine, record);
          this.quotedLine = firstLine + info.lines;
          parsed = info.bytes;
          return null;
        },
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
    this.quoted = bytes.subarray(parsed).toString();
    if (this.quoted.length <= LONGEST_ROW) return;
    throw new LimitError(
      `line ${this.quotedLine}: a quotation mark opens here, and is not closed within the limit of ${LONGEST_ROW} characters`,
    );
  }

  finish(): void {
    const error = "a quotation mark opens here and is never closed, so the rest of the file cannot be read";
    if (this.quoted !== "") this.sink.take(badCase(this.quotedLine, error));
  }

  private readTitle(line: number, text: string): void {
    if (numbersIn(text, this.header.delimiter) >= Math.max(2, this.schema.required.length))
      this.sink.take(badCase(line, "this row of numbers stands above the header"));
    else if (!isBlank(text) && !text.startsWith("sep=")) this.sink.passOver("line", line);
  }

  private readRecord(line: number, record: readonly string[]): readonly Pair[] | undefined {
    const { names, schema, sink } = this;
    const cells = record.map(unwrapped);
    if (!names) this.readHeader(line, cells);
    if (!names || cells.every(isBlank) || cells.every((cell, i) => cell === names[i])) return undefined;

    const pairs = names.map((name, i): Pair => [name || `${i + 1}`, cells[i] ?? ""]).filter(([, cell]) => cell !== "");
    const lead = cells.find(Boolean) ?? "";
    const isRemark = SUMMARY.test(lead) || (lead.startsWith("# ") && !cells.some(isNumeric));
    if (!isRemark && cells.slice(names.length).some(Boolean)) {
      const error = `the row has ${cells.length} cells and the header ${names.length}: is a number's comma unquoted?`;
      sink.take(badCase(line, error));
    } else if (isRemark || !pairs.some((pair) => schema.fitsName(pair, pairs))) sink.passOver("line", line);
    else {
      sink.take(schema.entryOf(line, pairs, "column"));
      return pairs;
    }
    return undefined;
  }

  private readHeader(line: number, names: string[]): void {
    const { schema } = this;
    const missing = schema.required.filter((field) => !names.some((name) => schema.fieldOf(name) === field));
    if (missing.length > 0) {
      throw new RangeError(
        `line ${line}: the header has no column for ${missing.join(" or ")}; it needs ${schema.required.join(", ")}`,
      );
    }
    // Two columns for one parameter are refused here, once, and not in every row.
    const parameters = names.filter((name) => schema.roleOf(name) === "parameter" && !isSpareName(name));
    schema.fieldsOf(parameters.map((name) => [name, ""]));
    this.allowsRules = names.some((name) => schema.roleOf(name) === "rule");
    this.names = names;
  }
}

/** Spreadsheets keep a number as text by writing '8 or ="8". */
const unwrapped = (cell: string): string => cell.trim().replace(/^=?"(.*)"$|^'(.*?)'?$/, "$1$2");
