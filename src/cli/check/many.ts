// A whole class: several files, judged side by side, with one row each.
import { readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import { describeCase } from "../../check/cases/order.js";
import { harmless, type Report, VERDICT_WORDS } from "../../check/report.js";
import { DOCUMENT_EXTENSIONS, NoSolutionError } from "../../check/source/document.js";
import { csvLine } from "../../text/records.js";
import { fileError } from "../files.js";
import type { Flags } from "../options.js";
import { note, print, progressMeter } from "../terminal.js";
import { checkSaved, type Request } from "./file.js";
import { reportFields } from "./output.js";

const COLUMNS = [
  "file",
  "verdict",
  "cause",
  "n",
  "k",
  "row",
  "column",
  "got",
  "expected",
  "line",
  "seconds",
  "memory",
  "message",
];

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

/** By name, with those of the folders inside it. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !/^(\.|node_modules$|__)/.test(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((item) => {
        const path = join(folder, item.name);
        if (item.isDirectory()) return filesIn(path);
        if (DOCUMENT_EXTENSIONS.includes(extname(path).toLowerCase()) && !item.isFIFO()) return [path];
        note(`Passed over ${JSON.stringify(path)}, which is in no language that check knows.`);
        return [];
      });
  } catch (error) {
    note(fileError("read", folder, error).message);
    return [folder];
  }
}

function rowOf(file: string, report: Report, { json, csv }: Flags, width: number): string {
  const fields = reportFields(report, file);
  const { failure, diagnosis, repair, verdict } = report;
  if (json) return JSON.stringify({ file, ...fields });
  if (csv) return csvLine(COLUMNS, { file, ...fields, ...(fields.failure as object), line: repair?.line } as never);
  const details = [
    failure ? `at ${describeCase(failure.problem)}` : `${fields.message ?? fields.warning ?? ""}`.split("\n")[0],
    diagnosis && `cause: ${diagnosis.cause}`,
    repair && `repair at line ${repair.line}`,
    report.unchecked.length > 0 && `other attempts not judged: ${report.unchecked.length}`,
  ];
  return `${harmless(file).replace(/\s/g, " ").padEnd(width)}  ${VERDICT_WORDS[verdict].padEnd(8)}  ${details.filter(Boolean).join("; ")}`.trimEnd();
}

export async function checkMany(paths: readonly string[], request: Request, flags: Flags): Promise<void> {
  const files = paths.flatMap((path) => (isFolder(path) ? filesIn(path) : path));
  const width = Math.min(60, Math.max(...files.map(({ length }) => length)));
  const reports = new Map<number, Report | undefined>();
  const meter = progressMeter("checking");
  let [started, shown] = [0, 0];

  async function reportOn(file: string): Promise<Report | undefined> {
    try {
      return await checkSaved(file, request);
    } catch (error) {
      if (error instanceof NoSolutionError && /\.md$/i.test(file) && !paths.includes(file))
        return void note(`Passed over ${JSON.stringify(file)}, which holds no solution.`);
      return {
        verdict: "error",
        trials: [],
        tolerance: 0,
        clues: [],
        unchecked: [],
        message: `not checked: ${(error as Error).message}`,
      };
    }
  }

  async function work(): Promise<void> {
    while (started < files.length) {
      const index = started++;
      reports.set(index, await reportOn(files[index]));
      for (; reports.has(shown); shown++) {
        const report = reports.get(shown);
        if (report) print([rowOf(files[shown], report, flags, width)]);
      }
      meter?.(reports.size / files.length);
    }
  }

  if (flags.csv) print([COLUMNS.join(",")]);
  await Promise.all(Array.from({ length: Math.min(8, availableParallelism()) }, work));
  const verdicts = [...reports.values()].flatMap((report) => report?.verdict ?? []);
  if (verdicts.length === 0)
    throw new RangeError(`no solution found: a file must end in one of ${DOCUMENT_EXTENSIONS.join(" ")}`);
  const right = verdicts.filter((verdict) => verdict === "right").length;
  if (!flags.json && !flags.csv)
    note(`${right} of ${verdicts.length} are right. Check a file alone to see its clues and its repair.`);
  process.exitCode = right === verdicts.length ? 0 : 1;
}
