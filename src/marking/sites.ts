// How each course site names the files in its download.
import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { filesIn, isFolder } from "../files.js";

export type Site = "Canvas" | "Moodle" | "Blackboard";

/** A file that a student has sent. */
export interface Sent {
  readonly path: string;
  /** Without what the site has put before it, and with its folders. */
  readonly name: string;
  /** The name that the student's other files may know it by, where the site may have changed that. */
  readonly original?: string;
  /** The HTML of what was typed into the site's own editor. It stands for the file's content. */
  readonly typed?: string;
}

export interface Student {
  readonly name: string;
  /** The site's own, by which its gradebook knows the student. */
  readonly id?: string;
  readonly late?: boolean;
  /** From the earliest up: of two files with one name, the later counts. */
  readonly files: readonly Sent[];
  /** The name of the feedback's file, without its ending. It is not yet safe as a file's name. */
  readonly feedbackName: string;
  /** How a path is shown, where the file was unpacked from an archive. */
  shown?(path: string): string;
}

export interface Class {
  readonly site?: Site;
  readonly students: readonly Student[];
  /** The entries of a site's download that are no student's. */
  readonly passedOver: readonly string[];
}

export const sentIn = (folder: string): Sent[] =>
  filesIn(folder).map((path) => ({ path, name: relative(folder, path) }));

interface Match {
  readonly path: string;
  readonly parts: Record<string, string>;
}

/** The entries whose names fit a pattern, in groups by its part `id`. */
function groupsOf(entries: readonly string[], pattern: RegExp): Match[][] {
  const matches = entries.flatMap((path) => {
    const parts = pattern.exec(basename(path))?.groups;
    return parts ? { path, parts } : [];
  });
  return Array.from(new Set(matches.map(({ parts }) => parts.id)), (id) =>
    matches.filter(({ parts }) => parts.id === id),
  );
}

/** See lib/content_zipper.rb in canvas-lms. Some versions write `late` in small letters. */
const CANVAS =
  /^(?:(?<name>.*?)_)??(?<late>late_)?(?<id>(?<=_)\d+|anon_[a-z\d]{5})_(?:(?<file>\d+)_(?<own>.+)|(?<typed>text|link)\.html)$/i;
/** Canvas adds -1, -2 and so on to the name of a file that is sent again. */
const RESENT = /-(\d{1,2})(?=\.\w+$)/;

function readCanvas(group: readonly Match[]): Student | undefined {
  const { id, name = id } = group[0].parts;
  // These are files of another kind, such as ada_2026_1_knight.py and bo_2026_1_knight.py.
  const isOtherKind = group.some(({ path, parts }) => parts.name !== group[0].parts.name || isFolder(path));
  if (isOtherKind || new Set(group.map(({ parts }) => parts.file)).size < group.length) return undefined;
  const copyOf = ({ parts }: Match): number => Number(RESENT.exec(parts.own ?? "")?.[1] ?? 0);
  const sorted = group.toSorted((a, b) => copyOf(a) - copyOf(b) || Number(a.parts.file) - Number(b.parts.file));
  const files = sorted.map(({ path, parts: { own, typed } }) =>
    own
      ? { path, name: own, original: own.replace(RESENT, "") }
      : { path, name: `${typed}.html`, typed: readFileSync(path, "utf8") },
  );
  const feedbackName = [group[0].parts.name, id, sorted.at(-1)?.parts.file, "feedback"].filter(Boolean).join("_");
  return { name, id, late: group.some(({ parts }) => parts.late !== undefined), files, feedbackName };
}

/** See mod/assign/classes/downloader.php in Moodle. An entry is a folder, or a file with its own name at the end. */
const MOODLE = /^(?<name>.*)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z]+)(?:_(?<own>.*))?$/;

function readMoodle(group: readonly Match[]): Student {
  const { name, id } = group[0].parts;
  const files = group.flatMap(({ path, parts }) => {
    const named = isFolder(path) ? sentIn(path) : [{ path, name: parts.own || "file" }];
    const isTyped = (file: Sent): boolean => parts.plugin === "onlinetext" && file.name.endsWith(".html");
    return named.map((file) => (isTyped(file) ? { ...file, typed: readFileSync(file.path, "utf8") } : file));
  });
  // Moodle's upload of feedback splits a name at its underscores. See mod/assign/feedback/file/importziplib.php.
  const plain = name
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim()
    .slice(0, 40);
  return { name, id, files, feedbackName: `${plain}_${id}_assignsubmission_file_feedback` };
}

/** The title and the user may both hold underscores, so they are told apart by the receipt. */
const BLACKBOARD = /^(?<id>.+?_.+?)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:\.txt|_(?<own>.+))$/;

function readBlackboard(group: readonly Match[]): Student {
  const dates = group.map(({ parts }) => parts.date).sort();
  const attempt = group.filter(({ parts }) => parts.date === dates.at(-1));
  const receiptPath = attempt.find(({ parts }) => parts.own === undefined)?.path;
  const receipt = receiptPath ? readFileSync(receiptPath, "utf8") : "";
  const [, name, user] = /^[^:\n]+: *(.*) \(([^()\s]+)\)\s*$/m.exec(receipt) ?? [];
  const { id: titleAndUser } = group[0].parts;
  const id = user && titleAndUser.endsWith(`_${user}`) ? user : titleAndUser.slice(titleAndUser.lastIndexOf("_") + 1);
  const typed = /^Submission Field:\r?\n(?!There is no student)(.*?)^Comments:/ms.exec(receipt)?.[1];
  const files = attempt.flatMap(({ path, parts: { own } }): Sent | [] => {
    if (own) return { path, name: own };
    return typed ? { path, name: "text.html", typed } : [];
  });
  return { name: name ?? id, id, files, feedbackName: id };
}

/** Canvas comes last, since its names are the least telling. */
const SITES = [
  { site: "Moodle", pattern: MOODLE, read: readMoodle },
  { site: "Blackboard", pattern: BLACKBOARD, read: readBlackboard },
  { site: "Canvas", pattern: CANVAS, read: readCanvas },
] as const;

/** The entries are a site's download if at least half of them are named in its way. */
export function readSite(entries: readonly string[]): Class | undefined {
  for (const { site, pattern, read } of SITES) {
    const passedOver = entries.map((path) => basename(path)).filter((name) => !pattern.test(name));
    if (entries.length === 0 || 2 * passedOver.length > entries.length) continue;
    const students = groupsOf(entries, pattern).map(read);
    if (students.every((student) => student !== undefined)) return { site, students, passedOver };
  }
  return undefined;
}
