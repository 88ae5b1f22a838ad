// Several files or a whole class, judged side by side, with one row each.
import { availableParallelism } from "node:os";
import { harmless } from "../../check/diagnosis/words.js";
import { describeCase } from "../../check/exercises/exercise.js";
import { type Report, VERDICT_WORDS } from "../../check/report.js";
import { DOCUMENT_EXTENSIONS } from "../../check/source/document.js";
import { NoSolutionError, usualOrder } from "../../check/source/entry.js";
import { csvLine } from "../../engine/index.js";
import type { Flags } from "../options.js";
import { note, print, progressMeter } from "../terminal.js";
import { checkSaved, type Request } from "./file.js";
import { filesIn, isCode, isFolder } from "./folder.js";
import { reportFields } from "./output.js";

export interface Row {
  readonly label: string;
  readonly report: Report;
  /** What stands before the report's own fields, or in their place. */
  readonly fields: Record<string, unknown>;
}

export const unjudged = ({ options }: Request, message: string): Report => ({
  exercise: options.exercises[0],
  verdict: "error",
  trials: [],
  tolerance: 0,
  clues: [],
  unchecked: [],
  search: "not-sought",
  message,
});

/** The line of a compiler's or a runtime's message that says what is wrong. */
function gistOf(message: string): string {
  const lines = message.split("\n").map((line) => line.trim());
  return (
    lines.find((line) => /error\b|exception|panic|^[^ ]+:\d+:\d+: /i.test(line) && !line.startsWith("File ")) ??
    lines[0]
  );
}

function writeRow({ label, report, fields: own }: Row, flags: Flags, columns: string[], width: number): string {
  const { failure, diagnosis, line, search, verdict, exercise, unchecked } = report;
  const fields: Record<string, unknown> = { ...own, ...reportFields(report, own.file as string), ...own };
  if (flags.json) return JSON.stringify(fields);
  const where = failure && `at ${describeCase(exercise, failure.problem)}`;
  const isOther =
    !usualOrder(exercise).every((name) => columns.includes(name)) ||
    columns.indexOf("got") - columns.indexOf("cause") - 1 !== exercise.parameters.length;
  const message = [isOther && `exercise ${exercise.id} ${where ?? ""}`.trim(), fields.message, own.note]
    .filter(Boolean)
    .join("; ");
  if (flags.csv) return csvLine(columns, { ...fields, ...(fields.failure as object), message } as never);
  const details = [
    where,
    gistOf(`${fields.message ?? fields.warning ?? ""}`),
    diagnosis && `cause: ${diagnosis.cause}`,
    line && (search === "found" ? `repair at line ${line}` : `line ${line}`),
    unchecked.length > 0 && `other attempts not judged: ${unchecked.length}`,
    own.note,
  ];
  const marked = own.score === undefined ? [] : [(own.score as number).toFixed(2), own.file];
  const words = own.verdict === "missing" ? "Missing" : VERDICT_WORDS[verdict];
  return harmless(
    [label.padEnd(width), words.padEnd(8), ...marked, details.filter(Boolean).join("; ")].filter(Boolean).join("  "),
  )
    .replace(/\s/g, " ")
    .trimEnd();
}

/** Prints the rows in order, each as soon as those before it are done. `first` are the CSV's first columns. */
export async function printRows(
  labels: readonly string[],
  rowAt: (index: number) => Promise<Row | undefined>,
  first: string[],
  request: Request,
  flags: Flags,
): Promise<Row[]> {
  const columns = [
    ...first,
    "cause",
    ...usualOrder(request.options.exercises[0]),
    "got",
    "expected",
    "line",
    "seconds",
    "memory",
    "message",
  ];
  const width = Math.min(60, Math.max(...labels.map(({ length }) => length)));
  const rows = new Map<number, Row | undefined>();
  const meter = progressMeter("checking");
  let [started, shown] = [0, 0];
  async function work(): Promise<void> {
    while (started < labels.length) {
      const index = started++;
      rows.set(index, await rowAt(index));
      for (; rows.has(shown); shown++) {
        const row = rows.get(shown);
        if (row) print([writeRow(row, flags, columns, width)]);
      }
      meter?.(rows.size / labels.length);
    }
  }
  if (flags.csv) print([columns.join(",")]);
  await Promise.all(Array.from({ length: Math.min(8, availableParallelism()) }, work));
  const done = [...rows.values()].flatMap((row) => row ?? []);
  const right = done.filter(({ report }) => report.verdict === "right").length;
  const ids = new Set(done.flatMap(({ report }) => (report.trials.length > 0 ? report.exercise.id : [])));
  if (ids.size > 1)
    note(
      `warning: these solve different exercises (${[...ids].join(", ")}), and each was judged by its own; --exercise sets one for all`,
    );
  if (!flags.json && !flags.csv && done.length > 0)
    note(`${right} of ${done.length} are right. Check a file alone to see its clues and its repair.`);
  process.exitCode = right === done.length ? 0 : 1;
  return done;
}

export async function checkMany(paths: readonly string[], request: Request, flags: Flags): Promise<void> {
  const isKnown = (path: string): boolean =>
    isCode(path) ||
    isFolder(path) ||
    Boolean(note(`Passed over ${JSON.stringify(path)}, which is in no language that check knows.`));
  const files = paths.flatMap((path) => (isFolder(path) ? filesIn(path).filter(isKnown) : path));
  async function rowAt(index: number): Promise<Row | undefined> {
    const file = files[index];
    try {
      return { label: file, fields: { file }, report: await checkSaved(file, request) };
    } catch (error) {
      if (error instanceof NoSolutionError && /\.md$/i.test(file) && !paths.includes(file))
        return void note(`Passed over ${JSON.stringify(file)}, which holds no solution.`);
      return { label: file, fields: { file }, report: unjudged(request, `not checked: ${(error as Error).message}`) };
    }
  }
  if ((await printRows(files, rowAt, ["file", "verdict"], request, flags)).length === 0)
    throw new RangeError(`no solution found: a file must end in one of ${DOCUMENT_EXTENSIONS.join(" ")}`);
}
