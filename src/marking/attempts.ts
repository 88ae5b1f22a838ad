// The one file that stands for a student. It is chosen by names and contents, without running any and without their times.
import { statSync } from "node:fs";
import { extname, relative, sep } from "node:path";
import {
  ChoiceError,
  candidatesIn,
  DOCUMENT_EXTENSIONS,
  judgesOrder,
  type Options,
  readDocument,
} from "../check/index.js";
import { readSaved } from "../check/node.js";

const SET_ASIDE =
  /(^|[^a-z])(old|older|backup|bak|draft|copy|tmp|temp|unused|previous|first|wrong|broken|starter|template)([^a-z]|$)/i;
const TEST = /(^|[^a-z])(tests?|spec)([^a-z]|$)/i;

export const isCode = (path: string): boolean =>
  DOCUMENT_EXTENSIONS.includes(extname(path).toLowerCase()) && !statSync(path, { throwIfNoEntry: false })?.isFIFO();

/** How surely a file holds the solution, from the least up. */
const LIKENESSES = ["none", "a function that could be it", "its name", "a solution", "the judge's function"] as const;
type Likeness = (typeof LIKENESSES)[number];

async function likenessOf(file: string, { exercises, functionName }: Options): Promise<Likeness> {
  const [exercise] = exercises;
  let likeness: Likeness = "none";
  try {
    const saved = await readSaved(file);
    if (!/\.md$/i.test(file) && saved.split(/\W+/).some((word) => judgesOrder(exercise, word))) likeness = "its name";
    const { source } = await readDocument(file, saved, exercises);
    const [first] = candidatesIn(source, exercises, functionName);
    if (first && (functionName || judgesOrder(exercise, first.entry.name))) return "the judge's function";
    if (first?.entry.isOrderShown || source.language.readsInput.test(source.code)) return "a solution";
    return first && likeness === "none" ? "a function that could be it" : likeness;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return error instanceof ChoiceError ? "a solution" : likeness;
  }
}

/** By folder and name, without the ending, so that knight-1.py and knight (1).py come after knight.py. */
function byName(a: string, b: string): number {
  const [first, second] = [a, b].map((path) => path.split(sep).map((part) => part.replace(/\.[a-z]\w*$/i, "")));
  const differences = first.map((part, i) => part.localeCompare(second[i] ?? "", "en", { numeric: true }));
  return differences.find(Boolean) ?? (a < b ? -1 : 1);
}

/** The files that may be the solution, the preferred one first, and whether each surely is an attempt at it. */
export async function rankAttempts(
  root: string,
  files: readonly string[],
  options: Options,
): Promise<{ file: string; isAttempt: boolean }[]> {
  const ranked: { file: string; rank: number; preferences: number[] }[] = [];
  for (const file of files.filter(isCode)) {
    const rank = LIKENESSES.indexOf(await likenessOf(file, options));
    const words = relative(root, file).replace(/([a-z])([A-Z])/g, "$1 $2");
    const isNote = /\.md$/i.test(file);
    const preferences = [
      rank >= LIKENESSES.indexOf("its name"),
      !TEST.test(words),
      !SET_ASIDE.test(words),
      rank >= LIKENESSES.indexOf("a solution"),
      !isNote,
      rank,
      /final/i.test(words),
    ];
    if (rank > 0 || !isNote) ranked.push({ file, rank, preferences: preferences.map(Number) });
  }
  return ranked
    .sort((a, b) => b.preferences.map((value, i) => value - a.preferences[i]).find(Boolean) ?? byName(b.file, a.file))
    .map(({ file, rank }) => ({ file, isAttempt: rank >= LIKENESSES.indexOf("a solution") }));
}
