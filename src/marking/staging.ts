// Gathers a student's files in a folder of their own, under their own names. A solution sees that folder and no other.
import { copyFileSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Parser } from "htmlparser2";
import { NoSolutionError } from "../check/index.js";
import { temporaryFolder } from "../check/node.js";
import { fileError, filesIn } from "../files.js";
import type { Student } from "./sites.js";
import { isZip, STUDENT_LIMITS, unzip } from "./zip.js";

export interface Staged {
  readonly root: string;
  /** Each file in the folder, with the path by which the teacher knows it. */
  readonly origins: ReadonlyMap<string, string>;
  /** Why a file could not be taken. */
  readonly faults: readonly string[];
}

/** Canvas puts the student's name in the title and in a heading. */
const HIDDEN = ["head", "h1", "script", "style"];
const BLOCK = /^(p|div|pre|li|h\d)$/;
/** A line such as "Here is my solution:", which is code in no language. */
const SENTENCE = /^\p{Lu}\p{Ll}*[ ,!'’][\p{L}\d ,'’.:!?-]*$/gmu;

/** Where some of the text is marked as code, only that counts. */
function textOf(html: string): string {
  if (!/<(p|br|div|pre|body)\b[^<]*>/i.test(html)) return html;
  const hasCode = /<pre\b/i.test(html);
  const open: string[] = [];
  let text = "";
  new Parser({
    onopentagname(tag): void {
      open.push(tag);
      if (tag === "br" || (BLOCK.test(tag) && !text.endsWith("\n"))) text += "\n";
    },
    ontext(words): void {
      if (open.includes("pre")) text += words;
      else if (!hasCode && !open.some((tag) => HIDDEN.includes(tag))) text += words.replace(/^\s*\n\s*$|[\r\n]/g, "");
    },
    onclosetag: () => void open.pop(),
  }).end(html);
  return text;
}

/** Code that was typed into a site's editor, as a Markdown note, whose language is then told from the code. */
const typedNote = (html: string): string => `~~~~\n${textOf(html).replace(SENTENCE, "").trim()}\n~~~~\n`;

export async function stage({ files, shown = (path) => path }: Student): Promise<Staged> {
  const root = temporaryFolder();
  const origins = new Map<string, string>();
  const faults: string[] = [];
  for (const { path, name, typed } of files) {
    const stats = lstatSync(path);
    if (stats.isDirectory()) throw fileError("read", shown(path), { code: "EACCES" });
    // A link among a student's files could lead to a classmate's.
    if (!stats.isFile()) continue;
    const place = join(root, typed ? `${name}.md` : name);
    mkdirSync(isZip(name) ? place : dirname(place), { recursive: true });
    if (isZip(name)) {
      try {
        await unzip(path, place, STUDENT_LIMITS);
        for (const file of filesIn(place)) origins.set(file, join(shown(path), relative(place, file)));
      } catch (error) {
        if (!(error instanceof NoSolutionError)) throw error;
        faults.push(error.message);
      }
    } else if (stats.size > STUDENT_LIMITS.bytes) {
      faults.push(`${name} is past the limit of ${STUDENT_LIMITS.bytes / 1e6} MB`);
    } else {
      writeFileSync(place, typed ? typedNote(typed) : readFileSync(path));
      origins.set(place, shown(path));
    }
  }
  return { root, origins, faults };
}

/** Gives each file its original name as well, so that imports find it. The file that is judged stays as it is. */
export function restoreNames({ files }: Student, { root, origins }: Staged, judged: string): void {
  for (const { name, original = name } of files) {
    const [from, to] = [join(root, name), join(root, original)];
    if (from !== to && to !== judged && origins.has(from)) copyFileSync(from, to);
  }
}
