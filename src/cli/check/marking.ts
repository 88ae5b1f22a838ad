// A class by student: one row each, feedback to send back, and Gradescope's results.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { harmless } from "../../check/diagnosis/words.js";
import { GROUPS, type Group } from "../../check/judging/plan.js";
import { type Report, scoreOf } from "../../check/report.js";
import { fileError } from "../../files.js";
import type { Flags } from "../options.js";
import { note, print } from "../terminal.js";
import { checkSaved, type Request } from "./file.js";
import { entriesOf, isFolder, submissionIn } from "./folder.js";
import { printRows, type Row, unjudged } from "./many.js";
import { linesOf, type Passage, repairPassages, verdictPassages } from "./output.js";

/** Longer names come near the limit of a file system. */
const LONGEST_NAME = 60;

async function mark(student: string, path: string, request: Request): Promise<Row> {
  const { file = null, others, reason } = await submissionIn(path, request.options);
  const missing = (message: string): Row => ({
    label: student,
    report: unjudged(request, message),
    fields: { student, file, verdict: "missing", score: 0 },
  });
  if (!file) return missing(reason as string);
  try {
    const report = await checkSaved(file, request);
    const groups = report.groups && Object.fromEntries(report.groups);
    const more = others.length > 0 ? { note: `not judged: ${others.map((other) => basename(other)).join(", ")}` } : {};
    return {
      label: student,
      report,
      fields: { student, file, verdict: report.verdict, score: scoreOf(report), groups, ...more },
    };
  } catch (error) {
    return missing(`not checked: ${(error as Error).message}`);
  }
}

/** A student is shown the file's own name, not the marker's folders. */
function passagesOf({ report, fields }: Row): Passage[] {
  const file = fields.file ? basename(fields.file as string) : undefined;
  if (fields.verdict === "missing") return [`Nothing could be judged: ${report.message}.`];
  return [
    `Judged: ${file}${fields.note ? ` (${fields.note})` : ""}.`,
    ...verdictPassages(report, file),
    ...repairPassages(report, report),
  ];
}

/** Each group with its points of 100. */
function pointsOf({ groups }: Report): { name: string; points: number; passed: boolean }[] {
  const named = [...(groups ?? Object.keys(GROUPS).map((group) => [group as Group, false] as const))];
  const all = named.reduce((sum, [group]) => sum + GROUPS[group], 0);
  const upTo = (count: number): number =>
    Math.round((100 * named.slice(0, count).reduce((sum, [group]) => sum + GROUPS[group], 0)) / all);
  return named.map(([name, passed], i) => ({ name, passed, points: upTo(i + 1) - upTo(i) }));
}

/** CommonMark lets a backslash make any punctuation plain. */
const plain = (text: string): string =>
  harmless(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>&#|~$!@]|(?<=\w):(?=\/\/)|(?<=www)\./g, "\\$&");

function markdownOf(row: Row): string {
  const passages = passagesOf(row).map((passage) => {
    if (typeof passage === "string") return plain(passage);
    const text = harmless(passage.join("\n"));
    const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return `${fence}\n${text}\n${fence}`;
  });
  const table = pointsOf(row.report).map(
    ({ name, points, passed }) => `| ${name} | ${passed ? points : 0} of ${points} |`,
  );
  const score = `Score: ${Math.round(100 * (row.fields.score as number))} of 100.`;
  return `${[`# ${plain(row.label)}`, plain(row.report.exercise.statement), score, ["| Cases | Points |", "| --- | --- |", ...table].join("\n"), ...passages].join("\n\n")}\n`;
}

/** A file's name is made of letters and digits only, so no student's name can lead out of the folder or onto another's. */
function feedbackNames(students: readonly string[]): string[] {
  const taken = new Set<string>();
  return students.map((student) => {
    const stem = [...student.normalize().replace(/[^\p{L}\p{M}\p{N} _-]/gu, "_")]
      .slice(0, LONGEST_NAME)
      .join("")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)$|^[- ]/i, "_$&");
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return `${name}.md`;
  });
}

export async function markClass(paths: readonly string[], request: Request, flags: Flags): Promise<void> {
  const { feedback } = flags;
  if (paths.length !== 1 || !isFolder(paths[0]))
    throw new RangeError("a class is one folder, in which each file or subfolder is one student's");
  const entries = entriesOf(paths[0]).filter(
    ({ path }) => feedback === undefined || resolve(path) !== resolve(feedback),
  );
  if (entries.length === 0)
    throw new RangeError(`${JSON.stringify(paths[0])} is empty: each file or subfolder in it would be one student's`);
  if (feedback !== undefined && resolve(feedback) === resolve(paths[0]))
    throw new RangeError("the feedback needs a folder of its own, or it could overwrite a student's note");
  const stems = entries.map(({ path }) => basename(path, isFolder(path) ? "" : extname(path)));
  const students = stems.map((stem, i) =>
    stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : basename(entries[i].path),
  );
  const names = feedbackNames(students);
  const save = (write: () => unknown): void => {
    try {
      write();
    } catch (error) {
      throw fileError("write", feedback as string, error);
    }
  };
  if (feedback !== undefined) save(() => mkdirSync(feedback, { recursive: true }));
  async function rowAt(index: number): Promise<Row> {
    const row = await mark(students[index], entries[index].path, request);
    if (feedback !== undefined) save(() => writeFileSync(join(feedback, names[index]), markdownOf(row)));
    return row;
  }
  await printRows(students, rowAt, ["student", "file", "verdict", "score"], request, flags);
  if (feedback !== undefined) note(`Wrote a file for each student in ${feedback}.`);
}

/** The format is that of docs/specs.md in gradescope/autograder_samples. */
export async function printGradescope(paths: readonly string[], request: Request): Promise<void> {
  if (paths.length !== 1) throw new RangeError("--gradescope takes one submission: a file or a folder");
  const row = await mark("", paths[0], request);
  const output = linesOf(passagesOf(row)).join("\n");
  const groups = pointsOf(row.report);
  const shown = groups.find(({ passed }) => !passed) ?? groups[0];
  const tests = groups.map((group) => ({
    name: group.name,
    score: group.passed ? group.points : 0,
    max_score: group.points,
    status: group.passed ? "passed" : "failed",
    output: group === shown ? output : group.passed ? "Passed." : "Not passed.",
    output_format: "text",
    visibility: "visible",
  }));
  print([JSON.stringify({ tests })]);
}
