// How each course site names the files in its download.
import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { filesIn, isFolder } from "../files.js";

export type Site = "Canvas" | "Moodle" | "Blackboard";

/** A file that a student has sent. */
export interface Sent {
  readonly path: string;
  /** Its own name, as the student gave it, with its folders. */
  readonly name: string;
  /** It is text that was typed into the site's own editor. */
  readonly isTyped?: boolean;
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

/** The students in a download, and the entries that are theirs. */
export interface Reading {
  readonly students: Student[];
  readonly used: string[];
}

/** The entries whose names fit a pattern, in groups by its part `id`. */
function groupsOf(entries: readonly string[], pattern: RegExp): { path: string; parts: Record<string, string> }[][] {
  const matches = entries.flatMap((path) => {
    const parts = pattern.exec(basename(path))?.groups;
    return parts ? { path, parts } : [];
  });
  return Array.from(new Set(matches.map(({ parts }) => parts.id)), (id) =>
    matches.filter(({ parts }) => parts.id === id),
  );
}

/** See lib/content_zipper.rb in canvas-lms. Some versions write `late` in small letters. */
const CANVAS = /^(?<name>.*?)(?<late>_late)?_(?<id>\d+)_(?:(?<file>\d+)_(?<own>.+)|(?<typed>text|link)\.html)$/i;
/** Canvas adds -1, -2 and so on to the name of a file that is sent again. */
const RESENT = /-(\d{1,2})(?=\.\w+$)/;

function readCanvas(entries: readonly string[]): Reading {
  const groups = groupsOf(
    entries.filter((path) => !isFolder(path)),
    CANVAS,
  );
  // Two names with one number are files of another kind, such as ada_2026_1_knight.py.
  if (groups.some((group) => group.some(({ parts }) => parts.name !== group[0].parts.name)))
    return { students: [], used: [] };
  const students = groups.map((group): Student => {
    const { name, id } = group[0].parts;
    const copyOf = ({ parts }: (typeof group)[0]): number => Number(RESENT.exec(parts.own ?? "")?.[1] ?? 0);
    const sorted = group.toSorted(
      (a, b) => copyOf(a) - copyOf(b) || Number(a.parts.file ?? 0) - Number(b.parts.file ?? 0),
    );
    const files = sorted.map(({ path, parts }) => ({
      path,
      name: parts.own?.replace(RESENT, "") ?? `${parts.typed}.html`,
      isTyped: parts.typed !== undefined,
    }));
    const feedbackName = [name, id, sorted.at(-1)?.parts.file, "feedback"].filter(Boolean).join("_");
    return { name, id, late: group.some(({ parts }) => parts.late !== undefined), files, feedbackName };
  });
  return { students, used: groups.flat().map(({ path }) => path) };
}

/** See mod/assign/classes/downloader.php in Moodle. An entry is a folder, or a file with its own name at the end. */
const MOODLE = /^(?<name>.*)_(?<id>\d+)_assignsubmission_(?<plugin>[a-z]+)(?:_(?<own>.*))?$/;

function readMoodle(entries: readonly string[]): Reading {
  const groups = groupsOf(entries, MOODLE);
  const students = groups.map((group): Student => {
    const { name, id } = group[0].parts;
    const files = group.flatMap(({ path, parts }) => {
      const named = isFolder(path)
        ? filesIn(path).map((file) => ({ path: file, name: relative(path, file) }))
        : [{ path, name: parts.own ?? "" }];
      return named.map((file) => ({ ...file, isTyped: parts.plugin === "onlinetext" && file.name.endsWith(".html") }));
    });
    // Moodle's upload of feedback splits a name at its underscores. See mod/assign/feedback/file/importziplib.php.
    const plain = name
      .normalize()
      .replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ")
      .trim()
      .slice(0, 40);
    return { name, id, files, feedbackName: `${plain}_${id}_assignsubmission_file_feedback` };
  });
  return { students, used: groups.flat().map(({ path }) => path) };
}

/** The title and the user may both hold underscores, so they are told apart by the receipt. */
const BLACKBOARD = /^(?<id>.+_.+)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:\.txt|_(?<own>.+))$/;

function readBlackboard(entries: readonly string[]): Reading {
  const groups = groupsOf(entries, BLACKBOARD);
  const students = groups.map((group): Student => {
    const last = group
      .map(({ parts }) => parts.date)
      .sort()
      .at(-1);
    const attempt = group.filter(({ parts }) => parts.date === last);
    const receipt = attempt.find(({ parts }) => parts.own === undefined);
    const [, name, user] =
      /^[^:\n]+: *(.*) \(([^()\s]+)\)\s*$/m.exec(receipt ? readFileSync(receipt.path, "utf8") : "") ?? [];
    const { id: titleAndUser } = group[0].parts;
    const id = user && titleAndUser.endsWith(`_${user}`) ? user : titleAndUser.slice(titleAndUser.lastIndexOf("_") + 1);
    const files = attempt.flatMap(({ path, parts }) => (parts.own === undefined ? [] : { path, name: parts.own }));
    return { name: name ?? id, id, files, feedbackName: id };
  });
  return { students, used: groups.flat().map(({ path }) => path) };
}

/** Canvas comes last, since its names are the least telling. */
export const SITES: Record<Site, (entries: readonly string[]) => Reading> = {
  Moodle: readMoodle,
  Blackboard: readBlackboard,
  Canvas: readCanvas,
};
