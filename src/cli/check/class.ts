// Marking on the command line: a class, or one submission for Gradescope.
import { emptyReport, plural } from "../../check/index.js";
import type { CheckRequest } from "../../check/node.js";
import {
  Gradebook,
  gradescopeResults,
  type Mark,
  type MarkingRequest,
  markingRequest,
  markStudent,
  openFeedback,
  pointsOf,
  readClass,
  type Student,
  studentAt,
} from "../../marking/index.js";
import type { Flags } from "../options.js";
import { note, print, printBytes } from "../terminal.js";
import { inOrder, type Row, rowWriter, widthOf } from "./rows.js";

const NOT_MARKED = 2;

function rowOf({ student, file, report, reason, others, score }: Mark, request: MarkingRequest, width: number): Row {
  const { name, id = null, late = null } = student;
  const remark = others.length > 0 ? `not judged: ${others.join(", ")}` : undefined;
  const groups = report && pointsOf(report, request).map((group) => [group.name, group.verdict === "right"]);
  return {
    label: [name.padEnd(width), score?.toFixed(2) ?? "   -", ...(late ? ["late"] : [])].join("  "),
    report: report ?? emptyReport(request.exercise, "error"),
    file,
    remark,
    fields: {
      ...{ student: name, id, late, file: file ?? null, verdict: report?.verdict ?? "missing", score },
      ...(groups && { groups: Object.fromEntries(groups) }),
      ...(reason && { message: reason }),
      note: remark,
    },
  };
}

function noteStudents(words: string, names: readonly string[]): void {
  if (names.length > 0) note(`${words}: ${names.join("; ")}.`);
}
const labelOf = ({ name, id }: Student): string => (id === undefined ? name : `${name} (${id})`);

export async function markClass(paths: readonly string[], usual: CheckRequest, flags: Flags): Promise<void> {
  if (paths.length !== 1) throw new RangeError("a class is one folder or one zip file");
  const isPrintingRows = flags.gradebook === undefined;
  const seeksRepair = usual.seeksRepair && (isPrintingRows || flags.feedback !== undefined);
  const request = markingRequest({ ...usual, seeksRepair }, flags.weights);
  // All that can be refused is refused before any work.
  const ownPaths = [flags.feedback ?? [], flags.gradebook ?? []].flat();
  const { site, students, passedOver } = await readClass(paths[0], ownPaths);
  if (site) note(`Read as ${site}'s download, with ${plural(students.length, "student")}.`);
  noteStudents("Passed over, as no student's", passedOver);
  const gradebook =
    flags.gradebook === undefined ? undefined : new Gradebook(flags.gradebook, flags.column, site, students);
  const writeFeedback =
    flags.feedback === undefined ? undefined : await openFeedback(flags.feedback, paths[0], students);

  const width = widthOf(students.map(({ name }) => name));
  const write = rowWriter(flags, request.exercise, ["student", "file", "verdict", "score"], ["id", "late"]);
  async function mark(student: Student): Promise<Mark> {
    const marked = await markStudent(student, request);
    await writeFeedback?.(marked, gradebook?.nameOf(student) ?? student.name, request);
    return marked;
  }
  const marks = await inOrder(students, mark, (marked) => isPrintingRows && write(rowOf(marked, request, width)));

  const withReason = (some: readonly Mark[]): string[] =>
    some.map(({ student, reason }) => `${labelOf(student)}: ${reason}`);
  const unmarked = marks.filter(({ score }) => score === null);
  const right = marks.filter(({ report }) => report?.verdict === "right").length;
  if (gradebook) {
    printBytes(gradebook.filled(marks));
    noteStudents("Only in the download, so their marks are not in the sheet", gradebook.onlyInDownload.map(labelOf));
    noteStudents("Only in the gradebook, so their cells are as they were", gradebook.onlyInSheet);
    const replaced = marks.filter(({ student, score }) => score !== null && gradebook.holds(student) === "a mark");
    noteStudents(
      "Had a mark already, which is replaced",
      replaced.map(({ student }) => labelOf(student)),
    );
    const excused = students.filter((student) => gradebook.holds(student) === "an excuse");
    noteStudents("Excused, so their cells are as they were", excused.map(labelOf));
    noteStudents("Late, which the marks do not allow for", students.filter(({ late }) => late).map(labelOf));
    const unjudged = marks.filter(({ report, score }) => !report && score !== null);
    noteStudents("Given 0, as nothing could be judged", withReason(unjudged));
  }
  noteStudents("Not marked, through no fault of theirs", withReason(unmarked));
  if (writeFeedback) note(`Wrote the feedback in ${flags.feedback}.`);
  if (!flags.json && !flags.csv) note(`${right} of ${marks.length} are right.`);
  process.exitCode = unmarked.length > 0 ? NOT_MARKED : Number(right < marks.length);
}

export async function printGradescope(paths: readonly string[], usual: CheckRequest, flags: Flags): Promise<void> {
  if (paths.length !== 1) throw new RangeError("--gradescope takes one submission: a file or a folder");
  const request = markingRequest(usual, flags.weights);
  const mark = await markStudent(studentAt(paths[0]), request);
  if (mark.score === null) throw new Error(mark.reason);
  print([JSON.stringify(gradescopeResults(mark, request))]);
}
