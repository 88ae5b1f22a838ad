// Gathers a student's files in a folder of their own, under their own names. A solution sees that folder and no other.
import { copyFileSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Parser } from "htmlparser2";
import { NoSolutionError } from "../check/index.js";
import { temporaryFolder } from "../check/node.js";
import { filesIn } from "../files.js";
import type { Student } from "./sites.js";
import { isZip, STUDENT_LIMITS, unzip } from "./zip.js";

export interface Staged {
  readonly root: string;
  /** Each file in the folder, with the path by which the teacher knows it. */
  readonly origins: ReadonlyMap<string, string>;
  /** The files that a later one has replaced. */
  readonly replaced: readonly string[];
  /** Why an archive could not be opened. */
  readonly faults: readonly string[];
}

/** Code that was typed into a site's editor, as a Markdown note. */
function typedNote(html: string): string {
  let text = "";
  let isCode = false;
  let isHidden = false;
  const isBlock = (tag: string): boolean => /^(p|div|pre|li|h\d)$/.test(tag);
  const parser = new Parser({
    onopentagname(tag): void {
      // Canvas puts the student's name in the title and in a heading.
      isHidden ||= ["head", "h1", "script", "style"].includes(tag);
      isCode ||= tag === "pre";
      if (tag === "br" || (isBlock(tag) && !text.endsWith("\n"))) text += "\n";
    },
    ontext(words): void {
      if (!isHidden) text += isCode ? words : words.replace(/^\s*\n\s*$|\n/g, "");
    },
    onclosetag(tag): void {
      if (["head", "h1", "script", "style"].includes(tag)) isHidden = false;
      if (tag === "pre") isCode = false;
    },
  });
  parser.end(html);
  return `~~~~\n${text.trim()}\n~~~~\n`;
}

export async function stage({ files, shown = (path) => path }: Student): Promise<Staged> {
  const root = temporaryFolder();
  const origins = new Map<string, string>();
  const replaced: string[] = [];
  const faults: string[] = [];
  function place(name: string, origin: string): string {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (origins.has(path)) replaced.push(origins.get(path) as string);
    origins.set(path, origin);
    return path;
  }
  // A link among a student's files could lead to a classmate's.
  for (const { path, name, isTyped } of files.filter((file) => lstatSync(file.path).isFile())) {
    if (isZip(name)) {
      // In a folder of its own, so that no file of the archive takes the place of one that was sent beside it.
      const folder = join(root, name);
      for (const old of filesIn(folder)) origins.delete(old);
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      try {
        await unzip(path, folder, STUDENT_LIMITS);
        for (const file of filesIn(folder)) origins.set(file, join(shown(path), relative(folder, file)));
      } catch (error) {
        if (!(error instanceof NoSolutionError)) throw error;
        faults.push(error.message);
      }
    } else if (statSync(path).size > STUDENT_LIMITS.bytes) writeFileSync(place(name, shown(path)), "");
    else if (isTyped) writeFileSync(place(`${name}.md`, shown(path)), typedNote(readFileSync(path, "utf8")));
    else copyFileSync(path, place(name, shown(path)));
  }
  return { root, origins, replaced, faults };
}
