// What a student is sent: a Markdown file, or Gradescope's results.
import { createHash } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  describeTrial,
  type Group,
  harmless,
  linesOf,
  type Passage,
  repairPassages,
  type Verdict,
  verdictPassages,
} from "../check/index.js";
import { checkReplaceable, withFile, writeOwn } from "../files.js";
import { type Mark, type MarkingRequest, type Points, pointsOf } from "./mark.js";
import type { Student } from "./sites.js";

const HOW_LOST: Record<Verdict, string> = {
  right: "Passed.",
  wrong: "A wrong answer",
  slow: "Too slow",
  error: "An error",
};

/** The case is named only if the teacher lets cases be shown. */
function whyLost({ report }: Mark, { verdict, failure }: Points): string {
  if (verdict === "right") return HOW_LOST.right;
  if (!report) return "Nothing could be judged.";
  if (report.cases === 0) return "It does not compile or load.";
  return failure ? `${HOW_LOST[verdict]} at ${describeTrial(report.exercise, failure)}.` : `${HOW_LOST[verdict]}.`;
}

function describeGroup(name: Group, { exercise: { moves } }: MarkingRequest): string {
  const meanings: Record<Group, string> = {
    "no moves": `${moves.name} = ${moves.least}`,
    small: `small inputs, with ${moves.name} up to ${moves.small}`,
    large: `larger inputs, with ${moves.name} up to ${moves.small}`,
    "in time": `${moves.name} above ${moves.small}`,
  };
  return `${name} (${meanings[name]})`;
}

/** A right solution's time, memory and rounding have cost no points, so they are left out. */
function passagesOf({ report, reason, ownName, others }: Mark): Passage[] {
  if (!report) return [`Nothing could be judged: ${reason}.`];
  const judged = `Judged: ${ownName}.${others.length > 0 ? ` Not judged: ${others.join(", ")}.` : ""}`;
  return [judged, ...verdictPassages({ ...report, figures: undefined }, ownName), ...repairPassages(report)];
}

/** CommonMark lets a backslash make any punctuation plain. Code between backticks is plain already. */
const plain = (text: string): string =>
  harmless(text)
    .replace(/\s+/g, " ")
    .replace(
      /(?<!`)(`[^`|]+`)(?!`)|[\\`*_[\]<>&#|~$!@]|(?<=\w):(?=\/\/)|(?<=www)\./g,
      (sign, code) => code ?? `\\${sign}`,
    );

function fenced(lines: readonly string[]): string {
  const text = harmless(lines.join("\n"));
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}\n${text}\n${fence}`;
}

function markdownOf(mark: Mark, name: string, request: MarkingRequest): string {
  const rows = pointsOf(mark.report, request).map(
    (group) =>
      `| ${describeGroup(group.name, request)} | ${group.earned} of ${group.points} | ${plain(whyLost(mark, group))} |`,
  );
  const parts = [
    `# ${plain(name)}`,
    `${request.exercise.teaching.title}. Score: ${Math.round(1e4 * (mark.score ?? 0)) / 100} of 100.`,
    ["| Cases | Points | Result |", "| --- | --- | --- |", ...rows].join("\n"),
    ...passagesOf(mark).map((passage) => (typeof passage === "string" ? plain(passage) : fenced(passage))),
  ];
  return `${parts.join("\n\n")}\n\n`;
}

/** Longer names come near the limit of a file system. */
const LONGEST_NAME = 100;

/**
 * Only letters, digits, spaces, - and _ are kept, so that no name leads out of the folder. A name that had to be
 * changed, or that differs from another only in its capitals, ends in a digest of itself. It never depends on the order.
 */
function fileNameOf({ feedbackName }: Student, all: readonly Student[]): string {
  const wanted = feedbackName.normalize();
  const safe = [...wanted.replace(/[^\p{L}\p{M}\p{N} _-]/gu, "_")]
    .slice(0, LONGEST_NAME)
    .join("")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$|^[- ]/i, "_$&");
  const isShared =
    all.filter((other) => other.feedbackName.normalize().toLowerCase() === wanted.toLowerCase()).length > 1;
  const digest = createHash("sha256").update(feedbackName).digest("hex").slice(0, 8);
  return safe === wanted && !isShared ? `${safe}.md` : `${safe}-${digest}.md`;
}

type FeedbackWriter = (mark: Mark, name: string, request: MarkingRequest) => Promise<void>;

/** Refuses at once if any student's file would replace one that is not ours. */
export async function openFeedback(
  folder: string,
  download: string,
  students: readonly Student[],
): Promise<FeedbackWriter> {
  if (resolve(folder) === resolve(download))
    throw new RangeError("the feedback needs a folder of its own, apart from the submissions");
  const pathOf = (student: Student): string => join(folder, fileNameOf(student, students));
  withFile("write", folder, () => mkdirSync(folder, { recursive: true }));
  for (const student of students) await checkReplaceable(pathOf(student));
  return async (mark, name, request) => {
    const path = pathOf(mark.student);
    if (mark.score !== null) return writeOwn(path, markdownOf(mark, name, request));
    // What an earlier run wrote must not go out for a student who now has no mark.
    await checkReplaceable(path);
    rmSync(path, { force: true });
  };
}

/** The format is that of docs/specs.md in gradescope/autograder_samples. What students may see is the teacher's setting there. */
export function gradescopeResults(mark: Mark, request: MarkingRequest): object {
  const groups = pointsOf(mark.report, request);
  const explained = groups.find(({ verdict }) => verdict !== "right") ?? groups[0];
  const tests = groups.map((group) => ({
    name: group.name,
    score: group.earned,
    max_score: group.points,
    status: group.verdict === "right" ? "passed" : "failed",
    output: [
      `Cases: ${describeGroup(group.name, request)}.`,
      whyLost(mark, group),
      ...(group === explained ? ["", ...linesOf(passagesOf(mark))] : []),
    ].join("\n"),
    output_format: "text",
  }));
  return { tests };
}
