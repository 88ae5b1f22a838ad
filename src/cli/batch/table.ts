// CSV, TSV and their kin, as spreadsheets save them.
import { CsvError, parse } from "csv-parse/sync";
import {
  ARGUMENTS,
  type CaseFields,
  type Entry,
  type FieldName,
  fieldNamed,
  isNumeric,
  locateFields,
} from "./entry.js";

interface Header {
  readonly index: number;
  readonly delimiter: string;
  readonly hasData: boolean;
}

const DELIMITERS = [",", ";", "\t", "|", " "];
/** Titles and notes above a header are a few lines, not a few hundred. */
const HEADER_SEARCH_LINES = 200;

const isBlank = (text: string): boolean => /^[\s,;|"]*$/.test(text);
/** The line under a Markdown table's header. */
const isRule = (text: string): boolean => /^[\s|:+-]*--[\s|:+-]*$/.test(text);
const numbersIn = (text: string, delimiter: string): number =>
  text.replaceAll('"', "").split(delimiter).filter(isNumeric).length;

/** The line and delimiter that name the most arguments. Excel's `sep=;` line is then just a title. */
export function findHeader(lines: readonly string[]): Header | undefined {
  let best = { index: -1, delimiter: "", named: 1 };
  for (const [index, text] of lines.slice(0, HEADER_SEARCH_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = text.split(delimiter).filter((cell) => cell.trim() !== "");
      const fields = cells.map(fieldNamed);
      const named = ARGUMENTS.filter((argument) => fields.includes(argument)).length;
      // Any sentence splits at its spaces, so there a header must be little else than the names.
      const plausible = delimiter !== " " || (2 * named >= cells.length && !/[=#]/.test(text));
      if (named > best.named && plausible) best = { index, delimiter, named };
    }
  }
  if (best.index < 0) return undefined;
  const next = lines.find((text, i) => i > best.index && !isBlank(text) && !isRule(text)) ?? "";
  return { ...best, hasData: numbersIn(next, best.delimiter) >= 2 && !/^[^,;\t]*[a-z] ?= ?\d/i.test(next) };
}

export function readTable(lines: readonly string[], { index, delimiter }: Header): Entry[] {
  const entries: Entry[] = [];
  for (const [i, text] of lines.slice(0, index).entries()) {
    if (numbersIn(text, delimiter) >= 4)
      entries.push({ line: i + 1, error: "this row of numbers stands above the header" });
  }
  const body = lines.slice(index).map((text) => (delimiter === " " ? text.trim().replace(/\s+/g, " ") : text));
  let header: string[] | undefined;
  let places = new Map<FieldName, number>();
  let line = index + 1;

  function readRow(cells: string[]): void {
    const filled = cells.filter(Boolean);
    if (!header) {
      header = cells;
      places = locateColumns(cells, line);
    } else if (filled.length === 0 || isRule(filled.join("")) || (filled.length === 1 && filled[0].startsWith("# ")))
      return;
    else if (cells.join() === header.join()) return;
    else if (cells.slice(header.length).some(Boolean)) {
      entries.push({
        line,
        error: `the row has ${cells.length} cells and the header ${header.length}: is a number's comma unquoted?`,
      });
    } else {
      const fields: CaseFields = {};
      for (const [field, place] of places) if (cells[place]) fields[field] = cells[place];
      entries.push(Object.keys(fields).length > 0 ? { line, fields } : { line, remark: true });
    }
  }

  try {
    parse(body.join("\n"), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells: string[], { lines: done }) => {
        readRow(cells.map(unwrap));
        line = index + done + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    entries.push({
      line,
      error: "a quotation mark opens here and is never closed, so the rest of the file cannot be read",
    });
  }
  return entries;
}

/** Spreadsheets keep a number as text by writing '8 or ="8". */
function unwrap(cell: string): string {
  return cell.trim().replace(/^=?"(.*)"$|^'(.*?)'?$/, "$1$2");
}

function locateColumns(names: string[], line: number): Map<FieldName, number> {
  const places = locateFields(names);
  const missing = ARGUMENTS.filter((argument) => !places.has(argument));
  if (missing.length === 0) return places;
  throw new RangeError(
    `line ${line}: the header has no column for ${missing.join(" or ")}; it needs n, k, row and column`,
  );
}
