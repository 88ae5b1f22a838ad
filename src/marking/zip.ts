// Unpacks a zip file into a folder, and never outside it.
import { isUtf8 } from "node:buffer";
import { createWriteStream, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Entry, getFileNameLowLevel, openPromise } from "yauzl";
import { NoSolutionError } from "../check/index.js";
import { fileError, isClutter } from "../files.js";

export interface ZipLimits {
  /** Neither counts what is clutter, such as node_modules. */
  readonly files: number;
  readonly bytes: number;
}

export const DOWNLOAD_LIMITS: ZipLimits = { files: 100_000, bytes: 4e9 };
export const STUDENT_LIMITS: ZipLimits = { files: 2000, bytes: 1e8 };

/** No solution needs these, so only their names are unpacked. */
const BULKY = /\.(pdf|docx?|pptx?|png|jpe?g|gif|heic|mp4|mov|mkv|exe|dll|class|o|rar|7z)$/i;
/** The errors that come from this machine, and not from what the archive holds. */
const MACHINE_CODES = ["ENOENT", "EACCES", "ENOSPC", "EDQUOT", "EMFILE", "ENOMEM", "EROFS", "EIO"];

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Many programs write UTF-8 without saying so. A part that would lead out of the folder is dropped. */
function partsOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string[] {
  const name = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  const parts = name.split(/[/\\]/).map((part) => part.replace(/[:\0]/g, "_"));
  return parts.at(-1) === "" ? [] : parts.filter((part) => !["", ".", ".."].includes(part));
}

/** A link in the archive becomes a plain file. yauzl holds each file to the size that the archive states. */
export async function unzip(file: string, folder: string, limits: ZipLimits): Promise<void> {
  let files = 0;
  let bytes = 0;
  try {
    const archive = await openPromise(file, { decodeStrings: false });
    for await (const entry of archive.eachEntry()) {
      const parts = partsOf(entry);
      if (parts.length === 0 || parts.some(isClutter)) continue;
      const path = join(folder, ...parts);
      files++;
      bytes += BULKY.test(path) ? 0 : entry.uncompressedSize;
      if (files > limits.files || bytes > limits.bytes)
        throw new Error(`it is past the limit of ${limits.files} files and ${limits.bytes / 1e6} MB`);
      if (entry.isEncrypted()) throw new Error("it needs a password");
      mkdirSync(dirname(path), { recursive: true });
      if (BULKY.test(path)) writeFileSync(path, "");
      else await pipeline(await archive.openReadStreamPromise(entry), createWriteStream(path));
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (MACHINE_CODES.includes(code)) throw fileError("read", file, error);
    throw new NoSolutionError(`${basename(file)} cannot be unpacked: ${message.replaceAll(folder, "")}`);
  }
}
