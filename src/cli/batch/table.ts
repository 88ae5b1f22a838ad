// CSV, TSV and their kin, as spreadsheets save them.
import { CsvError, parse } from "csv-parse/sync";
import { isNumeric, namedEntry, type Reader, type Sink } from "./entry.js";
import { type Line, Lines, linesOf } from "./lines.js";
import { ARGUMENTS, checkNames, fieldNamed, isArgument, isRule, isSpareName } from "./names.js";

interface Header {
  readonly line: number;
  readonly delimiter: string;
  /** How many of the four arguments it names. */
  readonly named: number;
}

const DELIMITERS = [",", ";", "\t", "|", " "];
/** Titles and notes above a header are a few lines, not a few hundred. */
const HEADER_SEARCH_LINES = 200;
const LONGEST_HEADER = 5000;
/** A cell that is still open after this many characters is left until the end of the input. */
const LONGEST_RETRIED = 1e6;
const SUMMARY =
  /^((grand |sub)?totals?|sum|average|avg|mean|summe|gesamt|mittelwert|somme|moyenne|totale|promedio|合计|总计|平均|итого|всего):?$/i;

/** Also the line under a Markdown table's header. */
const isBlank = (text: string): boolean => /^[\s,;|":+-]*$/.test(text);
const numbersIn = (text: string, delimiter: string): number =>
  text.replaceAll('"', "").split(delimiter).filter(isNumeric).length;

/** The line and delimiter that name the most arguments. Excel's `sep=;` line is then just a title. */
export function findHeader(whole: string): Header | undefined {
  const lines: Line[] = [];
  for (const line of linesOf(whole)) if (!isBlank(line.text) && lines.push(line) > HEADER_SEARCH_LINES) break;
  let best: Header | undefined;
  for (const [i, { line, text }] of lines.entries()) {
    // Comments may stand between a header and its rows.
    const next = lines.find((other, j) => j > i && !other.text.startsWith("# "))?.text ?? "";
    // "…takes n, k, row, column" in a statement looks like a header, but no row of numbers follows it.
    if (text.length > LONGEST_HEADER || /^[^,;\t]*[a-z] ?= ?\d/i.test(next.slice(0, LONGEST_HEADER))) continue;
    for (const delimiter of DELIMITERS) {
      const cells = text.split(delimiter).filter((cell) => cell.trim() !== "");
      const named = new Set(cells.map(fieldNamed).filter(isArgument)).size;
      // Any sentence splits at its spaces, so there a header must be little else than the names.
      const plausible = delimiter !== " " || (2 * named >= cells.length && !/[=#]/.test(text));
      const hasRows = (): boolean => lines.slice(i + 1, i + 6).some((row) => numbersIn(row.text, delimiter) >= 2);
      if (named > (best?.named ?? 1) && plausible && hasRows()) best = { line, delimiter, named };
    }
  }
  return best;
}

export class TableReader implements Reader {
  private readonly sink: Sink;
  private readonly delimiter: string;
  private readonly lines = new Lines();
  private names: string[] | undefined;
  /** The lines that are not read yet, as when a quoted cell goes on, and the number of the first. */
  private held = "";
  private line: number;

  constructor({ line, delimiter }: Header, sink: Sink) {
    [this.line, this.delimiter, this.sink] = [line, delimiter, sink];
  }

  add(piece: string): void {
    const { delimiter, sink } = this;
    const mayClose = this.held === "" || (this.held.length < LONGEST_RETRIED && piece.includes('"'));
    for (const { line, text } of this.lines.of(piece)) {
      if (line >= this.line) this.addRow(delimiter === " " ? text.trim().replace(/\s+/g, " ") : text);
      else if (numbersIn(text, delimiter) >= 4)
        sink.take({ line, error: "this row of numbers stands above the header" });
      else if (!isBlank(text) && !text.startsWith("sep=")) sink.passOver("line", line);
    }
    if (mayClose) this.readHeld();
  }

  pause(): void {}

  finish(): void {
    this.readHeld();
    if (this.held === "") return;
    const error = "a quotation mark opens here and is never closed, so the rest of the file cannot be read";
    this.sink.take({ line: this.line, error });
  }

  /** Only quotation marks need the parser, which takes longer than all the rest. */
  private addRow(text: string): void {
    if (this.held !== "" || text.includes('"')) this.held += `${text}\n`;
    else this.readRecord(text.split(this.delimiter), this.line + 1);
  }

  private readRecord(record: string[], nextLine: number): void {
    const cells = record.map(unwrap);
    if (this.names) this.readRow(cells, this.names);
    else this.names = checkHeader(cells, this.line, this.sink);
    this.line = nextLine;
  }

  private readHeld(): void {
    const [bytes, first] = [Buffer.from(this.held), this.line];
    let read = 0;
    try {
      parse(bytes, {
        delimiter: this.delimiter,
        record_delimiter: "\n",
        relax_column_count: true,
        relax_quotes: true,
        // So that a quotation mark after ", " still opens a cell.
        ltrim: true,
        on_record: (record: string[], info) => {
          this.readRecord(record, first + info.lines);
          read = info.bytes;
          return null;
        },
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
    this.held = bytes.subarray(read).toString();
  }

  private readRow(cells: string[], names: string[]): void {
    const { line, sink } = this;
    if (isBlank(cells.join("")) || cells.every((cell, i) => cell === names[i])) return;
    const pairs = names.map((name, i) => [name || `${i + 1}`, cells[i] ?? ""] as const);
    const lead = cells.find(Boolean) as string;
    if (SUMMARY.test(lead) || (lead.startsWith("# ") && !cells.some(isNumeric))) sink.passOver("line", line);
    else if (cells.slice(names.length).some(Boolean)) {
      const error = `the row has ${cells.length} cells and the header ${names.length}: is a number's comma unquoted?`;
      sink.take({ line, error });
    } else {
      const entry = namedEntry(line, pairs, (name) => sink.passOver("column", name));
      if ("fields" in entry && Object.keys(entry.fields).length + entry.claims.length === 0)
        sink.passOver("line", line);
      else sink.take(entry);
    }
  }
}

/** Spreadsheets keep a number as text by writing '8 or ="8". */
function unwrap(cell: string): string {
  if (!/["']/.test(cell)) return cell.trim();
  return cell.trim().replace(/^=?"(.*)"$|^'(.*?)'?$/, "$1$2");
}

function checkHeader(names: string[], line: number, sink: Sink): string[] {
  if (names.map(fieldNamed).some(isRule)) sink.allowRules?.();
  checkNames(names.filter((name) => isArgument(fieldNamed(name)) && !isSpareName(name)));
  const missing = ARGUMENTS.filter((argument) => !names.some((name) => fieldNamed(name) === argument));
  if (missing.length === 0) return names;
  throw new RangeError(
    `line ${line}: the header has no column for ${missing.join(" or ")}; it needs n, k, row and column`,
  );
}
