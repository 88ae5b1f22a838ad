// The other files that belong to a solution: those that it imports, and those that define what it lacks.
import { readFileSync, statSync } from "node:fs";
import { dirname, extname, join, parse, resolve, sep } from "node:path";
import { entriesOf, filesIn } from "../../files.js";
import { EXTENSIONS } from "../languages/index.js";
import type { Source } from "../syntax/language.js";
import { readSource } from "../syntax/source.js";
import { descendants, only } from "../syntax/tree.js";
import type { Companion, Toolchain } from "./toolchain.js";

export interface Submission {
  readonly file: string;
  /** A folder that holds this solution's files and nothing else. It sees all of that, and nothing outside it. */
  readonly root?: string;
}

/** No file of code is larger. */
const MOST_BYTES = 1e6;
/** They must all fit on a command line. */
const MOST_FOLDERS = 50;

function isReadable(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_BYTES;
  } catch {
    return false;
  }
}

const above = (folder: string, root: string): string[] =>
  folder.startsWith(root) ? [folder, ...above(dirname(folder), root)] : [];

/** Where its other files are looked for, the nearest first. */
export function foldersOf({ file, root }: Submission): string[] {
  const own = dirname(resolve(file));
  if (!root) return [own];
  const others = above(own, root).flatMap((folder) => [folder, ...filesIn(folder).map((path) => dirname(path))]);
  return [...new Set(others)].slice(0, MOST_FOLDERS);
}

/** The files that these texts import, and those that they import in turn. */
export function importedBy(submission: Submission, toolchain: Toolchain, first: readonly Companion[]): string[] {
  const { root } = submission;
  const around = foldersOf(submission);
  const texts = new Map(first.map(({ path, source }) => [path, source.text]));
  for (const [path, text] of texts) {
    // In Rust, the modules of a.rs are in the folder a.
    const folders = [dirname(path), join(dirname(path), parse(path).name), ...around];
    for (const name of toolchain.importsIn?.(text) ?? []) {
      const file = folders.map((folder) => resolve(folder, name)).find(isReadable);
      if (file && !texts.has(file) && (!root || file.startsWith(root + sep)))
        texts.set(file, readFileSync(file, "utf8"));
    }
  }
  return [...texts.keys()].slice(first.length);
}

function namesDefinedIn({ root, scopes, definitions }: Source): string[] {
  const variables = scopes.variables.filter(({ scope }) => scope === root).map(({ id }) => id);
  const owners = only("owner", descendants(root)).map(({ name }) => name);
  return [...variables, ...owners, ...definitions.map(({ name }) => name)];
}

/** The files beside a solution that define one of these names, and are no other attempt at the same function. */
export function definersOf(
  submission: Submission,
  { language }: Source,
  names: readonly string[],
  entryName = "",
): Companion[] {
  const { file } = submission;
  // Leaps.java comes before its copy Leaps-1.java.
  const paths = foldersOf(submission).flatMap((folder) => entriesOf(folder).sort((a, b) => a.length - b.length));
  const wanted = new Set(names);
  const companions: Companion[] = [];
  for (const path of paths) {
    if (path === resolve(file) || EXTENSIONS.get(extname(path).toLowerCase()) !== language.id || !isReadable(path))
      continue;
    const text = readFileSync(path, "utf8").replace(/^\uFEFF/, "");
    if (!(text.match(/\w+/g) ?? []).some((word) => wanted.has(word))) continue;
    const source = readSource(language, text);
    const defined = namesDefinedIn(source).filter((name) => wanted.has(name));
    if (defined.length === 0 || source.definitions.some(({ name }) => name === entryName)) continue;
    for (const name of defined) wanted.delete(name);
    companions.push({ path, source });
  }
  return companions;
}
