// The students of a class: in a course site's download, or one for each file or subfolder of a folder.
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, extname, join, relative, resolve } from "node:path";
import { temporaryFolder } from "../check/node.js";
import { entriesOf, fileError, isFolder } from "../files.js";
import { type Class, readSite, type Student, sentIn } from "./sites.js";
import { DOWNLOAD_LIMITS, isZip, unzip } from "./zip.js";

/** One student's file or folder. */
export function studentAt(path: string, name = basename(path)): Student {
  if (!existsSync(path)) throw fileError("read", path, { code: "ENOENT" });
  // A link that stands for a whole student is the teacher's own, so it is followed.
  const own = lstatSync(path).isSymbolicLink() ? realpathSync(path) : path;
  return { name, files: isFolder(path) ? sentIn(path) : [{ path: own, name: basename(path) }], feedbackName: name };
}

function readPlain(entries: readonly string[]): Class {
  const stems = entries.map((path) => basename(path, isFolder(path) ? "" : extname(path)));
  const isShared = (stem: string): boolean => stems.indexOf(stem) !== stems.lastIndexOf(stem);
  const students = entries.map((path, i) => studentAt(path, isShared(stems[i]) ? basename(path) : stems[i]));
  return { students, passedOver: [] };
}

/** `ignored` are the teacher's own paths, which may lie in the same folder. */
export async function readClass(path: string, ignored: readonly string[]): Promise<Class> {
  const isPacked = isZip(path) && !isFolder(path);
  if (!isPacked && !isFolder(path))
    throw new RangeError(`a class is one folder or one zip file, and ${JSON.stringify(path)} is neither`);
  const folder = isPacked ? temporaryFolder() : path;
  if (isPacked) await unzip(path, folder, DOWNLOAD_LIMITS);
  const entries = entriesOf(folder).filter((entry) => !ignored.some((other) => resolve(other) === resolve(entry)));
  if (entries.length === 0)
    throw new RangeError(`${JSON.stringify(path)} is empty: each file or subfolder in it would be one student's`);
  // Unpacking a download, or packing a folder, may put one more folder around it.
  const inner = entries.length === 1 && isFolder(entries[0]) ? entriesOf(entries[0]) : [];
  const found = readSite(entries) ?? readSite(inner) ?? readPlain(isPacked && inner.length > 1 ? inner : entries);
  if (!isPacked) return found;
  const shown = (file: string): string => join(path, relative(folder, file));
  return { ...found, students: found.students.map((student) => ({ ...student, shown })) };
}
