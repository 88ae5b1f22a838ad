// The files in a folder of solutions, and the one that stands for a student.
import { readdirSync, statSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import type { Options } from "../../check/check.js";
import { exerciseIn } from "../../check/exercises/index.js";
import { DOCUMENT_EXTENSIONS, readDocument } from "../../check/source/document.js";
import { findEntry, judgesOrder } from "../../check/source/entry.js";
import { fileError } from "../../files.js";
import { readSaved } from "./file.js";

const ARCHIVE = /\.(zip|rar|7z|tar|tgz|gz|bz2|xz|jar)$/i;
const SET_ASIDE =
  /(^|[^a-z])(old|older|backup|bak|draft|copy|tmp|temp|unused|previous|first|wrong|broken|starter|template)([^a-z]|$)/i;
const TEST = /(^|[^a-z])(tests?|spec)([^a-z]|$)/i;

const statOf = (path: string) => {
  try {
    return statSync(path);
  } catch {
    // Reading it will say what is wrong.
    return undefined;
  }
};
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;
export const isCode = (path: string): boolean =>
  DOCUMENT_EXTENSIONS.includes(extname(path).toLowerCase()) && !statOf(path)?.isFIFO();

/** By name, without what a system or a tool has left there. */
export function entriesOf(folder: string): { path: string; isFolder: boolean }[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !/^(\.|node_modules$|__\w+__$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((item) => ({ path: join(folder, item.name), isFolder: item.isDirectory() }));
  } catch (error) {
    throw fileError("read", folder, error);
  }
}

/** With those of the folders inside it. A folder that cannot be read is given as it is. */
export function filesIn(folder: string): string[] {
  try {
    return entriesOf(folder).flatMap((entry) => (entry.isFolder ? filesIn(entry.path) : entry.path));
  } catch {
    return [folder];
  }
}

/** 3 for the judge's function, 2 for another solution, 1 for code that only speaks of one, and 0 for none. */
async function likenessOf(file: string, { exercises, functionName }: Options): Promise<number> {
  let mentions = false;
  try {
    const saved = await readSaved(file);
    mentions =
      !/\.md$/i.test(file) && saved.split(/\W+/).some((word) => exercises.some((one) => judgesOrder(one, word)));
    const { source } = await readDocument(file, saved, exercises);
    const exercise = exerciseIn(source, exercises);
    const entry = findEntry(source, exercise, functionName);
    return entry && (functionName || judgesOrder(exercise, entry.name)) ? 3 : 2;
  } catch {
    return Number(mentions);
  }
}

/** The file to judge, chosen without running any; the other attempts; or why there is none. */
export async function submissionIn(
  path: string,
  options: Options,
): Promise<{ file?: string; others: string[]; reason?: string }> {
  const files = isFolder(path) ? filesIn(path) : [path];
  const inner = (file: string): string => relative(path, file).replace(/([a-z])([A-Z])/g, "$1 $2");
  const ranked = await Promise.all(
    files.filter(isCode).map(async (file) => {
      const likeness = await likenessOf(file, options);
      const keys = [
        Math.min(1, likeness),
        !TEST.test(inner(file)),
        !SET_ASIDE.test(inner(file)),
        !/\.md$/i.test(file),
        likeness,
        /final/i.test(inner(file)),
        Math.floor((statOf(file)?.mtimeMs ?? 0) / 60_000),
      ];
      return { file, likeness, keys: keys.map(Number) };
    }),
  );
  const [best, ...rest] = ranked.sort(
    (a, b) =>
      b.keys.map((key, i) => key - a.keys[i]).find(Boolean) ?? b.file.localeCompare(a.file, "en", { numeric: true }),
  );
  const archives = files.filter((file) => ARCHIVE.test(file)).map((file) => basename(file));
  if (best && (best.likeness > 0 || (archives.length === 0 && !/\.md$/i.test(best.file))))
    return { file: best.file, others: rest.filter(({ likeness }) => likeness > 1).map(({ file }) => file) };
  if (archives.length > 0)
    return { others: [], reason: `${archives.join(", ")} is an archive, which check does not open: unpack it` };
  return {
    others: [],
    reason:
      files.length > 0
        ? `no solution in a language that check knows, only ${files
            .slice(0, 5)
            .map((file) => basename(file))
            .join(", ")}`
        : "nothing was sent",
  };
}
