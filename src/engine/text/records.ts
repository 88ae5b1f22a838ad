// Answers for programs: the fields of --json and --csv, and of the explorer's download.
import type { Outcome } from "../api/types.js";
import type { Answer, Residue } from "../routes/answers.js";
import type { Formula } from "../routes/formula.js";
import { formatFraction } from "./format.js";

/** JSON writes an infinite number as null, and leaves out what is undefined. */
export type OutputRow = Record<string, string | number | boolean | undefined>;

export function fieldsOf(answer: Answer | Residue): OutputRow {
  if ("residue" in answer) return { residue: `${answer.residue}`, method: answer.method };
  const { value, log10, exact, method, accuracy, underflow, reason, shortfall, estimated } = answer;
  if (underflow) return { value, underflow, method };
  return { value, log10, exact: exact && formatFraction(exact), method, accuracy, reason, shortfall, estimated };
}

/**
 * Any result in the form of the command line's `--json`, ready for `JSON.stringify`, which refuses
 * the bigints of an exact answer. Fractions and residues become strings.
 *
 * @example JSON.stringify(toJson(survive({ board: 3, moves: 2, from: [0, 0], exact: true }))) // {…,"exact":"1/16",…}
 */
export function toJson(outcome: Outcome | Formula): object {
  if ("denominator" in outcome) {
    return { ...outcome, numerator: outcome.numerator.map(String), denominator: outcome.denominator.map(String) };
  }
  if ("series" in outcome) return { series: outcome.series.map(fieldsOf) };
  if (!("grid" in outcome))
    return { ...fieldsOf(outcome), simulation: "value" in outcome ? outcome.simulation : undefined };
  return { ...outcome, grid: outcome.grid.map((row) => row.map((answer) => answer && fieldsOf(answer))) };
}

/** The CSV columns of an answer. `textbook` adds the one that only those methods fill. */
export function answerColumns(kind: { exact?: boolean; modular?: boolean; textbook?: boolean }): string[] {
  if (kind.modular) return ["residue", "method"];
  const columns = ["value", "log10", kind.exact && "exact", "method", "accuracy", kind.textbook && "underflow"];
  return columns.filter((name) => typeof name === "string");
}

export function csvLine(columns: readonly string[], fields: OutputRow): string {
  return columns.map((column) => csvCell(fields[column])).join(",");
}

function csvCell(value: OutputRow[string]): string {
  if (value === undefined || value === null || (typeof value === "number" && !Number.isFinite(value))) return "";
  if (typeof value !== "string") return `${value}`;
  // A spreadsheet would run text that begins like a formula; one that splits on semicolons sees more beginnings.
  const text = value.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@]|[\t\r])/g, "$1'");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Each answer with the columns that say which one it is. A hole has no answer. */
export function* placedAnswers(outcome: Outcome): Generator<[place: OutputRow, answer: Answer | Residue]> {
  if ("series" in outcome) for (const [k, answer] of outcome.series.entries()) yield [{ k }, answer];
  else if ("grid" in outcome) {
    const [top, left] = outcome.origin ?? [0, 0];
    for (const [i, answers] of outcome.grid.entries()) {
      for (const [j, answer] of answers.entries()) if (answer) yield [{ row: top + i, column: left + j }, answer];
    }
  } else yield [{}, outcome];
}

export function* csvLines(outcome: Outcome, textbook = false): Generator<string> {
  let columns: string[] | undefined;
  for (const [place, answer] of placedAnswers(outcome)) {
    const simulation = "value" in answer ? answer.simulation : undefined;
    if (!columns) {
      columns = [
        ...Object.keys(place),
        ...answerColumns({ exact: "exact" in answer, modular: "residue" in answer, textbook }),
        ...("shortfall" in answer ? ["shortfall"] : []),
        ...Object.keys(simulation ?? {}),
        ...("estimated" in answer ? ["estimated"] : []),
      ];
      yield columns.join(",");
    }
    yield csvLine(columns, Object.assign(place, fieldsOf(answer), simulation));
  }
}
