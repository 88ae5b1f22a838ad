// Several files, or the files of a folder, with one row each.
import { DOCUMENT_EXTENSIONS, emptyReport, NoSolutionError } from "../../check/index.js";
import { type CheckRequest, checkSaved } from "../../check/node.js";
import { filesIn, isFolder } from "../../files.js";
import { isCode } from "../../marking/index.js";
import type { Flags } from "../options.js";
import { note } from "../terminal.js";
import { inOrder, type Row, rowWriter, widthOf } from "./rows.js";

function codeIn(folder: string): string[] {
  const files = filesIn(folder);
  const others = files.filter((path) => !isCode(path) && !isFolder(path));
  for (const path of others) note(`Passed over ${JSON.stringify(path)}, which is in no language that check knows.`);
  return files.filter((path) => !others.includes(path));
}

export async function checkMany(paths: readonly string[], request: CheckRequest, flags: Flags): Promise<void> {
  const files = paths.flatMap((path) => (isFolder(path) ? codeIn(path) : path));
  const [exercise] = request.options.exercises;
  const width = widthOf(files);
  async function rowFor(file: string): Promise<Row | undefined> {
    const known = { label: file.padEnd(width), file };
    try {
      return { ...known, fields: { file }, report: await checkSaved({ file }, { ...request, lanes: 1 }) };
    } catch (error) {
      if (error instanceof NoSolutionError && /\.md$/i.test(file) && !paths.includes(file))
        return void note(`Passed over ${JSON.stringify(file)}, which holds no solution.`);
      const message = `not checked: ${(error as Error).message}`;
      return { ...known, fields: { file, message }, report: emptyReport(exercise, "error") };
    }
  }
  const write = rowWriter(flags, exercise, ["file", "verdict"]);
  const rows = await inOrder(files, rowFor, (row) => row && write(row));
  const reports = rows.flatMap((row) => row?.report ?? []);
  if (reports.length === 0)
    throw new RangeError(`no solution found: a file must end in one of ${DOCUMENT_EXTENSIONS.join(" ")}`);
  const ids = new Set(reports.filter(({ cases }) => cases > 0).map((report) => report.exercise.id));
  if (ids.size > 1)
    note(
      `warning: these solve different exercises (${[...ids].join(", ")}), and each was judged by its own; --exercise sets one for all`,
    );
  const right = reports.filter(({ verdict }) => verdict === "right").length;
  if (!flags.json && !flags.csv)
    note(`${right} of ${reports.length} are right. Check a file alone to see its clues and its repair.`);
  process.exitCode = right === reports.length ? 0 : 1;
}
