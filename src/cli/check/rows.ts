// Several solutions, judged side by side, with one row each.
import { availableParallelism } from "node:os";
import {
  describeCase,
  type Exercise,
  harmless,
  type Report,
  reportFields,
  usualOrder,
  VERDICT_WORDS,
} from "../../check/index.js";
import { csvLine, type OutputRow } from "../../engine/index.js";
import type { Flags } from "../options.js";
import { print, progressMeter } from "../terminal.js";

export interface Row {
  /** What a table for people shows first: the file, or the student with their score. */
  readonly label: string;
  readonly report: Report;
  readonly file?: string;
  /** Why nothing was judged, or what else was not. */
  readonly remark?: string;
  /** What programs get before the report's own fields, or in their place. */
  readonly fields: Record<string, unknown>;
}

const MOST_AT_ONCE = 8;
const REPORT_COLUMNS = ["got", "expected", "line", "seconds", "memory", "message"];

/** The line of a compiler's or a runtime's message that says what is wrong. */
function gistOf(message: string): string {
  const lines = message.split("\n").map((line) => line.trim());
  const telling = lines.filter((line) => /error\b|exception|panic|^[^ ]+:\d+:\d+: /i.test(line));
  return telling.find((line) => !line.startsWith("File ")) ?? lines[0];
}

/** `first` and `last` are the CSV's own columns. The failing case has columns only for the exercise `set`. */
export function rowWriter(
  flags: Flags,
  set: Exercise,
  first: readonly string[],
  last: readonly string[] = [],
): (row: Row) => void {
  const columns = [...first, "cause", ...usualOrder(set), ...REPORT_COLUMNS, ...last];
  if (flags.csv) print([columns.join(",")]);
  function lineOf({ label, report, file, remark, fields: own }: Row): string {
    const { failure, diagnosis, line, verdict, exercise, attempts } = report;
    const fields: Record<string, unknown> = { ...own, ...reportFields(report, file), ...own };
    if (flags.json) return JSON.stringify(fields);
    const where = failure && `at ${describeCase(exercise, failure.problem)}`;
    const other = exercise.id !== set.id && `exercise ${exercise.id} ${where ?? ""}`.trim();
    if (flags.csv) {
      const message = [other, fields.message, remark].filter(Boolean).join("; ");
      return csvLine(columns, { ...fields, ...(fields.failure as OutputRow), message } as OutputRow);
    }
    const details = [
      other || where,
      gistOf(`${fields.message ?? fields.warning ?? ""}`),
      diagnosis && `cause: ${diagnosis.cause}`,
      line && (line.source === "run" ? `line ${line.number}` : `${line.source} at line ${line.number}`),
      attempts?.others.length && `other attempts not judged: ${attempts.others.length}`,
      remark,
    ];
    const word = own.verdict === "missing" ? "Missing" : VERDICT_WORDS[verdict];
    return harmless([label, word.padEnd(8), details.filter(Boolean).join("; ")].join("  "))
      .replace(/\s/g, " ")
      .trimEnd();
  }
  return (row) => print([lineOf(row)]);
}

/** Works on several items at once, and hands the results over in order, each as soon as those before it are done. */
export async function inOrder<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  take: (result: Result) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  const meter = progressMeter("checking");
  let started = 0;
  let taken = 0;
  async function worker(): Promise<void> {
    while (started < items.length) {
      const index = started++;
      results[index] = await work(items[index]);
      for (; taken in results; taken++) take(results[taken]);
      meter?.(taken / items.length);
    }
  }
  await Promise.all(Array.from({ length: Math.min(MOST_AT_ONCE, availableParallelism()) }, worker));
  return results;
}

const WIDEST_LABEL = 60;
export const widthOf = (labels: readonly string[]): number =>
  Math.min(WIDEST_LABEL, Math.max(...labels.map(({ length }) => length)));
