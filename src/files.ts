// Reading and writing the user's files, for every part that runs on Node.
import { createReadStream, existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { LimitError } from "./engine/index.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EEXIST: "a file has that name",
  ENOTDIR: "a part of its path is a file",
  EACCES: "permission is denied",
};

export class NotTextError extends RangeError {}

export function fileError(verb: "read" | "write", file: string, error: unknown): RangeError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new RangeError(`cannot ${verb} ${JSON.stringify(file)}: ${FILE_ERRORS[code] ?? message}`);
}

/** Does something with a file, and puts any failure into plain words. */
export function withFile<Result>(verb: "read" | "write", file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw fileError(verb, file, error);
  }
}

/** A file's text or, without a name, standard input's, as it arrives: UTF-8, or UTF-16 by its byte order mark. */
export async function* textPieces(file: string | undefined): AsyncGenerator<string> {
  const name = file ?? "standard input";
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
      const text = decoder.decode(chunk, { stream: true });
      if (text.includes("\0"))
        throw new NotTextError(`${JSON.stringify(name)} is not text: save it as UTF-8, and a spreadsheet as CSV`);
      yield text;
    }
  } catch (error) {
    throw error instanceof RangeError ? error : fileError("read", name, error);
  }
  const unfinished = decoder?.decode();
  if (unfinished) yield unfinished;
}

export async function readText(file: string | undefined, mostBytes: number): Promise<string> {
  let text = "";
  for await (const piece of textPieces(file)) {
    text += piece;
    if (text.length > mostBytes)
      throw new LimitError(`${JSON.stringify(file ?? "standard input")} is past the limit of ${mostBytes / 1e6} MB`);
  }
  return text;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

/** What a system, an editor or a package manager has left in a folder. */
export const isClutter = (name: string): boolean =>
  /^(\.|node_modules$|venv$|site-packages$|__pycache__$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/.test(name);

/** The paths in a folder, by name. */
export function entriesOf(folder: string): string[] {
  const names = withFile("read", folder, () => readdirSync(folder)).sort();
  return names.filter((name) => !isClutter(name)).map((name) => join(folder, name));
}

/** With those of the folders inside it. A link is not followed, and a folder that cannot be read is given as it is. */
export function filesIn(folder: string): string[] {
  try {
    return entriesOf(folder).flatMap((path) => (lstatSync(path).isDirectory() ? filesIn(path) : path));
  } catch {
    return [folder];
  }
}

/** A file of ours ends in this comment, with a digest of all before it. Markdown and HTML both hide it. */
async function stamped(text: string): Promise<string> {
  const { createHash } = await import("node:crypto");
  return `${text}<!-- knightwalk ${createHash("sha256").update(text).digest("hex").slice(0, 32)} -->\n`;
}

/** Refuses a path that holds anything but a file that we wrote and that nobody has edited since. */
export async function checkReplaceable(file: string): Promise<void> {
  const stats = existsSync(join(file, "..")) ? lstatSync(file, { throwIfNoEntry: false }) : undefined;
  if (!stats) return;
  const text = stats.isFile() ? readFileSync(file, "utf8") : "";
  if (text !== (await stamped(text.slice(0, text.lastIndexOf("<!-- knightwalk ")))))
    throw new RangeError(
      `${JSON.stringify(file)} exists, and is not as knightwalk wrote it: move it away, or choose another place`,
    );
}

export async function writeOwn(file: string, text: string): Promise<void> {
  await checkReplaceable(file);
  const whole = await stamped(text);
  withFile("write", file, () => writeFileSync(file, whole));
}
